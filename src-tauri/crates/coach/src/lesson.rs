//! Seven short lessons that are played, not read. The learner is always X.

mod script;
mod task;

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Position};
use ts_rs::TS;

pub use self::script::StepId;
use self::task::Task;
pub use self::task::{Mistake, Slip};
use crate::Highlight;

/// One idea of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Lesson {
    /// "The nine boards"
    NineBoards,
    /// "Sending"
    Sending,
    /// "Winning a board"
    WinningBoard,
    /// "The free move"
    FreeMove,
    /// "Avoiding a bad send"
    BadSend,
    /// "Draws"
    Draws,
    /// "Winning the match"
    WinningMatch,
}

impl Lesson {
    /// All of them, in the order that they are taught.
    pub const ALL: &[Self] = &[
        Self::NineBoards,
        Self::Sending,
        Self::WinningBoard,
        Self::FreeMove,
        Self::BadSend,
        Self::Draws,
        Self::WinningMatch,
    ];

    /// Its steps, in order: one or two.
    pub fn steps(self) -> Vec<Step> {
        let ids: &[StepId] = match self {
            Self::NineBoards => &[StepId::FirstMark],
            Self::Sending => &[StepId::SendOpponent, StepId::FollowSend],
            Self::WinningBoard => &[StepId::TakeBoard, StepId::BlockBoard],
            Self::FreeMove => &[StepId::UseFreeMove],
            Self::BadSend => &[StepId::KeepBoardSafe, StepId::DenyFreeMove],
            Self::Draws => &[StepId::DrawBoard, StepId::DrawMatch],
            Self::WinningMatch => &[StepId::WinMatch],
        };
        ids.iter().map(|id| id.step()).collect()
    }
}

/// One position, with one move to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Names its instruction and its success text.
    pub id: StepId,
    /// The position, with X to move.
    pub position: Position,
    /// O's move that led there.
    pub last_move: Option<Move>,
    /// What the instruction mentions.
    pub highlight: Highlight,
    task: Task,
    reply: Option<Move>,
}

impl Step {
    /// Accepts any of the 81 cells, and says why if it is not what the step asks for.
    /// A right move may get an answer from O, where the step's point needs one shown.
    pub fn judge(&self, mv: Move) -> Result<Option<Move>, Mistake> {
        self.task.check(&self.position, mv).map(|()| self.reply)
    }
}
