//! Slow thinking that the model wants done, and what comes of it.

#![allow(missing_docs, reason = "shells only pass these on")]

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sttt_coach::{Advice, Exercise, MoveReview, Verdict};
use sttt_engine::{Engine, Strength};
use sttt_rules::{Game, Move, Position};

/// It is serialised only to cross between the workers of one build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    CpuMove {
        position: Position,
        strength: Strength,
        seed: u64,
    },
    Advise {
        position: Position,
    },
    /// `ticket` tells two reviews of one game apart, since each needs every answer from the first.
    Review {
        #[serde(with = "crate::transcript")]
        game: Game,
        ticket: u64,
    },
    JudgePuzzle {
        position: Position,
        moves_left: u8,
        mv: Move,
    },
    JudgeExercise {
        exercise: Exercise,
        mv: Move,
    },
}

/// Not an action, so the UI cannot send one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    CpuMove(Move),
    Advice(Advice),
    /// One of many: a review answers once for each move.
    Reviewed(MoveReview),
    Verdict(Verdict),
    /// The job panicked.
    Failed,
}

impl Answer {
    /// Whether it puts the opponent's mark on the board.
    pub(crate) fn is_a_reply(&self) -> bool {
        matches!(
            self,
            Self::CpuMove(_) | Self::Verdict(Verdict::Correct { .. } | Verdict::Wrong { .. })
        )
    }
}

impl Job {
    /// Does the work. Whatever it answers once `stop` is set must be ignored.
    pub fn run(&self, engine: &mut Engine, stop: &AtomicBool, mut tell: impl FnMut(Answer)) {
        let answer = match *self {
            Self::CpuMove { ref position, strength, seed } => {
                engine.choose_at(position, strength, seed, stop).map(Answer::CpuMove)
            }
            Self::Advise { ref position } => {
                sttt_coach::advise(engine, position, stop).map(Answer::Advice)
            }
            Self::JudgePuzzle { ref position, moves_left, mv } => {
                sttt_coach::judge(position, moves_left, mv, stop).map(Answer::Verdict)
            }
            Self::JudgeExercise { ref exercise, mv } => {
                exercise.judge(mv, engine, stop).map(Answer::Verdict)
            }
            Self::Review { ref game, .. } => {
                return sttt_coach::review(engine, game, stop, |one| tell(Answer::Reviewed(one)));
            }
        };
        tell(answer.unwrap_or(Answer::Failed));
    }
}
