//! The model with its saved file and its errands: the runtime, less the threads and the clock.

use std::sync::Arc;

use crate::action::Action;
use crate::history::Finished;
use crate::job::{Answer, Job};
use crate::model::{Clock, Model};
use crate::notice::{Notice, SavedFile};
use crate::profile::Profile;
use crate::storage::{Archived, SafeFile, Storage};
use crate::view::{Device, Frame};

/// Never reused, so an answer to a job that was dropped cannot pass for a later job's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct JobId(u64);

#[derive(Debug)]
pub(crate) enum Event {
    Action(Action),
    Answer(JobId, Answer),
    Archived(Archived),
}

pub(crate) struct Session {
    model: Model,
    file: SafeFile<Profile>,
    /// What the last save was given, whether or not it succeeded.
    offered: Profile,
    /// Whether it did.
    is_saved: bool,
    job: Option<Job>,
    job_id: JobId,
    /// The matches last sent to the archive; `None` until it is first needed.
    sent: Option<Vec<Finished>>,
}

impl Session {
    pub(crate) fn open(storage: Arc<dyn Storage>, device: Device, seed: u64, clock: Clock) -> Self {
        let (file, offered, notice) = SafeFile::<Profile>::open(storage, clock.now);
        let mut model = Model::new(offered.clone(), device, seed);
        model.notices.extend(notice);
        Self { model, file, offered, is_saved: true, job: None, job_id: JobId(0), sent: None }
    }

    /// Applies an event and saves what it changed. An answer that is no longer wanted is dropped.
    pub(crate) fn handle(&mut self, event: Event, clock: Clock) -> Option<Frame> {
        // A phone may end the app in the background without another word.
        let last_chance = matches!(event, Event::Action(Action::Suspend));
        let cues = match event {
            Event::Action(action) => self.model.act(action, clock),
            Event::Answer(id, answer) if id == self.job_id => self.model.answer(answer, clock),
            Event::Answer(..) => return None,
            Event::Archived(archived) => {
                self.model.archived(archived);
                Vec::new()
            }
        };
        if self.model.profile != self.offered {
            self.save();
        } else if last_chance {
            self.retry_save();
        }
        // Comparing what is wanted with what is running means that no handler can forget to cancel.
        let wanted = self.model.job();
        if wanted != self.job {
            self.job = wanted;
            self.job_id.0 += 1;
        }
        Some(Frame { cues, ..self.frame(clock) })
    }

    pub(crate) fn frame(&self, clock: Clock) -> Frame {
        Frame { view: self.model.view(clock), cues: Vec::new() }
    }

    /// What the worker should be doing.
    pub(crate) fn job(&self) -> Option<(JobId, &Job)> {
        Some((self.job_id, self.job.as_ref()?))
    }

    /// Matches for the archive, if it has work to do: perhaps none, when it is only to be read.
    pub(crate) fn take_filing(&mut self) -> Option<Vec<Finished>> {
        // A match that reached the history before the statistics could stay uncounted for ever.
        let unfiled = if self.is_saved { &self.offered.unfiled[..] } else { &[] };
        let due = match &self.sent {
            None => !unfiled.is_empty() || self.model.shows_history(),
            Some(sent) => unfiled.last().is_some_and(|latest| !sent.contains(latest)),
        };
        due.then(|| self.sent.insert(unfiled.to_vec()).clone())
    }

    /// Tries again if the last save failed.
    pub(crate) fn retry_save(&mut self) {
        if !self.is_saved {
            self.save();
        }
    }

    fn save(&mut self) {
        self.offered = self.model.profile.clone();
        self.is_saved = self.file.save(&self.offered);
        if self.is_saved {
            self.model.notices.remove(Notice::NotSaved { file: SavedFile::Save });
        } else {
            self.model.notices.extend(self.file.failure());
        }
    }
}
