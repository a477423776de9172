//! Timed matches.

use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use super::harness::{App, dialog, list};

/// X has a minute and O has two, with two seconds a move.
fn timed() -> App {
    let mut app = App::new();
    app.paced = true;
    app.set("clocks", json!({ "seconds": [60, 120], "increment": 2 })).start("twoPlayer");
    app
}

fn after(seconds: u64, app: &mut App) -> &mut App {
    app.wait(Duration::from_secs(seconds));
    app
}

/// X's and O's seconds, and whose clock is running.
fn clocks(app: &mut App) -> Value {
    let clocks = &app.act("wake").screen()["clocks"];
    let seconds = |side: &str| clocks["left"][side].as_u64().unwrap() / 1000;
    json!([seconds("x"), seconds("o"), clocks["running"]])
}

#[test]
fn an_untimed_match_has_no_clocks_and_sets_no_alarm() {
    let mut app = App::new();
    app.start("twoPlayer").play("5-5");
    assert_eq!((&app.screen()["clocks"], app.alarm()), (&json!(null), None));
    assert!(timed().start("cpu").screen()["clocks"].is_null());
}

#[test]
fn clocks_start_with_the_first_move_and_each_move_earns_the_increment() {
    let app = &mut timed();
    assert_eq!((clocks(after(500, app)), app.alarm()), (json!([60, 120, null]), None));
    assert_eq!(clocks(after(10, app.play("5-5"))), json!([60, 110, "o"]));
    assert_eq!(clocks(after(5, app.play("5-1"))), json!([55, 112, "x"]));
}

#[test]
fn the_time_stays_with_the_seat_when_the_marks_change_hands() {
    assert_eq!(clocks(timed().play("5-5").act("resign").act("playAgain")), json!([120, 60, null]));
}

#[test]
fn a_clock_warns_once_and_then_runs_out() {
    let app = &mut timed();
    app.play("5-5 5-1");
    assert!(after(49, app).act("wake").cues().is_empty());
    assert_eq!(after(1, app).cues(), [json!({ "kind": "lowOnTime", "player": "x" })]);
    assert!(after(1, app).act("wake").cues().is_empty());

    let status = after(9, app).screen()["status"].clone();
    assert_eq!((&status["outcome"], &status["cause"]), (&json!("o"), &json!("time")));
    assert_eq!((app.cue_kinds(), app.alarm()), (vec!["won"], None));
    assert_eq!(clocks(app), json!([0, 122, null]));
    let app = &mut app.reopened();
    assert_eq!(app.open("history")["matches"][0]["cause"], "time");
    let kept = app.model().household.recent.iter().find_map(|fact| fact.finished()?.clocks.clone());
    assert_eq!(kept.unwrap().control.increment, 2);
}

#[test]
fn a_move_that_comes_too_late_is_not_played_even_if_the_alarm_is_later_still() {
    let app = &mut timed();
    let tap = app.play("5-5 5-1").tap("1-2");
    app.now.uptime += Duration::from_secs(61);
    assert_eq!((app.send(tap).marks(), app.status()), (2, "over"));
}

#[test]
fn running_out_is_a_draw_if_the_other_side_has_no_line_left() {
    let (app, random) = (&mut timed(), &mut Pcg64Mcg::seed_from_u64(1));
    while app.screen()["noLineLeft"] == false {
        match list(&app.board()["choices"]).choose(random) {
            Some(choice) => app.act(app.tap(&choice["move"])),
            None => app.act("playAgain"),
        };
    }
    let status = &after(1_000, app).screen()["status"];
    assert_eq!((&status["outcome"], &status["cause"]), (&json!("draw"), &json!("time")));
    let late = app.board()["toMove"].as_str().unwrap();
    assert_eq!(app.screen()["clocks"]["left"][late], 0, "it is the side to move who ran out");
    let pasted = App::new().import(&app.export("game"), "review").screen()["ending"].clone();
    assert_eq!(pasted, json!({ "outcome": "draw", "cause": "time" }));
}

#[test]
fn a_pause_a_dialog_the_background_and_another_screen_all_stop_the_clocks() {
    type Step = fn(&mut App) -> &mut App;
    let stops: [(Step, Step); 5] = [
        (|app| app.act("pause"), |app| app.act("resume")),
        (|app| app.act(dialog(true)), |app| app.act(dialog(false))),
        (|app| app.act("suspend"), |app| app.act("resume")),
        (
            |app| app.act(json!({ "kind": "open", "page": "settings" })),
            |app| app.act("back").act("resume"),
        ),
        (|app| app.menu(), |app| app.resume("twoPlayer").act("resume")),
    ];
    for (stop, restart) in stops {
        let app = &mut timed();
        let is_menu = stop(after(10, app.play("5-5"))).screen()["kind"] == "menu";
        assert_eq!(app.alarm(), is_menu.then(|| app.now.uptime + app.now.until_tomorrow));
        assert_eq!(clocks(app.reopened().resume("twoPlayer")), json!([60, 110, null]));
        assert_eq!(clocks(after(1, restart(after(1_000, app)))), json!([60, 109, "o"]));
    }
}

#[test]
fn after_a_kill_the_match_is_paused_and_the_time_for_thought_is_spent() {
    let app = &mut timed();
    after(10, app.play("5-5")).play("5-1");
    for _ in 0..12 {
        assert_eq!(app.alarm(), Some(app.now.uptime + Duration::from_secs(1)));
        assert!(!app.wait(Duration::from_secs(1)), "the page counts down by itself");
    }
    let app = &mut app.reopened();
    assert_eq!(app.resume("twoPlayer").status(), "paused");
    assert_eq!(clocks(app), json!([48, 112, null]));
}

#[test]
fn looking_at_an_earlier_move_does_not_stop_the_clock() {
    let app = &mut timed();
    app.play("5-5 5-1").act(json!({ "kind": "lookAt", "moves": 1 }));
    assert_eq!(clocks(after(5, app)), json!([55, 122, "x"]));
}

#[test]
fn undo_restores_the_times() {
    let app = &mut timed();
    after(5, after(20, after(10, app.play("5-5")).play("5-1")).play("1-2"));
    assert_eq!(clocks(app.act("undo")), json!([60, 112, "x"]));
    assert_eq!(clocks(app.act("undo")), json!([60, 120, "o"]));
    assert_eq!(clocks(app.act("undo")), json!([60, 120, null]));
}

#[test]
fn the_systems_time_does_nothing_to_the_clocks() {
    let app = &mut timed();
    for change in [100_000, -200_000] {
        app.act("restart").play("5-5").now.timestamp += change;
        assert_eq!(clocks(after(1, app)), json!([60, 119, "o"]));
    }
}

#[test]
fn impossible_clocks_are_refused() {
    for (seconds, increment) in [(4, 0), (10_801, 0), (60, 61)] {
        let clocks = json!({ "seconds": [60, seconds], "increment": increment });
        App::new()
            .refuses(json!({ "kind": "change", "setting": { "clocks": clocks } }), "notAvailable");
    }
}
