//! Whatever goes wrong, no match is lost. Each test is seeded; docs/saves.md has the long forms.

mod bad_entries;
mod damage;
mod failing_disk;
mod full_disk;
pub(super) mod legality;
mod mutation;
mod random_play;
mod script;
mod second_copy;
mod size;
mod upgrade;

use std::sync::LazyLock;
use std::time::Duration;

use serde_json::json;

use super::harness::{App, Disk};

/// Every kind of file, each with a previous copy that is the same as itself.
fn well_used_disk() -> Disk {
    static DISK: LazyLock<Disk> = LazyLock::new(|| {
        let mut app = App::new();
        app.people(json!({ "kind": "edit", "id": app.me(), "name": "Ann", "colour": "teal" }));
        give_up(&mut app, 35);
        app.start("cpu").finish("o").guess().start("cpu").play("5-5 5-1");
        app.line_up(["Ann", "Bo"]).start("twoPlayer").play("1-1 1-2 2-3");
        app.start(json!({ "kind": "link", "side": "x", "friend": "Di" })).play("9-9");
        app.import("5-5 5-1 1-9", "analyse").play("9-1").menu();
        let disk = app.disk.copy();
        for (name, bytes) in disk.files().into_iter().filter(|(name, _)| has_copies(name)) {
            disk.put(&previous(&name), bytes);
        }
        disk
    });
    DISK.copy()
}

/// Whether it is the current copy of a file that has a previous one.
fn has_copies(name: &str) -> bool {
    name.matches('.').count() == 1 && !name.ends_with("totals.json")
}

fn previous(name: &str) -> String {
    name.replace(".json", ".previous.json")
}

/// The current copy of the first file of this kind.
fn file(disk: &Disk, kind: &str) -> String {
    disk.files()
        .into_keys()
        .find(|name| has_copies(name) && name.contains(kind))
        .expect("such a file")
}

/// Loses so many short matches to the CPU.
fn give_up(app: &mut App, matches: usize) {
    for _ in 0..matches {
        app.start("cpu").play("5-5").act("resign");
    }
}

/// Lets every retry take its turn, while the player does nothing.
fn idle(app: &mut App) {
    for _ in 0..4 {
        app.wait(Duration::from_secs(5));
    }
}

fn is_unsaved(app: &App) -> bool {
    app.notices().as_array().unwrap().contains(&json!({ "kind": "notSaved" }))
}

#[track_caller]
fn assert_statistics_and_history_agree(app: &mut App) {
    let counted = app.counted();
    assert_eq!(app.history_ids().len() as u64, counted);
}
