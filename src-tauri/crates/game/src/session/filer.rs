//! When the archive is given work: one filing at a time, and only if there is a need.

use crate::history::Pending;
use crate::storage::{Archived, Filing};

#[derive(Default)]
pub(super) struct Filer {
    /// The changes last sent to the archive; `None` until it is first needed.
    sent: Option<Pending>,
    stage: Stage,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Idle,
    Busy,
    /// The last filing failed.
    Waiting,
    RetryDue,
}

/// Why the archive may be wanted, other than for what is pending.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub(super) opening: bool,
    pub(super) reading: bool,
}

impl Filer {
    /// See [`Filing::pending`].
    pub(super) fn take(&mut self, pending: Option<&Pending>, needs: Needs) -> Option<Filing> {
        let has_news = pending.is_some_and(|it| !it.is_empty() && self.sent.as_ref() != Some(it));
        let is_due = has_news
            || needs.reading
            || (needs.opening && self.sent.is_none())
            || (self.stage == Stage::RetryDue && pending.is_some());
        (is_due && self.stage != Stage::Busy).then(|| {
            let is_retry = !has_news && self.stage != Stage::Idle;
            *self = Self { sent: Some(pending.cloned().unwrap_or_default()), stage: Stage::Busy };
            Filing { pending: pending.cloned(), read: needs.reading, is_retry }
        })
    }

    pub(super) fn hear(&mut self, archived: &Archived) {
        self.stage = if archived.needs_retry { Stage::Waiting } else { Stage::Idle };
        if !archived.done.is_empty() {
            self.sent = Some(Pending::default());
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.stage == Stage::Waiting
    }

    pub(super) fn end_wait(&mut self) {
        if self.is_waiting() {
            self.stage = Stage::RetryDue;
        }
    }
}
