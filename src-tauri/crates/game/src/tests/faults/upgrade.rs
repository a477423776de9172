//! The upgrade from version 1, with each of its storage operations going wrong in turn.

use std::time::Duration;

use serde_json::{Value, json};

use crate::tests::fixture;
use crate::tests::harness::{App, Disk, Fault, list};

/// The first release's files, with a history long enough to fill two volumes.
fn released() -> Disk {
    let disk = fixture::disk("saves-5fa9abd");
    let past = disk.json("history.json")["matches"].take();
    let copy = |(number, entry): (usize, &Value)| {
        let mut copy = entry.clone();
        copy["id"] = json!(format!("{number:x}"));
        copy
    };
    let many = list(&past).iter().cycle().take(530).enumerate().map(copy).collect();
    disk.edit("history.json", "/matches", many);
    disk
}

/// All but the first person's id, which is new each time.
fn contents(app: &mut App) -> String {
    let me = app.me().to_string();
    app.act("backUp").cues()[0]["text"].as_str().unwrap().replace(&me, "me")
}

#[track_caller]
fn assert_whole(app: &mut App, expected: &str, old: &Disk, fault: Fault) {
    assert!(contents(app) == expected, "{fault:?}");
    assert_eq!(app.notices(), &json!([]), "{fault:?}");
    for name in ["save.json", "history.json"] {
        assert_eq!(app.disk.json(name)["version"], 2, "{fault:?}");
        assert!(app.disk.keeps(&old.bytes(name)), "{fault:?}");
    }
    let sizes = app.disk.json("history.json")["closed"].take();
    assert!(list(&sizes).iter().map(|it| it.as_u64().unwrap()).sum::<u64>() <= 530, "{fault:?}");
}

#[test]
fn a_crash_or_a_failure_at_any_operation_loses_nothing() {
    let old = released();
    let mut upgraded = App::on(old.copy());
    let operations = upgraded.disk.operations();
    let expected = contents(&mut upgraded);
    assert_eq!(upgraded.disk.json("history.json")["closed"], json!([500, 30]));
    for fault in (0..operations).flat_map(|at| [Fault::CrashAt(at), Fault::DoubtAt(at)]) {
        let disk = old.copy();
        disk.suffer(fault);
        assert_whole(&mut App::on(disk).reopened(), &expected, &old, fault);
    }
    println!("{operations} operations");
}

#[test]
fn a_disk_that_fills_at_any_write_loses_nothing_and_the_upgrade_goes_on_by_itself() {
    let old = released();
    let mut upgraded = App::on(old.copy());
    let writes = upgraded.disk.writes();
    let expected = contents(&mut upgraded);
    for fault in writes.iter().map(|&(at, size)| Fault::FillsAt(at, size / 2)) {
        let disk = old.copy();
        disk.suffer(fault);
        let mut app = App::on(disk);
        assert_whole(&mut app.reopened(), &expected, &old, fault);
        assert!(contents(&mut app) == expected, "{fault:?}");

        app.disk.suffer(Fault::None);
        (0..3).for_each(|_| app.wait(Duration::from_secs(5)));
        assert_whole(&mut app, &expected, &old, fault);
    }
    println!("{} writes", writes.len());
}

#[test]
fn the_first_persons_old_matches_go_with_them() {
    let mut app = App::on(released());
    let first = app.me();
    app.add_person("Bo");
    app.act(json!({ "kind": "removePerson", "id": first }));
    assert_eq!(app.reopened().open("history")["total"], 0);
}
