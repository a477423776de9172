//! A second process on the same folder.

use serde_json::json;

use super::script::{Script, lasting};
use super::{file, well_used_disk};
use crate::tests::harness::{App, Disk, Fault};

/// Uses a second copy of the app in every way that would write.
#[track_caller]
fn assert_writes_nothing(second: &mut App, disk: &Disk) {
    let before = disk.files();
    second.set("appearance", "light").start("cpu").play("5-5").act("resign").open("history");
    second.refuses(
        json!({ "kind": "people", "action": { "kind": "resetScore" } }),
        "filesOutOfReach",
    );
    assert_eq!((second.notices(), second.alarm()), (&json!([{ "kind": "alreadyOpen" }]), None));
    assert!(disk.files() == before);
}

#[test]
fn a_second_copy_that_starts_at_any_operation_sees_a_whole_state_and_writes_nothing() {
    let script = Script::of_rewrites();
    for at in 0..script.operations {
        // The files as they are in the middle of that operation.
        let (first, taken) = script.until(Fault::CrashAt, at);
        let disk = first.disk.copy();
        let mut second = App::on(disk.taken());
        let allowed = &script.states[taken.saturating_sub(1)..=taken];
        assert!(allowed.contains(&lasting(&mut second)), "operation {at}");
        assert_writes_nothing(&mut second, &disk);
    }
    println!("{} second copies", script.operations);
}

#[test]
fn a_second_copy_neither_sets_aside_nor_mends() {
    let disk = well_used_disk();
    disk.edit("save.json", "/device/settings/music/volume", json!(101));
    disk.put(&file(&disk, "facts"), "damaged");
    disk.put("g1-recent.new.json", "torn");
    let before = disk.files();
    assert_writes_nothing(&mut App::on(disk.taken()), &disk);
    assert!(disk.files() == before);
}
