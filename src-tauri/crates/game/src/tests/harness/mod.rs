//! A [`Session`] with the test in the place of the player, the worker and the clock.

mod disk;
mod games;
mod player;
pub(crate) mod stand_in;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};
use sttt_engine::Engine;

pub(crate) use self::disk::{Disk, Fault};
pub(crate) use self::games::{game, moves_of, text_of};
use crate::Device;
use crate::job::{Answer, Job};
use crate::model::Clock;
use crate::runtime::session::{Event, JobId, Session};
use crate::storage::Archive;

pub(crate) struct App {
    pub(crate) disk: Disk,
    pub(crate) clock: Clock,
    /// Whether the history's thread waits for [`App::file`], rather than answering at once.
    pub(crate) slow_archive: bool,
    session: Session,
    archive: Option<Archive>,
    frame: Value,
}

impl App {
    pub(crate) fn new() -> Self {
        Self::on(Disk::default())
    }

    pub(crate) fn on(disk: Disk) -> Self {
        Self::launch(disk, Clock { now: 1_800_000_000, today: 20_833 })
    }

    fn launch(disk: Disk, clock: Clock) -> Self {
        let seed = clock.now as u64;
        let session = Session::open(Arc::new(disk.clone()), Device::default(), seed, clock);
        let frame = json!(session.frame(clock));
        let mut app = Self { disk, clock, slow_archive: false, session, archive: None, frame };
        app.file();
        app
    }

    /// Kills the app, and opens it again on a copy of its files.
    pub(crate) fn reopened(&self) -> Self {
        Self::launch(self.disk.copy(), Clock { now: self.clock.now + 1, ..self.clock })
    }

    pub(crate) fn send(&mut self, action: Value) -> &mut Self {
        self.clock.now += 1;
        self.handle(Event::Action(serde_json::from_value(action).unwrap()));
        self
    }

    /// False if the answer was dropped.
    pub(crate) fn deliver(&mut self, id: JobId, answer: Answer) -> bool {
        self.handle(Event::Answer(id, answer))
    }

    fn handle(&mut self, event: Event) -> bool {
        let Some(frame) = self.session.handle(event, self.clock) else { return false };
        self.frame = json!(frame);
        if !self.slow_archive {
            self.file();
        }
        true
    }

    /// Does what is due on the history's thread, keeping the cues of the last event.
    pub(crate) fn file(&mut self) {
        let Some(unfiled) = self.session.take_filing() else { return };
        let open = || Archive::open(Arc::new(self.disk.clone()), self.clock.now);
        let archived = self.archive.get_or_insert_with(open).add(unfiled);
        let frame = self.session.handle(Event::Archived(archived), self.clock).unwrap();
        self.frame["view"] = json!(frame.view);
    }

    pub(crate) fn job(&self) -> Option<(JobId, Job)> {
        self.session.job().map(|(id, job)| (id, job.clone()))
    }

    pub(crate) fn answer(&mut self, answer: Answer) -> &mut Self {
        let (id, _) = self.job().expect("something to think about");
        assert!(self.deliver(id, answer));
        self
    }

    /// Does the current job with stand-in answers.
    pub(crate) fn guess(&mut self) -> &mut Self {
        for answer in stand_in::answers(&self.job().expect("something to think about").1) {
            self.answer(answer);
        }
        self
    }

    /// Does the current job for real.
    pub(crate) fn think(&mut self, engine: &mut Engine) -> &mut Self {
        let (id, job) = self.job().expect("something to think about");
        job.run(engine, &AtomicBool::new(false), |answer| assert!(self.deliver(id, answer)));
        self
    }

    pub(crate) fn view(&self) -> &Value {
        &self.frame["view"]
    }

    pub(crate) fn screen(&self) -> &Value {
        &self.view()["screen"]
    }

    pub(crate) fn board(&self) -> &Value {
        &self.screen()["board"]
    }

    pub(crate) fn notices(&self) -> &Value {
        &self.view()["notices"]
    }

    /// The kind of the screen's status, if it has one.
    pub(crate) fn status(&self) -> &str {
        self.screen()["status"]["kind"].as_str().unwrap_or_default()
    }

    pub(crate) fn cues(&self) -> &[Value] {
        list(&self.frame["cues"])
    }

    pub(crate) fn cue_kinds(&self) -> Vec<&str> {
        self.cues().iter().map(|cue| cue["kind"].as_str().unwrap()).collect()
    }

    pub(crate) fn marks(&self) -> usize {
        list(&self.board()["grid"]["marks"]).iter().filter(|mark| !mark.is_null()).count()
    }
}

#[track_caller]
pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

/// One field of each item of a list.
#[track_caller]
pub(crate) fn each(items: &Value, pointer: &str) -> Value {
    list(items).iter().map(|item| item.pointer(pointer).expect("a field").clone()).collect()
}

/// How much a test does: `short`, unless the environment asks for a long run.
pub(crate) fn count(variable: &str, short: usize) -> usize {
    std::env::var(variable).map_or(short, |text| text.parse().expect("a whole number"))
}
