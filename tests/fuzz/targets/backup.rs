//! A backup is refused, or else it is restored, merged, shown and backed up again with no panic.

#![no_main]

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use pollster::block_on;
use serde_json::{Value, json};
use sttt_game::{Capabilities, Change, Effect, Event, Folder, Now, Session, StorageError};

const LATEST: &[u8] = include_bytes!("../../data/backup-v3.json");

// From a seed that is refused, a run would find nothing and seem to pass.
fuzz_target!(init: assert!(App::open().restores(LATEST)), |bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    let mut app = App::open();
    if !app.restores(bytes) {
        return;
    }
    app.look_around();
    let again = app.act(json!({ "kind": "backUp" }))["cues"][0]["text"].take();
    let again = again.as_str().expect("a backup");
    assert!(App::open().restores(again.as_bytes()), "the app refuses its own backup");

    let mut used = App::open();
    assert!(used.restores(LATEST) && used.restores(bytes));
    used.look_around();
}

struct App(Session<Memory>);

fn now() -> Now {
    Now::new(1_800_000_000, 0, Duration::ZERO)
}

impl App {
    fn open() -> Self {
        Self(block_on(Session::open(Rc::default(), Capabilities::default(), 0, now())))
    }

    fn restores(&mut self, bytes: &[u8]) -> bool {
        self.handle(Event::Backup(bytes.into()));
        let frame = self.act(json!({ "kind": "restore", "action": { "kind": "confirm" } }));
        frame["cues"][0]["kind"] == "restored"
    }

    /// Opens each page, and each match that the menu or the list of links has.
    fn look_around(&mut self) {
        let pages =
            ["statistics", "history", "journey", "puzzles", "opponents", "analyse", "links", "menu"];
        for page in pages {
            let screen = self.act(json!({ "kind": "open", "page": page }))["view"]["screen"].take();
            let listed = &screen[if page == "links" { "matches" } else { "unfinished" }];
            for open in listed.as_array().into_iter().flatten() {
                self.act(json!({ "kind": "start", "what": { "kind": "resume", "id": open["id"] } }));
            }
        }
    }

    fn act(&mut self, action: Value) -> Value {
        self.handle(Event::Action(serde_json::from_value(action).expect("an action")))
    }

    /// The last frame, once the store has done all that it has to.
    fn handle(&mut self, event: Event) -> Value {
        let (mut next, mut shown) = (Some(event), Value::Null);
        while let Some(event) = next.take() {
            for effect in block_on(self.0.handle(event, now())) {
                match effect {
                    Effect::Show(frame) => shown = json!(frame),
                    Effect::Alarm(Some(Duration::ZERO)) => next = Some(Event::Alarm),
                    Effect::Alarm(_) | Effect::Think(_) => {}
                }
            }
        }
        shown
    }
}

#[derive(Default)]
struct Memory(RefCell<HashMap<String, String>>);

impl Folder for Memory {
    fn claim(&self) -> bool {
        true
    }

    async fn list(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.0.borrow().keys().cloned().collect())
    }

    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.0.borrow().get(name).cloned().map(String::into_bytes))
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<(), StorageError> {
        let mut files = self.0.borrow_mut();
        for change in changes {
            let written = match change {
                Change::Write { name, text } => Some((name, text)),
                Change::Rename { from, to } => files.remove(&from).map(|text| (to, text)),
                Change::Remove { name } => files.remove(&name).and(None),
            };
            files.extend(written);
        }
        Ok(())
    }
}
