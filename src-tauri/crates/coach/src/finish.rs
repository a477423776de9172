//! How a forced win ends.

use serde::{Deserialize, Serialize};
use sttt_rules::{Slot, SlotSet};
use ts_rs::TS;

use crate::tactics::Play;

/// What there is to see of a forced win, which depends on how near it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Finish {
    /// In one move: the winner takes `board`, with a `free` move or not.
    Board { board: Slot, free: bool },
    /// In two: the loser is sent to `board`, where every cell lets the winner take `target`. If
    /// `free`, each does so by giving a free move.
    Trap { board: Slot, target: Slot, free: bool },
    /// The play that is expected ends with these three `boards` in a row.
    Line { boards: [Slot; 3] },
}

impl Finish {
    /// That of a win in `moves`. `None` if `plays` stop short of a win.
    pub(crate) fn of(plays: &[Play], moves: u8) -> Option<Self> {
        let last = plays.last()?;
        let boards = last.after.winning_line()?.iter().collect::<Vec<_>>().try_into().ok()?;
        let target = last.mv.board;
        let opens_target = |defence: Play| {
            Play::all(&defence.after).any(|it| it.mv.board == target && it.wins_match())
        };
        let defence = plays.iter().nth_back(1).filter(|it| Play::all(&it.before).all(opens_target));
        let trap = defence.and_then(|it| Some((it.before.forced_board()?, it.before)));
        Some(match (moves, trap) {
            (1, _) => Self::Board { board: target, free: last.before.forced_board().is_none() },
            (2, Some((board, at))) => {
                Self::Trap { board, target, free: Play::all(&at).all(|it| it.gives_free_move()) }
            }
            _ => Self::Line { boards },
        })
    }

    pub(crate) fn boards(self) -> SlotSet {
        match self {
            Self::Board { board, .. } => board.into(),
            Self::Trap { board, target, .. } => SlotSet::from(board).with(target),
            Self::Line { boards } => boards.into_iter().collect(),
        }
    }
}
