//! Slow thinking that the model wants done, and what comes of it.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sttt_coach::{
    Advice, Evaluation, Exercise, Margin, MoveReview, Pitfall, Puzzle, PuzzleId, Verdict,
};
use sttt_engine::Engine;
use sttt_rules::{Move, Position};

use crate::matches::cpu::Cpu;
use crate::transcript::Transcript;

/// A job for a shell's thinker. It is serialised only to cross between the workers of one build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// Never reused, so an answer to a job that was dropped cannot pass for a later job's.
    pub(crate) id: u64,
    pub(crate) job: Job,
}

/// One answer to an [`Assignment`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub(crate) id: u64,
    pub(crate) answer: Answer,
}

impl Assignment {
    /// Does the work. Whatever it tells once `stop` is set is ignored.
    pub fn run(&self, engine: &mut Engine, stop: &AtomicBool, mut tell: impl FnMut(Reply)) {
        self.job.run(engine, stop, |answer| tell(Reply { id: self.id, answer }));
    }

    /// What to tell if it panicked.
    pub fn failure(&self) -> Reply {
        Reply { id: self.id, answer: Answer::Failed }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Job {
    CpuMove { position: Position, cpu: Cpu, seed: u64 },
    Advise { position: Position },
    FindPitfalls { position: Position, margin: Margin },
    Evaluate { position: Position },
    Review { game: Transcript },
    JudgePuzzle { id: PuzzleId, position: Position, mv: Move },
    JudgeExercise { exercise: Exercise, mv: Move },
}

/// Not an action, so the UI cannot send one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    CpuMove(Move),
    Advice(Box<Advice>),
    Pitfalls(Vec<Pitfall>),
    /// One of many: a review answers once for each move.
    Reviewed(Box<MoveReview>),
    /// One of several, each deeper than the last.
    Evaluated(Evaluation),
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
    pub(crate) fn run(&self, engine: &mut Engine, stop: &AtomicBool, mut tell: impl FnMut(Answer)) {
        let answer = match *self {
            Self::CpuMove { ref position, cpu, seed } => match cpu.level() {
                Some(level) => engine.choose_as(position, level, cpu.strength, seed, stop),
                None => engine.choose(position, cpu.strength, seed, stop),
            }
            .map(Answer::CpuMove),
            Self::Advise { ref position } => {
                sttt_coach::advise(engine, position, stop).map(Box::new).map(Answer::Advice)
            }
            Self::FindPitfalls { ref position, margin } => {
                sttt_coach::pitfalls(engine, position, margin, stop).map(Answer::Pitfalls)
            }
            Self::JudgePuzzle { id, ref position, mv } => Puzzle::with_id(id)
                .and_then(|puzzle| puzzle.judge(position, mv, engine, stop))
                .map(Answer::Verdict),
            Self::JudgeExercise { ref exercise, mv } => {
                exercise.judge(mv, engine, stop).map(Answer::Verdict)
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
