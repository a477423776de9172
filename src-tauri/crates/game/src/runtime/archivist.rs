//! The thread that looks after the history file, which is slow when it is full.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use pollster::block_on;

use super::blocking::Blocking;
use crate::now::Now;
use crate::storage::{Archive, Archived, Filing};

pub(super) struct Archivist {
    filings: Sender<(Filing, Now)>,
    thread: JoinHandle<()>,
}

impl Archivist {
    pub(super) fn start(folder: Blocking, reply: impl Fn(Archived) + Send + 'static) -> Self {
        let (filings, queue) = mpsc::channel();
        let thread = super::spawn("archivist", move || {
            let mut archive = Archive::new(folder);
            for (filing, now) in queue {
                let work = AssertUnwindSafe(|| block_on(archive.add(filing, now)));
                reply(panic::catch_unwind(work).unwrap_or_else(|_| Archived::failed()));
            }
        });
        Self { filings, thread }
    }

    pub(super) fn file(&self, filing: Filing, now: Now) {
        super::post(&self.filings, (filing, now));
    }

    /// Waits for what it has been given.
    pub(super) fn finish(self) {
        drop(self.filings);
        if self.thread.join().is_err() {
            log::error!("the history's thread had panicked");
        }
    }
}
