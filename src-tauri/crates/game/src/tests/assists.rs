//! Hints and undo.

use serde_json::json;
use sttt_engine::Engine;

use super::harness::{App, game, list};

#[test]
fn undo_against_the_cpu_goes_back_to_the_players_turn() {
    let mut app = App::new();
    app.act("startCpu").refuses("undo", "nothingToUndo").play("5-5 5-1");
    let before = app.board().clone();
    app.play("1-2 2-3").act("undo");
    assert_eq!(app.cue_kinds(), ["undone"]);
    assert_eq!(app.board(), &before);
    assert_eq!(app.reopened().resume("cpu").board(), &before);
}

#[test]
fn undo_works_while_the_cpu_thinks() {
    let mut app = App::new();
    app.act("startCpu").play("5-5 5-1 1-2").act("undo");
    assert_eq!((app.marks(), app.status(), app.job()), (2, "waiting", None));
}

#[test]
fn undo_between_two_players_takes_back_one_move() {
    let mut app = App::new();
    app.act("startTwoPlayer").play("5-5 5-1 1-2");
    assert_eq!(app.act("undo").marks(), 2);
    assert_eq!(app.act("undo").marks(), 1);
}

#[test]
fn a_hint_is_the_best_move_even_against_beginner() {
    let won = game("x");
    let mut app = App::new();
    app.set("level", "beginner").act("startCpu").play_all(&won.moves()[..won.moves().len() - 1]);
    assert_eq!(app.act("hint").status(), "findingHint");
    app.think(&mut Engine::new());
    assert_eq!((app.status(), app.cue_kinds()), ("hint", vec!["hinted"]));
    assert!(list(&app.board()["highlight"]["cells"]).contains(&app.board()["suggestion"]));
    assert_eq!(app.play_suggestion().screen()["status"]["outcome"], "x");
}

#[test]
fn a_hint_is_found_once_and_goes_with_the_next_move() {
    let mut app = App::new();
    app.act("startCpu").act("hint").guess().act("hint");
    assert_eq!((app.cue_kinds(), app.job()), (vec!["hinted"], None));
    app.play("5-5").refuses("hint", "notYourTurn");
    assert!(app.board()["suggestion"].is_null());
}

#[test]
fn a_hint_can_be_asked_for_from_the_pause() {
    let mut app = App::new();
    assert_eq!(app.act("startTwoPlayer").act("pause").act("hint").guess().status(), "hint");
}

#[test]
fn help_is_remembered_across_a_relaunch_but_not_a_restart() {
    let help = |app: &mut App| app.finish("x").screen()["status"]["help"].clone();
    let mut app = App::new();
    app.act("startCpu").act("hint").guess();
    assert_eq!(help(app.reopened().resume("cpu")), json!({ "hint": true, "undo": false }));
    app.act("restart").play("1-1").act("undo");
    assert_eq!(help(app.reopened().resume("cpu")), json!({ "hint": false, "undo": true }));
}

#[test]
fn the_switch_turns_off_help_between_two_players_only() {
    let mut app = App::new();
    app.set("assists", false).act("startTwoPlayer").play("5-5");
    assert_eq!(app.screen()["assists"], false);
    app.refuses("undo", "assistsOff").refuses("hint", "assistsOff");
    app.act("startCpu").play("5-5").act("undo").act("hint");
    assert_eq!(app.screen()["assists"], true);
}

#[test]
fn a_nudge_gives_the_idea_without_the_move_and_counts_as_a_hint() {
    let mut app = App::new();
    assert_eq!(app.act("startCpu").act("nudge").guess().status(), "idea");
    assert!(app.board()["suggestion"].is_null());
    let help = app.reopened().resume("cpu").finish("x").screen()["status"]["help"].clone();
    assert_eq!(help["hint"], true);
    assert_eq!(app.act("hint").job(), None);
    assert_eq!(app.act("nudge").status(), "hint");
}
