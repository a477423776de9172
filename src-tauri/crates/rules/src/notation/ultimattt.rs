//! Positions as nelhage/ultimattt writes them: side to move; board states; cells.

use super::error::ReadError;
use super::pattern::regex;
use super::utn;
use crate::{BoardState, Game, ImpossiblePosition, Player, Slot};

pub(super) const POSITION: &str = r"[xo] \ *;\ * [xo.\#@]+ \ *;\ * [xo.]+ (?: \ */\ * [xo.]+ )*";

pub(super) fn read_position(text: &str, line: usize) -> Result<Game, ReadError> {
    let compact = text.replace([' ', '\t'], "").to_ascii_lowercase();
    let form = regex!(r"^(.);([xo.\#]*@?[xo.\#]*);((?:[xo.]{9}/){8}[xo.]{9})\.{0,3}$");
    let Some(fields) = form.captures(&compact).filter(|it| it[2].len() == 9) else {
        return Err(ReadError::unreadable(line, text));
    };
    let (_, [turn, states, cells]) = fields.extract();
    let forced = states.find('@').map_or("-".to_owned(), |index| Slot::ALL[index].to_string());
    let game = utn::read_position(&format!("{cells} {turn} {forced}"), line)?;

    for (board, given) in Slot::ALL.into_iter().zip(states.chars()) {
        match (game.start().board_state(board), given) {
            (BoardState::Open, '.' | '@')
            | (BoardState::Won(Player::X), 'x')
            | (BoardState::Won(Player::O), 'o')
            | (BoardState::Drawn, '#') => {}
            _ => return Err(ImpossiblePosition::WrongBoardState { board }.into()),
        }
    }
    Ok(game)
}
