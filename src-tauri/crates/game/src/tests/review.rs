//! Reviewing a game, trying other moves in it, and playing on from it.

use serde_json::{Value, json};
use sttt_coach::{Fault, Highlight, Outlook};
use sttt_engine::Engine;
use sttt_rules::{Outcome, Player, Slot, notation};

use super::harness::stand_in::{self, BLUNDER_EVERY};
use super::harness::{App, each, game, list, text_of};
use crate::job::{Answer, Job};

fn try_again(index: usize) -> Value {
    json!({ "kind": "tryAgain", "index": index })
}

/// The review of a lost match, before any answer.
fn reviewing() -> App {
    let mut app = App::new();
    app.start("cpu").refuses("review", "notAvailable").finish("o").act("review");
    app
}

fn answer_once(app: &mut App) -> &mut App {
    app.answer(stand_in::answers(&app.job().unwrap().1).remove(0))
}

fn step(place: usize) -> Value {
    json!({ "kind": "step", "place": place })
}

/// The index of each move in the story.
fn story_moves(app: &App) -> Vec<usize> {
    let steps = list(&app.screen()["story"]["steps"]);
    steps.iter().filter_map(|step| Some(step["index"].as_u64()? as usize)).collect()
}

/// Answers with a review in which X is winning until the move at `index`, and then lost.
fn lose_a_win_at(app: &mut App, index: usize) -> &mut App {
    let outlook = |moves| {
        let (x_chances, winner) = if moves <= index { (1.0, Player::X) } else { (0.0, Player::O) };
        Outlook { x_chances, proven: Some(Outcome::Win(winner)), win_within: None }
    };
    for answer in stand_in::answers(&app.job().unwrap().1) {
        let Answer::Reviewed(mut review) = answer else { panic!("a review answers move by move") };
        (review.before, review.after) = (outlook(review.index), outlook(review.index + 1));
        app.answer(Answer::Reviewed(review));
    }
    app
}

fn mistakes(app: &App) -> Value {
    app.reopened().mistakes().into()
}

#[test]
fn results_stream_in_and_scrubbing_does_not_disturb_them() {
    let mut app = reviewing();
    let total = game("o").moves().len();
    assert_eq!(app.screen()["chances"], json!(vec![Value::Null; total + 1]));
    let job = answer_once(&mut app).job();
    assert_eq!(app.screen()["moves"][0]["index"], total - 1);
    assert!(app.screen()["accuracy"].is_null());

    app.seek(3).refuses(json!({ "kind": "goTo", "path": ["5-5", "1-1"] }), "notAvailable");
    assert_eq!((app.marks(), app.job()), (3, job));
    assert!(app.guess().screen()["accuracy"].is_object());
    assert_eq!(app.job(), None);
    assert_eq!(app.act("back").status(), "over");
}

#[test]
fn opening_one_game_twice_misses_none_of_its_review() {
    let mut app = App::new();
    let job = answer_once(app.import("5-5 5-1", "review")).job();
    assert_eq!(app.import("5-5 5-1", "review").job(), job);
    let last = stand_in::answers(&job.unwrap().1).remove(1);
    assert_eq!(each(&app.answer(last).screen()["moves"], "/index"), json!([0, 1]));
}

#[test]
fn the_background_stops_a_review_and_any_action_wakes_it() {
    for action in [json!("wake"), json!({ "kind": "goTo", "path": [] })] {
        let mut app = App::new();
        assert_eq!(app.import("5-5 5-1", "review").act("suspend").job(), None);
        assert!(app.act(action).guess().screen()["accuracy"].is_object());
    }
}

#[test]
fn a_failed_review_rests_until_the_player_does_something() {
    let mut app = App::new();
    assert_eq!(app.import("5-5 5-1", "review").answer(Answer::Failed).job(), None);
    assert!(app.seek(1).guess().screen()["accuracy"].is_object());
}

#[test]
fn other_moves_can_be_tried_with_the_engines_view_of_them() {
    let mut app = App::new();
    app.import("5-5 5-1 1-9", "review").guess().seek(1).refuses("undo", "nothingToUndo");
    app.play("5-2").guess();
    assert_eq!((&app.screen()["at"], &app.screen()["tried"]), (&json!(1), &json!(1)));
    assert_eq!(app.screen()["advice"]["best"], "2-1");
    assert_eq!(app.board()["suggestion"], "2-1");

    assert!(app.play("2-3").screen()["advice"].is_null());
    assert_eq!(app.act("undo").marks(), 2);
    assert_eq!(app.seek(3).board()["lastMove"], "1-9");
    assert_eq!(app.screen()["tried"], 0);
}

