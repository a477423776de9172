//! Starting, playing, pausing, restarting and ending a match.

use serde_json::json;

use super::harness::{App, each, game, list};
use crate::job::Answer;

#[test]
fn the_app_opens_on_an_empty_menu_and_writes_nothing() {
    let app = App::new();
    assert_eq!(app.screen()["kind"], "menu");
    assert_eq!(app.screen()["unfinished"], json!([]));
    assert_eq!(app.screen()["newcomer"], true);
    assert_eq!(app.notices(), &json!([]));
    assert!(app.disk.files().is_empty());
}

#[test]
fn a_first_match_is_as_x_against_easy() {
    let mut app = App::new();
    app.act("startCpu");
    assert_eq!(app.terms(), json!(["cpu", "easy", "x"]));
    assert_eq!(list(&app.board()["choices"]).len(), 81);
    assert_eq!((app.status(), app.job()), ("waiting", None));

    app.play("5-3");
    assert_eq!(app.cues(), [json!({ "kind": "placed", "player": "x", "move": "5-3" })]);
    assert_eq!(app.board()["lastMove"], "5-3");
    assert_eq!(app.board()["choices"], json!([]));
    assert_eq!(app.status(), "cpuThinking");
    app.refuses(app.tap("3-1"), "notYourTurn");
}

#[test]
fn the_cpu_opens_when_the_player_is_o() {
    let mut app = App::new();
    app.set("side", "o").act("startCpu").guess();
    assert_eq!((app.marks(), app.status()), (1, "waiting"));
    assert_eq!(app.board()["toMove"], "o");
}

#[test]
fn each_match_seeds_its_cpu_afresh_and_keeps_that_seed() {
    let job = |app: &App| app.job().unwrap().1;
    let mut app = App::new();
    let first = job(app.set("side", "o").act("startCpu"));
    assert_eq!(job(app.reopened().resume("cpu")), first);
    assert_ne!(job(app.act("restart")), first);
}

#[test]
fn an_illegal_move_is_refused_with_the_rule_that_it_breaks() {
    let mut app = App::new();
    app.act("startTwoPlayer").play("5-5");
    let why = |app: &mut App, mv| app.refusal(app.tap(mv))["why"].clone();
    assert_eq!(why(&mut app, "5-5"), json!({ "kind": "cellTaken" }));
    assert_eq!(why(&mut app, "4-4"), json!({ "kind": "wrongBoard", "player": "o", "required": 5 }));
    app.play("5-1 1-5 5-2 2-5 5-3 3-5");
    assert_eq!(why(&mut app, "5-9"), json!({ "kind": "boardClosed", "board": 5 }));
}

#[test]
fn a_won_board_is_announced_and_counted() {
    let mut app = App::new();
    app.act("startTwoPlayer").play("5-5 5-1 1-5 5-2 2-5 5-3");
    assert_eq!(app.cues()[1], json!({ "kind": "boardWon", "player": "o", "board": 5 }));
    assert_eq!(app.screen()["boardsWon"], json!({ "x": 0, "o": 1 }));
    assert_eq!(app.board()["grid"]["boards"][4], "o");
}

#[test]
fn a_pause_stops_both_sides_until_it_is_over() {
    let mut app = App::new();
    app.act("startCpu").refuses("resume", "notAvailable").act("pause");
    assert_eq!(app.board()["choices"], json!([]));
    app.refuses(app.tap("5-5"), "paused").act("resume").play("5-5").act("pause");
    assert_eq!((app.status(), app.job()), ("paused", None));
    app.refuses("undo", "paused").act("resume").guess();
    assert_eq!(app.marks(), 2);
}

#[test]
fn the_background_pauses_a_match_until_the_player_resumes() {
    let mut app = App::new();
    app.act("startCpu").play("5-5").act("suspend");
    assert_eq!(app.job(), None);
    app.act("wake");
    assert_eq!((app.status(), app.job()), ("paused", None));
    assert_eq!(app.act("resume").status(), "cpuThinking");
}

