//! The model's thread: it feeds the session its events, and passes on its jobs and filings.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};

use pollster::block_on;
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::archivist::Archivist;
use super::blocking::Blocking;
use super::system_clock::SystemClock;
use super::thinker::{Searcher, Thinker};
use super::{Message, Subscriber, post};
use crate::session::{Event, Session};
use crate::storage::{Document, Storage, StorageError};
use crate::view::Device;

pub(super) struct Host {
    session: Session<Blocking>,
    folder: Blocking,
    device: Device,
    clock: SystemClock,
    thinker: Thinker,
    archivist: Archivist,
    subscriber: Subscriber,
}

impl Host {
    pub(super) fn new(
        folder: Blocking,
        device: Device,
        searcher: Searcher,
        inbox: Sender<Message>,
    ) -> Self {
        let tell = move |event| post(&inbox, Message::Event(event));
        let (answered, archived) = (tell.clone(), tell);
        let clock = SystemClock::start();
        Self {
            session: open(&folder, device, &clock),
            thinker: Thinker::start(searcher, move |id, it| answered(Event::Answer(id, it))),
            archivist: Archivist::start(folder.clone(), move |it| archived(Event::Archived(it))),
            subscriber: Box::new(|_| {}),
            folder,
            device,
            clock,
        }
    }

    pub(super) fn run(mut self, messages: &Receiver<Message>) {
        loop {
            self.thinker.work_on(self.session.job());
            if let Some(filing) = self.session.take_filing() {
                self.archivist.file(filing, self.clock.now());
            }
            let Some(event) = self.next_event(messages) else { break };
            if !self.survives(event) {
                // Every change was saved before it was shown, so the files hold the last good state.
                self.session = open(&self.folder, self.device, &self.clock);
                self.survives(Event::Restarted);
            }
        }
        self.thinker.work_on(None);
        block_on(self.session.retry_save());
        self.archivist.finish();
    }

    /// `None` when it is time to stop.
    fn next_event(&mut self, messages: &Receiver<Message>) -> Option<Event> {
        let message = match self.session.alarm() {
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

    /// Handles an event and shows its frame. False if that panicked.
    fn survives(&mut self, event: Event) -> bool {
        let work = || {
            if let Some(frame) = block_on(self.session.handle(event, self.clock.now())) {
                (self.subscriber)(&frame);
            }
        };
        panic::catch_unwind(AssertUnwindSafe(work)).is_ok()
    }
}

/// Files that cause a panic are left alone, like any others that cannot be read.
fn open(folder: &Blocking, device: Device, clock: &SystemClock) -> Session<Blocking> {
    let seed = Pcg64Mcg::from_os_rng().next_u64();
    let open = |folder| block_on(Session::open(folder, device, seed, clock.now()));
    panic::catch_unwind(AssertUnwindSafe(|| open(folder.clone())))
        .unwrap_or_else(|_| open(Blocking(Arc::new(OutOfReach))))
}

struct OutOfReach;

impl OutOfReach {
    fn refuse<T>() -> Result<T, StorageError> {
        Err(StorageError::Io("opening it caused a panic".into()))
    }
}

impl Storage for OutOfReach {
    fn read(&self, _: &str) -> Result<Option<Document>, StorageError> {
        Self::refuse()
    }

    fn write(&self, _: &str, _: &Document) -> Result<(), StorageError> {
        Self::refuse()
    }

    fn rename(&self, _: &str, _: &str) -> Result<(), StorageError> {
        Self::refuse()
    }
}
