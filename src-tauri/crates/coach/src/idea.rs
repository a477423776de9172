//! The first step of a hint: what to look for, without the move.

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Slot, SlotSet};
use ts_rs::TS;

use crate::tactics::{CENTRE, Play, threat_marks};
use crate::{Highlight, Reason};

/// It leads towards the best move's reason, and leaves the player to find the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Idea {
    /// "You can force a win in {moves} moves." With 1: "You can win the match now."
    Win { moves: u8 },
    /// "There is only one move to play."
    OnlyMove,
    /// "Careful: all moves but one let O force a win."
    Defend,
    /// "Look for a way to win board {board}."
    WinBoard { board: Slot },
    /// "O has two in a row in board {board}. Can you stop it?"
    Block { board: Slot },
    /// "Make two in a row in board {board}."
    SetUp { board: Slot },
    /// "O has two in a row in board {board}. Do not send O there."
    AvoidThreat { board: Slot },
    /// "Board {board} would win O the match. Do not send O there."
    KeepOut { board: Slot },
    /// "Board {board} would give O two boards in a line. Do not send O there."
    KeepFromKeyBoard { board: Slot },
    /// "You have two in a row in board {board}. Do not send O there to block it."
    Guard { board: Slot },
    /// "Board {board} is closed, so sending O there gives a free move."
    AvoidFreeMove { board: Slot },
    /// "Take away O's last way to win board {board}."
    Spoil { board: Slot },
    /// "Send O to a board that cannot help to make three in a row."
    SendToIdleBoard,
    /// "Send O where O cannot make two in a row."
    DenyLine,
    /// "The centre board is in the most lines. Do not send O there."
    KeepFromCentre,
    /// "Some boards are in only two lines. Send O to one."
    SendToSide,
    /// "Which cell is in the most lines?"
    TakeCentre,
    /// "O is about to win. Is any cell safe?"
    FindSafety,
    /// "Can anyone still get three boards in a row?"
    CountLines,
    /// "No cell here gives O a board or a free move."
    NoDanger,
    /// "Compare the two lit cells. Where does each send O?" One is the best move.
    Compare,
    /// "Look for two ways to win the match."
    TwoThreats,
    /// "Look for a way to send O where every cell gives you something."
    Trap,
    /// "Look for a board that is worth giving up."
    Sacrifice,
    /// "Look for a way to get a free move."
    EarnFreeMove,
    /// "Look for a way to stop O from ever getting three boards in a row."
    LastLine,
}

impl Idea {
    /// The idea of `play`, whose reason is `reason`. `worst` is the worst of the other moves.
    pub(crate) fn behind(reason: Reason, play: &Play, worst: Option<&Play>) -> (Self, Highlight) {
        let Some(worst) = worst else { return (Self::OnlyMove, Highlight::default()) };
        let Play { before, mv: Move { board, .. }, .. } = *play;
        let idea = match reason {
            Reason::WinsMatch => Self::Win { moves: 1 },
            Reason::ForcesWin { moves, .. } => Self::Win { moves },
            Reason::OnlyDefence => Self::Defend,
            Reason::SafeSend { .. } => (worst.board_winning_replies().next())
                .map_or(Self::Compare, |gift| Self::AvoidThreat { board: gift.board }),
            Reason::AvoidsThreat { board } => Self::AvoidThreat { board },
            Reason::KeepsOut { board } => Self::KeepOut { board },
            Reason::KeepsFromKeyBoard { board } => Self::KeepFromKeyBoard { board },
            Reason::GuardsThreat { board } => Self::Guard { board },
            Reason::Trapped => Self::FindSafety,
            Reason::NoLineLeft => Self::CountLines,
            Reason::AvoidsFreeMove { .. } if !before.open_boards().contains(worst.mv.cell) => {
                Self::AvoidFreeMove { board: worst.mv.cell }
            }
            Reason::MakesTwoThreats { .. } => Self::TwoThreats,
            Reason::Traps { .. } => Self::Trap,
            Reason::Sacrifices { .. } => Self::Sacrifice,
            Reason::EarnsFreeMove { .. } => Self::EarnFreeMove,
            Reason::BlocksLastLine { .. } => Self::LastLine,
            Reason::LeadsToBoard { board }
            | Reason::LeadsToKeyBoard { board, .. }
            | Reason::WinsBoardAndThreatens { board, .. }
            | Reason::WinsBoardSafely { board }
            | Reason::WinsBoard { board } => Self::WinBoard { board },
            Reason::BlocksBoard { .. } => Self::Block { board },
            Reason::SetsUpLine { .. }
            | Reason::SetsUpTwoLines { .. }
            | Reason::TakesSafeCells { .. } => Self::SetUp { board },
            Reason::SpoilsBoard { .. } => Self::Spoil { board },
            Reason::SendsToIdleBoard { .. } => Self::SendToIdleBoard,
            Reason::DeniesLine { .. } => Self::DenyLine,
            Reason::KeepsFromCentre => Self::KeepFromCentre,
            Reason::SendsToSide { .. } => Self::SendToSide,
            Reason::TakesCentre { .. } => Self::TakeCentre,
            Reason::OneOfSeveral if Play::all(&before).all(|it| it.sends_safely()) => {
                Self::NoDanger
            }
            _ => Self::Compare,
        };
        let highlight = match idea {
            Self::Block { board } | Self::AvoidThreat { board } => {
                Highlight::new(threat_marks(&before, play.after.turn(), board), board)
            }
            Self::Guard { board } => {
                Highlight::new(threat_marks(&before, play.player(), board), board)
            }
            Self::WinBoard { board }
            | Self::KeepFromKeyBoard { board }
            | Self::SetUp { board }
            | Self::KeepOut { board }
            | Self::AvoidFreeMove { board }
            | Self::Spoil { board } => Highlight::new([], board),
            Self::KeepFromCentre => Highlight::new([], CENTRE),
            // In reading order, so as not to give away which is better.
            Self::Compare => {
                Highlight::new([play.mv.min(worst.mv), play.mv.max(worst.mv)], SlotSet::EMPTY)
            }
            _ => Highlight::default(),
        };
        (idea, highlight)
    }
}
