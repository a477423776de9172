//! A backup is refused, or else it is restored, merged, shown and backed up again with no panic.

#![no_main]

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use pollster::block_on;
use sttt_game::portable::{Archive, Event, Folder, Now, Session};
use sttt_game::{Action, Cue, Device, Document, Mode, Page, StorageError};

const RELEASED: &str = include_str!("../../data/backup-v2.json");

// From a seed that is refused, a run would find nothing and seem to pass.
fuzz_target!(init: assert!(App::open().restores(RELEASED)), |text: &str| check(text));

fn check(text: &str) {
    let mut app = App::open();
    if !app.restores(text) {
        return;
    }
    app.look_around();
    let cues = app.act(Action::BackUp);
    let [Cue::BackedUp { text: again }] = &cues[..] else { panic!("no backup: {cues:?}") };
    assert!(App::open().restores(again), "the app refuses its own backup");

    let mut used = App::open();
    assert!(used.restores(RELEASED) && used.restores(text));
    used.look_around();
}

struct App {
    session: Session<Memory>,
    archive: Archive<Memory>,
}

fn now() -> Now {
    Now::new(1_800_000_000, 0, Duration::ZERO)
}

impl App {
    fn open() -> Self {
        let folder = Memory::default();
        let session = block_on(Session::open(folder.clone(), Device::default(), 0, now()));
        Self { session, archive: Archive::new(folder) }
    }

    fn restores(&mut self, text: &str) -> bool {
        let cues = self.act(Action::Restore { text: text.to_owned() });
        cues.iter().any(|cue| matches!(cue, Cue::Restored { .. }))
    }

    fn look_around(&mut self) {
        let pages = [
            Page::Statistics,
            Page::History,
            Page::Learn,
            Page::Puzzles,
            Page::Opponents,
            Page::Links,
        ];
        let pages = pages.map(|page| Action::Open { page });
        let matches =
            [Mode::Cpu, Mode::TwoPlayer, Mode::Practice].map(|mode| Action::Continue { mode });
        for action in pages.into_iter().chain(matches).chain([Action::Analyse]) {
            self.act(action);
            self.act(Action::Menu);
        }
    }

    /// The cues of `action`, once the history has done its part.
    fn act(&mut self, action: Action) -> Vec<Cue> {
        let (mut next, mut cues) = (Some(Event::Action(action)), Vec::new());
        while let Some(event) = next {
            if let Some(frame) = block_on(self.session.handle(event, now())) {
                serde_json::to_string(&frame).expect("a frame that can be sent");
                cues.extend(frame.cues);
            }
            let filing = self.session.take_filing();
            next = filing.map(|filing| Event::Archived(block_on(self.archive.add(filing, now()))));
        }
        cues
    }
}

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<HashMap<String, Document>>>);

impl Folder for Memory {
    async fn read(&self, name: &str) -> Result<Option<Document>, StorageError> {
        Ok(self.0.borrow().get(name).cloned())
    }

    async fn write(&self, name: &str, document: &Document) -> Result<(), StorageError> {
        self.0.borrow_mut().insert(name.to_owned(), document.clone());
        Ok(())
    }

    async fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let document = self.0.borrow_mut().remove(from);
        self.write(to, &document.ok_or_else(|| StorageError::io("no such file"))?).await
    }

    async fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn claim(&self) -> bool {
        true
    }
}
