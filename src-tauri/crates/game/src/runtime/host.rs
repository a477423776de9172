//! The session's thread: it feeds the session its events, and carries out its effects.

use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use pollster::block_on;
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::system_clock::SystemClock;
use super::thinker::{Searcher, Thinker};
use super::{Message, Subscriber, post};
use crate::action::Action;
use crate::session::{Effect, Event, Session};
use crate::storage::Folder;
use crate::view::Capabilities;

pub(super) struct Host<F> {
    session: Session<F>,
    folder: Rc<F>,
    capabilities: Capabilities,
    clock: SystemClock,
    thinker: Thinker,
    subscriber: Subscriber,
    alarm: Option<Duration>,
}

impl<F: Folder> Host<F> {
    pub(super) fn new(
        folder: F,
        capabilities: Capabilities,
        searcher: Searcher,
        inbox: Sender<Message>,
    ) -> Self {
        let (folder, clock) = (Rc::new(folder), SystemClock::start());
        Self {
            session: open(&folder, capabilities, &clock),
            thinker: Thinker::start(searcher, move |it| {
                post(&inbox, Message::Event(Event::Reply(it)))
            }),
            subscriber: Box::new(|_| {}),
            alarm: None,
            folder,
            capabilities,
            clock,
        }
    }

    pub(super) fn run(mut self, messages: &Receiver<Message>) {
        while let Some(event) = self.next_event(messages) {
            if !self.survives(event) {
                // Every change was saved before it was shown, so the files hold the last good state.
                self.thinker.work_on(None);
                (self.session, self.alarm) =
                    (open(&self.folder, self.capabilities, &self.clock), None);
                if !self.survives(Event::Restarted) {
                    let (folder, now) = (self.folder.clone(), self.clock.now());
                    self.session = Session::without_files(folder, self.capabilities, seed(), now);
                    self.survives(Event::Restarted);
                }
            }
        }
        // This stops the thinker and the clocks, and tries any failed save once more.
        self.subscriber = Box::new(|_| {});
        self.survives(Event::Action(Action::Suspend));
    }

    /// `None` when it is time to stop.
    fn next_event(&mut self, messages: &Receiver<Message>) -> Option<Event> {
        let message = match self.alarm {
            Some(alarm) => messages.recv_timeout(self.clock.until(alarm)),
            None => messages.recv().map_err(RecvTimeoutError::from),
        };
        match message {
            Ok(Message::Event(event)) => Some(event),
            Ok(Message::Subscribe(subscriber)) => {
                self.subscriber = subscriber;
                Some(Event::Subscribed)
            }
            Err(RecvTimeoutError::Timeout) => Some(Event::Alarm),
            Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => None,
        }
    }

    /// Handles an event. False if that panicked.
    fn survives(&mut self, event: Event) -> bool {
        let work = || {
            for effect in block_on(self.session.handle(event, self.clock.now())) {
                match effect {
                    Effect::Show(frame) => (self.subscriber)(&frame),
                    Effect::Think(assignment) => self.thinker.work_on(assignment),
                    Effect::Alarm(alarm) => self.alarm = alarm,
                }
            }
        };
        panic::catch_unwind(AssertUnwindSafe(work)).is_ok()
    }
}

fn seed() -> u64 {
    Pcg64Mcg::from_os_rng().next_u64()
}

/// Files that cause a panic are left alone, like any others that cannot be read.
fn open<F: Folder>(folder: &Rc<F>, capabilities: Capabilities, clock: &SystemClock) -> Session<F> {
    let (seed, now) = (seed(), clock.now());
    panic::catch_unwind(AssertUnwindSafe(|| {
        block_on(Session::open(folder.clone(), capabilities, seed, now))
    }))
    .unwrap_or_else(|_| Session::without_files(folder.clone(), capabilities, seed, now))
}
