//! Positions as nelhage/ultimattt writes them: side to move; board states; cells.

use super::{ReadError, regex};
use crate::position::parse_boards;
use crate::{BoardState, ImpossiblePosition, Player, Position, Slot};

pub(super) fn read_position(text: &str, line: usize) -> Result<Position, ReadError> {
    let malformed = || ReadError::unreadable(line, text);
    let compact = text.replace(' ', "").to_ascii_lowercase();
    let (_, [turn, states, boards]) =
        regex!("^(.);([xo.#@]{9});(.*)$").captures(&compact).ok_or_else(malformed)?.extract();
    if states.matches('@').count() > 1 {
        return Err(malformed());
    }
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
    Ok(position)
}
