//! The core on native threads: one owns the model, one thinks, and one looks after the history.

mod archivist;
pub(crate) mod blocking;
pub(crate) mod directory;
mod host;
mod system_clock;
mod thinker;

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use self::blocking::Blocking;
use self::host::Host;
use self::thinker::Searcher;
use crate::action::Action;
use crate::session::Event;
use crate::storage::Storage;
use crate::view::{Device, Frame};

type Subscriber = Box<dyn FnMut(&Frame) + Send>;

enum Message {
    Event(Event),
    Subscribe(Subscriber),
    Stop,
}

/// The running app. Once all is saved, nothing runs while it waits for the player.
pub struct Runtime {
    inbox: Sender<Message>,
    model_thread: Mutex<Option<JoinHandle<()>>>,
}

impl Runtime {
    /// Opens the saved files and starts the threads. Returns at once.
    pub fn start(storage: impl Storage, device: Device) -> Self {
        Self::start_with(Arc::new(storage), device, thinker::engine())
    }

    pub(crate) fn start_with(
        storage: Arc<dyn Storage>,
        device: Device,
        searcher: Searcher,
    ) -> Self {
        let (inbox, messages) = mpsc::channel();
        let replies = inbox.clone();
        let model = spawn("model", move || {
            Host::new(Blocking(storage), device, searcher, replies).run(&messages);
        });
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

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    thread::Builder::new().name(name.into()).spawn(work).expect("the system can start a thread")
}

/// Sending fails only during shutdown, when nobody is left to care.
fn post<T>(to: &Sender<T>, message: T) {
    let _ = to.send(message);
}
