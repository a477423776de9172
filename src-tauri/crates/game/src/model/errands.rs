//! What needs the whole history, and waits until that is read: backing up, restoring, and opening
//! a link to a match that nobody keeps.

use super::Model;
use crate::cue::Cue;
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
            let history = self.history().map(|all| all.latest_first()).unwrap_or_default();
            let cue = match errand {
                Errand::BackUp => Cue::BackedUp { text: backup::write(&self.household, &history) },
                Errand::Open(link) => {
                    self.open(*link);
                    continue;
                }
                // A match that is here unseen would be counted again.
                _ if !is_whole => Cue::Refused { reason: BackupError::HistoryUnreadable.into() },
                Errand::Inspect(backup) => {
                    Cue::BackupInspected { plan: self.household.clone().restore(backup, &history) }
                }
                Errand::Restore(backup) => self.restore(backup),
            };
            self.cues.push(cue);
        }
    }

    fn open(&mut self, link: Incoming) {
        let (_, mut cx) = self.screen_in_context();
        // An errand before this one may have brought the match.
        let opened = link.open_kept(&mut cx).map_or_else(|| link.open_new(&mut cx), Ok);
        self.follow(opened);
    }

    fn restore(&mut self, backup: Household) -> Cue {
        self.go(Go::Afresh(Screen::Menu));
        let history = self.history().map(|all| all.latest_first()).unwrap_or_default();
        let mut restored = self.household.clone();
        let plan = restored.restore(backup, &history);
        self.household = restored;
        Cue::Restored { plan }
    }
}
