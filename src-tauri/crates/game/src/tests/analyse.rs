//! The analysis board, its tree of moves and its editor.

use serde_json::{Value, json};
use sttt_engine::Engine;
use sttt_rules::Game;

use super::harness::{App, each, game, list, moves_of, stand_in, text_of};
use crate::job::Answer;
use crate::move_tree::MoveTree;

fn go_to(path: &str) -> Value {
    json!({ "kind": "goTo", "path": moves_of(path) })
}

fn place(cell: &str, mark: impl Into<Value>) -> Value {
    json!({ "kind": "place", "move": cell, "mark": mark.into() })
}

/// The tree, with each variation in brackets after the move that it replaces.
fn tree(app: &App) -> String {
    fn spell(line: &Value) -> String {
        let branch = |it: &Value| {
            let others = list(&it["variations"]).iter().map(|line| format!(" ({})", spell(line)));
            it["move"].as_str().unwrap().to_owned() + &others.collect::<String>()
        };
        list(line).iter().map(branch).collect::<Vec<_>>().join(" ")
    }
    spell(&app.screen()["tree"]["main"])
}

fn branched() -> App {
    let mut app = App::new();
    app.import("5-5 5-1 1-9", "analyse").act(go_to("5-5")).play("5-2 2-2");
    app.act(go_to("5-5 5-2")).play("2-3").act(go_to("5-5")).play("5-3");
    app
}

#[test]
fn a_new_move_makes_a_variation_and_a_known_one_follows_it() {
    let mut app = branched();
    let whole = "5-5 5-1 (5-2 2-2 (2-3)) (5-3) 1-9";
    assert_eq!(tree(&app), whole);
    app.act(go_to("5-5")).play("5-2").refuses(go_to("5-5 5-4"), "notAvailable");
    assert_eq!((tree(&app), &app.screen()["tree"]["isVariation"]), (whole.into(), &json!(true)));
    assert_eq!(app.screen()["tree"]["line"], json!(["5-5", "5-2", "2-2"]));
}

#[test]
fn variations_are_copied_and_pasted_with_the_game() {
    let mut app = branched();
    let (text, mut other) = (app.export("game"), App::new());
    assert_eq!(other.import(&text, "analyse").cue_kinds(), ["imported"]);
    assert_eq!((tree(&other), &other.board()["lastMove"]), (tree(&app), &json!("1-9")));
    assert_eq!(other.reopened().view()["people"][0]["hasAnalysis"], true);

    let main_line = json!(["5-5", "5-1", "1-9"]);
    assert_eq!(other.import(&text, "review").screen()["game"], main_line);
    assert_eq!(other.import(&app.export("link"), "review").screen()["game"], main_line);
}

#[test]
fn promoting_makes_the_line_that_is_showing_the_main_one() {
    let mut app = branched();
    app.act(go_to("5-5 5-2 2-3")).act("promote").refuses("promote", "notAvailable");
    assert_eq!(tree(&app), "5-5 5-2 (5-1 1-9) (5-3) 2-3 (2-2)");
}

#[test]
fn deleting_a_move_takes_all_that_follows_it_and_nothing_else() {
    for (path, left) in [
        ("5-5 5-2", "5-5 5-1 (5-3) 1-9"),
        ("5-5 5-2 2-2", "5-5 5-1 (5-2 2-3) (5-3) 1-9"),
        ("5-5 5-1 1-9", "5-5 5-1 (5-2 2-2 (2-3)) (5-3)"),
        ("5-5 5-1", "5-5 5-2 (5-3) 2-2 (2-3)"),
        ("5-5", ""),
    ] {
        let mut app = branched();
        assert_eq!(app.act(go_to(path)).act("deleteMove").marks(), moves_of(path).len() - 1);
        assert_eq!(tree(&app), left);
    }
    branched().act(go_to("")).refuses("deleteMove", "nothingToUndo");
}

#[test]
fn the_tree_and_the_place_in_it_survive_a_kill_and_are_one_persons() {
    let mut app = branched();
    let screen = app.act(go_to("5-5 5-2")).screen().clone();
    assert_eq!(app.reopened().open("analyse"), &screen);
    app.add_person("Bo");
    assert_eq!(app.open("analyse")["tree"]["main"], json!([]));
    assert_eq!(each(&app.view()["people"], "/hasAnalysis"), json!([true, false]));
}

#[test]
fn a_line_too_many_is_refused() {
    let mut app = App::new();
    app.open("analyse");
    let openings = Game::default().position().successors().collect::<Vec<_>>();
    let lines = openings.iter().flat_map(|&(first, next)| {
        next.legal_moves().into_iter().map(move |second| [first, second])
    });
    for (count, [first, second]) in lines.take(MoveTree::LINE_LIMIT + 1).enumerate() {
        app.act(go_to("")).play_all(&[first]);
        match count {
            MoveTree::LINE_LIMIT => app.refuses(app.tap(second), "tooManyLines"),
            _ => app.play_all(&[second]),
        };
    }
}

