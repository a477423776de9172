//! Timed matches.

use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use super::harness::{App, list};

/// X has a minute and O has two, with two seconds a move.
fn timed() -> App {
    let mut app = App::new();
    app.paced = true;
    app.set("clocks", json!({ "seconds": [60, 120], "increment": 2 })).act("startTwoPlayer");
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
    app.act("startTwoPlayer").play("5-5");
    assert_eq!((&app.screen()["clocks"], app.alarm()), (&json!(null), None));
    assert!(timed().act("startCpu").screen()["clocks"].is_null());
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
    assert_eq!(clocks(timed().act("resign").act("playAgain")), json!([120, 60, null]));
}

#[test]
fn a_clock_warns_once_and_then_runs_out() {
    let app = &mut timed();
    app.play("5-5 5-1");
    let start = app.now.uptime;
    assert_eq!(app.alarm(), Some(start + Duration::from_secs(50)));
    assert_eq!(after(50, app).cues(), [json!({ "kind": "lowOnTime", "player": "x" })]);
    assert_eq!(app.alarm(), Some(start + Duration::from_secs(60)));
    assert!(after(1, app).act("wake").cues().is_empty());

    let status = after(9, app).screen()["status"].clone();
    assert_eq!((&status["outcome"], &status["cause"]), (&json!("o"), &json!("time")));
    assert_eq!((app.cue_kinds(), app.alarm()), (vec!["won"], None));
    assert_eq!(clocks(app), json!([0, 122, null]));
    let past = app.reopened().open("history")["matches"][0].clone();
    assert_eq!((&past["cause"], &past["timeControl"]["increment"]), (&json!("time"), &json!(2)));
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
}

#[test]
fn a_pause_a_dialog_the_background_and_another_screen_all_stop_the_clocks() {
    let hold = |on| json!({ "kind": "hold", "on": on });
    let stops = [
        (json!("pause"), vec![json!("resume")]),
        (hold(true), vec![hold(false)]),
        (json!("suspend"), vec![json!("resume")]),
        (json!({ "kind": "open", "page": "settings" }), vec![json!("back"), json!("resume")]),
        (json!("menu"), vec![json!({ "kind": "continue", "mode": "twoPlayer" }), json!("resume")]),
    ];
    for (stop, restart) in stops {
        let app = &mut timed();
        after(10, app.play("5-5")).act(stop.clone());
        let midnight = (stop == "menu").then(|| app.now.uptime + app.now.until_tomorrow);
        assert_eq!(app.alarm(), midnight, "{stop}");
        assert_eq!(clocks(app.reopened().resume("twoPlayer")), json!([60, 110, null]), "{stop}");
        after(1_000, app);
        restart.into_iter().for_each(|action| _ = app.act(action));
        assert_eq!(clocks(after(1, app)), json!([60, 109, "o"]), "{stop}");
    }
}

#[test]
fn after_a_kill_the_match_is_paused_with_the_times_of_its_last_move() {
    let app = &mut timed();
    after(20, after(10, app.play("5-5")).play("5-1")).act("wake");
    let app = &mut app.reopened();
    assert_eq!(app.resume("twoPlayer").status(), "paused");
    assert_eq!(clocks(app), json!([60, 112, null]));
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
