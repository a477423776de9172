use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Player, Position, Slot, SlotSet};
use ts_rs::TS;

use crate::tactics::threat_marks;

/// The cells and boards that a sentence mentions, to be lit while it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Highlight {
    /// The cells.
    pub cells: Vec<Move>,
    /// The boards, in reading order.
    pub boards: Vec<Slot>,
}

impl Highlight {
    pub(crate) fn new(cells: impl IntoIterator<Item = Move>, boards: impl Into<SlotSet>) -> Self {
        Self { cells: cells.into_iter().collect(), boards: boards.into().iter().collect() }
    }

    pub(crate) fn add_cells(&mut self, cells: impl IntoIterator<Item = Move>) {
        for cell in cells {
            if !self.cells.contains(&cell) {
                self.cells.push(cell);
            }
        }
    }

    /// Adds `board`, and the two in a row that `player` has there.
    pub(crate) fn add_threat(&mut self, position: &Position, player: Player, board: Slot) {
        self.add_cells(threat_marks(position, player, board));
        self.add_boards(board.into());
    }

    pub(crate) fn add_boards(&mut self, boards: SlotSet) {
        self.boards = (self.boards.iter().copied().collect::<SlotSet>() | boards).iter().collect();
    }
}
