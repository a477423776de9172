//! When the archive is given work.

use crate::history::Finished;
use crate::storage::{Archived, Filing};

#[derive(Default)]
pub(super) struct Filer {
    /// The matches last sent to the archive; `None` until it is first needed.
    sent: Option<Vec<Finished>>,
    retry: Retry,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Retry {
    #[default]
    Needless,
    Waiting,
    Due,
}

impl Filer {
    /// `unfiled` is `None` while the save is behind: a match that reached the history before the
    /// statistics could stay uncounted for ever.
    pub(super) fn take(&mut self, unfiled: Option<&[Finished]>, must_open: bool) -> Option<Filing> {
        let matches = unfiled.unwrap_or_default();
        let has_news = match &self.sent {
            None => !matches.is_empty() || must_open,
            Some(sent) => matches.last().is_some_and(|latest| !sent.contains(latest)),
        };
        let is_due = has_news || (self.retry == Retry::Due && unfiled.is_some());
        is_due.then(|| {
            *self = Self { sent: Some(matches.to_vec()), retry: Retry::Needless };
            Filing { matches: matches.to_vec(), is_retry: !has_news }
        })
    }

    pub(super) fn hear(&mut self, archived: &Archived) {
        self.retry = if archived.needs_retry { Retry::Waiting } else { Retry::Needless };
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.retry == Retry::Waiting
    }

    pub(super) fn end_wait(&mut self) {
        if self.is_waiting() {
            self.retry = Retry::Due;
        }
    }
}
