//! What a move does in its own board.

use serde::{Deserialize, Serialize};
use sttt_rules::Slot;
use ts_rs::TS;

use crate::tactics::{Play, winning_cells};

/// What the opponent uses a free move for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Deed {
    /// "…and win board {board}."
    Wins { board: Slot },
    /// "…and block two in a row in board {board}."
    Blocks { board: Slot },
    /// "…and make two in a row in board {board}."
    SetsUp { board: Slot },
}

impl Deed {
    pub(crate) fn of(play: &Play) -> Option<Self> {
        let board = play.mv.board;
        if play.wins_board() {
            Some(Self::Wins { board })
        } else if winning_cells(&play.before, play.after.turn(), board).contains(play.mv.cell) {
            Some(Self::Blocks { board })
        } else {
            // Beside a board that could have been won outright, two in a row would look like a slip.
            let could_win = Play::all(&play.before).any(|it| it.wins_board());
            (!could_win && !play.new_winning_cells().is_empty()).then_some(Self::SetsUp { board })
        }
    }

    pub(crate) fn board(self) -> Slot {
        let (Self::Wins { board } | Self::Blocks { board } | Self::SetsUp { board }) = self;
        board
    }
}