#[test]
fn playing_the_games_own_next_move_stays_in_the_game() {
    let mut app = App::new();
    app.import("5-5 5-1 1-9", "review").guess().seek(1).play("5-1");
    assert_eq!((&app.screen()["at"], &app.screen()["tried"]), (&json!(2), &json!(0)));
}

#[test]
fn a_review_opens_on_its_story_which_says_what_lost_the_match() {
    let mut app = reviewing();
    assert!(app.refuses(step(1), "notAvailable").screen()["story"].is_null());
    let story = lose_a_win_at(&mut app, 14).screen()["story"].clone();
    assert_eq!(each(&story["steps"], "/kind"), json!(["gist", "decidingMove", "mistake"]));
    assert_eq!(story["card"]["gist"], json!({ "kind": "wasWinning", "player": "x", "times": 1 }));
    assert_eq!(app.board()["choices"], json!([]));

    let card = app.act(step(1)).screen()["story"]["card"].clone();
    assert_eq!(
        (&card["damage"]["kind"], &card["review"]["index"]),
        (&json!("turnedWinToLoss"), &json!(14))
    );
    assert_eq!(app.act(try_again(14)).act("back").screen()["story"]["place"], 1);
    app.refuses(step(3), "notAvailable").act("study");
    assert_eq!((&app.screen()["story"], &app.screen()["subject"]), (&Value::Null, &card["review"]));
    assert_eq!(app.act(step(0)).marks(), game("o").moves().len());
}

#[test]
fn one_press_goes_back_to_play_on_from_a_lost_win() {
    let mut app = reviewing();
    assert_eq!(lose_a_win_at(&mut app, 14).screen()["story"]["lostWin"], 14);
    assert_eq!(app.act("playOn").marks(), 14);
    assert_eq!(app.terms(), json!(["practice", "matchMe", "x"]));
}

#[test]
fn dealt_moves_are_left_out() {
    let mut app = App::new();
    let text = format!("[Dealt \"16\"] {}", text_of(game("o").moves()));
    lose_a_win_at(app.import(&text, "review"), 14);
    assert_eq!(app.screen()["moves"][0]["index"], 16);
    assert!(!story_moves(&app).is_empty() && story_moves(&app).iter().all(|&index| index >= 16));
    assert!(app.seek(15).screen()["subject"].is_null());
    assert_eq!(app.seek(17).screen()["subject"]["index"], 16);
}

#[test]
fn the_games_own_next_move_is_not_taken_for_the_better_one() {
    // O's first move sends X back to board 5, to play the cell that would have been better for O.
    let mut app = App::new();
    for answer in stand_in::answers(&app.import("1-5 5-5 5-1", "review").job().unwrap().1) {
        let Answer::Reviewed(mut review) = answer else { panic!("a review answers move by move") };
        if review.index == 1 {
            (review.best, review.fault) = ("5-1".parse().unwrap(), Some(Fault::NoCrispFault));
        }
        app.answer(Answer::Reviewed(review));
    }
    app.seek(2).play("5-1");
    assert_eq!((&app.screen()["at"], &app.screen()["tried"]), (&json!(3), &json!(0)));
}

#[test]
fn a_real_review_finds_a_fault_that_can_be_tried_again() {
    let whole = game("x");
    let from = whole.moves().len() - 8;
    let text = format!(
        "[Position \"{}\"]\n\n{}",
        whole.positions()[from],
        text_of(&whole.moves()[from..])
    );
    let (mut app, mut engine) = (App::new(), Engine::new());
    app.import(&text, "review").think(&mut engine);
    let index = list(&app.screen()["moves"]).iter().position(|it| !it["fault"].is_null()).unwrap();
    let fault = app.screen()["moves"][index].clone();
    app.seek(index + 1);
    assert_eq!(app.board()["suggestion"], fault["best"]);
    let offered = each(&app.board()["choices"], "/move");
    let legal = whole.positions()[from + index + 1].legal_moves();
    assert!(legal.iter().all(|mv| list(&offered).contains(&json!(mv))));
    let choice = |app: &App| {
        list(&app.board()["choices"]).iter().find(|it| it["move"] == fault["best"]).cloned()
    };
    let in_its_place = choice(&app).expect("the better move can be chosen");
    assert_eq!(choice(app.seek(index)), Some(in_its_place));
    app.seek(index + 1);

    app.act(try_again(index));
    assert_eq!(app.screen()["goal"], json!({ "kind": "improve", "on": fault["played"] }));
    assert_eq!(app.act(app.tap(&fault["played"])).think(&mut engine).status(), "wrong");
    app.act("undo");
    assert_eq!(app.act(app.tap(&fault["best"])).think(&mut engine).status(), "solved");
    assert_eq!(app.act("back").screen()["at"], index + 1);

    // Tapping the better move plays it in the fault's place, for the same side.
    app.act(app.tap(&fault["best"]));
    assert_eq!((&app.screen()["at"], &app.screen()["tried"]), (&json!(index), &json!(1)));
    assert_eq!(app.cues()[0]["player"], fault["player"]);
}

