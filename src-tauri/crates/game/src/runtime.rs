//! The core on native threads: one owns the session, and one thinks.

mod directory;
mod host;
mod system_clock;
pub(crate) mod thinker;

use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};

pub use self::directory::{Directory, FileIo, PlainFiles};
use self::host::Host;
use self::thinker::Searcher;
use crate::action::Action;
use crate::session::Event;
use crate::storage::Folder;
use crate::view::{Capabilities, Frame};

type Subscriber = Box<dyn FnMut(&Frame) + Send>;

enum Message {
    Event(Event),
    Subscribe(Subscriber),
    Stop,
}

/// The running app. Once all is saved, nothing runs while it waits for the player.
pub struct Runtime {
    inbox: Sender<Message>,
    session_thread: Mutex<Option<JoinHandle<()>>>,
}

impl Runtime {
    /// Opens the saved files and starts the threads. Returns at once.
    pub fn start(folder: impl Folder + Send + 'static, capabilities: Capabilities) -> Self {
        Self::start_with(folder, capabilities, thinker::engine())
    }

    pub(crate) fn start_with(
        folder: impl Folder + Send + 'static,
        capabilities: Capabilities,
        searcher: Searcher,
    ) -> Self {
        let (inbox, messages) = mpsc::channel();
        let replies = inbox.clone();
        let session = spawn("session", move || {
            Host::new(folder, capabilities, searcher, replies).run(&messages)
        });
        Self { inbox, session_thread: Mutex::new(Some(session)) }
    }

    /// Queues an action. Its frame follows once whatever it changed is saved.
    pub fn dispatch(&self, action: Action) {
        post(&self.inbox, Message::Event(Event::Action(action)));
    }

    /// Queues a file that the player has picked to restore.
    pub fn inspect_backup(&self, bytes: Vec<u8>) {
        post(&self.inbox, Message::Event(Event::Backup(bytes)));
    }

    /// Sends the current frame and every later one to `subscriber`, in place of any earlier one.
    /// It is called on the session's thread, and must not block.
    pub fn subscribe(&self, subscriber: impl FnMut(&Frame) + Send + 'static) {
        post(&self.inbox, Message::Subscribe(Box::new(subscriber)));
    }

    /// Handles what is queued, waits for the writes, and stops.
    pub fn shutdown(&self) {
        post(&self.inbox, Message::Stop);
        let thread = self.session_thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        if thread.is_some_and(|thread| thread.join().is_err()) {
            log::error!("the session's thread had panicked");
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
