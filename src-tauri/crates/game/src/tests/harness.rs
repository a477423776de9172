//! A [`Session`] with the test in the place of the player, the worker and the clock.

mod disk;
mod friend;
mod games;
mod player;
pub(crate) mod stand_in;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use pollster::block_on;
use serde_json::{Value, json};
use sttt_engine::Engine;
use sttt_rules::Position;

pub(crate) use self::disk::{Disk, Fault};
pub(crate) use self::friend::{LiveFriend, link_to};
pub(crate) use self::games::{game, moves_of, text_of};
pub(crate) use self::player::tournament_of;
use crate::job::{Answer, Job};
use crate::{Assignment, Capabilities, Effect, Event, Now, Reply, Session};

pub(crate) struct App {
    pub(crate) disk: Disk,
    pub(crate) now: Now,
    /// Whether alarms wait for [`App::wait`]. Otherwise the CPU's pauses pass at once, and whatever
    /// the store has to do is done.
    pub(crate) paced: bool,
    session: Session<Disk>,
    assignment: Option<Assignment>,
    alarm: Option<Duration>,
    frame: Value,
}

impl App {
    pub(crate) fn new() -> Self {
        Self::on(Disk::default())
    }

    pub(crate) fn on(disk: Disk) -> Self {
        Self::launch(disk, Capabilities::default(), 1_800_000_000)
    }

    pub(crate) fn on_a_phone() -> Self {
        Self::launch(Disk::default(), Capabilities { haptics: true }, 1_800_000_000)
    }

    /// The `timestamp` is also the seed, so two devices must be launched at different times.
    pub(crate) fn launch(disk: Disk, capabilities: Capabilities, timestamp: i64) -> Self {
        Self::launch_at(disk, capabilities, Now::new(timestamp, 0, Duration::ZERO))
    }

    fn launch_at(disk: Disk, capabilities: Capabilities, now: Now) -> Self {
        let seed = now.timestamp as u64;
        let session = block_on(Session::open(Rc::new(disk.clone()), capabilities, seed, now));
        let (assignment, alarm, frame) = Default::default();
        let mut app = Self { disk, now, paced: false, session, assignment, alarm, frame };
        app.reload_page();
        app
    }

    pub(crate) fn reload_page(&mut self) {
        self.handle(Event::Subscribed);
    }

    /// Kills the app, and opens it again on a copy of its files.
    pub(crate) fn reopened(&self) -> Self {
        let now = Now { timestamp: self.now.timestamp + 1, ..self.now };
        Self::launch_at(self.disk.copy(), Capabilities::default(), now)
    }

    pub(crate) fn send(&mut self, action: Value) -> &mut Self {
        let parsed = serde_json::from_value(action.clone());
        self.tell(Event::Action(parsed.unwrap_or_else(|error| panic!("{action}: {error}"))))
    }

    /// Hands over a file to restore.
    pub(crate) fn inspect(&mut self, backup: impl Into<Vec<u8>>) -> &mut Self {
        self.tell(Event::Backup(backup.into()))
    }

    fn tell(&mut self, event: Event) -> &mut Self {
        self.now.timestamp += 1;
        self.handle(event);
        self
    }

    /// False if it brought no frame.
    pub(crate) fn deliver(&mut self, id: u64, answer: Answer) -> bool {
        self.handle(Event::Reply(Reply { id, answer }))
    }

    /// Lets time pass, and sounds the alarm if it is due. False if that brought no frame.
    pub(crate) fn wait(&mut self, time: Duration) -> bool {
        self.now.uptime += time;
        self.is_alarm_due() && self.handle(Event::Alarm)
    }

    pub(crate) fn alarm(&self) -> Option<Duration> {
        self.alarm
    }

    fn is_alarm_due(&self) -> bool {
        self.alarm.is_some_and(|alarm| alarm <= self.now.uptime)
    }

    /// The cues of any alarms that follow at once are added to the event's own.
    fn handle(&mut self, event: Event) -> bool {
        let Some(frame) = self.carry_out(event) else { return false };
        self.frame = frame;
        // A running clock would be charged for the wait.
        if !self.paced && self.screen()["clocks"]["running"].is_null() {
            let is_dealing = list(&self.frame["cues"]).iter().any(|it| it["kind"] == "dealt");
            self.now.uptime += Duration::from_secs(if is_dealing { 2 } else { 1 });
        }
        while !self.paced && self.is_alarm_due() {
            if let Some(mut later) = self.carry_out(Event::Alarm) {
                self.frame["view"] = later["view"].take();
                self.frame["cues"].as_array_mut().unwrap().extend_from_slice(list(&later["cues"]));
            }
        }
        true
    }

    fn carry_out(&mut self, event: Event) -> Option<Value> {
        let mut shown = None;
        for effect in block_on(self.session.handle(event, self.now)) {
            match effect {
                Effect::Show(frame) => shown = Some(json!(frame)),
                Effect::Think(assignment) => self.assignment = assignment,
                Effect::Alarm(alarm) => self.alarm = alarm,
            }
        }
        shown
    }

    pub(crate) fn job(&self) -> Option<(u64, Job)> {
        self.assignment.clone().map(|Assignment { id, job }| (id, job))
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

    pub(crate) fn model(&mut self) -> &mut crate::model::Model {
        self.session.model()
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

    pub(crate) fn haptic(&self) -> Option<&str> {
        self.frame["haptic"].as_str()
    }

    pub(crate) fn cue_kinds(&self) -> Vec<&str> {
        self.cues().iter().map(|cue| cue["kind"].as_str().unwrap()).collect()
    }

    /// The position on the board, which must be a possible one.
    pub(crate) fn position(&self) -> Position {
        let board = self.board();
        let marks: Vec<_> = serde_json::from_value(board["grid"]["marks"].clone()).unwrap();
        let (to_move, forced) =
            serde_json::from_value(json!([board["toMove"], board["target"]["forced"]])).unwrap();
        Position::from_marks(marks.try_into().unwrap(), to_move, forced).unwrap()
    }

    /// How many boards X and O are shown to have won.
    pub(crate) fn boards_won(&self) -> [usize; 2] {
        let owners = list(&self.board()["grid"]["boards"]);
        ["x", "o"].map(|side| owners.iter().filter(|&owner| owner == side).count())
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

/// The page has opened a dialog, or closed it.
pub(crate) fn dialog(open: bool) -> Value {
    json!({ "kind": "dialog", "open": open })
}

/// How often a campaign came to each case.
#[derive(Debug, Default)]
pub(crate) struct Reached(BTreeMap<String, usize>);

impl Reached {
    pub(crate) fn add(&mut self, case: &str) {
        *self.0.entry(case.into()).or_default() += 1;
    }

    /// So that no campaign passes for want of trying.
    #[track_caller]
    pub(crate) fn assert_has(&self, cases: &[&str]) {
        println!("{self:#?}");
        let missed: Vec<_> = cases.iter().filter(|&&case| !self.0.contains_key(case)).collect();
        assert!(missed.is_empty(), "never reached: {missed:?}");
    }
}

/// How much a test does: `short`, unless the environment asks for a long run.
pub(crate) fn count(variable: &str, short: usize) -> usize {
    std::env::var(variable).map_or(short, |text| text.parse().expect("a whole number"))
}
