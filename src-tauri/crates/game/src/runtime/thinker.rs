//! The one worker thread that serves CPU moves, hints, reviews and puzzles.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use sttt_engine::Engine;

use super::session::JobId;
use crate::job::{Answer, Job};

/// A quicker reply would land before the player has seen where they sent the opponent.
const REPLY_PAUSE: Duration = Duration::from_millis(550);

/// On a device with few cores, the CPU's search would slow the painting of the move that it answers.
const HEAD_START: Duration = Duration::from_millis(50);

/// Does a job until it is told to stop, and tells each answer.
pub(crate) type Mind = Box<dyn FnMut(&Job, &AtomicBool, &mut dyn FnMut(Answer)) + Send>;

/// The engine is made for the first job, so that its tables never delay the first frame, and made
/// again after a panic.
pub(super) fn engine_mind() -> Mind {
    let mut idle = None;
    Box::new(move |job, stop, tell| {
        let mut engine = idle.take().unwrap_or_else(Engine::new);
        job.run(&mut engine, stop, tell);
        idle = Some(engine);
    })
}

pub(super) struct Thinker {
    jobs: Sender<(JobId, Job, Arc<AtomicBool>)>,
    thread: Thread,
    running: Option<(JobId, Arc<AtomicBool>)>,
}

impl Thinker {
    pub(super) fn start(mut mind: Mind, reply: impl Fn(JobId, Answer) + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<(JobId, Job, Arc<AtomicBool>)>();
        let worker = super::spawn("thinker", move || {
            for (id, job, stop) in queue {
                let began = Instant::now();
                if matches!(job, Job::CpuMove { .. }) {
                    wait_until(began + HEAD_START, &stop);
                }
                if stop.load(Ordering::Relaxed) {
                    continue;
                }
                let work = AssertUnwindSafe(|| {
                    mind(&job, &stop, &mut |answer| {
                        if answer.is_a_reply() {
                            wait_until(began + REPLY_PAUSE, &stop);
                        }
                        reply(id, answer);
                    });
                });
                if panic::catch_unwind(work).is_err() {
                    reply(id, Answer::Failed);
                }
            }
        });
        Self { jobs, thread: worker.thread().clone(), running: None }
    }

    /// Stops and starts work so that only `wanted` is running.
    pub(super) fn work_on(&mut self, wanted: Option<(JobId, &Job)>) {
        if self.running.as_ref().map(|&(id, _)| id) == wanted.map(|(id, _)| id) {
            return;
        }
        if let Some((_, stop)) = self.running.take() {
            stop.store(true, Ordering::Relaxed);
            self.thread.unpark();
        }
        if let Some((id, job)) = wanted {
            let stop = Arc::<AtomicBool>::default();
            self.running = Some((id, stop.clone()));
            super::post(&self.jobs, (id, job.clone(), stop));
        }
    }
}

fn wait_until(deadline: Instant, stop: &AtomicBool) {
    while let Some(left) = deadline.checked_duration_since(Instant::now())
        && !stop.load(Ordering::Relaxed)
    {
        thread::park_timeout(left);
    }
}
