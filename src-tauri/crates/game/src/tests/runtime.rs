//! The real threads.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

use super::harness::{App, Disk, Fault, game, list, stand_in};
use crate::board::fingerprint_of;
use crate::{
    Action, Assignment, Capabilities, Change, Directory, Folder, PlainFiles, Reply, Runtime,
    StorageError,
};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Window {
    runtime: Runtime,
    frames: Receiver<Value>,
}

impl Window {
    fn open(runtime: Runtime) -> Self {
        let (sender, frames) = mpsc::channel();
        runtime.subscribe(move |frame| drop(sender.send(json!(frame))));
        Self { runtime, frames }
    }

    fn send(&self, action: Value) {
        self.runtime.dispatch(serde_json::from_value(action).unwrap());
    }

    fn start(&self, kind: &str) {
        self.send(json!({ "kind": "start", "what": { "kind": kind } }));
    }

    fn in_match(&self, kind: &str) {
        self.send(json!({ "kind": "on", "screen": { "match": { "kind": kind } } }));
    }

    fn frame(&self) -> Value {
        self.frames.recv_timeout(PATIENCE).expect("a frame")
    }

    /// The next view of a match with this status.
    fn until(&self, status: &str) -> Value {
        let mut views = std::iter::repeat_with(|| self.frame()["view"].take());
        views.find(|view| view["screen"]["status"]["kind"] == status).unwrap()
    }

    fn play(&self, view: &Value, mv: &str) {
        let fingerprint = view["screen"]["board"]["fingerprint"].as_u64().unwrap() as u32;
        self.runtime.dispatch(Action::Play { mv: mv.parse().unwrap(), fingerprint });
    }

    /// Queues a whole two-player match, without waiting for any frame.
    fn rush_through_a_match(&self) {
        self.start("twoPlayer");
        let game = game("x");
        for (position, &mv) in game.positions().iter().zip(game.moves()) {
            self.runtime.dispatch(Action::Play { mv, fingerprint: fingerprint_of(position) });
        }
    }
}

fn first_reply(Assignment { id, job }: &Assignment) -> Reply {
    Reply { id: *id, answer: stand_in::answers(job).remove(0) }
}

fn start(disk: &Disk) -> Window {
    Window::open(Runtime::start(disk.clone(), Capabilities::default()))
}

#[test]
fn frames_come_in_order() {
    let window = start(&Disk::default());
    window.rush_through_a_match();
    assert_eq!(window.frame()["view"]["screen"]["kind"], "menu");
    assert_eq!(window.frame()["view"]["screen"]["kind"], "match");
    for mv in game("x").moves() {
        assert_eq!(window.frame()["cues"][0]["move"], json!(mv));
    }
}

