//! The real threads.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

use super::harness::{App, Disk, Fault, game, list, stand_in};
use crate::action::Page;
use crate::board::turn_of;
use crate::files::Directory;
use crate::matches::Mode;
use crate::{Action, Device, Document, Runtime, Storage, StorageError};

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

    fn send(&self, kind: &str) {
        self.runtime.dispatch(serde_json::from_value(json!({ "kind": kind })).unwrap());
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
        let turn = view["screen"]["board"]["turn"].as_u64().unwrap() as u32;
        self.runtime.dispatch(Action::Play { mv: mv.parse().unwrap(), turn });
    }

    /// Queues a whole two-player match, without waiting for any frame.
    fn rush_through_a_match(&self) {
        self.send("startTwoPlayer");
        let game = game("x");
        for (position, &mv) in game.positions().iter().zip(game.moves()) {
            self.runtime.dispatch(Action::Play { mv, turn: turn_of(position) });
        }
    }
}

fn start(disk: &Disk) -> Window {
    Window::open(Runtime::start(disk.clone(), Device::default()))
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
    window.send("startCpu");
    window.play(&window.until("waiting"), "5-5");
    let view = window.until("waiting");
    assert_eq!(view["screen"]["board"]["grid"]["marks"][40], "x");

    let reloaded = Window::open(window.runtime);
    assert_eq!(reloaded.frame(), json!({ "view": view, "cues": [] }));
    assert_eq!(window.frames.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
}

#[test]
fn a_stale_cpu_move_never_lands() {
    let (began, searches) = mpsc::channel();
    let (release, gate) = mpsc::channel();
    let window = Window::open(Runtime::start_with(
        Arc::new(Disk::default()),
        Device::default(),
        Box::new(move |job, stop, tell| {
            began.send(()).unwrap();
            let stopped: bool = gate.recv().unwrap();
            assert_eq!(stop.load(std::sync::atomic::Ordering::Relaxed), stopped);
            tell(stand_in::answers(job).remove(0));
        }),
    ));
    window.send("startCpu");
    window.play(&window.until("waiting"), "5-5");
    searches.recv_timeout(PATIENCE).unwrap();
    window.send("undo");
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
        Arc::new(Disk::default()),
        Device::default(),
        Box::new(move |job, _, tell| {
            assert!(std::mem::replace(&mut has_panicked, true), "a deliberate panic");
            tell(stand_in::answers(job).remove(0));
        }),
    ));
    window.send("startCpu");
    window.play(&window.until("waiting"), "5-5");
    assert_eq!(window.until("paused")["notices"], json!([{ "kind": "engineFailed" }]));
    window.send("resume");
    assert_eq!(window.until("waiting")["notices"], json!([]));
}

#[test]
fn shutdown_finishes_every_write() {
    let disk = Disk::default();
    let window = start(&disk);
    window.rush_through_a_match();
    window.runtime.shutdown();
    assert_eq!(list(&disk.json("history.json")["matches"]).len(), 1);

    let mut app = App::on(disk);
    assert_eq!(app.counted(), 1);
    assert_eq!(app.open("history")["total"], 1);
}

/// A new match could not be saved, and the disk now has room again.
fn after_a_failed_save() -> (Disk, Window) {
    let disk = Disk::default();
    disk.suffer(Fault::Full);
    let window = start(&disk);
    window.send("startTwoPlayer");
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
    assert_eq!(list(&disk.json("save.json")["unfinished"]).len(), 1);
}

#[test]
fn a_panic_on_the_models_thread_is_shown_and_the_match_goes_on() {
    // A real folder, whose lock the new session must not take for another's.
    let folder = tempfile::tempdir().unwrap();
    let runtime = Runtime::start(Directory::new(folder.path().into()), Device::default());
    let (sender, frames) = mpsc::channel();
    runtime.subscribe(move |frame| {
        let frame = json!(frame);
        assert_ne!(frame["cues"][0]["move"], "5-1", "a deliberate panic");
        sender.send(frame).unwrap();
    });
    let window = Window { runtime, frames };
    window.send("startTwoPlayer");
    window.play(&window.until("waiting"), "5-5");
    window.play(&window.until("waiting"), "5-1");

    let view = &window.frame()["view"];
    assert_eq!(view["notices"], json!([{ "kind": "restarted" }]));
    assert_eq!(view["screen"]["unfinished"][0]["moves"], 2);
    window.runtime.dispatch(Action::Continue { mode: Mode::TwoPlayer });
    window.play(&window.until("waiting"), "1-1");
    assert_eq!(window.frame()["cues"][0]["move"], "1-1");
}

#[test]
fn a_panic_of_the_storage_is_shown_on_either_thread() {
    struct Panicking;
    impl Storage for Panicking {
        fn read(&self, name: &str) -> Result<Option<Document>, StorageError> {
            assert!(name.starts_with("save"), "a deliberate panic");
            Ok(None)
        }
        fn write(&self, _: &str, _: &Document) -> Result<(), StorageError> {
            panic!("a deliberate panic");
        }
        fn rename(&self, _: &str, _: &str) -> Result<(), StorageError> {
            Ok(())
        }
    }
    let window = Window::open(Runtime::start(Panicking, Device::default()));
    window.send("startTwoPlayer");
    assert_eq!(window.until("waiting")["notices"], json!([{ "kind": "notSaved", "file": "save" }]));
    window.runtime.dispatch(Action::Open { page: Page::History });
    let mut frames = std::iter::repeat_with(|| window.frame());
    let view = &frames.find(|it| it["view"]["screen"]["matches"].is_array()).unwrap()["view"];
    assert_eq!(view["screen"]["matches"], json!([]));
    assert_eq!(view["notices"][1], json!({ "kind": "unreadable", "file": "history" }));
}
