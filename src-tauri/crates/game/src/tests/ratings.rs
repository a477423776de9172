//! Each person's rating: what moves it, and how it settles.

use serde_json::{Value, json};
use sttt_engine::Strength;

use super::harness::{App, each, game, list};
use crate::{MatchResult, Rating};

fn ratings(app: &App) -> Value {
    each(&app.reopened().open("statistics")["ratings"], "/value")
}

fn after(result: &str) -> Value {
    ratings(App::new().start("cpu").finish(result))
}

#[test]
fn the_result_shows_the_rating_move_and_statistics_keeps_each_step() {
    let mut app = App::new();
    assert!(app.view()["people"][0]["rating"].is_null());
    let [first, second] = ["x", "o"]
        .map(|it| app.start("cpu").finish(it).screen()["status"]["rewards"][0]["rating"].clone());
    assert_eq!((&first["before"], &second["before"]), (&Value::Null, &first["after"]));
    assert!(second["after"].as_u64() < first["after"].as_u64());
    assert_eq!(ratings(&app), json!([first["after"], second["after"]]));
    let shown = json!({ "value": second["after"], "provisional": true });
    assert_eq!(app.view()["people"][0]["rating"], shown);
}

#[test]
fn a_win_with_help_is_a_draw_and_resigning_is_a_loss() {
    assert_eq!(ratings(App::new().start("cpu").play("1-1").act("undo").finish("x")), after("draw"));
    assert_eq!(ratings(App::new().start("cpu").play("5-5").act("resign")), after("o"));
    assert_ne!(after("draw"), after("x"));
}

#[test]
fn two_players_and_practice_are_not_rated() {
    let mut app = App::new();
    assert!(
        app.start("twoPlayer").finish("x").screen()["status"]["rewards"][0]["rating"].is_null()
    );
    app.import("5-5 5-1", "playOn").play("1-1").act("resign");
    assert_eq!(ratings(&app), json!([]));
}

#[test]
fn dropping_a_match_after_ten_moves_of_ones_own_is_a_loss_for_the_rating_alone() {
    for (moves, expected) in [(18, json!([])), (19, after("o"))] {
        for way in [json!("restart"), json!({ "kind": "start", "what": { "kind": "cpu" } })] {
            let mut app = App::new();
            app.start("cpu").play_all(&game("x").moves()[..moves]);
            assert_eq!(app.screen()["ratedLoss"], moves == 19);
            assert_eq!(app.reopened().screen()["unfinished"][0]["ratedLoss"], moves == 19);
            assert_eq!(ratings(app.menu().start("twoPlayer").resume("cpu")), json!([]));
            assert_eq!(ratings(app.act(way)), expected);
            assert_eq!(app.counted(), 0);
        }
    }
}

#[test]
fn undo_does_not_make_dropping_it_free() {
    let mut app = App::new();
    app.start("cpu").play_all(&game("x").moves()[..20]);
    for _ in 0..10 {
        assert_eq!(app.act("undo").screen()["ratedLoss"], true);
    }
    assert_eq!(ratings(app.reopened().resume("cpu").act("restart")), after("o"));
}

#[test]
fn a_hidden_rating_is_in_no_frame_and_goes_on_being_kept() {
    let mut app = App::new();
    app.set("showRating", false).start("cpu").finish("x");
    assert!(app.screen()["status"]["rewards"][0]["rating"].is_null());
    assert!(app.view()["people"][0]["rating"].is_null());
    assert_eq!(ratings(&app), json!([]));
    assert_eq!(ratings(app.set("showRating", true)), after("x"));
}

#[test]
fn it_settles_after_a_dozen_even_matches_and_then_moves_in_small_steps() {
    let mut app = App::new();
    for result in ["x", "o"].repeat(10) {
        app.start("cpu").finish(result);
        app = app.reopened();
    }
    let statistics = app.open("statistics");
    assert_eq!(statistics["rating"]["provisional"], false);
    let values: Vec<_> =
        list(&statistics["ratings"]).iter().map(|it| it["value"].as_i64().unwrap()).collect();
    assert!(values[15..].windows(2).all(|pair| (10..40).contains(&pair[0].abs_diff(pair[1]))));
    assert!(statistics["monthChange"].is_i64());

    app.now.timestamp += 31 * 24 * 60 * 60;
    assert!(app.menu().open("statistics")["monthChange"].is_null());
    let rating =
        app.start("cpu").finish("x").screen()["status"]["rewards"][0]["rating"]["after"].clone();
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
        app.start("cpu").play("5-5").act("resign");
    }
    let trail = ratings(&app);
    assert_eq!((list(&trail).len(), &trail[0]), (120, &after("o")[0]));
}

#[test]
fn a_match_played_with_the_wrong_year_set_misdates_no_other() {
    let (mut app, mut dates) = (App::new(), Vec::new());
    for timestamp in [1_800_000_000, 4_102_444_800, 1_800_100_000] {
        app.now.timestamp = timestamp;
        dates.push(app.start("cpu").finish("x").now.timestamp);
    }
    assert_eq!(each(&app.reopened().open("statistics")["ratings"], "/at"), json!(dates));
}
