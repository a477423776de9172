//! Slow thinking that the model wants done, and what comes of it.

#![allow(missing_docs, reason = "shells only pass these on")]

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sttt_coach::{Advice, Attempt, Evaluation, Exercise, MoveReview, Puzzle, PuzzleId, Verdict};
use sttt_engine::{Engine, Strength};
use sttt_rules::{Move, Position};

use crate::transcript::Transcript;

/// It is serialised only to cross between the workers of one build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    CpuMove { position: Position, strength: Strength, seed: u64 },
    Advise { position: Position },
    Evaluate { position: Position },
    Review { game: Transcript },
    JudgePuzzle { id: PuzzleId, position: Position, mv: Move },
    JudgeExercise { exercise: Exercise, mv: Move },
}

/// Not an action, so the UI cannot send one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    CpuMove(Move),
    Advice(Advice),
    /// One of many: a review answers once for each move.
    Reviewed(Box<MoveReview>),
    /// One of several, each deeper than the last.
    Evaluated(Evaluation),
    /// With the move that was tried and what follows it, if it is wrong.
    Verdict(Verdict, Vec<Move>),
    /// The move tried in an exercise improves on the mistake, but is not the best.
    Better,
    /// The job panicked.
    Failed,
}

impl Answer {
    /// Whether it puts the opponent's mark on the board.
    pub(crate) fn is_a_reply(&self) -> bool {
        matches!(
            self,
            Self::CpuMove(_) | Self::Verdict(Verdict::Correct { .. } | Verdict::Wrong { .. }, _)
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
            Self::JudgePuzzle { id, ref position, mv } => Puzzle::with_id(id)
                .and_then(|puzzle| puzzle.assess(position, mv, engine, stop))
                .map(|it| Answer::Verdict(it.verdict, it.refutation)),
            Self::JudgeExercise { ref exercise, mv } => {
                exercise.assess(mv, engine, stop).map(|attempt| match attempt {
                    Attempt::Solved => Answer::Verdict(Verdict::Solved, Vec::new()),
                    Attempt::Wrong { refutation } => {
                        let line = [mv].into_iter().chain(refutation).collect();
                        Answer::Verdict(Verdict::Wrong { refutation }, line)
                    }
                    _ => Answer::Better,
                })
            }
            Self::Evaluate { ref position } => {
                return sttt_coach::evaluate(engine, position, stop, |it| {
                    tell(Answer::Evaluated(it))
                });
            }
            Self::Review { ref game } => {
                let Ok(game) = game.replay() else { return tell(Answer::Failed) };
                return sttt_coach::review(engine, &game, stop, |one| {
                    tell(Answer::Reviewed(Box::new(one)))
                });
            }
        };
        tell(answer.unwrap_or(Answer::Failed));
    }
}
