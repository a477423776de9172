//! Each person's rating: what moves it, how it settles, and where it comes from after an upgrade.

use serde_json::{Value, json};
use sttt_engine::Strength;

use super::fixture::disk;
use super::harness::{App, each, game, list};
use crate::rating::{MatchResult, Rating};

fn ratings(app: &App) -> Value {
    each(&app.reopened().open("statistics")["ratings"], "/value")
}

fn after(result: &str) -> Value {
    ratings(App::new().act("startCpu").finish(result))
}

#[test]
fn the_result_shows_the_rating_move_and_statistics_keeps_each_step() {
    let mut app = App::new();
    assert!(app.view()["people"][0]["rating"].is_null());
    let [first, second] = ["x", "o"]
        .map(|it| app.act("startCpu").finish(it).screen()["status"]["reward"]["rating"].clone());
    assert_eq!((&first["before"], &second["before"]), (&Value::Null, &first["after"]));
    assert!(second["after"].as_u64() < first["after"].as_u64());
    assert_eq!(ratings(&app), json!([first["after"], second["after"]]));
    let shown = json!({ "value": second["after"], "provisional": true });
    assert_eq!(app.view()["people"][0]["rating"], shown);
}

#[test]
fn a_win_with_help_is_a_draw_and_resigning_is_a_loss() {
    assert_eq!(
        ratings(App::new().act("startCpu").play("1-1").act("undo").finish("x")),
        after("draw")
    );
    assert_eq!(ratings(App::new().act("startCpu").act("resign")), after("o"));
    assert_ne!(after("draw"), after("x"));
}

#[test]
fn two_players_and_practice_are_not_rated() {
    let mut app = App::new();
    assert!(app.act("startTwoPlayer").finish("x").screen()["status"]["reward"]["rating"].is_null());
    app.import("5-5 5-1", "playOn").act("resign");
    assert_eq!(ratings(&app), json!([]));
}

#[test]
fn dropping_a_match_after_ten_moves_of_ones_own_is_a_loss_for_the_rating_alone() {
    for (moves, expected) in [(18, json!([])), (19, after("o"))] {
        for way in ["restart", "startCpu"] {
            let mut app = App::new();
            app.act("startCpu").play_all(&game("x").moves()[..moves]);
            assert_eq!(app.screen()["ratedLoss"], moves == 19);
            assert_eq!(app.reopened().screen()["unfinished"][0]["ratedLoss"], moves == 19);
            assert_eq!(ratings(app.act("menu").act("startTwoPlayer").resume("cpu")), json!([]));
            assert_eq!(ratings(app.act(way)), expected);
            assert_eq!(app.counted(), 0);
        }
    }
}

#[test]
fn a_hidden_rating_is_in_no_frame_and_goes_on_being_kept() {
    let mut app = App::new();
    app.set("showRating", false).act("startCpu").finish("x");
    assert!(app.screen()["status"]["reward"]["rating"].is_null());
    assert!(app.view()["people"][0]["rating"].is_null());
    assert_eq!(ratings(&app), json!([]));
    assert_eq!(ratings(app.set("showRating", true)), after("x"));
}

#[test]
fn it_settles_after_a_dozen_even_matches_and_then_moves_in_small_steps() {
    let mut app = App::new();
    for result in ["x", "o"].repeat(10) {
        app.act("startCpu").finish(result);
        app = app.reopened();
    }
    let statistics = app.open("statistics");
    assert_eq!(statistics["rating"]["provisional"], false);
    let values: Vec<_> =
        list(&statistics["ratings"]).iter().map(|it| it["value"].as_i64().unwrap()).collect();
    assert!(values[15..].windows(2).all(|pair| (10..40).contains(&pair[0].abs_diff(pair[1]))));
    assert!(statistics["monthChange"].is_i64());

    app.now.timestamp += 31 * 24 * 60 * 60;
    assert!(app.act("menu").open("statistics")["monthChange"].is_null());
    let rating =
        app.act("startCpu").finish("x").screen()["status"]["reward"]["rating"]["after"].clone();
    assert_eq!(app.open("statistics")["monthChange"], rating.as_i64().unwrap() - values[19]);
}

#[test]
fn a_long_run_of_one_result_keeps_the_rating_whole_and_its_trail_short() {
    for result in [MatchResult::Win, MatchResult::Loss] {
        let mut rating = Rating::default();
        for _ in 0..5_000 {
            rating.add(rating.opponent(), result);
            assert!(rating.is_possible());
        }
        let end = if result == MatchResult::Win { Strength::MAX } else { Strength::MIN };
        assert_eq!(rating.opponent(), end);
    }
    let mut app = App::new();
    for _ in 0..125 {
        app.act("startCpu").act("resign");
    }
    let trail = ratings(&app);
    assert_eq!((list(&trail).len(), &trail[0]), (120, &after("o")[0]));
}

#[test]
fn an_upgraded_person_keeps_their_level_and_is_rated_from_their_history() {
    let mut app = App::on(disk("saves-v1"));
    assert_eq!(app.view()["settings"]["matchMe"], false);
    assert_eq!(app.view()["settings"]["strength"], 1_190);

    // They beat Beginner with a hint, and then lost to Medium.
    let mut same = App::new();
    same.set("level", "beginner").act("startCpu").finish("draw");
    same.set("level", "medium").act("startCpu").finish("o");
    assert_eq!(ratings(&app), ratings(&same));
    assert_eq!(each(&app.open("opponents")["levels"], "/medal"), json!([false; 6].to_vec()));
}

#[test]
fn a_backup_with_later_matches_brings_the_rating_up_to_date_once() {
    let mut app = App::new();
    let mut elsewhere = app.act("startCpu").finish("x").reopened();
    for result in ["x", "o", "draw"] {
        elsewhere.act("startCpu").finish(result);
    }
    let restore = json!({ "kind": "restore", "text": elsewhere.act("backUp").cues()[0]["text"] });
    assert_eq!(ratings(app.act(restore.clone()).act(restore)), ratings(&elsewhere));
}
