//! Today's three, the wins by length, and the player's own mistakes.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use sttt_coach::{Fault, Puzzle, Verdict};
use sttt_engine::Engine;
use sttt_rules::Game;

use super::harness::{App, count, each, game, list};
use crate::job::Answer;

fn set(win_in: u8) -> Value {
    json!({ "kind": "length", "winIn": win_in })
}

#[test]
fn hints_follow_the_solution_at_every_step() {
    let (mut app, mut engine) = (App::new(), Engine::new());
    for win_in in 2..=7 {
        let members = Puzzle::forced_wins().iter().filter(|puzzle| puzzle.win_in.min(7) == win_in);
        // Each round begins with one that has not been met.
        for _ in members.take(count("STTT_PUZZLES", 2)) {
            let puzzle = app.menu().start_puzzle(set(win_in)).puzzle();
            assert_eq!(puzzle.win_in.min(7), win_in);
            assert_eq!(app.board()["lastMove"], json!(puzzle.last_move));
            for (mv, left) in puzzle.solution.iter().step_by(2).zip((1..=puzzle.win_in).rev()) {
                let goal = json!({ "kind": "win", "moves": puzzle.win_in, "left": left });
                assert_eq!(app.screen()["goal"], goal);
                assert!(app.board()["suggestion"].is_null());
                assert_eq!(app.act("hint").board()["suggestion"], json!(mv));
                app.play_suggestion().think(&mut engine);
            }
            assert_eq!((app.status(), app.cue_kinds()), ("solved", vec!["won"]));
            assert_eq!(app.board()["outcome"], app.screen()["side"]);
        }
    }
}

#[test]
fn every_forced_win_is_in_a_set() {
    let totals = each(&App::new().open("puzzles")["lengths"], "/1/total");
    let sum: u64 = list(&totals)[1..].iter().map(|total| total.as_u64().unwrap()).sum();
    assert_eq!(sum as usize, Puzzle::forced_wins().len());
    let mut app = App::new();
    app.refuses(app.puzzle_action(set(8)), "notAvailable");
}

#[test]
fn a_wrong_or_slower_move_is_shown_and_then_taken_back() {
    let mut app = App::new();
    app.start_puzzle(set(3));
    let [_, _, mv, reply, _] = app.puzzle().solution[..] else {
        panic!("a win in 3 has five moves")
    };
    let sound = app.act("hint").play_suggestion().guess().board().clone();
    for (verdict, status, last_move) in [
        (
            Verdict::Wrong { line: vec![mv, reply], fault: Fault::AllowsEscape { to: None } },
            "wrong",
            reply,
        ),
        (Verdict::Slower { line: vec![mv, reply] }, "slower", mv),
    ] {
        app.play_all(&[mv]);
        app.refuses(app.tap(reply), "notYourTurn").answer(Answer::Verdict(verdict));
        assert_eq!((app.status(), &app.board()["lastMove"]), (status, &json!(last_move)));
        assert_eq!(app.board()["choices"], json!([]));
        assert_eq!(app.screen()["line"]["before"], sound["grid"]);
        assert_eq!(each(&app.screen()["line"]["plies"], "/move"), json!([mv, reply]));
        assert_eq!(app.refuses("hint", "notAvailable").act("undo").board(), &sound);
        assert!(app.screen()["line"].is_null());
    }
    assert_eq!(app.play_all(&[mv]).answer(Answer::Failed).board(), &sound);
    assert_eq!(app.open("puzzles")["lengths"][2][1]["solved"], 0);
}

#[test]
fn a_daily_puzzle_belongs_to_the_day_on_which_it_was_opened() {
    let mut app = App::new();
    let grids = app.open("puzzles")["grids"].clone();
    assert_eq!(app.start_puzzle("daily").board()["grid"], grids[0]);

    app.now.today += 1;
    let next = app.solve().reopened().open("puzzles").clone();
    assert_eq!(next["today"]["solved"], json!([false, false, false]));
    assert_ne!(next["grids"], grids);
    app.now.today -= 1;
    assert_eq!(app.reopened().screen()["today"]["solved"], json!([true, false, false]));
}

#[test]
fn each_of_the_three_leads_to_the_next_that_is_unsolved() {
    let mut app = App::new();
    app.start_puzzle(json!({ "kind": "daily", "place": 1 })).solve();
    assert_eq!(app.start_puzzle("daily").solve().act("next").screen()["daily"], 2);
    assert_eq!(app.solve().screen()["hasNext"], false);
    app.refuses(app.puzzle_action(json!({ "kind": "daily", "place": 3 })), "notAvailable");
}

#[test]
fn any_one_fills_the_day_and_a_full_week_from_monday_earns_a_stamp() {
    let mut app = App::new();
    // 4 January 2027 was a Monday.
    let week_after = |app: &mut App, day: i32| {
        app.now.today = 20_822 + day;
        let puzzles =
            app.start_puzzle(json!({ "kind": "daily", "place": day % 3 })).solve().open("puzzles");
        json!([puzzles["weekday"], puzzles["week"], puzzles["stamps"]])
    };
    let weeks = [0, 1, 2, 3, 4, 5, 6, 8].map(|day| week_after(&mut app, day));
    assert_eq!(weeks[5], json!([5, [true, true, true, true, true, true, false], 0]));
    assert_eq!(weeks[7], json!([1, [false, true, false, false, false, false, false], 1]));
}

#[test]
fn a_mistake_leaves_the_queue_when_it_is_solved_there_and_not_in_the_review() {
    let waiting = |app: &App| app.reopened().open("puzzles")["again"].clone();
    let mut app = App::new();
    app.refuses(app.puzzle_action("again"), "notAvailable")
        .start("cpu")
        .finish("o")
        .act("review")
        .guess();
    assert_eq!(waiting(app.act(json!({ "kind": "tryAgain", "index": 0 })).solve()), 3);

    app.start_puzzle("again");
    let latest = game("o").moves()[(game("o").moves().len() - 1) / 14 * 14];
    assert_eq!(app.screen()["goal"], json!({ "kind": "improve", "on": latest }));
    assert_eq!(waiting(app.solve()), 2);
}

#[test]
fn only_the_last_hundred_mistakes_are_kept() {
    let (mut app, random) = (App::new(), &mut Pcg64Mcg::seed_from_u64(1));
    let mut totals = Vec::new();
    for _ in 0..56 {
        let mut played = Game::default();
        for _ in 0..30 {
            played.play(*played.position().legal_moves().choose(random).unwrap()).unwrap();
        }
        app.start("cpu").play_all(played.moves()).act("resign").guess();
        totals.push(app.mistakes());
    }
    assert!(totals.is_sorted());
    assert_eq!(totals[54..], [100, 100]);
}

#[test]
fn a_move_that_betters_the_mistake_but_is_not_the_best_says_so() {
    let mut app = App::new();
    app.start("cpu").finish("o").guess().start_puzzle("again");
    let board = app.board().clone();
    assert_eq!(
        app.act(app.tap(&board["choices"][0]["move"]))
            .answer(Answer::Verdict(Verdict::Better))
            .status(),
        "better"
    );
    assert_eq!(app.act("undo").board(), &board);
}

#[test]
fn puzzles_left_open_over_midnight_shows_the_new_daily_one() {
    let mut app = App::new();
    app.paced = true;
    let daily = app.open("puzzles")["grids"].clone();
    let until_tomorrow = app.now.until_tomorrow;
    app.now.today += 1;
    app.wait(until_tomorrow);
    assert_ne!(app.screen()["grids"], daily);
}