#[test]
fn the_real_cpu_replies_and_a_new_subscriber_is_whole_at_once() {
    let window = start(&Disk::default());
    window.start("cpu");
    window.play(&window.until("waiting"), "5-5");
    let view = window.until("waiting");
    assert_eq!(view["screen"]["board"]["grid"]["marks"][40], "x");

    let reloaded = Window::open(window.runtime);
    assert_eq!(reloaded.frame(), json!({ "view": view, "cues": [], "haptic": null }));
    assert_eq!(window.frames.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
}

#[test]
fn a_stale_cpu_move_never_lands() {
    let (began, searches) = mpsc::channel();
    let (release, gate) = mpsc::channel();
    let window = Window::open(Runtime::start_with(
        Disk::default(),
        Capabilities::default(),
        Box::new(move |job, stop, tell| {
            began.send(()).unwrap();
            let stopped: bool = gate.recv().unwrap();
            assert_eq!(stop.load(std::sync::atomic::Ordering::Relaxed), stopped);
            tell(first_reply(job));
        }),
    ));
    window.start("cpu");
    window.play(&window.until("waiting"), "5-5");
    searches.recv_timeout(PATIENCE).unwrap();
    window.in_match("undo");
    window.play(&window.until("waiting"), "1-9");
    window.until("cpuThinking");
    release.send(true).unwrap();
    release.send(false).unwrap();

    let next = window.frame();
    assert!(next["cues"][0]["move"].as_str().unwrap().starts_with("9-"));
    assert_eq!(next["view"]["notices"], json!([]));
}

#[test]
fn a_worker_panic_becomes_a_notice_and_the_worker_lives_on() {
    let mut has_panicked = false;
    let window = Window::open(Runtime::start_with(
        Disk::default(),
        Capabilities::default(),
        Box::new(move |job, _, tell| {
            assert!(std::mem::replace(&mut has_panicked, true), "a deliberate panic");
            tell(first_reply(job));
        }),
    ));
    window.start("cpu");
    window.play(&window.until("waiting"), "5-5");
    assert_eq!(window.until("paused")["notices"], json!([{ "kind": "engineFailed" }]));
    window.in_match("resume");
    assert_eq!(window.until("waiting")["notices"], json!([]));
}

#[test]
fn shutdown_finishes_every_write() {
    let disk = Disk::default();
    let window = start(&disk);
    window.rush_through_a_match();
    window.runtime.shutdown();

    let mut app = App::on(disk);
    assert_eq!(app.counted(), 1);
    assert_eq!(app.open("history")["total"], 1);
}

/// A move could not be saved, and the disk now has room again.
fn after_a_failed_save() -> (Disk, Window) {
    let disk = Disk::default();
    disk.suffer(Fault::Full);
    let window = start(&disk);
    window.start("twoPlayer");
    window.play(&window.until("waiting"), "5-5");
    assert_eq!(window.until("waiting")["notices"][0]["kind"], "notSaved");
    disk.suffer(Fault::None);
    (disk, window)
}

#[test]
fn shutdown_tries_a_failed_save_again() {
    let (disk, window) = after_a_failed_save();
    drop(window);
    assert_eq!(list(&App::on(disk).screen()["unfinished"]).len(), 1);
}

#[test]
fn a_failed_save_is_tried_again_while_the_player_does_nothing() {
    let (disk, window) = after_a_failed_save();
    while window.frame()["view"]["notices"] != json!([]) {}
    assert_eq!(list(&App::on(disk.copy()).screen()["unfinished"]).len(), 1);
}

#[test]
fn a_panic_on_the_sessions_thread_is_shown_and_the_match_goes_on() {
    // A real folder, whose lock the new session must not take for another's.
    let folder = tempfile::tempdir().unwrap();
    let runtime =
        Runtime::start(Directory::new(folder.path().into(), PlainFiles), Capabilities::default());
    let (sender, frames) = mpsc::channel();
    runtime.subscribe(move |frame| {
        let frame = json!(frame);
        assert_ne!(frame["cues"][0]["move"], "5-1", "a deliberate panic");
        sender.send(frame).unwrap();
    });
    let window = Window { runtime, frames };
    window.start("twoPlayer");
    window.play(&window.until("waiting"), "5-5");
    window.play(&window.until("waiting"), "5-1");

    let view = &window.frame()["view"];
    assert_eq!(view["notices"], json!([{ "kind": "restarted" }]));
    assert_eq!(view["screen"]["unfinished"][0]["moves"], 2);
    window.send(json!({ "kind": "start", "what": { "kind": "resume", "id": view["screen"]["unfinished"][0]["id"] } }));
    window.play(&window.until("waiting"), "1-1");
    assert_eq!(window.frame()["cues"][0]["move"], "1-1");
}

#[test]
fn a_folder_that_panics_is_left_alone_and_play_goes_on() {
    struct Panicking {
        on_reading: bool,
    }
    impl Folder for Panicking {
        fn claim(&self) -> bool {
            true
        }
        async fn list(&self) -> Result<Vec<String>, StorageError> {
            assert!(!self.on_reading, "a deliberate panic");
            Ok(Vec::new())
        }
        async fn read(&self, _: &str) -> Result<Option<Vec<u8>>, StorageError> {
            Ok(None)
        }
        async fn apply(&self, _: Vec<Change>) -> Result<(), StorageError> {
            panic!("a deliberate panic");
        }
    }
    for on_reading in [true, false] {
        let window =
            Window::open(Runtime::start(Panicking { on_reading }, Capabilities::default()));
        window.start("twoPlayer");
        window.play(&window.until("waiting"), "5-5");
        assert!(
            list(&window.until("waiting")["notices"])
                .contains(&json!({ "kind": "unreadable", "file": "save" }))
        );
    }
}