#[test]
fn a_restart_clears_the_board_and_counts_for_nothing() {
    let mut app = App::new();
    app.set("level", "hard").act("startCpu").play("5-5 5-1").set("level", "easy");
    assert_eq!(app.screen()["started"], true);
    app.act("pause").act("restart");
    assert_eq!((app.marks(), app.status()), (0, "waiting"));
    assert_eq!(app.screen()["started"], false);
    assert_eq!(app.screen()["setup"]["level"], "hard");
    assert_eq!(app.reopened().resume("cpu").marks(), 0);
    assert_eq!(app.counted(), 0);
    assert_eq!(app.open("history")["total"], 0);
}

#[test]
fn each_mode_keeps_one_unfinished_match_latest_first() {
    let mut app = App::new();
    app.refuses(json!({ "kind": "continue", "mode": "cpu" }), "notAvailable");
    app.act("startCpu").play("5-5 5-1").import("1-1 1-2 2-3", "playOn");
    app.act("startTwoPlayer").play("9-9 9-1").act("startTwoPlayer").play("4-4");

    let mut app = app.reopened();
    let unfinished = &app.screen()["unfinished"];
    assert_eq!(each(unfinished, "/setup/kind"), json!(["twoPlayer", "practice", "cpu"]));
    assert_eq!(each(unfinished, "/moves"), json!([1, 3, 2]));
    assert_eq!(app.resume("cpu").status(), "waiting");
    assert_eq!(each(&app.act("menu").screen()["unfinished"], "/moves"), json!([2, 1, 3]));
}

#[test]
fn the_last_cue_says_how_it_went_for_the_player() {
    for (start, result, cue) in [
        ("startCpu", "x", "won"),
        ("startCpu", "o", "lost"),
        ("startCpu", "draw", "drawn"),
        ("startTwoPlayer", "o", "won"),
    ] {
        let mut app = App::new();
        app.act(start).finish(result);
        assert_eq!(app.cue_kinds().last(), Some(&cue));
        assert_eq!(app.screen()["status"]["outcome"], result);
        assert_eq!(list(&app.board()["grid"]["line"]).len(), if result == "draw" { 0 } else { 3 });
    }
}

#[test]
fn a_result_is_final() {
    let mut app = App::new();
    app.act("startCpu").refuses("playAgain", "notAvailable").finish("x");
    for action in ["undo", "hint", "pause", "resume", "restart"] {
        app.refuses(action, "notAvailable");
    }
    assert_eq!(app.refusal(app.tap(game("x").moves()[0]))["why"]["kind"], "gameOver");
    assert_eq!(app.act("suspend").status(), "over");
    assert_eq!(app.act("menu").screen()["unfinished"], json!([]));
}

#[test]
fn play_again_keeps_the_set_up_or_takes_a_new_level() {
    let mut app = App::new();
    app.set("level", "easy").act("startCpu").finish("x").act("playAgain");
    assert_eq!(app.terms(), json!(["cpu", "easy", "x"]));
    app.finish("x").act(json!({ "kind": "playAgain", "level": "medium" }));
    assert_eq!(app.marks(), 0);
    assert_eq!(app.screen()["setup"]["level"], "medium");
    assert_eq!(app.view()["settings"]["level"], "medium");
}

#[test]
fn a_failed_engine_pauses_the_match_and_resuming_asks_again() {
    let mut app = App::new();
    app.act("startCpu").play("5-5").answer(Answer::Failed);
    assert_eq!(app.status(), "paused");
    assert_eq!(app.notices(), &json!([{ "kind": "engineFailed" }]));
    app.act("resume").guess();
    assert_eq!((app.marks(), app.notices()), (2, &json!([])));
}

#[test]
fn an_illegal_reply_never_reaches_the_board() {
    let mut app = App::new();
    app.act("startCpu").play("5-5 1-1");
    assert_eq!((app.marks(), app.status()), (1, "paused"));
}
