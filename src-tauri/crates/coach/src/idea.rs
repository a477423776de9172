//! The first step of a hint: what to look for, without the move.

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Slot, SlotSet};
use ts_rs::TS;

use crate::tactics::Play;
use crate::{Highlight, Reason};

/// What the best move is about. It leaves the player to find the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Idea {
    /// "You can force a win within {moves} moves." With 1: "You can win the match now."
    Win { moves: u8 },
    /// "There is only one move to play."
    OnlyMove,
    /// "Careful: all moves but one let O force a win."
    Defend,
    /// "Look for a way to win board {board}."
    WinBoard { board: Slot },
    /// "Look at O's line in board {board}."
    Block { board: Slot },
    /// "Start a line of your own in board {board}."
    SetUp { board: Slot },
    /// "Send O where there is nothing to take."
    SendSafely,
    /// "Do not give O a free move."
    AvoidFreeMove,
    /// "Compare the two lit cells. Where does each send O?" One is the best move.
    Compare,
    /// "Look for two ways to win the match."
    TwoThreats,
    /// "Look for a way to send O where no cell is safe."
    Trap,
    /// "Look for a board that is worth giving up."
    Sacrifice,
    /// "Look for a way to get a free move."
    EarnFreeMove,
    /// "Look for a way to stop O from ever getting three boards in a row."
    LastLine,
}

impl Idea {
    /// The idea of `play`, whose reason is `reason`. `runner_up` is the best of the other moves.
    pub(crate) fn behind(
        reason: Reason,
        play: &Play,
        runner_up: Option<Move>,
    ) -> (Self, Highlight) {
        let Some(runner_up) = runner_up else { return (Self::OnlyMove, Highlight::default()) };
        let board = play.mv.board;
        let idea = match reason {
            Reason::WinsMatch => Self::Win { moves: 1 },
            Reason::ForcesWin { moves } => Self::Win { moves },
            Reason::OnlyDefence => Self::Defend,
            Reason::SafeSend { .. } => Self::SendSafely,
            Reason::AvoidsFreeMove { .. } => Self::AvoidFreeMove,
            Reason::MakesTwoThreats { .. } => Self::TwoThreats,
            Reason::Traps { .. } => Self::Trap,
            Reason::Sacrifices { .. } => Self::Sacrifice,
            Reason::EarnsFreeMove { .. } => Self::EarnFreeMove,
            Reason::BlocksLastLine { .. } => Self::LastLine,
            Reason::LeadsToBoard { board } | Reason::LeadsToKeyBoard { board, .. } => {
                Self::WinBoard { board }
            }
            // The board has one empty cell, so naming it would give the move away.
            _ if play.before.empty_cells(board).len() == 1 => Self::Compare,
            Reason::WinsBoardAndThreatens { .. }
            | Reason::WinsBoardSafely { .. }
            | Reason::WinsBoard { .. } => Self::WinBoard { board },
            Reason::BlocksBoard { .. } => Self::Block { board },
            Reason::SetsUpLine { .. } | Reason::TakesSafeCells { .. } => Self::SetUp { board },
            _ => Self::Compare,
        };
        let highlight = match idea {
            Self::WinBoard { board } | Self::Block { board } | Self::SetUp { board } => {
                Highlight::new([], board)
            }
            // In reading order, so as not to give away which is better.
            Self::Compare => {
                Highlight::new([play.mv.min(runner_up), play.mv.max(runner_up)], SlotSet::EMPTY)
            }
            _ => Highlight::default(),
        };
        (idea, highlight)
    }
}
