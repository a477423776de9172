//! The core that both shells run: the model, its save, and the work that it wants done. It has no
//! threads, clock or files of its own.

mod filer;
mod thinking;

use std::time::Duration;

use self::filer::{Filer, Needs};
pub use self::thinking::JobId;
use self::thinking::Thinking;
use crate::action::Action;
use crate::household::Household;
use crate::job::{Answer, Job};
use crate::model::Model;
use crate::notice::{Notice, SavedFile};
use crate::now::Now;
use crate::storage::{Archived, Filing, Folder, SafeFile};
use crate::view::{Device, Frame};

/// How long after a failed write it is tried again.
const RETRY_PAUSE: Duration = Duration::from_secs(5);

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
    file: SafeFile<F, Household>,
    /// What the last save was given, whether or not it succeeded.
    last_saved: Household,
    /// Whether the save had to be rewritten as it was opened, as the history may have to be too.
    was_outdated: bool,
    thinking: Thinking,
    filer: Filer,
    /// The uptime at which to try failed writes again; `None` if there are none.
    retry_at: Option<Duration>,
}

impl<F: Folder> Session<F> {
    /// Loads the save. All of the session's chance comes from `seed`.
    pub async fn open(folder: F, device: Device, seed: u64, now: Now) -> Self {
        let already_open = (!folder.claim()).then_some(Notice::AlreadyOpen);
        let (file, household, notices) = SafeFile::open(folder, "save".into(), now.timestamp).await;
        let mut model = Model::new(household, device, seed, now);
        model.notices.extend(already_open.into_iter().chain(notices));
        let mut session = Self {
            last_saved: model.household.clone(),
            was_outdated: file.needs_retry(),
            thinking: Thinking::new(seed),
            filer: Filer::default(),
            retry_at: None,
            model,
            file,
        };
        if session.was_outdated {
            let failure = session.save().await;
            session.model.notices.extend(failure);
        }
        session
    }

    /// Applies an event, and saves what it changed. There is no frame if there is nothing to show.
    pub async fn handle(&mut self, event: Event, now: Now) -> Option<Frame> {
        let is_retry = match event {
            // A phone may end the app in the background without another word.
            Event::Action(Action::Suspend) => true,
            Event::Alarm => self.retry_at.take_if(|at| *at <= now.uptime).is_some(),
            _ => false,
        };
        let is_new_day = self.model.advance_to(now);
        // Time may have run out, and an answer must not reach a match that is over.
        self.thinking.want(self.model.job(), now.uptime);
        let mut has_news = self.apply(event, now) || is_new_day;
        let cues = self.model.settle();

        if self.model.household != self.last_saved {
            self.last_saved = self.model.household.clone();
            let failure = self.save().await;
            self.model.notices.extend(failure);
        } else if is_retry {
            has_news |= self.retry_save().await;
        }
        if is_retry {
            self.filer.end_wait();
        }
        let must_retry = self.file.needs_retry() || self.filer.is_waiting();
        self.retry_at = must_retry.then(|| self.retry_at.unwrap_or(now.uptime + RETRY_PAUSE));

        self.thinking.want(self.model.job(), now.uptime);
        // An action that waits for the history gets its one frame when that has been read.
        has_news &= !self.model.has_errands();
        (has_news || !cues.is_empty()).then(|| Frame::new(self.model.view(), cues))
    }

    /// False if the event leaves nothing new to show.
    fn apply(&mut self, event: Event, now: Now) -> bool {
        let Self { model, thinking, filer, .. } = self;
        match event {
            Event::Action(action) => model.act(action),
            Event::Subscribed => model.page_loaded(),
            Event::Restarted => model.notices.extend([Notice::Restarted]),
            Event::Answer(id, answer) => {
                return thinking.receive(id, answer, now.uptime).is_some_and(|it| model.answer(it));
            }
            Event::Alarm => return thinking.advance(now.uptime).is_some_and(|it| model.answer(it)),
            Event::Archived(archived) => {
                filer.hear(&archived);
                return model.archived(archived);
            }
        }
        true
    }

    /// What the thinker should be doing.
    pub fn job(&self) -> Option<(JobId, &Job)> {
        self.thinking.running()
    }

    /// The uptime at which to send [`Event::Alarm`]. There is none while it waits for the player
    /// with all saved and no clock running, but on Home and Puzzles, which change at midnight.
    pub fn alarm(&self) -> Option<Duration> {
        [self.thinking.alarm(), self.model.deadline(), self.retry_at].into_iter().flatten().min()
    }

    /// Work for the archive, if there is any.
    pub fn take_filing(&mut self) -> Option<Filing> {
        // Opening the archive removes its torn copy, which may be what has filled the disk.
        let opening = self.was_outdated || self.file.needs_retry();
        let needs = Needs { opening, reading: self.model.awaits_history() };
        self.filer.take(self.file.is_saved().then_some(&self.last_saved.pending), needs)
    }

    /// Tries again if the last save failed, and says whether that made it good. The player is not
    /// told of the same failure twice.
    pub(crate) async fn retry_save(&mut self) -> bool {
        self.file.needs_retry() && self.save().await.is_none()
    }

    /// The notice of its failure, if it has one.
    async fn save(&mut self) -> Option<Notice> {
        let failure = self.file.save(&self.last_saved).await;
        if !self.file.needs_retry() {
            self.model.notices.remove(Notice::NotSaved { file: SavedFile::Save });
        }
        failure
    }
}
