//! Whatever goes wrong, no match is lost. Each test is seeded; docs/saves.md has the long forms.

mod bad_entries;
mod damage;
mod failing_disk;
mod full_disk;
mod journey;
pub(super) mod legality;
mod mutation;
mod random_play;
mod second_copy;
mod size;
mod upgrade;

use super::fixture;
use super::harness::{App, Disk};

/// The fixture after some use: each file has a previous copy, the same as itself.
fn well_used_disk() -> Disk {
    let disk = App::on(fixture::disk("saves-v1")).disk;
    disk.files().keys().filter(|name| name.contains(".v1-")).for_each(|name| disk.remove(name));
    for file in ["save", "history"] {
        disk.put(&format!("{file}.previous.json"), disk.bytes(&format!("{file}.json")));
    }
    disk.copy()
}

#[track_caller]
fn assert_statistics_and_history_agree(app: &mut App) {
    let counted = app.counted();
    assert_eq!(app.open("history")["total"], counted);
}
