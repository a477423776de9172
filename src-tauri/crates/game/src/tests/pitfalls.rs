//! Faults that players have met in other board-game apps.

use serde_json::{Value, json};
use sttt_rules::{BoardState, Slot};

use super::harness::{App, each, game, list, stand_in};

fn two_player_result(case: &str) -> App {
    let mut app = App::new();
    app.act("startTwoPlayer").finish(case);
    app
}

#[test]
fn frozen_game() {
    for (case, cue) in
        [("sent-to-board-just-won", "boardWon"), ("sent-to-board-just-drawn", "boardDrawn")]
    {
        let game = game(case);
        let mut app = App::new();
        app.act("startTwoPlayer");
        let met = game.moves().iter().any(|&mv| {
            let offered = list(&app.board()["choices"]).iter().find(|it| it["move"] == json!(mv));
            let preview = offered.unwrap()["sends"].clone();
            app.play_all(&[mv]);
            assert_eq!(app.board()["target"], preview);
            mv.board == mv.cell && app.cue_kinds() == ["placed", cue]
        });
        assert!(met, "{case}");
        assert!(app.board()["target"]["forced"].is_null());
        assert!(!list(&app.board()["choices"]).is_empty());
    }
}

#[test]
fn missed_ending() {
    let app = two_player_result("draw");
    assert!(app.marks() < 81);
    assert_eq!(app.screen()["status"]["outcome"], "draw");

    let app = two_player_result("won-with-the-last-board");
    assert!(!list(&app.board()["grid"]["boards"]).contains(&Value::Null));
    assert_eq!(list(&app.board()["grid"]["line"]).len(), 3);

    // Every move after the third drawn board is accepted, to the game's own end.
    assert_eq!(two_player_result("line-of-drawn-boards").status(), "over");
}

#[test]
fn board_won_on_its_last_cell() {
    let end = *game("board-won-on-its-last-cell").position();
    let is_won = |board| matches!(end.board_state(board), BoardState::Won(_));
    let board = Slot::ALL.into_iter().find(|&it| end.empty_cells(it).is_empty() && is_won(it));
    let app = two_player_result("board-won-on-its-last-cell");
    let shown = &app.board()["grid"]["boards"][board.unwrap().index()];
    assert!(shown == "x" || shown == "o");
}

#[test]
fn a_draw_that_looks_like_a_win() {
    let app = two_player_result("draw-despite-more-boards");
    assert_ne!(app.screen()["boardsWon"]["x"], app.screen()["boardsWon"]["o"]);
    assert_eq!(app.screen()["status"]["outcome"], "draw");
    assert_eq!(app.board()["grid"]["line"], json!([]));
}

/// Interrupts the current job, and checks that its answer is then dropped.
fn assert_dropped_after(app: &mut App, interrupt: impl Fn(&mut App) -> &mut App) {
    let (id, job) = app.job().unwrap();
    let before = interrupt(app).view().clone();
    assert!(!app.deliver(id, stand_in::answers(&job).remove(0)));
    assert_eq!(app.view(), &before);
}

#[test]
fn stale_cpu_move() {
    let interruptions: [fn(&mut App) -> &mut App; 9] = [
        |app| app.act("undo"),
        |app| app.act("restart"),
        |app| app.act("menu"),
        |app| app.act("pause"),
        |app| app.act("suspend"),
        |app| app.act("startCpu").play("5-5"),
        |app| app.act("undo").play("1-5"),
        |app| app.act("undo").play("5-5"),
        |app| app.act("pause").act("resume"),
    ];
    for interrupt in interruptions {
        assert_dropped_after(App::new().act("startCpu").play("5-5"), interrupt);
    }
}

#[test]
fn stale_hint() {
    let mut app = App::new();
    assert_dropped_after(app.act("startTwoPlayer").act("hint"), |app| app.play("5-5").act("hint"));
    assert_eq!(app.act("undo").finish("x").screen()["status"]["help"]["hint"], false);
}

#[test]
fn hung_cpu() {
    let mut app = App::new();
    app.act("startCpu").play("5-5");
    assert_eq!(app.reopened().resume("cpu").guess().marks(), 2);
    assert_eq!(app.act("menu").resume("cpu").guess().marks(), 2);
}

#[test]
fn undo_into_limbo() {
    let mut app = App::new();
    app.set("side", "o").act("startCpu").play("5-5").refuses("undo", "nothingToUndo");
    assert_eq!((app.marks(), app.status()), (1, "waiting"));
}

#[test]
fn double_tap() {
    let mut app = App::new();
    app.act("startTwoPlayer");
    let (first, second) = (app.tap("5-5"), app.tap("5-1"));
    app.act(first).refuses(second, "outdated");

    // The same number of moves is not the same board.
    let late = app.tap("5-1");
    app.act("undo").play("1-5").refuses(late, "outdated");
}

#[test]
fn lost_game() {
    let game = game("x");
    let mut app = App::new();
    app.act("startCpu");
    for &mv in &game.moves()[..game.moves().len() - 1] {
        let before = app.play_all(&[mv]).screen().clone();
        app = app.reopened();
        assert_eq!(app.resume("cpu").screen(), &before);
    }
}

#[test]
fn counted_twice() {
    let mut app = App::new();
    app.slow_archive = true;
    app.act("startCpu").finish("x");

    let mut app = app.reopened().reopened();
    let id = app.open("history")["matches"][0]["id"].clone();
    app.act(json!({ "kind": "reviewPast", "id": id })).guess().act("back");
    assert_eq!(app.screen()["total"], 1);
    assert_eq!(app.reopened().counted(), 1);
}

#[test]
fn settings_leak() {
    let mut app = App::new();
    let before = app.act("startCpu").play("5-5").job().unwrap().1;
    let mut app = app.act("menu").set("level", "master").set("side", "o").reopened();
    app.resume("cpu");
    assert_eq!(app.terms(), json!(["cpu", "easy", "x"]));
    assert_eq!(app.job().unwrap().1, before);
}

#[test]
fn the_sending_is_random() {
    let mut app = App::new();
    let sends = each(&app.act("startCpu").board()["choices"], "/sends/forced");
    assert_eq!(sends, json!([1, 2, 3, 4, 5, 6, 7, 8, 9].repeat(9)));
    assert_eq!(app.play("5-3").board()["target"], json!({ "boards": [3], "forced": 3 }));
}
