//! Totals, streaks, points and level suggestions.

use serde_json::{Value, json};

use super::harness::{App, each, list};

/// Plays a match as X against the CPU, and returns its reward.
fn reward(app: &mut App, level: &str, result: &str) -> Value {
    app.set("level", level).act("startCpu").finish(result).screen()["status"]["reward"].clone()
}

fn tally(app: &mut App, level: &str) -> Value {
    list(&app.open("statistics")["levels"]).iter().find(|it| it[0] == level).unwrap()[1].clone()
}

#[test]
fn results_and_streaks_are_kept_for_each_level_and_overall() {
    let mut app = App::new();
    for (level, result) in
        [("easy", "x"), ("hard", "x"), ("easy", "x"), ("easy", "draw"), ("hard", "o")]
    {
        reward(&mut app, level, result);
    }
    let mut app = app.reopened();
    let expected = |wins, draws, losses| {
        json!({
            "wins": wins, "draws": draws, "losses": losses, "assistedWins": 0,
            "winningStreak": 0, "losingStreak": losses, "bestStreak": wins,
        })
    };
    assert_eq!(tally(&mut app, "easy"), expected(2, 1, 0));
    assert_eq!(tally(&mut app, "hard"), expected(1, 0, 1));
    assert_eq!(tally(&mut app, "master"), expected(0, 0, 0));
    assert_eq!(app.screen()["overall"], expected(3, 1, 1));
    assert_eq!(
        each(&app.screen()["recent"], "/fate"),
        json!(["win", "win", "win", "draw", "loss"])
    );
    assert_eq!(app.screen()["empty"], false);
}

#[test]
fn a_win_as_o_is_a_win() {
    let mut app = App::new();
    app.set("side", "o").act("startCpu").finish("o");
    assert_eq!(tally(&mut app, "easy")["wins"], 1);
}

#[test]
fn the_chart_holds_the_last_twenty_results() {
    let mut app = App::new();
    reward(&mut app, "easy", "o");
    let old = |fate| json!({ "level": "hard", "fate": fate });
    let full = [vec![old("draw")], vec![old("win"); 19]].concat();
    app.disk.edit("save.json", "/people/0/statistics/recent", json!(full));
    let mut app = app.reopened();
    reward(&mut app, "easy", "o");
    let fates = each(&app.open("statistics")["recent"], "/fate");
    assert_eq!(fates, json!([vec!["win"; 19], vec!["loss"]].concat()));
}

#[test]
fn help_halves_the_points_and_marks_only_wins() {
    let mut app = App::new();
    for (result, points) in [("x", 10), ("draw", 4), ("o", 2)] {
        app.set("level", "easy").act("startCpu").play("1-1").act("undo").finish(result);
        assert_eq!(app.screen()["status"]["reward"]["points"], points);
    }
    assert_eq!(tally(&mut app, "easy")["assistedWins"], 1);
}

#[test]
fn points_grow_with_the_cpu_and_the_result() {
    let points = |level, result| reward(&mut App::new(), level, result)["points"].clone();
    let levels = ["beginner", "easy", "medium", "hard", "expert", "master"];
    assert_eq!(levels.map(|level| points(level, "x")), [10, 20, 40, 60, 90, 150]);
    assert_eq!(["draw", "o"].map(|result| points("easy", result)), [8, 4]);
}

#[test]
fn each_player_level_takes_more_points_than_the_last() {
    let mut app = App::new();
    for (cpu, levelled_up, rank) in [
        ("easy", false, json!({ "level": 1, "points": 20, "needed": 40 })),
        ("easy", true, json!({ "level": 2, "points": 0, "needed": 60 })),
        ("master", true, json!({ "level": 4, "points": 10, "needed": 100 })),
    ] {
        let reward = reward(&mut app, cpu, "x");
        assert_eq!((&reward["levelledUp"], &reward["rank"]), (&json!(levelled_up), &rank));
        assert_eq!(app.reopened().screen()["rank"], rank);
    }
}

#[test]
fn three_in_a_row_suggest_the_next_level_if_there_is_one() {
    for (level, result, third) in [
        ("medium", "x", json!("hard")),
        ("medium", "o", json!("easy")),
        ("master", "x", json!(null)),
        ("beginner", "o", json!(null)),
    ] {
        let mut app = App::new();
        let suggestions = [(); 3].map(|()| reward(&mut app, level, result)["suggestion"].clone());
        assert_eq!(suggestions, [Value::Null, Value::Null, third]);
    }
}

#[test]
fn a_reset_forgets_the_totals_and_nothing_else() {
    let mut app = App::new();
    app.act("startTwoPlayer").finish("x");
    reward(&mut app, "hard", "x");
    app.act("startCpu").play("5-5").act("resetStatistics");

    let mut app = app.reopened();
    assert_eq!(app.screen()["pair"], json!({ "wins": [0, 0], "draws": 0 }));
    assert_eq!(app.open("statistics"), App::new().open("statistics"));
    assert_eq!(app.open("history")["total"], 2);
    assert_eq!(app.resume("cpu").marks(), 1);
    assert_eq!(app.view()["settings"]["level"], "hard");
}
