//! The one worker thread that serves CPU moves, hints, reviews and puzzles.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use sttt_engine::Engine;

use crate::job::{Answer, Job};
use crate::session::JobId;

/// Does a job until it is told to stop, and tells each answer.
pub(crate) type Searcher = Box<dyn FnMut(&Job, &AtomicBool, &mut dyn FnMut(Answer)) + Send>;

/// The engine is made for the first job, so that its tables never delay the first frame, and made
/// again after a panic.
pub(super) fn engine() -> Searcher {
    let mut idle = None;
    Box::new(move |job, stop, tell| {
        let mut engine = idle.take().unwrap_or_else(Engine::new);
        job.run(&mut engine, stop, tell);
        idle = Some(engine);
    })
}

pub(super) struct Thinker {
    jobs: Sender<(JobId, Job, Arc<AtomicBool>)>,
    running: Option<(JobId, Arc<AtomicBool>)>,
}

impl Thinker {
    pub(super) fn start(
        mut searcher: Searcher,
        reply: impl Fn(JobId, Answer) + Send + 'static,
    ) -> Self {
        let (jobs, queue) = mpsc::channel::<(JobId, Job, Arc<AtomicBool>)>();
        super::spawn("thinker", move || {
            for (id, job, stop) in queue.iter().filter(|(.., stop)| !stop.load(Ordering::Relaxed)) {
                let work = || searcher(&job, &stop, &mut |answer| reply(id, answer));
                if panic::catch_unwind(AssertUnwindSafe(work)).is_err() {
                    reply(id, Answer::Failed);
                }
            }
        });
        Self { jobs, running: None }
    }

    /// Stops and starts work so that only `wanted` is running.
    pub(super) fn work_on(&mut self, wanted: Option<(JobId, &Job)>) {
        if self.running.as_ref().map(|&(id, _)| id) == wanted.map(|(id, _)| id) {
            return;
        }
        if let Some((_, stop)) = self.running.take() {
            stop.store(true, Ordering::Relaxed);
        }
        if let Some((id, job)) = wanted {
            let stop = Arc::<AtomicBool>::default();
            self.running = Some((id, stop.clone()));
            super::post(&self.jobs, (id, job.clone(), stop));
        }
    }
}
