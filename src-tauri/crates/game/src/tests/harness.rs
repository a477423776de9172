//! A [`Session`] with the test in the place of the player, the worker and the clock.

mod disk;
mod games;
mod player;
pub(crate) mod stand_in;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use pollster::block_on;
use serde_json::{Value, json};
use sttt_engine::Engine;

pub(crate) use self::disk::{Disk, Fault};
pub(crate) use self::games::{game, moves_of, text_of};
use crate::Device;
use crate::job::{Answer, Job};
use crate::now::Now;
use crate::runtime::blocking::Blocking;
use crate::session::{Event, JobId, Session};
use crate::storage::Archive;

pub(crate) struct App {
    pub(crate) disk: Disk,
    pub(crate) now: Now,
    /// Whether the history's thread waits for [`App::file`], rather than answering at once.
    pub(crate) slow_archive: bool,
    /// Whether the CPU's pauses last until [`App::wait`], rather than passing at once.
    pub(crate) paced: bool,
    session: Session<Blocking>,
    archive: Archive<Blocking>,
    frame: Value,
}

impl App {
    pub(crate) fn new() -> Self {
        Self::on(Disk::default())
    }

    pub(crate) fn on(disk: Disk) -> Self {
        Self::launch(disk, Device::default(), Now::new(1_800_000_000, 0, Duration::ZERO))
    }

    pub(crate) fn on_a_phone() -> Self {
        Self::launch(Disk::default(), Device { haptics: true }, Self::new().now)
    }

    fn launch(disk: Disk, device: Device, now: Now) -> Self {
        let folder = Blocking(Arc::new(disk.clone()));
        let session = block_on(Session::open(folder.clone(), device, now.timestamp as u64, now));
        let (archive, frame) = (Archive::new(folder), Value::Null);
        let mut app =
            Self { disk, now, slow_archive: false, paced: false, session, archive, frame };
        app.reload_page();
        app
    }

    pub(crate) fn reload_page(&mut self) {
        self.handle(Event::Subscribed);
    }

    /// Kills the app, and opens it again on a copy of its files.
    pub(crate) fn reopened(&self) -> Self {
        let now = Now { timestamp: self.now.timestamp + 1, ..self.now };
        Self::launch(self.disk.copy(), Device::default(), now)
    }

    pub(crate) fn send(&mut self, action: Value) -> &mut Self {
        self.now.timestamp += 1;
        self.frame["cues"] = json!([]);
        self.handle(Event::Action(serde_json::from_value(action).unwrap()));
        self
    }

    /// False if it brought no frame.
    pub(crate) fn deliver(&mut self, id: JobId, answer: Answer) -> bool {
        self.handle(Event::Answer(id, answer))
    }

    /// Lets time pass, and sounds the alarm if it is due.
    pub(crate) fn wait(&mut self, time: Duration) {
        self.now.uptime += time;
        if self.alarm().is_some_and(|alarm| alarm <= self.now.uptime) {
            self.handle(Event::Alarm);
        }
    }

    pub(crate) fn alarm(&self) -> Option<Duration> {
        self.session.alarm()
    }

    fn handle(&mut self, event: Event) -> bool {
        let frame = block_on(self.session.handle(event, self.now));
        let is_shown = frame.map(|frame| self.frame = json!(frame)).is_some();
        // A running clock would be charged for the wait.
        if is_shown && !self.paced && self.screen()["clocks"]["running"].is_null() {
            self.now.uptime += Duration::from_secs(1);
            // Only a write that has been made good is shown.
            if let Some(frame) = block_on(self.session.handle(Event::Alarm, self.now)) {
                assert!(frame.cues.is_empty());
                self.frame["view"] = json!(frame.view);
            }
        }
        if !self.slow_archive {
            self.file();
        }
        is_shown
    }

    /// Does what is due on the history's thread, adding to the cues of the last event.
    pub(crate) fn file(&mut self) {
        while let Some(filing) = self.session.take_filing() {
            let archived = block_on(self.archive.add(filing, self.now));
            let frame = block_on(self.session.handle(Event::Archived(archived), self.now));
            let Some(frame) = frame else { continue };
            self.frame["view"] = json!(frame.view);
            self.frame["cues"]
                .as_array_mut()
                .unwrap()
                .extend(frame.cues.iter().map(|it| json!(it)));
        }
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
        let (id, job) = self.job().expect("something to think about");
        for answer in stand_in::answers(&job) {
            self.deliver(id, answer);
        }
        assert_ne!(self.job().map(|(id, _)| id), Some(id), "the answers were not taken");
        self
    }

    /// Does the current job for real.
    pub(crate) fn think(&mut self, engine: &mut Engine) -> &mut Self {
        let (id, job) = self.job().expect("something to think about");
        job.run(engine, &AtomicBool::new(false), |answer| _ = self.deliver(id, answer));
        assert_ne!(self.job().map(|(id, _)| id), Some(id), "the answers were not taken");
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

    pub(crate) fn feel(&self) -> Option<&str> {
        self.frame["feel"].as_str()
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
