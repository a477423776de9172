//! What needs the whole history, and waits until that is read: backing up, restoring, and opening
//! a link to a match that nobody keeps.

use super::Model;
use crate::cue::Cue;
use crate::history::{Finished, History};
use crate::household::Household;
use crate::matches::by_link::Incoming;
use crate::refusal::BackupError;
use crate::screens::{Go, Screen};
use crate::storage::backup;

pub(super) enum Errand {
    BackUp,
    Inspect(Household),
    Restore(Household),
    Open(Box<Incoming>),
}

impl Model {
    pub(super) fn when_history_is_read(&mut self, errand: Errand) {
        self.errands.push(errand);
        self.run_errands();
    }

    pub(crate) fn has_errands(&self) -> bool {
        !self.errands.is_empty()
    }

    pub(super) fn run_errands(&mut self) {
        let Some(is_whole) = self.filed.as_ref().map(|filed| filed.is_whole) else { return };
        for errand in std::mem::take(&mut self.errands) {
            match errand {
                Errand::BackUp => {
                    let text = backup::write(&self.household, &self.all_finished());
                    self.cues.push(Cue::BackedUp { text });
                }
                Errand::Open(link) => self.open(*link),
                // A match that is here unseen would be counted again.
                Errand::Inspect(_) | Errand::Restore(_) if !is_whole => {
                    self.follow(Err(BackupError::HistoryUnreadable.into()));
                }
                Errand::Inspect(backup) => {
                    let plan = self.household.clone().restore(backup, &self.all_finished());
                    self.cues.push(Cue::BackupInspected { plan });
                }
                Errand::Restore(backup) => self.restore(backup),
            }
        }
    }

    /// Latest first.
    fn all_finished(&self) -> Vec<&Finished> {
        self.history().map(History::latest_first).unwrap_or_default()
    }

    fn open(&mut self, link: Incoming) {
        let (_, mut cx) = self.screen_in_context();
        // An errand before this one may have brought the match.
        let opened = link.open_kept(&mut cx).map_or_else(|| link.open_new(&mut cx), Ok);
        self.follow(opened);
    }

    fn restore(&mut self, backup: Household) {
        self.go(Go::Afresh(Screen::Menu));
        let mut restored = self.household.clone();
        let plan = restored.restore(backup, &self.all_finished());
        self.household = restored;
        self.cues.push(Cue::Restored { plan });
    }
}
