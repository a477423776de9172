//! The core that both shells run: the model, its store, and the work that it wants done. It has no
//! threads, clock or files of its own.

mod requests;
mod thinking;

use std::rc::Rc;
use std::time::Duration;

use self::requests::Rewriting;
use self::thinking::{DEALING, Thinking};
use crate::action::Action;
use crate::cue::Cue;
use crate::household::Household;
use crate::job::{Assignment, Reply};
use crate::model::Model;
use crate::notice::Notice;
use crate::now::Now;
use crate::storage::{Folder, Store};
use crate::view::{Capabilities, Frame};

/// How long after a failed save it is tried again.
const RETRY_PAUSE: Duration = Duration::from_secs(5);

/// Something for a [`Session`] to handle.
#[derive(Debug)]
pub enum Event {
    /// The player asks for something.
    Action(Action),
    /// The player has picked this file to restore.
    Backup(Vec<u8>),
    /// A page has been loaded, and needs a frame.
    Subscribed,
    /// The thinker answers.
    Reply(Reply),
    /// The time of the last [`Effect::Alarm`] has come.
    Alarm,
    /// This session takes the place of one that panicked.
    Restarted,
}

/// Something for a shell to carry out, in the order given.
#[derive(Debug)]
pub enum Effect {
    /// Hand this to the page. Whatever it shows has been saved, or it says otherwise.
    Show(Box<Frame>),
    /// Stop the thinker's job, and give it this one.
    Think(Option<Assignment>),
    /// In place of any earlier alarm: the uptime at which to send [`Event::Alarm`]. There is none
    /// while the app waits for a move with all saved and no clock running.
    Alarm(Option<Duration>),
}

/// The running app.
pub struct Session<F> {
    model: Model,
    store: Store<F>,
    thinking: Thinking,
    rewriting: Option<Rewriting>,
    /// The uptime at which to try a failed save again.
    retry_at: Option<Duration>,
}

impl<F: Folder> Session<F> {
    /// Loads what is saved. All of the session's chance comes from `seed`.
    pub async fn open(folder: Rc<F>, capabilities: Capabilities, seed: u64, now: Now) -> Self {
        Self::of(Store::open(folder, seed, now.timestamp).await, capabilities, seed, now)
    }

    /// One that leaves the files alone.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn without_files(
        folder: Rc<F>,
        capabilities: Capabilities,
        seed: u64,
        now: Now,
    ) -> Self {
        Self::of(Store::out_of_reach(folder, seed, now.timestamp), capabilities, seed, now)
    }

    fn of(
        (store, household): (Store<F>, Household),
        capabilities: Capabilities,
        seed: u64,
        now: Now,
    ) -> Self {
        let model = Model::new(household, capabilities, now);
        Self { model, store, thinking: Thinking::new(seed), rewriting: None, retry_at: None }
    }

    #[cfg(test)]
    pub(crate) fn model(&mut self) -> &mut Model {
        &mut self.model
    }

    /// Applies an event and saves what it changed.
    pub async fn handle(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let is_alarm = matches!(event, Event::Alarm);
        let notices = self.model.notices.clone();
        let mut has_news = self.model.advance_to(now);
        // Time may have run out, and an answer must not reach a match that is over.
        self.thinking.want(self.model.job(), now.uptime);
        has_news |= self.apply(event, now);
        has_news |= self.serve_requests().await;
        let cues = self.model.settle();
        has_news |= !cues.is_empty() | self.model.plan_errands();

        if self.rewriting.is_none() {
            if has_news || self.retry_at.is_none_or(|at| at <= now.uptime) {
                self.save(cues.iter().any(|cue| matches!(cue, Cue::Placed { .. })), now).await;
            }
            // Tidying waits for an event that has no frame to delay.
            if is_alarm && !has_news && self.store.is_untidy(&self.model.household) {
                self.store.tidy(&mut self.model.household).await;
            }
        }
        self.model.notices.extend(self.store.take_notices());
        has_news |= self.model.notices != notices;

        let lead = if cues.contains(&Cue::Dealt) { DEALING } else { Duration::ZERO };
        self.thinking.want(self.model.job(), now.uptime + lead);
        let frame = has_news.then(|| Effect::Show(Frame::new(self.model.view(), cues).into()));
        let job = self.thinking.reassign().map(Effect::Think);
        frame.into_iter().chain(job).chain([Effect::Alarm(self.alarm(now))]).collect()
    }

    /// False if the event leaves nothing new to show.
    fn apply(&mut self, event: Event, now: Now) -> bool {
        let Self { model, thinking, .. } = self;
        match event {
            Event::Action(Action::Relay { report }) => return model.take_report(report),
            Event::Action(action) => model.act(action),
            Event::Backup(bytes) => model.inspect_backup(&bytes),
            Event::Subscribed => model.page_loaded(),
            Event::Restarted => model.notices.extend([Notice::Restarted]),
            Event::Reply(reply) => {
                return thinking.receive(reply, now.uptime).is_some_and(|it| model.answer(it));
            }
            Event::Alarm => return thinking.advance(now.uptime).is_some_and(|it| model.answer(it)),
        }
        true
    }

    fn alarm(&self, now: Now) -> Option<Duration> {
        let household = &self.model.household;
        let has_work = self.rewriting.is_some()
            || self.store.is_untidy(household)
            || (self.retry_at.is_none() && self.store.has_unsaved(household));
        let alarms = [
            has_work.then_some(now.uptime),
            self.thinking.alarm(),
            self.model.deadline(),
            self.retry_at,
        ];
        alarms.into_iter().flatten().min()
    }

    /// A notice that has been put away comes back only with another move that is not saved.
    async fn save(&mut self, has_moved: bool, now: Now) {
        match self.store.save(&mut self.model.household).await {
            Ok(()) => {
                self.retry_at = None;
                self.model.notices.remove(Notice::NotSaved);
            }
            Err(error) => {
                log::error!("not saved: {error}");
                let is_first = self.retry_at.replace(now.uptime + RETRY_PAUSE).is_none();
                self.model.notices.extend((is_first || has_moved).then_some(Notice::NotSaved));
            }
        }
    }
}
