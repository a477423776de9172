//! Hints and undo.

use serde_json::json;
use sttt_engine::Engine;

use super::harness::{App, each, game, list};
use super::people::family;

#[test]
fn undo_against_the_cpu_goes_back_to_the_players_turn() {
    let mut app = App::new();
    app.start("cpu").refuses("undo", "nothingToUndo").play("5-5 5-1");
    let before = app.board().clone();
    app.play("1-2 2-3").act("undo");
    assert_eq!(app.cue_kinds(), ["undone"]);
    assert_eq!(app.board(), &before);
    assert_eq!(app.reopened().resume("cpu").board(), &before);
}

#[test]
fn undo_works_while_the_cpu_thinks() {
    let mut app = App::new();
    app.start("cpu").play("5-5 5-1 1-2").act("undo");
    assert_eq!((app.marks(), app.status(), app.job()), (2, "waiting", None));
}

#[test]
fn undo_between_two_players_takes_back_one_move() {
    let mut app = App::new();
    app.start("twoPlayer").play("5-5 5-1 1-2");
    assert_eq!(app.act("undo").marks(), 2);
    assert_eq!(app.act("undo").marks(), 1);
}

#[test]
fn face_to_face_each_takes_back_their_own_move_and_the_help_is_theirs() {
    let undo = |side| json!({ "kind": "undo", "side": side });
    let (mut app, ..) = family();
    app.start("twoPlayer").play("5-5").refuses(undo("o"), "nothingToUndo").play("5-1");
    assert_eq!(app.act(undo("x")).marks(), 0);
    let rewards = &app.finish("x").screen()["status"]["rewards"];
    assert_eq!(each(rewards, "/points"), json!([5, 10]));

    app.start("cpu").play("5-5 5-1").refuses(undo("o"), "helpOff");
}

#[test]
fn a_hint_gives_the_idea_and_then_the_best_move_even_against_beginner() {
    let won = game("x");
    let mut app = App::new();
    app.set_level("beginner").start("cpu").play_all(&won.moves()[..won.moves().len() - 1]);
    assert_eq!(app.act("hint").status(), "findingHint");
    app.think(&mut Engine::new());
    assert_eq!((app.status(), app.cue_kinds()), ("idea", vec!["hinted"]));
    assert!(app.board()["suggestion"].is_null());

    assert_eq!(app.act("hint").status(), "hint");
    assert!(list(&app.board()["highlight"]["cells"]).contains(&app.board()["suggestion"]));
    assert_eq!(app.play_suggestion().screen()["status"]["outcome"], "x");
}

#[test]
fn a_hint_is_found_once_and_goes_with_the_next_move() {
    let mut app = App::new();
    app.start("cpu").act("hint").guess().act("hint");
    assert_eq!((app.cue_kinds(), app.job()), (vec!["hinted"], None));
    app.play("5-5").refuses("hint", "notYourTurn");
    assert!(app.board()["suggestion"].is_null());
}

#[test]
fn the_idea_comes_first_after_a_pause_or_an_impatient_second_tap() {
    for between in [&["pause", "resume"][..], &["suspend", "resume"]] {
        let mut app = App::new();
        app.start("cpu").act("hint").guess();
        between.iter().for_each(|&action| _ = app.act(action));
        assert_eq!(app.act("hint").guess().status(), "idea");
    }
    assert_eq!(App::new().start("cpu").act("hint").act("hint").guess().status(), "idea");
}

#[test]
fn both_steps_of_a_hint_can_be_asked_for_from_the_pause() {
    let mut app = App::new();
    assert_eq!(app.start("twoPlayer").act("pause").act("hint").guess().status(), "idea");
    assert_eq!(app.act("pause").act("hint").status(), "hint");
}

#[test]
fn help_is_remembered_across_a_relaunch_but_not_a_restart() {
    let help = |app: &mut App| app.finish("x").screen()["status"]["help"].clone();
    let mut app = App::new();
    app.start("cpu").act("hint").guess().play_all(&game("x").moves()[..1]);
    assert_eq!(
        help(app.reopened().resume("cpu")),
        json!({ "hint": true, "undo": false, "net": false })
    );
    app.act("restart").play("1-1").act("undo").play_all(&game("x").moves()[..1]);
    assert_eq!(
        help(app.reopened().resume("cpu")),
        json!({ "hint": false, "undo": true, "net": false })
    );
}

#[test]
fn help_belongs_to_a_seat() {
    let (mut app, ..) = family();
    app.set("seat", json!({ "place": 0, "set": { "help": false } })).start("twoPlayer");
    assert_eq!(app.screen()["hasHelp"], json!({ "x": false, "o": true }));
    app.refuses("hint", "helpOff").play("5-5").refuses("undo", "nothingToUndo");
    assert_eq!(app.screen()["canUndo"], json!({ "x": false, "o": false }));
    assert_eq!(app.play("5-1 1-2").act("undo").marks(), 1, "the other's reply goes too");

    app.act("restart").play_all(&game("x").moves()[..1]).act("hint").guess().finish("x");
    assert_eq!(each(&app.screen()["status"]["rewards"], "/points"), json!([10, 5]));
    assert_eq!(app.act("playAgain").screen()["hasHelp"], json!({ "x": true, "o": false }));
    app.start("cpu").act("hint");
}

#[test]
fn help_can_be_turned_off_against_the_cpu_alone() {
    let mut app = App::new();
    app.set("cpuHelp", false).start("cpu").play("5-5 5-1");
    app.refuses("hint", "helpOff").refuses("undo", "helpOff");
    app.start("twoPlayer").act("hint");
}
