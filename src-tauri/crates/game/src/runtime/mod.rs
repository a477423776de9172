//! The threads: one owns the model, one thinks, and one looks after the history file.

pub(crate) mod session;
mod thinker;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use chrono::Local;
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;

use self::session::{Event, Session};
use self::thinker::{Mind, Thinker};
use crate::action::Action;
use crate::history::Finished;
use crate::model::Clock;
use crate::storage::{Archive, Storage};
use crate::view::{Device, Frame};

type Subscriber = Box<dyn FnMut(&Frame) + Send>;

enum Message {
    Event(Event),
    Subscribe(Subscriber),
    Stop,
}

/// The running app. Nothing runs while it waits for the player.
pub struct Runtime {
    inbox: Sender<Message>,
    model_thread: Mutex<Option<JoinHandle<()>>>,
}

impl Runtime {
    /// Opens the saved files and starts the threads. Returns at once.
    pub fn start(storage: impl Storage, device: Device) -> Self {
        Self::start_with(Arc::new(storage), device, thinker::engine_mind())
    }

    pub(crate) fn start_with(storage: Arc<dyn Storage>, device: Device, mind: Mind) -> Self {
        let (inbox, messages) = mpsc::channel();
        let replies = inbox.clone();
        let model = spawn("model", move || run(storage, device, mind, &messages, &replies));
        Self { inbox, model_thread: Mutex::new(Some(model)) }
    }

    /// Queues an action. Its frame follows once whatever it changed is saved.
    pub fn dispatch(&self, action: Action) {
        post(&self.inbox, Message::Event(Event::Action(action)));
    }

    /// Sends the current frame and every later one to `subscriber`, in place of any earlier one.
    /// It is called on the model's thread, and must not block.
    pub fn subscribe(&self, subscriber: impl FnMut(&Frame) + Send + 'static) {
        post(&self.inbox, Message::Subscribe(Box::new(subscriber)));
    }

    /// Handles what is queued, waits for the writes, and stops.
    pub fn shutdown(&self) {
        post(&self.inbox, Message::Stop);
        let thread = self.model_thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        if thread.is_some_and(|thread| thread.join().is_err()) {
            log::error!("the model's thread had panicked");
        }
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        self.shutdown();
    }
}

fn run(
    storage: Arc<dyn Storage>,
    device: Device,
    mind: Mind,
    messages: &Receiver<Message>,
    inbox: &Sender<Message>,
) {
    let seed = Pcg64Mcg::from_os_rng().next_u64();
    let mut session = Session::open(storage.clone(), device, seed, clock());
    let (filings, archivist) = start_archivist(storage, inbox.clone());
    let answers = inbox.clone();
    let mut thinker = Thinker::start(mind, move |id, answer| {
        post(&answers, Message::Event(Event::Answer(id, answer)))
    });
    let mut subscriber: Subscriber = Box::new(|_| {});
    loop {
        thinker.work_on(session.job());
        if let Some(unfiled) = session.take_filing() {
            post(&filings, unfiled);
        }
        let frame = match messages.recv() {
            Ok(Message::Event(event)) => session.handle(event, clock()),
            Ok(Message::Subscribe(next)) => {
                subscriber = next;
                Some(session.frame(clock()))
            }
            Ok(Message::Stop) | Err(_) => break,
        };
        if let Some(frame) = frame {
            subscriber(&frame);
        }
    }
    thinker.work_on(None);
    session.retry_save();
    drop(filings);
    if archivist.join().is_err() {
        log::error!("the history's thread had panicked");
    }
}

fn start_archivist(
    storage: Arc<dyn Storage>,
    inbox: Sender<Message>,
) -> (Sender<Vec<Finished>>, JoinHandle<()>) {
    let (filings, queue) = mpsc::channel();
    let thread = spawn("archivist", move || {
        let mut archive = None;
        for unfiled in queue {
            let archive =
                archive.get_or_insert_with(|| Archive::open(storage.clone(), clock().now));
            post(&inbox, Message::Event(Event::Archived(archive.add(unfiled))));
        }
    });
    (filings, thread)
}

fn clock() -> Clock {
    let now = Local::now();
    Clock { now: now.timestamp(), today: now.date_naive().to_epoch_days() }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    thread::Builder::new().name(name.into()).spawn(work).expect("the system can start a thread")
}

/// Sending fails only during shutdown, when nobody is left to care.
fn post<T>(to: &Sender<T>, message: T) {
    let _ = to.send(message);
}
