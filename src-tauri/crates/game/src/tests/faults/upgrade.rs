//! The upgrade from each released format, with each of its storage operations going wrong in turn.

use serde_json::{Value, json};

use super::idle;
use crate::tests::fixture;
use crate::tests::harness::{App, Disk, Fault};

const RELEASES: [&str; 2] = ["saves-5fa9abd", "saves-1590a42"];

/// The facts and the open records. A first person of format 1 gets a new id at each attempt.
fn contents(app: &mut App) -> Value {
    let mut backup: Value =
        serde_json::from_str(&app.back_up().replace(&app.me().to_string(), "\"me\"")).unwrap();
    for fact in backup["save"]["facts"].as_array_mut().unwrap() {
        *fact = json!(fact["what"].to_string());
    }
    backup["save"]["facts"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    backup
}

#[track_caller]
fn assert_whole(app: &mut App, expected: &Value, old: &Disk, fault: Fault) {
    assert!(contents(app) == *expected, "{fault:?}");
    assert_eq!(app.notices(), &json!([]), "{fault:?}");
    assert_eq!(app.disk.json("save.json")["version"], 3, "{fault:?}");
    let mut kept = old.files().into_iter().filter(|(name, _)| name != "save.previous.json");
    assert!(kept.all(|(_, bytes)| app.disk.keeps(&bytes)), "{fault:?}");
}

#[test]
fn a_crash_or_a_failure_at_any_operation_loses_nothing() {
    for old in RELEASES.map(fixture::disk) {
        let mut upgraded = App::on(old.copy());
        let operations = upgraded.disk.operations();
        let expected = contents(&mut upgraded);
        let faults = |at| [Fault::CrashAt(at), Fault::FailAt(at), Fault::DoubtAt(at)];
        for fault in (0..operations).flat_map(faults) {
            let disk = old.copy();
            disk.suffer(fault);
            assert_whole(&mut App::on(disk).reopened(), &expected, &old, fault);
        }
        println!("{operations} operations");
    }
}

#[test]
fn a_disk_that_fills_at_any_write_loses_nothing_and_the_upgrade_goes_on_by_itself() {
    for old in RELEASES.map(fixture::disk) {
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
            idle(&mut app);
            assert_whole(&mut app, &expected, &old, fault);
        }
        println!("{} writes", writes.len());
    }
}

#[test]
fn removing_a_person_also_deletes_the_old_and_damaged_files_wherever_it_is_killed() {
    let mut app = App::on(fixture::disk("saves-5fa9abd"));
    let remove = json!({ "kind": "people", "action": { "kind": "remove", "id": app.me() } });
    app.add_person("Zed");
    app.disk.put("g1-recent.json", "damaged");
    let start = app.reopened().disk.copy();
    let kept = |disk: &Disk| -> Vec<_> {
        let is_in_use = |name: &str| name.starts_with('g') || name.starts_with("save.");
        disk.files().into_keys().filter(|it| !is_in_use(it) || it.starts_with("save.v")).collect()
    };
    assert!(start.keeps(b"damaged") && kept(&start).len() == 4, "{:?}", kept(&start));

    let mut whole = App::on(start.copy());
    let (launch, end) = (whole.disk.operations(), whole.send(remove.clone()).disk.operations());
    assert!(kept(&whole.disk).is_empty());
    assert_eq!(whole.reopened().open("history")["total"], 0);
    for at in launch..end {
        let disk = start.copy();
        disk.suffer(Fault::CrashAt(at));
        let app = App::on(disk).send(remove.clone()).reopened();
        let is_removed = app.view()["people"][1].is_null();
        let expected = if is_removed { Vec::new() } else { kept(&start) };
        assert_eq!(kept(&app.disk), expected, "operation {at}");
    }

    whole.disk.put("save.json", "damaged later");
    assert!(whole.reopened().reopened().disk.keeps(b"damaged later"));
}

#[test]
fn a_history_from_a_newer_version_holds_the_upgrade_back() {
    let disk = fixture::disk("saves-1590a42");
    disk.edit("history.json", "/version", json!(9));
    let before = disk.files();
    let mut app = App::on(disk);
    assert!(app.start("twoPlayer").play("5-5").has_notice("tooNew", "history"));
    assert!(app.disk.files() == before);
}
