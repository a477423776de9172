//! The one worker thread that serves CPU moves, hints, reviews and puzzles.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use sttt_engine::Engine;

use crate::job::{Assignment, Reply};

/// Does a job until it is told to stop, and tells each answer.
pub(crate) type Searcher = Box<dyn FnMut(&Assignment, &AtomicBool, &mut dyn FnMut(Reply)) + Send>;

/// The engine is made for the first job, so that its tables never delay the first frame, and made
/// again after a panic.
pub(super) fn engine() -> Searcher {
    let mut idle = None;
    Box::new(move |assignment, stop, tell| {
        let mut engine = idle.take().unwrap_or_else(Engine::new);
        assignment.run(&mut engine, stop, tell);
        idle = Some(engine);
    })
}

pub(super) struct Thinker {
    queue: Sender<(Assignment, Arc<AtomicBool>)>,
    /// That of the latest job.
    stop: Arc<AtomicBool>,
}

impl Thinker {
    pub(super) fn start(
        mut searcher: Searcher,
        mut tell: impl FnMut(Reply) + Send + 'static,
    ) -> Self {
        let (queue, jobs) = mpsc::channel::<(Assignment, Arc<AtomicBool>)>();
        super::spawn("thinker", move || {
            for (assignment, stop) in jobs.iter().filter(|(_, stop)| !stop.load(Ordering::Relaxed))
            {
                let work = || searcher(&assignment, &stop, &mut tell);
                if panic::catch_unwind(AssertUnwindSafe(work)).is_err() {
                    tell(assignment.failure());
                }
            }
        });
        Self { queue, stop: Arc::default() }
    }

    pub(super) fn work_on(&mut self, assignment: Option<Assignment>) {
        std::mem::take(&mut self.stop).store(true, Ordering::Relaxed);
        if let Some(assignment) = assignment {
            super::post(&self.queue, (assignment, self.stop.clone()));
        }
    }
}
