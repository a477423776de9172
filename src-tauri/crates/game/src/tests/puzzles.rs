//! The daily puzzle, the sets, and the player's own mistakes.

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
    json!({ "kind": "set", "winIn": win_in })
}

#[test]
fn hints_follow_the_solution_at_every_step() {
    let (mut app, mut engine) = (App::new(), Engine::new());
    for win_in in 2..=7 {
        app.start_puzzle(set(win_in));
        let members = Puzzle::forced_wins().iter().filter(|puzzle| puzzle.win_in.min(7) == win_in);
        for puzzle in members.take(count("STTT_PUZZLES", 2)) {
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
            app.act("next");
        }
    }
}

#[test]
fn every_forced_win_is_in_a_set() {
    let totals = each(&App::new().open("puzzles")["sets"], "/1/total");
    let sum: u64 = list(&totals)[1..].iter().map(|total| total.as_u64().unwrap()).sum();
    assert_eq!(sum as usize, Puzzle::forced_wins().len());
    let mut app = App::new();
    app.refuses(app.puzzle_action(set(8)), "notAvailable");
}

#[test]
fn a_set_opens_at_its_first_unsolved_puzzle() {
    let mut app = App::new();
    app.start_puzzle(set(2)).act("next").solve();
    let mut app = app.reopened();
    assert_eq!(app.open("puzzles")["sets"][1][1]["solved"], 1);
    assert_eq!(app.start_puzzle(set(2)).screen()["number"], 1);
    assert_eq!(app.solve().act("next").screen()["number"], 3);
    assert_eq!(app.start_puzzle(set(2)).screen()["number"], 3);
}

#[test]
fn a_wrong_or_slower_move_is_shown_and_then_taken_back() {
    let puzzle = Puzzle::forced_wins().iter().find(|puzzle| puzzle.win_in == 3).unwrap();
    let [_, _, mv, reply, _] = puzzle.solution[..] else { panic!("a win in 3 has five moves") };
    let mut app = App::new();
    let start = app.start_puzzle(set(3)).board().clone();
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
    assert_eq!(app.act("restart").board(), &start);
    assert_eq!(app.screen()["set"]["solved"], 0);
}

#[test]
fn the_daily_puzzle_belongs_to_the_day_on_which_it_was_opened() {
    let mut app = App::new();
    let daily = app.open("puzzles")["daily"].clone();
    app.start_puzzle("daily");
    assert_eq!(app.board()["grid"], daily["grid"]);

    app.now.today += 1;
    let next = app.solve().reopened().open("puzzles")["daily"].clone();
    assert_eq!(next["solved"], false);
    assert_ne!(next["grid"], daily["grid"]);
    app.now.today -= 1;
    assert_eq!(app.reopened().open("puzzles")["daily"]["solved"], true);
}

#[test]
fn a_mistake_is_solved_in_its_set_and_not_by_trying_again() {
    let solved = |app: &App| app.reopened().open("puzzles")["mistakes"]["solved"].clone();
    let mut app = App::new();
    app.refuses(app.puzzle_action("mistakes"), "notAvailable")
        .start("cpu")
        .finish("o")
        .act("review")
        .guess();
    assert_eq!(solved(app.act(json!({ "kind": "tryAgain", "index": 0 })).solve()), 0);

    app.start_puzzle("mistakes");
    let latest = game("o").moves()[(game("o").moves().len() - 1) / 14 * 14];
    assert_eq!(app.screen()["goal"], json!({ "kind": "improve", "on": latest }));
    assert_eq!(solved(app.solve()), 1);
    assert_eq!(app.start_puzzle("mistakes").screen()["number"], 2);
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
        totals.push(app.open("puzzles")["mistakes"]["total"].as_u64().unwrap());
    }
    assert!(totals.is_sorted());
    assert_eq!(totals[54..], [100, 100]);
}

#[test]
fn a_move_that_betters_the_mistake_but_is_not_the_best_says_so() {
    let mut app = App::new();
    app.start("cpu").finish("o").guess().start_puzzle("mistakes");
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
    let daily = app.open("puzzles")["daily"].clone();
    let until_tomorrow = app.now.until_tomorrow;
    app.now.today += 1;
    app.wait(until_tomorrow);
    assert_ne!(app.screen()["daily"]["grid"], daily["grid"]);
}
