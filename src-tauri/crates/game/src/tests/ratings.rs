//! Each person's rating: what moves it, and how it settles.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use sttt_engine::Strength;

use super::harness::{App, each, game, list};
use crate::{MatchResult, Rating};

fn ratings(app: &App) -> Value {
    each(&app.reopened().open("statistics")["ratings"], "/value")
}

/// Someone whose next result is the first to show a rating.
fn one_short() -> App {
    let mut app = App::new();
    for result in ["x", "o"].repeat(2) {
        app.start("cpu").finish(result);
    }
    app
}

fn rating_after(results: &[(u16, MatchResult)]) -> Rating {
    let mut rating = Rating::default();
    results.iter().for_each(|&(against, it)| rating.add(Strength::new(against).unwrap(), it));
    rating
}

fn after(result: &str) -> Value {
    ratings(one_short().start("cpu").finish(result))
}

#[test]
fn from_the_fifth_result_the_rating_is_shown_and_statistics_keeps_each_step() {
    let mut app = one_short();
    assert!(app.screen()["status"]["rewards"][0]["rating"].is_null());
    assert!(app.view()["people"][0]["rating"].is_null());
    assert!(app.reopened().open("statistics")["rating"].is_null());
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
    assert_eq!(
        ratings(one_short().start("cpu").play("1-1").act("undo").finish("x")),
        after("draw")
    );
    assert_eq!(ratings(one_short().start("cpu").play("5-5").act("resign")), after("o"));
    assert_ne!(after("draw"), after("x"));
}

#[test]
fn two_players_and_practice_are_not_rated() {
    let mut app = one_short();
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
            let mut app = one_short();
            app.start("cpu").play_all(&game("x").moves()[..moves]);
            assert_eq!(app.screen()["ratedLoss"], moves == 19);
            assert_eq!(app.reopened().screen()["unfinished"][0]["ratedLoss"], moves == 19);
            assert_eq!(ratings(app.menu().start("twoPlayer").resume("cpu")), json!([]));
            assert_eq!(ratings(app.act(way)), expected);
            assert_eq!(app.counted(), 4);
        }
    }
}

#[test]
fn undo_does_not_make_dropping_it_free() {
    let mut app = one_short();
    app.start("cpu").play_all(&game("x").moves()[..20]);
    for _ in 0..10 {
        assert_eq!(app.act("undo").screen()["ratedLoss"], true);
    }
    assert_eq!(ratings(app.reopened().resume("cpu").act("restart")), after("o"));
}

#[test]
fn a_hidden_rating_is_in_no_frame_and_goes_on_being_kept() {
    let mut app = one_short();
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
    assert!(values[11..].windows(2).all(|pair| (10..40).contains(&pair[0].abs_diff(pair[1]))));
    assert!(statistics["monthChange"].is_i64());

    app.now.timestamp += 31 * 24 * 60 * 60;
    assert!(app.menu().open("statistics")["monthChange"].is_null());
    let rating =
        app.start("cpu").finish("x").screen()["status"]["rewards"][0]["rating"]["after"].clone();
    assert_eq!(app.open("statistics")["monthChange"], rating.as_i64().unwrap() - values[15]);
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
    let mut app = one_short();
    for _ in 0..125 {
        app.start("cpu").play("5-5").act("resign");
    }
    let trail = ratings(&app);
    assert_eq!((list(&trail).len(), &trail[0]), (116, &after("o")[0]));
}

#[test]
fn a_match_played_with_the_wrong_year_set_misdates_no_other() {
    let (mut app, mut dates) = (one_short(), Vec::new());
    for timestamp in [1_800_000_000, 4_102_444_800, 1_800_100_000] {
        app.now.timestamp = timestamp;
        dates.push(app.start("cpu").finish("x").now.timestamp);
    }
    assert_eq!(each(&app.reopened().open("statistics")["ratings"], "/at"), json!(dates));
}

#[test]
fn it_is_never_far_above_the_strongest_that_was_beaten_or_held() {
    use MatchResult::{Draw, Loss, Win};
    assert_eq!(rating_after(&[(550, Win); 5]).value(), Some(850));
    assert_eq!(rating_after(&[(2_000, Loss); 5]).value(), Some(600));
    let mut random = Pcg64Mcg::seed_from_u64(0);
    for _ in 0..40 {
        let (mut rating, top) = (Rating::default(), random.random_range(300..=2_000));
        for _ in 0..100 {
            let result = [Loss, Draw, Win][random.random_range(0..12).min(2)];
            rating.add(Strength::new(random.random_range(300..=top)).unwrap(), result);
            assert!(rating.is_possible() && rating.value() <= Some(top + 300), "{rating:?}");
        }
    }
}

#[test]
fn wins_over_far_weaker_opponents_neither_settle_it_nor_move_it_once_it_has() {
    use MatchResult::{Loss, Win};
    let (easy, even) = ([(400, Win); 100], [(1_000, Win), (1_000, Loss)].repeat(10));
    let unsure = rating_after(&easy);
    assert_eq!((unsure.value(), unsure.is_provisional()), (Some(700), true));

    let settled = rating_after(&[&easy[..], &even].concat());
    assert!(!settled.is_provisional() && settled.value().unwrap().abs_diff(1_000) < 50);
    assert_eq!(rating_after(&[&easy[..], &even, &easy].concat()), settled);
}

/// The targets of `sttt-lab match-me`, with results drawn from the Elo curve in place of games.
#[test]
fn match_me_finds_a_newcomer_in_twelve_matches_and_then_gives_them_even_ones() {
    const RUNS: u32 = 100;
    let mut random = Pcg64Mcg::seed_from_u64(0);
    for truth in (400..=1_800).step_by(200) {
        let (mut found, mut points) = (0, 0.0);
        for _ in 0..RUNS {
            let mut rating = Rating::default();
            for number in 1..=24 {
                let lead = f64::from(truth) - f64::from(rating.opponent().get());
                let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
                // A quarter of even games are drawn.
                let wins = expected - expected * (1.0 - expected) / 2.0;
                let (result, scored) = match random.random::<f64>() {
                    roll if roll < wins => (MatchResult::Win, 1.0),
                    roll if roll < 2.0 * expected - wins => (MatchResult::Draw, 0.5),
                    _ => (MatchResult::Loss, 0.0),
                };
                rating.add(rating.opponent(), result);
                match number {
                    12 => found += u32::from(rating.value().unwrap().abs_diff(truth) <= 200),
                    13.. => points += scored,
                    _ => {}
                }
            }
        }
        let score = points / f64::from(12 * RUNS);
        assert!(10 * found >= 9 * RUNS && (0.4..=0.6).contains(&score), "{truth}: {found} {score}");
    }
}
