//! A position as text, in UTN: nine boards, the side to move, the forced board.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{ImpossiblePosition, Position};
use crate::{Move, Player, Slot};

/// Why text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePositionError {
    /// It does not have the form of one.
    #[error(
        "a position is nine boards of nine x, o or . joined by /, the side to move, \
         and the forced board or -"
    )]
    Malformed,
    /// No game can lead to it.
    #[error("impossible position: {0}")]
    Impossible(ImpossiblePosition),
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        use ParsePositionError::{Impossible, Malformed};
        let fields: Vec<_> = text.split_whitespace().collect();
        let [boards, turn, forced] = fields[..] else { return Err(Malformed) };
        let cells = parse_boards(boards).ok_or(Malformed)?;
        let turn = Player::from_letter(turn).ok_or(Malformed)?;
        let forced = match *forced.as_bytes() {
            [b'-'] => None,
            [digit @ b'1'..=b'9'] => Slot::from_number(digit - b'0'),
            _ => return Err(Malformed),
        };
        Self::from_marks(cells, turn, forced).map_err(Impossible)
    }
}

/// Reads nine boards of nine `x`, `o` or `.`, joined by `/`.
fn parse_boards(text: &str) -> Option<[Option<Player>; 81]> {
    let mut cells = Vec::new();
    for board in text.split('/') {
        for cell in <[u8; 9]>::try_from(board.as_bytes()).ok()? {
            cells.push(match cell.to_ascii_lowercase() {
                b'x' => Some(Player::X),
                b'o' => Some(Player::O),
                b'.' => None,
                _ => return None,
            });
        }
    }
    cells.try_into().ok()
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |player| if player == Player::X { 'x' } else { 'o' };
        for at in Move::all() {
            if at.cell.index() == 0 && at.board.index() > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.mark_at(at).map_or('.', letter))?;
        }
        match self.forced {
            Some(board) => write!(f, " {} {board}", letter(self.turn)),
            None => write!(f, " {} -", letter(self.turn)),
        }
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
