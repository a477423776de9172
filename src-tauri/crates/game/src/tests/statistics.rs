//! Totals, streaks, points and level suggestions.

use serde_json::{Value, json};

use super::harness::{App, each, list};

/// Plays a match as X against the CPU, and returns its reward.
fn reward(app: &mut App, level: &str, result: &str) -> Value {
    app.set_level(level).start("cpu").finish(result).screen()["status"]["rewards"][0].clone()
}

fn tally(app: &mut App, level: &str) -> Value {
    list(&app.open("statistics")["rivals"]).iter().find(|it| it[0] == level).unwrap()[1].clone()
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
            "wins": wins, "draws": draws, "losses": losses, "winsWithHelp": 0,
            "winningStreak": 0, "losingStreak": losses, "bestStreak": wins,
        })
    };
    assert_eq!(tally(&mut app, "easy"), expected(2, 1, 0));
    assert_eq!(tally(&mut app, "hard"), expected(1, 0, 1));
    assert_eq!(tally(&mut app, "master"), expected(0, 0, 0));
    assert_eq!(app.screen()["overall"], expected(3, 1, 1));
    assert_eq!(
        each(&app.screen()["recent"], "/result"),
        json!(["win", "win", "win", "draw", "loss"])
    );
    assert_eq!(app.screen()["empty"], false);
}

#[test]
fn a_win_as_o_is_a_win() {
    let mut app = App::new();
    app.set_level("easy").set("side", "o").start("cpu").finish("o");
    assert_eq!(tally(&mut app, "easy")["wins"], 1);
}

#[test]
fn match_me_and_any_strength_have_rows_of_their_own_and_earn_no_medal() {
    let mut app = App::new();
    (0..3).for_each(|_| _ = app.start("cpu").finish("x"));
    app.set("opponent", json!({ "kind": "anyStrength", "strength": 1_190 }));
    let statistics = app.start("cpu").finish("x").open("statistics");
    let rivals = each(&statistics["rivals"], "/0");
    assert_eq!(list(&rivals)[..3], ["matchMe", "anyStrength", "beginner"]);
    assert_eq!(each(&statistics["rivals"], "/1/wins"), json!([3, 1, 0, 0, 0, 0, 0, 0]));
    assert_eq!(each(&statistics["scale"], "/medal"), json!([false; 6].to_vec()));
}

#[test]
fn the_chart_holds_the_last_twenty_results() {
    let mut app = App::new();
    reward(&mut app, "easy", "draw");
    (0..19).for_each(|_| _ = app.start("cpu").play("5-5").act("resign"));
    reward(&mut app, "easy", "x");
    let results = each(&app.open("statistics")["recent"], "/result");
    assert_eq!(results, json!([vec!["loss"; 19], vec!["win"]].concat()));
}

#[test]
fn help_halves_the_points_and_marks_only_wins() {
    let mut app = App::new();
    for (result, points) in [("x", 10), ("draw", 4), ("o", 2)] {
        app.set_level("easy").start("cpu").play("1-1").act("undo").finish(result);
        assert_eq!(app.screen()["status"]["rewards"][0]["points"], points);
    }
    assert_eq!(tally(&mut app, "easy")["winsWithHelp"], 1);
}

#[test]
fn points_grow_with_the_cpu_and_the_result() {
    let points = |level, result| reward(&mut App::new(), level, result)["points"].clone();
    let levels = ["beginner", "easy", "medium", "hard", "expert", "master"];
    assert_eq!(levels.map(|level| points(level, "x")), [10, 20, 40, 60, 90, 150]);
    assert_eq!(["draw", "o"].map(|result| points("easy", result)), [8, 4]);
}

#[test]
fn each_rank_takes_more_points_than_the_last() {
    let mut app = App::new();
    for (cpu, ranked_up, rank) in [
        ("easy", false, json!({ "number": 1, "points": 20, "needed": 40 })),
        ("easy", true, json!({ "number": 2, "points": 0, "needed": 60 })),
        ("master", true, json!({ "number": 4, "points": 10, "needed": 100 })),
    ] {
        let reward = reward(&mut app, cpu, "x");
        assert_eq!((&reward["rankedUp"], &reward["rank"]), (&json!(ranked_up), &rank));
        assert_eq!(app.reopened().view()["people"][0]["rank"], rank);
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
    app.start("twoPlayer").finish("x");
    reward(&mut app, "hard", "x");
    app.start("cpu").play("5-5").people("resetStatistics");

    let mut app = app.reopened();
    assert_eq!(app.view()["settings"]["lineup"]["score"], json!({ "wins": [0, 0], "draws": 0 }));
    let mut blank = App::new().open("statistics").clone();
    (blank["history"], blank["scale"][3]["medal"]) = (json!(2), json!(true));
    assert_eq!(app.open("statistics"), &blank);
    assert_eq!(app.view()["people"][0]["matches"], 2, "removing them would take these");
    assert_eq!(app.open("history")["total"], 2);
    assert_eq!(app.resume("cpu").marks(), 1);
    assert_eq!(app.view()["settings"]["opponent"]["level"], "hard");
}
