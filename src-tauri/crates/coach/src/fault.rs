//! What was wrong with a move.

use serde::{Deserialize, Serialize};
use sttt_engine::Score;
use sttt_rules::{Move, Slot, SlotSet};
use ts_rs::TS;

use crate::outlook::winners_moves;
use crate::tactics::{Play, line_cells};
use crate::{Highlight, Theme};

/// A true fact about a move, which does not hold of the best move.
/// Of those that hold, the first in this list is given; but of a win missed and a win allowed, the
/// shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
#[non_exhaustive]
pub enum Fault {
    /// "Missed a forced win within {moves} moves." With 1: "Missed a move that wins the match."
    MissedWin { moves: u8 },
    /// "Lets O force a win within {moves} moves." With 1: "Lets O win the match at once."
    AllowsWin { moves: u8 },
    /// "Lets O win board {board}." That is O's best reply, too.
    GivesBoard { board: Slot },
    /// "Gives O a free move: board {board} is closed."
    GivesFreeMove { board: Slot },
    /// "Missed the chance to win board {board}."
    MissedBoard { board: Slot },
    /// "Leaves O's line in board {board} unblocked."
    MissedBlock { board: Slot },
    /// "There was a stronger move, with no simple reason."
    NoCrispFault,
}

impl Fault {
    /// Whether a person can see it: it is neither [`Fault::NoCrispFault`] nor a win that is five
    /// or more moves away.
    pub fn is_visible(self) -> bool {
        self.theme().is_some()
    }

    /// What to practise so as not to do it again. `None` unless it [is visible](Fault::is_visible).
    pub fn theme(self) -> Option<Theme> {
        Some(match self {
            Self::MissedWin { moves: ..5 } => Theme::Finishing,
            Self::AllowsWin { moves: ..5 } => Theme::Defence,
            Self::GivesBoard { .. } => Theme::BadSend,
            Self::GivesFreeMove { .. } => Theme::FreeMove,
            Self::MissedBoard { .. } => Theme::WinningBoards,
            Self::MissedBlock { .. } => Theme::Blocking,
            Self::MissedWin { .. } | Self::AllowsWin { .. } | Self::NoCrispFault => return None,
        })
    }
}

/// A move that fell short of the best.
pub(crate) struct Shortfall {
    pub(crate) played: Play,
    pub(crate) played_score: Score,
    pub(crate) best: Play,
    pub(crate) best_score: Score,
    /// The opponent's best answer to the move that was played.
    pub(crate) reply: Option<Move>,
}

impl Shortfall {
    pub(crate) fn explain(&self) -> (Fault, Highlight) {
        let fault = self.fault();
        (fault, self.highlight(fault))
    }

    fn fault(&self) -> Fault {
        let Self { played, best, reply, .. } = self;
        let only_played_gives = |reply: &Move| {
            played.gifts().any(|gift| gift == *reply)
                && best.gifts().all(|gift| gift.board != reply.board)
        };
        let loses_within =
            |limit| matches!(self.played_score, Score::Loss { plies } if plies < limit);
        if let Score::Win { plies } = self.best_score
            && !loses_within(plies)
        {
            Fault::MissedWin { moves: winners_moves(plies) }
        } else if let Score::Loss { plies } = self.played_score {
            Fault::AllowsWin { moves: winners_moves(plies) }
        } else if let Some(reply) = reply.filter(only_played_gives) {
            Fault::GivesBoard { board: reply.board }
        } else if played.gives_free_move() && !best.gives_free_move() {
            Fault::GivesFreeMove { board: played.mv.cell }
        } else if best.wins_board() && !played.wins_board() {
            Fault::MissedBoard { board: best.mv.board }
        } else if best.blocks_board() && played.after.open_boards().contains(best.mv.board) {
            Fault::MissedBlock { board: best.mv.board }
        } else {
            Fault::NoCrispFault
        }
    }

    fn highlight(&self, fault: Fault) -> Highlight {
        let Self { played, best, reply, .. } = self;
        let (player, opponent) = (played.player(), played.after.turn());
        match fault {
            Fault::MissedWin { .. } => {
                Highlight::new([best.mv], best.after.winning_line().unwrap_or_default())
            }
            Fault::AllowsWin { .. } => {
                let line = reply.and_then(|reply| played.after.play(reply).ok()?.winning_line());
                Highlight::new([played.mv].into_iter().chain(*reply), line.unwrap_or_default())
            }
            Fault::GivesBoard { board } => {
                let line = |reply| line_cells(&played.after, opponent, reply);
                Highlight::new(reply.iter().copied().flat_map(line), board)
            }
            Fault::GivesFreeMove { board } => Highlight::new([played.mv], board),
            Fault::MissedBoard { board } => {
                Highlight::new(line_cells(&best.before, player, best.mv), board)
            }
            Fault::MissedBlock { board } => {
                Highlight::new(line_cells(&best.before, opponent, best.mv), board)
            }
            Fault::NoCrispFault => Highlight::new([played.mv], SlotSet::EMPTY),
        }
    }
}
