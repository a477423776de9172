//! The first step of a hint: what to look for, without the move.

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Slot, SlotSet};
use ts_rs::TS;

use crate::tactics::{CENTRE, Play, is_side, live_boards, threat_marks};
use crate::{Highlight, Reason, Worth};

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
    /// "Do not send O where one more mark wins a board, as in board {board}."
    AvoidThreat { board: Slot },
    /// "Do not send O to board {board}: one more mark there wins the match."
    AvoidLoss { board: Slot },
    /// "Do not send O to board {board}, the last one that O needs."
    KeepOut { board: Slot },
    /// "Do not send O to board {board}: it is in line with O's board {beside}."
    KeepFromKeyBoard { board: Slot, beside: Slot },
    /// "Do not send O to board {board}: your two in a row there could be blocked."
    Guard { board: Slot },
    /// "Do not send O to a closed board", such as `board`. The free move could win `gift`.
    AvoidFreeMove { board: Slot, gift: Option<Slot> },
    /// "Take away O's last way to win board {board}."
    Spoil { board: Slot },
    /// "Send O to a board that cannot help to make three in a row."
    SendToIdleBoard,
    /// "Do not send O to board {board}: O could make two in a row there."
    DenyLine { board: Slot },
    /// "Do not send O to the centre board: it is in the most lines."
    KeepFromCentre,
    /// "The side boards are in the fewest lines. Can you send O to one?"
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
    /// "Look for a swap: let O win a board, and win one back."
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
            Reason::SafeSend { .. }
            | Reason::AvoidsThreat { .. }
            | Reason::AvoidsFreeMove { .. }
            | Reason::KeepsOut { .. }
            | Reason::KeepsFromKeyBoard { .. }
            | Reason::GuardsThreat { .. }
            | Reason::DeniesLine { .. }
            | Reason::KeepsFromCentre => {
                Self::warning(reason, play, worst).unwrap_or(Self::Compare)
            }
            Reason::Trapped => Self::FindSafety,
            Reason::NoLineLeft => Self::CountLines,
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
            Reason::SendsToSide { .. } => Self::SendToSide,
            Reason::TakesCentre { .. } => Self::TakeCentre,
            Reason::OneOfSeveral if Play::all(&before).all(|it| it.sends_safely()) => {
                Self::NoDanger
            }
            _ => Self::Compare,
        };
        let highlight = match idea {
            Self::Block { board } | Self::AvoidThreat { board } | Self::AvoidLoss { board } => {
                Highlight::new(threat_marks(&before, play.after.turn(), board), board)
            }
            Self::Guard { board } => {
                Highlight::new(threat_marks(&before, play.player(), board), board)
            }
            Self::AvoidFreeMove { board, gift: Some(gift) } => Highlight::new(
                threat_marks(&before, play.after.turn(), gift),
                SlotSet::from(board).with(gift),
            ),
            Self::KeepFromKeyBoard { board, beside } => {
                Highlight::new([], SlotSet::from(board).with(beside))
            }
            Self::WinBoard { board }
            | Self::SetUp { board }
            | Self::KeepOut { board }
            | Self::AvoidFreeMove { board, gift: None }
            | Self::DenyLine { board }
            | Self::Spoil { board } => Highlight::new([], board),
            Self::SendToSide => {
                let safe = Play::all(&before).filter(Play::sends_safely).map(|it| it.mv.cell);
                let sides = safe.filter(|&it| is_side(it));
                Highlight::new([], sides.collect::<SlotSet>())
            }
            Self::KeepFromCentre => Highlight::new([], CENTRE),
            // In reading order, so as not to give away which is better.
            Self::Compare => {
                Highlight::new([play.mv.min(worst.mv), play.mv.max(worst.mv)], SlotSet::EMPTY)
            }
            _ => Highlight::default(),
        };
        (idea, highlight)
    }

    /// What is wrong with where `worst` sends the opponent, if `reason` is that `play` does not.
    fn warning(reason: Reason, play: &Play, worst: &Play) -> Option<Self> {
        let (after, opponent) = (&worst.after, worst.after.turn());
        let needed = after.needed_boards(opponent);
        if worst.gives_free_move() {
            let gifts = worst.gifts() & !play.gifts() & live_boards(after, opponent);
            let gift = gifts.iter().min_by_key(|&it| !needed.contains(it));
            return Some(Self::AvoidFreeMove { board: worst.mv.cell, gift });
        }
        let board = after.forced_board().filter(|&to| to != play.mv.cell)?;
        let now = !worst.sends_safely();
        Some(match (reason, Worth::of(after, opponent, board)) {
            _ if needed.contains(board) && now => Self::AvoidLoss { board },
            // A warning must not be followed by a move that does the same.
            _ if now => return play.sends_safely().then_some(Self::AvoidThreat { board }),
            (Reason::KeepsOut { .. }, _) => Self::KeepOut { board },
            (Reason::KeepsFromKeyBoard { .. }, Some(Worth::Pairs { beside, .. })) => {
                Self::KeepFromKeyBoard { board, beside }
            }
            (Reason::GuardsThreat { .. }, _) => Self::Guard { board },
            (Reason::DeniesLine { .. }, _) => Self::DenyLine { board },
            (Reason::KeepsFromCentre, _) => Self::KeepFromCentre,
            _ => return None,
        })
    }

    /// The open board that it says not to send the opponent to.
    pub(crate) fn barred_board(self) -> Option<Slot> {
        match self {
            Self::AvoidThreat { board }
            | Self::AvoidLoss { board }
            | Self::KeepOut { board }
            | Self::KeepFromKeyBoard { board, .. }
            | Self::Guard { board }
            | Self::DenyLine { board } => Some(board),
            Self::KeepFromCentre => Some(CENTRE),
            _ => None,
        }
    }

    /// Whether it says where not to send the opponent.
    pub(crate) fn is_warning(self) -> bool {
        matches!(self, Self::AvoidFreeMove { .. }) || self.barred_board().is_some()
    }

    /// Whether `other` does what it warns of, or sends them straight to the board that is at stake.
    pub(crate) fn warns_of(self, other: &Play) -> bool {
        match self {
            Self::AvoidFreeMove { gift, .. } => {
                other.gives_free_move() || gift.is_some_and(|it| other.gifts().contains(it))
            }
            Self::AvoidThreat { .. } => other.threat_sent_to().is_some(),
            _ => other.after.forced_board().is_some_and(|to| self.barred_board() == Some(to)),
        }
    }
}
