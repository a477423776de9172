use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Slot, SlotSet};
use ts_rs::TS;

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

    pub(crate) fn add_boards(&mut self, boards: SlotSet) {
        self.boards = (self.boards.iter().copied().collect::<SlotSet>() | boards).iter().collect();
    }
}
