//! The one job that is wanted, and the pace at which the CPU is seen to do it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::job::{Answer, Job};

/// On a device with few cores, the CPU's search would slow the painting of the move that it answers.
const HEAD_START: Duration = Duration::from_millis(50);

/// A quicker reply would land before the player has seen where they sent the opponent.
const REPLY_PAUSE: Duration = Duration::from_millis(550);

/// Never reused, so an answer to a job that was dropped cannot pass for a later job's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(u64);

/// All times are uptimes.
pub(super) struct Thinking {
    job: Option<Job>,
    id: JobId,
    wanted_since: Duration,
    stage: Stage,
}

enum Stage {
    HeadStart,
    Running,
    /// The reply came before its pause was over.
    Holding(Answer),
}

impl Thinking {
    /// Ids count up from `seed`, so that a session never takes an answer meant for the one before.
    pub(super) fn new(seed: u64) -> Self {
        Self { job: None, id: JobId(seed), wanted_since: Duration::ZERO, stage: Stage::Running }
    }

    /// Comparing what is wanted with what is running means that no handler can forget to cancel.
    pub(super) fn want(&mut self, job: Option<Job>, now: Duration) {
        if job != self.job {
            let is_a_move = matches!(job, Some(Job::CpuMove { .. }));
            let stage = if is_a_move { Stage::HeadStart } else { Stage::Running };
            *self = Self { job, id: JobId(self.id.0.wrapping_add(1)), wanted_since: now, stage };
        }
    }

    pub(super) fn running(&self) -> Option<(JobId, &Job)> {
        Some((self.id, self.job.as_ref().filter(|_| matches!(self.stage, Stage::Running))?))
    }

    /// The answer, unless it is no longer wanted or has to wait.
    pub(super) fn receive(&mut self, id: JobId, answer: Answer, now: Duration) -> Option<Answer> {
        self.running().filter(|&(running, _)| running == id)?;
        // Whoever wants the same job next must have it begun again.
        self.job.take_if(|_| matches!(answer, Answer::Failed));
        if answer.is_a_reply() && now < self.wanted_since + REPLY_PAUSE {
            self.stage = Stage::Holding(answer);
            return None;
        }
        Some(answer)
    }

    /// When the current wait ends.
    pub(super) fn alarm(&self) -> Option<Duration> {
        match self.stage {
            Stage::HeadStart => Some(self.wanted_since + HEAD_START),
            Stage::Running => None,
            Stage::Holding(_) => Some(self.wanted_since + REPLY_PAUSE),
        }
    }

    /// Ends the wait if it is over, and gives the reply that was held for it.
    pub(super) fn advance(&mut self, now: Duration) -> Option<Answer> {
        self.alarm().filter(|&due| due <= now)?;
        match std::mem::replace(&mut self.stage, Stage::Running) {
            Stage::Holding(answer) => Some(answer),
            _ => None,
        }
    }
}
