//! A disk that refuses or loses power.

use serde_json::json;

use super::script::{Script, lasting, state, was_refused};
use super::{assert_statistics_and_history_agree, file, idle, is_unsaved, well_used_disk};
use crate::tests::harness::{App, Fault, list};

#[test]
fn a_crash_at_any_operation_leaves_the_state_before_or_after_the_step() {
    for script in Script::all() {
        for at in 0..script.operations {
            let (app, taken) = script.until(Fault::CrashAt, at);
            let mut app = app.reopened();
            let allowed = &script.states[taken.saturating_sub(1)..=taken];
            assert!(allowed.contains(&lasting(&mut app)), "operation {at}");
            assert_eq!(app.notices(), &json!([]), "operation {at}");
            assert_statistics_and_history_agree(&mut app);
        }
        println!("{} crashes", script.operations);
    }
}

#[test]
fn a_failure_of_any_operation_is_harmless_or_reported_and_later_made_good() {
    for script in Script::all() {
        for fault in [Fault::FailAt, Fault::DoubtAt] {
            for at in script.launch..script.operations {
                let (mut app, taken) = script.until(fault, at);
                let done = taken - usize::from(was_refused(&app));
                let oldest = done - usize::from(is_unsaved(&app));
                assert!(script.states[oldest..=done].contains(&state(&app)), "operation {at}");

                script.finish(&mut app, done);
                assert!(!is_unsaved(app.act("suspend")), "operation {at}");
                assert!(Some(&state(&app)) == script.states.last(), "operation {at}");
            }
        }
        println!("{} failures", 2 * (script.operations - script.launch));
    }
}

#[test]
fn a_file_that_cannot_be_read_at_the_launch_is_never_lost() {
    let whole = App::on(well_used_disk());
    for at in 0..whole.disk.operations() {
        let disk = well_used_disk();
        disk.suffer(Fault::FailAt(at));
        let mut app = App::on(disk);
        let is_told = list(app.notices()).iter().any(|notice| notice["kind"] == "unreadable");
        assert!(is_told || lasting(&mut app.reopened()) == state(&whole), "operation {at}");

        let refusal =
            app.send(json!({ "kind": "people", "action": { "kind": "resetScore" } })).cues()[0]
                .clone();
        assert_eq!(refusal["reason"]["kind"] == "filesOutOfReach", is_told, "operation {at}");
        assert!(!is_told || state(app.act("suspend")) == state(&whole), "operation {at}");
    }
}

#[test]
fn a_crash_or_failure_during_a_recovery_loses_nothing_more() {
    for kind in ["save", "recent", "facts", "match"] {
        let damaged = well_used_disk();
        damaged.put(&file(&damaged, kind), "{ damaged");
        let mut whole = App::on(damaged.copy());
        let expected = whole.belongings();
        for at in 0..whole.disk.operations() {
            for fault in [Fault::CrashAt, Fault::FailAt, Fault::DoubtAt].map(|it| it(at)) {
                let disk = damaged.copy();
                disk.suffer(fault);
                let mut app = App::on(disk);
                app.open("history");
                app.disk.suffer(Fault::Full);
                let mut app = app.act("suspend").reopened();
                assert!(app.belongings() == expected, "{kind}, {fault:?}");
                assert!(app.disk.keeps(b"{ damaged"), "{kind}, {fault:?}");
            }
        }
    }
}

#[test]
fn on_a_full_or_read_only_disk_play_goes_on_and_is_saved_when_it_can_be() {
    for fault in [Fault::Full, Fault::ReadOnly] {
        let mut app = App::on(well_used_disk());
        let before = app.reopened().belongings();
        app.disk.suffer(fault);
        app.start("cpu").finish("x");
        assert_eq!(app.notices(), &json!([{ "kind": "notSaved" }]));
        assert_statistics_and_history_agree(&mut app);
        assert_eq!(app.reopened().belongings(), before);

        app.disk.suffer(Fault::None);
        assert_eq!(app.set("appearance", "light").notices(), &json!([]));
        assert_eq!(app.reopened().belongings(), app.belongings());
    }
}

#[test]
fn a_dismissed_notice_returns_only_when_another_move_is_not_saved() {
    let mut app = App::new();
    app.disk.suffer(Fault::Full);
    let notice = app.start("twoPlayer").play("5-5").notices()[0].clone();
    app.act(json!({ "kind": "dismiss", "notice": notice })).act("pause").act("resume");
    let writes = app.disk.writes().len();
    idle(&mut app);
    assert!(app.disk.writes().len() >= writes + 3);
    assert_eq!(app.act("wake").notices(), &json!([]));
    assert!(is_unsaved(app.play("5-1")));
}
