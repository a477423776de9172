//! A disk of limited size.

use std::time::Duration;

use serde_json::json;

use super::journey::Journey;
use super::{assert_statistics_and_history_agree, well_used_disk};
use crate::tests::harness::{App, Disk, Fault};

/// Lets every retry take its turn, while the player does nothing.
fn idle(app: &mut App) {
    for _ in 0..3 {
        app.wait(Duration::from_secs(5));
    }
}

#[track_caller]
fn assert_all_is_saved(app: &App) {
    // Home's alarm at midnight is no retry.
    let retry = app.alarm().filter(|&at| at < app.now.until_tomorrow);
    assert_eq!((app.notices(), retry), (&json!([]), None));
    assert_eq!(app.disk.json("save.json")["finished"], json!([]));
}

fn has_torn_file(disk: &Disk) -> bool {
    disk.files().keys().any(|name| name.ends_with(".new.json"))
}

/// A disk with room for a few more saves, but not for another copy of its history.
fn nearly_full_disk() -> Disk {
    let disk = well_used_disk();
    let past = disk.json("history.json")["matches"].take();
    let copy = |number: usize| {
        let mut copy = past[0].clone();
        copy["match"]["id"] = json!(number.to_string());
        copy
    };
    disk.edit("history.json", "/matches", (0..100).map(copy).collect());
    disk.suffer(Fault::Size(disk.used() + 3 * disk.bytes("save.json").len()));
    disk
}

#[test]
fn a_disk_that_fills_at_any_write_loses_nothing_and_saving_goes_on_by_itself() {
    let journey = Journey::new();
    for &(at, size) in &journey.writes {
        for room in [0, size / 2, size - 1] {
            let case = format!("operation {at}, with room for {room} of {size} bytes");
            let (mut app, taken) = journey.until(|at| Fault::FillsAt(at, room), at);
            assert_ne!(app.notices(), &json!([]), "{case}");
            let mut steps = journey.steps[taken..].iter();
            // The next few steps show how it copes.
            for done in (taken..=journey.steps.len()).take(4) {
                assert!(!has_torn_file(&app.disk), "{case}");
                let mut killed = app.reopened();
                let oldest = if app.has_notice("notSaved", "save") { 0 } else { done };
                assert!(journey.states[oldest..=done].contains(&killed.everything()), "{case}");
                assert_statistics_and_history_agree(&mut killed);
                steps.next().inspect(|step| step(&mut app));
            }
            steps.for_each(|step| step(&mut app));

            app.disk.suffer(Fault::None);
            idle(&mut app);
            assert_all_is_saved(&app);
            assert_eq!(Some(&app.reopened().everything()), journey.states.last(), "{case}");
        }
    }
    println!("{} full disks", 3 * journey.writes.len());
}

#[test]
fn a_history_that_does_not_fit_leaves_room_for_the_moves_and_is_saved_when_it_does() {
    let mut app = App::on(nearly_full_disk());
    app.act("startCpu").finish("x").act("startTwoPlayer").play("5-5 5-1");
    assert_eq!(app.notices(), &json!([{ "kind": "notSaved", "file": "history" }]));
    assert!(!has_torn_file(&app.disk));
    assert_eq!(app.reopened().resume("twoPlayer").marks(), 2);

    app.disk.suffer(Fault::None);
    idle(&mut app);
    assert_all_is_saved(&app);
    assert_eq!(app.reopened().history_ids().len(), 101);
}

#[test]
fn a_torn_history_that_an_earlier_run_left_is_removed() {
    let disk = nearly_full_disk();
    disk.put("history.new.json", vec![b'['; disk.room()]);
    let mut app = App::on(disk);
    idle(app.act("startTwoPlayer").play("5-5"));
    assert_all_is_saved(&app);
    assert_eq!(app.reopened().resume("twoPlayer").marks(), 1);
}

#[test]
fn a_retry_that_fails_does_not_bring_back_a_dismissed_notice() {
    let full = well_used_disk();
    full.suffer(Fault::Full);
    for disk in [full, nearly_full_disk()] {
        let mut app = App::on(disk);
        let notice = app.act("startCpu").finish("x").notices()[0].clone();
        app.act(json!({ "kind": "dismiss", "notice": notice }));
        let writes = app.disk.writes().len();
        idle(&mut app);
        assert!(app.disk.writes().len() >= writes + 3);
        assert_eq!(app.act("menu").notices(), &json!([]));
    }
}

#[test]
fn a_file_that_is_left_alone_sets_no_alarm() {
    for name in ["save.json", "history.json"] {
        let disk = well_used_disk();
        disk.put(name, r#"{ "version": 3 }"#);
        assert_eq!(App::on(disk).act("startCpu").finish("x").alarm(), None);
    }
}
