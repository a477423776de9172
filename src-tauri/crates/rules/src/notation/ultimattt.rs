//! Positions as nelhage/ultimattt writes them: side to move; board states; cells.

use super::error::ReadError;
use super::pattern::regex;
use crate::position::parse_boards;
use crate::{BoardState, Game, ImpossiblePosition, Player, Position, Slot};

pub(super) const POSITION: &str = r"[xo] \ *;\ * [xo.\#@]+ \ *;\ * [xo.]+ (?: \ */\ * [xo.]+ )*";

pub(super) fn read_position(text: &str, line: usize) -> Result<Game, ReadError> {
    let malformed = || ReadError::unreadable(line, text);
    let compact = text.replace([' ', '\t'], "").to_ascii_lowercase();
    let fields = regex!(r"^(.);([xo.\#]*@?[xo.\#]*);(.{89})\.{0,3}$").captures(&compact);
    let (_, [turn, states, boards]) =
        fields.filter(|it| it[2].len() == 9).ok_or_else(malformed)?.extract();
    let position = Position::from_marks(
        parse_boards(boards).ok_or_else(malformed)?,
        Player::from_letter(turn).ok_or_else(malformed)?,
        states.find('@').map(|index| Slot::ALL[index]),
    )?;

    for (board, given) in Slot::ALL.into_iter().zip(states.chars()) {
        match (position.board_state(board), given) {
            (BoardState::Open, '.' | '@')
            | (BoardState::Won(Player::X), 'x')
            | (BoardState::Won(Player::O), 'o')
            | (BoardState::Drawn, '#') => {}
            _ => return Err(ImpossiblePosition::WrongBoardState { board }.into()),
        }
    }
    Ok(Game::new(position))
}
