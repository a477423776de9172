use std::fmt::{self, Write};
use std::str::FromStr;

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

use crate::Slot;

/// One of the 81 cells, as a place to put a mark. Written and serialised `5-3`: board, then cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "`${number}-${number}`")]
pub struct Move {
    /// The board that is played in.
    pub board: Slot,
    /// The cell within it, which also names the opponent's board.
    pub cell: Slot,
}

/// The moves of one position, kept off the heap.
pub type MoveList = ArrayVec<Move, 81>;

impl Move {
    /// All 81, board by board.
    pub fn all() -> impl Iterator<Item = Self> {
        Slot::ALL.into_iter().flat_map(|board| Slot::ALL.map(|cell| Self { board, cell }))
    }

    /// The move at `index` in [`Move::all`].
    pub fn from_index(index: usize) -> Option<Self> {
        Some(Self { board: *Slot::ALL.get(index / 9)?, cell: Slot::ALL[index % 9] })
    }

    /// Its place in [`Move::all`]: 0 to 80.
    pub const fn index(self) -> usize {
        9 * self.board.index() + self.cell.index()
    }

    /// The move at `row` and `column` of the 9 x 9 grid, each counted from 0.
    pub fn from_row_column(row: usize, column: usize) -> Option<Self> {
        (row < 9 && column < 9).then(|| Self {
            board: Slot::ALL[row / 3 * 3 + column / 3],
            cell: Slot::ALL[row % 3 * 3 + column % 3],
        })
    }

    /// As it is written: `5`, `-` and `3`.
    pub const fn letters(self) -> [char; 3] {
        [(b'0' + self.board.number()) as char, '-', (b'0' + self.cell.number()) as char]
    }

    /// Its row and column on the 9 x 9 grid, each counted from 0.
    pub const fn row_column(self) -> (usize, usize) {
        let (board, cell) = (self.board.index(), self.cell.index());
        (board / 3 * 3 + cell / 3, board % 3 * 3 + cell % 3)
    }
}

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is a board and a cell, each 1 to 9, like 5-3")]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let slot = |digit: u8| Slot::from_number(digit.wrapping_sub(b'0')).ok_or(ParseMoveError);
        match *text.as_bytes() {
            [board, b'-', cell] => Ok(Self { board: slot(board)?, cell: slot(cell)? }),
            _ => Err(ParseMoveError),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letters().into_iter().try_for_each(|letter| f.write_char(letter))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
