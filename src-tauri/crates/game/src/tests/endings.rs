//! Matches that end off the board.

use serde_json::{Value, json};

use super::harness::{App, each, game};
use crate::job::Job;

const NO_LINE_LEFT: &str =
    "o.xox.o.x/..o.oxxxo/xxoxoxxox/..ox.oo.o/oxoxoxxox/.oo..o.xo/...xxxox./oo.xoxo.x/xoxxoxoxo o -";

fn ending(of: &Value) -> Value {
    json!([of["outcome"], of["cause"]])
}

#[test]
fn the_result_the_history_the_review_and_the_export_all_say_how_a_match_ended() {
    let endings = [
        ("resign", json!(["x", "resignation"]), "resignation", "1-0"),
        ("agreeDraw", json!(["draw", "agreement"]), "agreement", "½-½"),
    ];
    for (action, expected, termination, result) in endings {
        let mut app = App::new();
        app.start("twoPlayer").play("5-5 5-1 1-2").act("pause").act(action);
        assert_eq!(ending(&app.screen()["status"]), expected);
        assert_eq!((&app.board()["outcome"], &app.board()["choices"]), (&json!(null), &json!([])));
        assert_eq!(app.board()["target"]["boards"], json!([]));
        app.refuses(app.tap("2-2"), "illegal").refuses("resign", "notAvailable");
        app.refuses("undo", "notAvailable");

        let mut app = app.reopened();
        assert_eq!(app.screen()["unfinished"], json!([]));
        let past = app.open("history")["matches"][0].clone();
        assert_eq!(ending(&past), expected);
        app.act(json!({ "kind": "review", "id": past["id"] }));
        assert_eq!(ending(&app.screen()["ending"]), expected);

        let text = app.export("game");
        let tags = format!("[Termination \"{termination}\"]\n[Result \"{result}\"]");
        assert_eq!(text, format!("{tags}\n\n1. 5-5 5-1 2. 1-2 {result}"));
        app.menu().import(&text, "review");
        assert_eq!(ending(&app.screen()["ending"]), expected);
    }
}

#[test]
fn a_match_that_ends_on_the_board_says_so_too() {
    let mut app = App::new();
    app.start("cpu").finish("x").start("cpu").finish("draw");
    assert_eq!(each(&app.open("history")["matches"], "/cause"), json!(["allClosed", "line"]));
}

#[test]
fn a_termination_that_contradicts_the_result_is_not_shown() {
    let mut app = App::new();
    app.import("[Termination \"agreement\"]\n\n1. 5-5 5-1 1-0", "review");
    assert!(app.screen()["ending"].is_null());
}

#[test]
fn against_the_cpu_the_person_resigns_on_either_turn_and_it_is_a_loss() {
    for moves in [10, 11] {
        let mut app = App::new();
        app.start("cpu").play_all(&game("x").moves()[..moves]).act("resign");
        assert_eq!(app.cue_kinds(), ["lost"]);
        assert!(matches!(app.job(), Some((_, Job::Review { .. }))), "the CPU thinks no more");
        assert_eq!(app.screen()["status"]["rewards"][0]["points"], 4);
        assert_eq!(app.open("statistics")["overall"]["losses"], 1);
    }
}

#[test]
fn between_two_players_either_can_resign_on_either_turn() {
    for (moves, side, winner) in [("5-5", "x", "o"), ("5-5", "o", "x"), ("5-5 5-1", "o", "x")] {
        let mut app = App::new();
        app.start("twoPlayer").play(moves).act(json!({ "kind": "resign", "side": side }));
        assert_eq!(ending(&app.screen()["status"]), json!([winner, "resignation"]));
    }
    let for_the_cpu = json!({ "kind": "resign", "side": "o" });
    App::new().start("cpu").play("5-5").refuses(for_the_cpu, "notAvailable");
}

#[test]
fn giving_up_early_earns_no_points() {
    let mut app = App::new();
    app.start("cpu").play("5-5").act("resign").start("twoPlayer").play("5-5").act("agreeDraw");
    assert_eq!((app.counted(), &app.screen()["rank"]["points"]), (2, &json!(0)));
}

#[test]
fn the_cpu_agrees_a_draw_only_when_neither_side_has_a_line_left() {
    let mut app = App::new();
    app.start("cpu").play("5-5 5-1").refuses("agreeDraw", "notAvailable");
    assert_eq!(app.screen()["noLineLeft"], false);

    app.import(NO_LINE_LEFT, "playOn");
    assert_eq!((&app.screen()["noLineLeft"], app.status()), (&json!(true), "waiting"));
    assert!(app.board()["outcome"].is_null());
    app.act(app.tap(&app.board()["choices"][0]["move"])).act("agreeDraw");
    assert_eq!(ending(&app.screen()["status"]), json!(["draw", "noLineLeft"]));
    assert!(app.export("game").contains("[Termination \"no line left\"]"));
    for format in ["game", "link"] {
        let pasted = App::new().import(&app.export(format), "review").screen()["ending"].clone();
        assert_eq!(ending(&pasted), json!(["draw", "noLineLeft"]));
    }
    assert_eq!(app.counted(), 0);
}

#[test]
fn no_line_is_said_to_be_left_in_a_game_that_is_still_won() {
    for label in ["x", "o"] {
        let mut app = App::new();
        app.start("twoPlayer");
        for &mv in game(label).moves() {
            assert_eq!(app.play_all(&[mv]).screen()["noLineLeft"], false);
        }
    }
}