#[test]
fn values_deepen_and_then_stop_as_they_do_when_hidden_or_in_the_background() {
    let mut app = App::new();
    assert!(app.open("analyse")["evaluation"].is_null());
    let shallow = stand_in::answers(&app.job().unwrap().1).remove(0);
    assert_eq!(list(&app.answer(shallow).screen()["evaluation"]["lines"]).len(), 81);
    assert_eq!(app.act("suspend").job(), None);
    assert_eq!(app.act("wake").guess().screen()["evaluation"]["isFinal"], true);
    assert_eq!(app.job(), None);

    assert!(app.play("5-5").screen()["evaluation"].is_null(), "those were another position's");
    assert_eq!(app.answer(Answer::Failed).job(), None);
    assert_eq!(app.play("5-1").guess().set("showValues", false).job(), None);
    assert!(app.screen()["evaluation"].is_null());
}

#[test]
fn the_chances_follow_the_line_and_a_review_fills_their_gaps() {
    let known =
        |app: &App| list(&app.screen()["chances"]).iter().map(Value::is_number).collect::<Vec<_>>();
    let mut app = App::new();
    assert_eq!(known(app.import("5-5 5-1 1-9", "analyse").guess()), [false, false, false, true]);
    assert_eq!(known(app.guess()), [true; 4]);
    assert_eq!(app.job(), None);

    assert_eq!(known(app.act(go_to("5-5")).play("5-2")), [true, true, false]);
    assert_eq!(known(app.guess()), [true; 3]);
    assert_eq!(app.job(), None, "moves that are played one by one need no review");
    assert_eq!(known(app.set("showValues", false)), [false; 3]);
}

#[test]
fn a_review_brings_its_chances_and_the_end_of_a_game_is_certain() {
    for (result, last) in [("x", 1.0), ("o", 0.0), ("draw", 0.5)] {
        let mut app = App::new();
        app.import(&text_of(game(result).moves()), "review").guess().act("analyse");
        let chances = list(&app.screen()["chances"]);
        assert!(chances.iter().all(Value::is_number));
        assert_eq!((chances.last(), app.job()), (Some(&json!(last)), None));
    }
}

#[test]
fn a_real_search_gives_every_legal_move_a_value() {
    let won = game("x");
    let (_, before) = won.moves().split_last().unwrap();
    let mut app = App::new();
    let screen = app.import(&text_of(before), "analyse").think(&mut Engine::new()).screen();
    let firsts = each(&screen["evaluation"]["lines"], "/moves/0");
    assert_eq!(list(&firsts).len(), list(&screen["board"]["choices"]).len());
    let best = firsts[0].clone();
    assert_eq!(app.act(app.tap(best)).board()["outcome"], "x");
}

#[test]
fn a_review_brings_its_variations_and_one_can_be_copied_and_played_on() {
    let mut app = App::new();
    app.import("5-5 5-1 1-9", "review").act(go_to("5-5")).play("5-2 2-2").act("analyse");
    assert_eq!((tree(&app), app.marks()), ("5-5 5-1 (5-2 2-2) 1-9".into(), 3));
    let text = &app.act(json!({ "kind": "export", "format": "game", "extent": "line" })).cues()[0];
    assert_eq!(text["text"], "1. 5-5 5-2 2. 2-2");
    assert_eq!(app.act("playOn").terms(), json!(["practice", "matchMe", "o"]));
    assert_eq!(app.board()["lastMove"], "2-2");
    assert_eq!(app.act("back").act("back").screen()["kind"], "review");
}

#[test]
fn an_unfinished_match_or_puzzle_cannot_be_analysed() {
    let mut app = App::new();
    app.start("cpu").refuses("analyse", "notAvailable");
    assert_eq!(app.finish("x").act("analyse").marks(), game("x").moves().len());
    app.start_puzzle("daily");
    let grid = app.refuses("analyse", "notAvailable").board()["grid"].clone();
    assert_eq!(app.solve().act("analyse").board()["grid"], grid);
}

#[test]
fn the_editor_says_what_is_impossible_and_hands_over_only_what_is_not() {
    let mut app = App::new();
    app.open("analyse");
    app.act("edit").act(place("5-3", "x"));
    assert_eq!((&app.screen()["toMove"], &app.screen()["forced"]), (&json!("o"), &json!(3)));
    assert!(app.screen()["problem"].is_null());

    assert!(app.act(place("1-1", "x")).screen()["problem"].is_object());
    app.refuses("done", "notAvailable").act(place("1-1", Value::Null));
    assert!(app.act(json!({ "kind": "setTurn", "player": "x" })).screen()["problem"].is_object());
    app.act(json!({ "kind": "setTurn", "player": "o" })).act("done");
    assert_eq!((app.marks(), &app.board()["target"]["forced"]), (1, &json!(3)));
    assert_eq!(&app.reopened().open("analyse")["board"], app.board());
}

#[test]
fn an_editor_that_changed_nothing_leaves_the_tree_alone() {
    let mut app = branched();
    let before = tree(&app);
    assert_eq!(app.act("edit").screen()["isChanged"], false);
    assert_eq!(tree(app.act("done")), before);
    assert_eq!(app.act("edit").act("clear").screen()["isChanged"], true);
    assert_eq!(tree(app.act("back")), before);
}
