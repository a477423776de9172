//! The one job that is wanted, and the pace at which the CPU is seen to do it.

use std::time::Duration;

use crate::job::{Answer, Assignment, Job, Reply};

/// On a device with few cores, the CPU's search would slow the painting of the move that it answers.
const HEAD_START: Duration = Duration::from_millis(50);

/// A quicker reply would land before the player has seen where they sent the opponent.
const REPLY_PAUSE: Duration = Duration::from_millis(550);

/// The page takes this long to lay out a deal, and the CPU's turn begins after it.
pub(super) const DEALING: Duration = Duration::from_millis(750);

/// All times are uptimes.
pub(super) struct Thinking {
    job: Option<Job>,
    id: u64,
    /// The job that the thinker was last told to do.
    assigned: Option<u64>,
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
        Self {
            job: None,
            id: seed,
            assigned: None,
            wanted_since: Duration::ZERO,
            stage: Stage::Running,
        }
    }

    /// Comparing what is wanted with what is running means that no handler can forget to cancel.
    pub(super) fn want(&mut self, job: Option<Job>, now: Duration) {
        if job != self.job {
            let is_a_move = matches!(job, Some(Job::CpuMove { .. }));
            let stage = if is_a_move { Stage::HeadStart } else { Stage::Running };
            *self = Self { job, id: self.id.wrapping_add(1), wanted_since: now, stage, ..*self };
        }
    }

    fn running(&self) -> Option<&Job> {
        self.job.as_ref().filter(|_| matches!(self.stage, Stage::Running))
    }

    /// What the thinker should do instead, if that is not what it was last told.
    pub(super) fn reassign(&mut self) -> Option<Option<Assignment>> {
        let wanted = self.running().map(|_| self.id);
        let has_changed = std::mem::replace(&mut self.assigned, wanted) != wanted;
        has_changed.then(|| self.running().map(|job| Assignment { id: self.id, job: job.clone() }))
    }

    /// The answer, unless it is no longer wanted or has to wait.
    pub(super) fn receive(&mut self, Reply { id, answer }: Reply, now: Duration) -> Option<Answer> {
        self.running().filter(|_| self.id == id)?;
        // A job that failed is forgotten, so that wanting it again starts it again.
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
