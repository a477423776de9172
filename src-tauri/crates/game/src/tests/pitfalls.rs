//! Faults that players have met in other board-game apps.

use serde_json::json;

use super::harness::{App, each, game, list, stand_in};

#[test]
fn a_move_that_closes_the_board_it_sends_to_gives_a_free_move() {
    for (case, cue) in
        [("sent-to-board-just-won", "boardWon"), ("sent-to-board-just-drawn", "boardDrawn")]
    {
        let game = game(case);
        let mut app = App::new();
        app.start("twoPlayer");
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
fn more_boards_do_not_make_a_draw_a_win() {
    let mut app = App::new();
    app.start("twoPlayer").finish("draw-despite-more-boards");
    let [x, o] = app.boards_won();
    assert_ne!(x, o);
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
fn a_cpu_move_that_is_no_longer_wanted_is_dropped() {
    let interruptions: [fn(&mut App) -> &mut App; 9] = [
        |app| app.act("undo"),
        |app| app.act("restart"),
        |app| app.menu(),
        |app| app.act("pause"),
        |app| app.act("suspend"),
        |app| app.start("cpu").play("5-5"),
        |app| app.act("undo").play("1-5"),
        |app| app.act("undo").play("5-5"),
        |app| app.act("pause").act("resume"),
    ];
    for interrupt in interruptions {
        assert_dropped_after(App::new().start("cpu").play("5-5"), interrupt);
    }
}

#[test]
fn a_hint_that_is_no_longer_wanted_is_dropped() {
    let mut app = App::new();
    assert_dropped_after(app.start("twoPlayer").act("hint"), |app| app.play("5-5").act("hint"));
    assert_eq!(app.act("undo").finish("x").screen()["status"]["help"]["hint"], false);
}

#[test]
fn the_cpu_moves_in_a_match_that_was_left_on_its_turn() {
    let mut app = App::new();
    app.start("cpu").play("5-5");
    assert_eq!(app.reopened().resume("cpu").guess().marks(), 2);
    assert_eq!(app.menu().resume("cpu").guess().marks(), 2);
}

#[test]
fn the_cpus_opening_move_cannot_be_taken_back() {
    let mut app = App::new();
    app.set("side", "o").start("cpu").play("5-5").refuses("undo", "nothingToUndo");
    assert_eq!((app.marks(), app.status()), (1, "waiting"));
}

#[test]
fn a_tap_on_a_board_that_has_since_changed_is_refused() {
    let mut app = App::new();
    app.start("twoPlayer");
    let (first, second) = (app.tap("5-5"), app.tap("5-1"));
    app.act(first).refuses(second, "outdated");

    // The same number of moves is not the same board.
    let late = app.tap("5-1");
    app.act("undo").play("1-5").refuses(late, "outdated");
}

#[test]
fn a_kill_after_any_move_loses_nothing() {
    let game = game("x");
    let mut app = App::new();
    app.start("cpu");
    for &mv in &game.moves()[..game.moves().len() - 1] {
        let before = app.play_all(&[mv]).screen().clone();
        app = app.reopened();
        assert_eq!(app.resume("cpu").screen(), &before);
    }
}

#[test]
fn no_setting_changes_a_match_under_way() {
    let mut app = App::new();
    let before = app.start("cpu").play("5-5").job().unwrap().1;
    let mut app = app.menu().set_level("master").set("side", "o").reopened();
    app.resume("cpu");
    assert_eq!(app.terms(), json!(["cpu", "matchMe", "x"]));
    assert_eq!(app.job().unwrap().1, before);
}

#[test]
fn each_cell_says_where_it_sends() {
    let mut app = App::new();
    let sends = each(&app.start("cpu").board()["choices"], "/sends/forced");
    assert_eq!(sends, json!([1, 2, 3, 4, 5, 6, 7, 8, 9].repeat(9)));
    assert_eq!(app.play("5-3").board()["target"], json!({ "boards": [3], "forced": 3 }));
}
