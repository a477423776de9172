//! The core that both shells run: the model, its saved file and its errands. It has no threads,
//! clock or files of its own.

mod thinking;

use std::time::Duration;

pub use self::thinking::JobId;
use self::thinking::Thinking;
use crate::action::Action;
use crate::cue::Cue;
use crate::history::Finished;
use crate::job::{Answer, Job};
use crate::model::Model;
use crate::notice::{Notice, SavedFile};
use crate::now::Now;
use crate::profile::Profile;
use crate::storage::{Archived, Filing, Folder, SafeFile};
use crate::view::{Device, Frame};

/// Something for a [`Session`] to handle.
#[derive(Debug)]
pub enum Event {
    /// The player asks for something.
    Action(Action),
    /// A page has been loaded, and needs a frame.
    Subscribed,
    /// The thinker answers a [`Session::job`].
    Answer(JobId, Answer),
    /// The archive has done a [`Session::take_filing`].
    Archived(Archived),
    /// The time of [`Session::alarm`] has come.
    Alarm,
    /// This session takes the place of one that panicked.
    Restarted,
}

/// After each event, a shell shows the frame and then sees to the job, the filing and the alarm.
pub struct Session<F> {
    model: Model,
    file: SafeFile<F, Profile>,
    /// What the last save was given, whether or not it succeeded.
    last_saved: Profile,
    /// Whether it did.
    is_saved: bool,
    thinking: Thinking,
    /// The matches last sent to the archive; `None` until it is first needed.
    sent: Option<Vec<Finished>>,
}

impl<F: Folder> Session<F> {
    /// Loads the save. All of the session's chance comes from `seed`.
    pub async fn open(folder: F, device: Device, seed: u64, now: Now) -> Self {
        let (file, last_saved, notice) = SafeFile::<F, Profile>::open(folder, now.timestamp).await;
        let mut model = Model::new(last_saved.clone(), device, seed);
        model.notices.extend(notice);
        Self { model, file, last_saved, is_saved: true, thinking: Thinking::new(seed), sent: None }
    }

    /// Applies an event, and saves what it changed. There is no frame if there is nothing to show.
    pub async fn handle(&mut self, event: Event, now: Now) -> Option<Frame> {
        // A phone may end the app in the background without another word.
        let last_chance = matches!(event, Event::Action(Action::Suspend));
        let cues = self.apply(event, now)?;
        if self.model.profile != self.last_saved {
            self.save().await;
        } else if last_chance {
            self.retry_save().await;
        }
        self.thinking.want(self.model.job(), now.uptime);
        Some(Frame::new(self.model.view(now), cues))
    }

    fn apply(&mut self, event: Event, now: Now) -> Option<Vec<Cue>> {
        let Self { model, thinking, .. } = self;
        match event {
            Event::Action(action) => return Some(model.act(action, now)),
            Event::Answer(id, answer) => {
                return Some(model.answer(thinking.receive(id, answer, now.uptime)?, now));
            }
            Event::Alarm => return Some(model.answer(thinking.advance(now.uptime)?, now)),
            // Any dialog went with the page before.
            Event::Subscribed => model.behind_dialog = false,
            Event::Archived(archived) => model.archived(archived),
            Event::Restarted => model.notices.extend([Notice::Restarted]),
        }
        Some(Vec::new())
    }

    /// What the thinker should be doing.
    pub fn job(&self) -> Option<(JobId, &Job)> {
        self.thinking.running()
    }

    /// The uptime at which to send [`Event::Alarm`]. There is none while it waits for the player.
    pub fn alarm(&self) -> Option<Duration> {
        self.thinking.alarm()
    }

    /// Work for the archive, if there is any.
    pub fn take_filing(&mut self) -> Option<Filing> {
        // A match that reached the history before the statistics could stay uncounted for ever.
        let unfiled = if self.is_saved { &self.last_saved.unfiled[..] } else { &[] };
        let due = match &self.sent {
            None => !unfiled.is_empty() || self.model.shows_history(),
            Some(sent) => unfiled.last().is_some_and(|latest| !sent.contains(latest)),
        };
        due.then(|| Filing(self.sent.insert(unfiled.to_vec()).clone()))
    }

    /// Tries again if the last save failed.
    pub async fn retry_save(&mut self) {
        if !self.is_saved {
            self.save().await;
        }
    }

    async fn save(&mut self) {
        self.last_saved = self.model.profile.clone();
        self.is_saved = self.file.save(&self.last_saved).await;
        if self.is_saved {
            self.model.notices.remove(Notice::NotSaved { file: SavedFile::Save });
        } else {
            self.model.notices.extend(self.file.failure());
        }
    }
}
