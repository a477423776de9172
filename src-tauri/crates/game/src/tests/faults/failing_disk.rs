//! A disk that refuses or loses power.

use serde_json::json;

use super::journey::Journey;
use super::{assert_statistics_and_history_agree, well_used_disk};
use crate::tests::harness::{App, Fault, list};

#[test]
fn a_crash_at_any_operation_leaves_the_state_before_or_after_the_step() {
    let journey = Journey::new();
    for at in 0..journey.operations {
        let (app, taken) = journey.until(Fault::CrashAt, at);
        let mut app = app.reopened();
        let allowed = &journey.states[taken.saturating_sub(1)..=taken];
        assert!(allowed.contains(&app.everything()), "operation {at}");
        assert_eq!(app.notices(), &json!([]), "operation {at}");
        assert_statistics_and_history_agree(&mut app);
    }
    println!("{} crashes", journey.operations);
}

#[test]
fn a_failure_of_any_operation_is_harmless_or_reported_and_later_made_good() {
    let journey = Journey::new();
    for fault in [Fault::FailAt, Fault::DoubtAt] {
        // The first operation reads the save, and has a test of its own.
        for at in 1..journey.operations {
            let (mut app, taken) = journey.until(fault, at);
            let mut killed = app.reopened();
            // Nothing is restored beside a history that is left alone, until the next launch.
            let is_left_alone = |app: &App| app.has_notice("unreadable", "history");
            let was_refused = taken == journey.steps.len() && is_left_alone(&app);
            let oldest = taken - usize::from(app.has_notice("notSaved", "save") || was_refused);
            assert!(
                journey.states[oldest..=taken].contains(&killed.everything()),
                "operation {at}"
            );
            assert_statistics_and_history_agree(&mut killed);

            journey.steps[taken..].iter().for_each(|step| step(&mut app));
            assert!(!app.act("suspend").has_notice("notSaved", "save"), "operation {at}");
            if is_left_alone(&app) {
                app = app.reopened();
                journey.steps.last().unwrap()(&mut app);
            }
            assert_eq!(Some(&app.reopened().everything()), journey.states.last(), "operation {at}");
        }
    }
    println!("{} failures", 2 * (journey.operations - 1));
}

#[test]
fn a_crash_or_failure_during_a_recovery_loses_nothing_more() {
    let (torn, flawed) = (well_used_disk(), well_used_disk());
    torn.put("save.json", "{ damaged");
    flawed.edit("save.json", "/device/music/volume", json!(101));
    flawed.remove("save.previous.json");
    for damaged in [torn, flawed] {
        let expected = App::on(damaged.copy()).belongings();
        for at in 0..App::on(damaged.copy()).disk.operations() {
            for fault in [Fault::CrashAt, Fault::FailAt, Fault::DoubtAt].map(|it| it(at)) {
                let disk = damaged.copy();
                disk.suffer(fault);
                let mut app = App::on(disk);
                app.disk.suffer(Fault::Full);
                let mut app = app.act("suspend").reopened();
                assert_eq!(app.belongings(), expected, "{fault:?}");
                assert!(app.disk.keeps(&damaged.bytes("save.json")), "{fault:?}");
            }
        }
    }
}

#[test]
fn a_save_that_cannot_be_read_just_now_is_left_alone() {
    let disk = well_used_disk();
    let before = disk.files();
    disk.suffer(Fault::FailAt(0));
    let mut app = App::on(disk);
    app.act("startCpu").finish("x").act("suspend").open("history");
    assert_eq!(app.notices(), &json!([{ "kind": "unreadable", "file": "save" }]));
    assert_eq!(app.disk.files(), before);
}

#[test]
fn on_a_full_or_read_only_disk_play_goes_on_and_is_saved_when_it_can_be() {
    for fault in [Fault::Full, Fault::ReadOnly] {
        let mut app = App::on(well_used_disk());
        let before = app.reopened().belongings();
        app.disk.suffer(fault);
        app.act("startCpu").finish("x");
        assert_eq!(app.notices(), &json!([{ "kind": "notSaved", "file": "save" }]));
        assert_statistics_and_history_agree(&mut app);
        assert_eq!(app.reopened().belongings(), before);

        app.disk.suffer(Fault::None);
        assert_eq!(app.set("theme", "light").notices(), &json!([]));
        assert_eq!(app.reopened().belongings(), app.belongings());
    }
}

#[test]
fn a_dismissed_notice_returns_only_with_the_next_failure() {
    let mut app = App::new();
    app.disk.suffer(Fault::Full);
    let notice = app.act("startTwoPlayer").notices()[0].clone();
    app.act(json!({ "kind": "dismiss", "notice": notice })).act("pause").act("resume");
    assert_eq!(app.notices(), &json!([]));
    assert!(app.play("5-5").has_notice("notSaved", "save"));
}

#[test]
fn a_match_that_the_history_could_not_take_waits_for_the_next() {
    let mut app = App::new();
    app.slow_archive = true;
    app.act("startCpu").finish("x").disk.suffer(Fault::Full);
    app.file();
    assert_eq!(app.notices(), &json!([{ "kind": "notSaved", "file": "history" }]));

    app.disk.suffer(Fault::None);
    app.act("playAgain").finish("o").file();
    assert_eq!(app.notices(), &json!([]));
    assert_eq!(list(&app.disk.json("history.json")["matches"]).len(), 2);
    assert_eq!(app.disk.json("save.json")["finished"], json!([]));
}