#[test]
fn a_move_without_a_fault_is_lit_only_if_it_was_the_best_and_did_not_win() {
    let mut app = reviewing();
    let lit = Highlight { cells: Vec::new(), boards: Slot::ALL.to_vec() };
    for answer in stand_in::answers(&app.job().unwrap().1) {
        let Answer::Reviewed(mut review) = answer else { panic!("a review answers move by move") };
        (review.fault, review.reason_highlight) = (None, lit.clone());
        app.answer(Answer::Reviewed(review));
    }
    let total = game("o").moves().len();
    let last = &app.screen()["moves"][total - 1];
    assert_eq!(last["best"], last["played"]);

    let unlit = Highlight::default();
    for (moves, highlight) in [(2, &lit), (BLUNDER_EVERY + 1, &unlit), (total, &unlit)] {
        assert_eq!(app.seek(moves).board()["highlight"], json!(highlight));
        assert!(app.board()["suggestion"].is_null());
    }
}

#[test]
fn only_a_reviewed_move_with_a_better_one_can_be_tried_again() {
    let mut app = reviewing();
    app.refuses(try_again(0), "notAvailable").guess();
    app.refuses(try_again(1), "notAvailable").refuses(try_again(99), "notAvailable");
    assert_eq!(app.act(try_again(BLUNDER_EVERY)).marks(), BLUNDER_EVERY);
    assert_eq!(app.screen()["source"], "retry");
}

#[test]
fn only_the_players_own_mistakes_are_kept_and_each_once() {
    let mut app = reviewing();
    let (own, told) = (3, story_moves(app.guess()));
    assert!(!told.is_empty() && told.iter().all(|&it| app.screen()["moves"][it]["player"] == "x"));
    assert_eq!(mistakes(&app), own);
    assert_eq!(story_moves(app.act("back").act("review")), told);
    assert_eq!(mistakes(&app), own);
    assert_eq!(mistakes(app.import(&text_of(game("x").moves()), "review").guess()), own);
}

#[test]
fn moves_that_practice_was_given_are_nobodys_mistakes() {
    let whole = game("x");
    let mut app = App::new();
    app.import(&text_of(&whole.moves()[..whole.moves().len() - 1]), "playOn").finish("x");
    let grades = each(&app.act("review").guess().screen()["moves"], "/grade");
    assert_eq!(list(&grades).last().unwrap(), "best");
    assert_eq!(mistakes(&app), 0);
}

#[test]
fn playing_on_is_outside_the_statistics_and_the_history() {
    let mut app = reviewing();
    assert_eq!(app.refusal("playOn")["why"]["kind"], "gameOver");
    let before = app.set_level("hard").guess().reopened().belongings();
    app.seek(5).act("playOn");
    assert_eq!(app.terms(), json!(["practice", "matchMe", "x"]));
    assert_eq!(app.screen()["given"], 5);

    app.refuses("undo", "nothingToUndo").play_all(&game("o").moves()[5..9]);
    assert_eq!(app.act("restart").marks(), 5);
    assert!(app.finish("o").screen()["status"]["rewards"][0].is_null());
    assert_eq!(app.reopened().belongings(), before);
    assert_eq!(app.act("back").screen()["kind"], "review");
}

#[test]
fn the_view_names_the_practice_that_playing_on_would_replace() {
    let mut app = App::new();
    assert_eq!(app.import("5-5 5-1", "review").view()["practice"], json!([]));
    assert_eq!(app.act("playOn").play("1-1").view()["practice"], json!([]));
    assert_eq!(app.act("back").view()["practice"][0]["moves"], 3);
}

#[test]
fn a_match_is_reviewed_as_it_ends_and_not_twice() {
    let mut app = App::new();
    assert_eq!(app.start("cpu").finish("o").mistakes(), 0);
    assert_eq!(app.guess().mistakes(), 3);
    assert_eq!((app.job(), app.reopened().job()), (None, None));
    assert!(app.act("review").screen()["accuracy"]["x"].is_number());
    assert_eq!(app.job(), None);
}

