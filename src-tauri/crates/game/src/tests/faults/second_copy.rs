//! A second process on the same folder.

use serde_json::json;

use super::journey::Journey;
use super::well_used_disk;
use crate::tests::harness::{App, Disk, Fault};

/// Uses a second copy of the app in every way that would write.
#[track_caller]
fn assert_writes_nothing(second: &mut App, disk: &Disk) {
    let before = disk.files();
    second.set("theme", "light").act("startCpu").finish("x").act("suspend").open("history");
    assert_eq!((second.notices(), second.alarm()), (&json!([{ "kind": "alreadyOpen" }]), None));
    assert_eq!(disk.files(), before);
}

#[test]
fn a_second_copy_that_starts_at_any_operation_sees_a_whole_state_and_writes_nothing() {
    let journey = Journey::new();
    for at in 0..journey.operations {
        // The files as they are in the middle of that operation.
        let (first, taken) = journey.until(Fault::CrashAt, at);
        let disk = first.disk.copy();
        let mut second = App::on(disk.taken());
        let allowed = &journey.states[taken.saturating_sub(1)..=taken];
        assert!(allowed.contains(&second.everything()), "operation {at}");
        assert_writes_nothing(&mut second, &disk);
    }
    println!("{} second copies", journey.operations);
}

#[test]
fn a_second_copy_neither_sets_aside_nor_mends() {
    let disk = well_used_disk();
    disk.edit("save.json", "/device/music/volume", json!(101));
    disk.put("history.json", "damaged");
    disk.put("history.new.json", "torn");
    let before = disk.files();
    assert_writes_nothing(&mut App::on(disk.taken()), &disk);
    assert_eq!(disk.files(), before);
}