#[test]
fn that_review_gives_way_to_other_thinking_and_resumes_after_a_kill() {
    let mut app = App::new();
    let (_, review) = app.start("cpu").finish("o").job().unwrap();
    app.act("playAgain").play("5-5");
    assert!(matches!(app.job(), Some((_, Job::CpuMove { .. }))));
    assert_eq!(app.guess().job().unwrap().1, review);
    assert_eq!(app.act("suspend").job(), None);

    let mut app = app.reopened();
    assert_eq!((app.job().unwrap().1, mistakes(&app)), (review, json!(0)));
    assert_eq!(mistakes(app.guess()), 3);
}

#[test]
fn a_review_that_nobody_asked_for_fails_without_a_word_and_for_good() {
    let mut app = App::new();
    app.start("cpu").finish("o").answer(Answer::Failed);
    assert_eq!((app.notices(), app.job(), app.reopened().job()), (&json!([]), None, None));
}

#[test]
fn a_fault_comes_with_both_lines_from_the_position_before_it() {
    let mut app = reviewing();
    let before = app.guess().seek(BLUNDER_EVERY).board()["grid"].clone();
    assert!(app.screen()["lines"].is_null());
    let screen = app.seek(BLUNDER_EVERY + 1).screen();
    let (lines, review) = (&screen["lines"], &screen["moves"][BLUNDER_EVERY]);
    for (line, first) in [("played", "played"), ("better", "best")] {
        assert_eq!(
            (&lines[line]["before"], &lines[line]["plies"][0]["move"]),
            (&before, &review[first])
        );
    }
    assert_eq!(lines["played"]["plies"][0]["grid"], screen["board"]["grid"]);
}

#[test]
fn playing_on_at_a_blunder_begins_before_it() {
    let mut app = reviewing();
    assert_eq!(app.guess().seek(15).act("playOn").marks(), 14);
    assert_eq!(app.act("back").seek(14).act("playOn").marks(), 14);
}

#[test]
fn going_back_from_the_better_move_or_from_others_finds_the_same_place() {
    let mut app = reviewing();
    let board = app.guess().seek(15).board().clone();
    app.play_suggestion();
    app.act(app.tap(&app.board()["choices"][0]["move"]));
    assert_eq!(app.act("undo").act("undo").board(), &board);
    assert_eq!(app.screen()["at"], 15);
    assert_eq!(list(&app.screen()["tree"]["main"][14]["variations"][0]).len(), 2);
}

#[test]
fn the_line_that_is_showing_can_be_copied_as_well_as_the_game() {
    let mut app = App::new();
    app.import("5-5 5-1 1-9", "review").seek(1).play("5-2");
    for (extent, moves) in [("line", "5-5 5-2"), ("game", "5-5 5-1 1-9")] {
        let text = app.act(json!({ "kind": "export", "format": "game", "extent": extent })).cues()
            [0]["text"]
            .clone();
        assert_eq!(text_of(notation::read(text.as_str().unwrap()).unwrap().game.moves()), moves);
    }
}

#[test]
fn a_review_that_fails_on_the_screen_is_begun_again_in_the_background() {
    let mut app = reviewing();
    let (failed, job) = app.job().unwrap();
    let (again, same) = app.answer(Answer::Failed).job().unwrap();
    assert!(again != failed && same == job);
}

#[test]
fn a_review_in_the_background_shows_as_it_comes_on_a_screen_that_has_gaps() {
    let (mut stalled, mut analysing) = (reviewing(), reviewing());
    analysing.act("analyse");
    for app in [&mut stalled, &mut analysing] {
        let (id, job) = app.answer(Answer::Failed).job().unwrap();
        let before = app.screen().clone();
        assert!(app.deliver(id, stand_in::answers(&job).remove(0)));
        assert_ne!(app.screen(), &before);
    }
}

#[test]
fn an_unfinished_match_by_link_gets_no_values_however_it_is_opened() {
    let mut app = App::new();
    app.start(json!({ "kind": "link", "side": "x", "friend": "Bo" })).play("5-5").act("send");
    let (id, copy) = (app.screen()["id"].clone(), app.export("game"));
    for purpose in ["review", "analyse"] {
        assert_eq!(app.import(&copy, purpose).screen()["isWithheld"], true);
        assert_eq!(app.refuses("playOn", "notAvailable").job(), None);
    }
    assert_eq!(app.play("5-1").job(), None);
    assert!(app.import("5-1", "analyse").job().is_some());

    app.start(json!({ "kind": "resume", "id": id })).act("resign");
    assert_eq!(app.import(&copy, "analyse").screen()["isWithheld"], false);
}
