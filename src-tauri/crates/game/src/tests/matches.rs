//! Starting, playing, pausing, restarting and ending a match.

use serde_json::json;

use super::harness::{App, each, game, list};
use crate::job::Answer;

#[test]
fn the_app_opens_on_an_empty_menu() {
    let app = App::new();
    assert_eq!(app.screen()["kind"], "menu");
    assert_eq!(app.screen()["unfinished"], json!([]));
    assert_eq!(app.notices(), &json!([]));
}

#[test]
fn a_first_match_is_as_x_against_match_me() {
    let mut app = App::new();
    app.start("cpu");
    assert_eq!(app.terms(), json!(["cpu", "matchMe", "x"]));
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
    app.set("side", "o").start("cpu").guess();
    assert_eq!((app.marks(), app.status()), (1, "waiting"));
    assert_eq!(app.board()["toMove"], "o");
}

#[test]
fn each_match_seeds_its_cpu_afresh_and_keeps_that_seed() {
    let job = |app: &App| app.job().unwrap().1;
    let mut app = App::new();
    let first = job(app.start("cpu").play("5-5"));
    assert_eq!(job(app.reopened().resume("cpu")), first);
    assert_ne!(job(app.act("restart").play("5-5")), first);
}

#[test]
fn an_illegal_move_is_refused_with_the_rule_that_it_breaks() {
    let mut app = App::new();
    app.start("twoPlayer").play("5-5");
    let why = |app: &mut App, mv| app.refusal(app.tap(mv))["why"].clone();
    assert_eq!(why(&mut app, "5-5"), json!({ "kind": "cellTaken" }));
    assert_eq!(why(&mut app, "4-4"), json!({ "kind": "wrongBoard", "player": "o", "required": 5 }));
    app.play("5-1 1-5 5-2 2-5 5-3 3-5");
    assert_eq!(why(&mut app, "5-9"), json!({ "kind": "boardClosed", "board": 5 }));
}

#[test]
fn a_won_board_is_announced_and_counted() {
    let mut app = App::new();
    app.start("twoPlayer").play("5-5 5-1 1-5 5-2 2-5 5-3");
    assert_eq!(app.cues()[1], json!({ "kind": "boardWon", "player": "o", "board": 5 }));
    assert_eq!(app.boards_won(), [0, 1]);
    assert_eq!(app.board()["grid"]["boards"][4], "o");
}

#[test]
fn a_pause_stops_both_sides_until_it_is_over() {
    let mut app = App::new();
    app.start("cpu").refuses("resume", "notAvailable").act("pause");
    assert_eq!(app.board()["choices"], json!([]));
    app.refuses(app.tap("5-5"), "paused").act("resume").play("5-5").act("pause");
    assert_eq!((app.status(), app.job()), ("paused", None));
    app.refuses("undo", "paused").act("resume").guess();
    assert_eq!(app.marks(), 2);
}

#[test]
fn the_background_pauses_a_match_until_the_player_resumes() {
    let mut app = App::new();
    app.start("cpu").play("5-5").act("suspend");
    assert_eq!(app.job(), None);
    app.act("wake");
    assert_eq!((app.status(), app.job()), ("paused", None));
    assert_eq!(app.act("resume").status(), "cpuThinking");
}

#[test]
fn a_restart_clears_the_board_and_counts_for_nothing() {
    let mut app = App::new();
    assert_eq!(app.start("cpu").play("5-5 5-1").screen()["started"], true);
    app.act("pause").act("restart");
    assert_eq!((app.marks(), app.status()), (0, "waiting"));
    assert_eq!(app.screen()["started"], false);
    assert_eq!(app.reopened().screen()["unfinished"], json!([]));
    assert_eq!((app.counted(), app.history_ids().len()), (0, 0));
}

#[test]
fn restart_and_play_again_take_the_opponent_and_the_side_that_are_now_chosen() {
    for actions in [&["restart"][..], &["resign", "playAgain"]] {
        let mut app = App::new();
        app.set_level("hard").start("cpu").play("5-5 5-1").open("settings");
        app.set_level("beginner").set("side", "o").act("back");
        assert_eq!(app.terms(), json!(["cpu", "hard", "x"]));
        actions.iter().for_each(|&action| _ = app.act(action));
        assert_eq!(app.terms(), json!(["cpu", "beginner", "o"]));
    }
}

#[test]
fn a_match_that_nobody_has_moved_in_is_never_saved_resumed_or_counted() {
    let openings: [fn(&mut App) -> &mut App; 5] = [
        |app| app.start("cpu"),
        |app| app.set("side", "o").start("cpu").guess(),
        |app| app.start("cpu").play("5-5 5-1").act("undo"),
        |app| app.start("twoPlayer"),
        |app| app.import("5-5 5-1", "playOn"),
    ];
    for open in openings {
        for leave in ["back", "resign"] {
            let mut app = App::new();
            assert_eq!(open(&mut app).reopened().screen()["unfinished"], json!([]));
            assert_eq!(app.act(leave).screen()["unfinished"], json!([]));
            assert_eq!(app.screen()["next"]["kind"], "journey");
            assert_eq!(app.open("statistics"), App::new().open("statistics"));
        }
    }
}

#[test]
fn an_earlier_position_can_be_looked_at_and_nothing_changes() {
    let look_at = |moves: Option<usize>| json!({ "kind": "lookAt", "moves": moves });
    let mut app = App::new();
    let (screen, files) =
        (app.start("cpu").play("5-5 5-1 1-2 2-3").screen().clone(), app.disk.files());
    app.act(look_at(Some(1))).refuses(look_at(Some(5)), "notAvailable");
    assert_eq!((app.marks(), &app.screen()["looking"]), (1, &json!(1)));
    assert_eq!((&app.board()["choices"], &app.screen()["moves"]), (&json!([]), &screen["moves"]));
    app.refuses(app.tap("5-2"), "outdated");
    for present in [None, Some(4)] {
        assert_eq!(app.act(look_at(Some(0))).act(look_at(present)).screen(), &screen);
    }
    assert!(app.disk.files() == files);

    assert_eq!(app.play("3-3").act(look_at(Some(4))).guess().marks(), 4, "a reply does not end it");
    assert!(app.act("undo").screen()["looking"].is_null());
    assert_eq!(app.act("resign").act(look_at(Some(2))).marks(), 2);
}

#[test]
fn each_mode_keeps_one_unfinished_match_latest_first() {
    let mut app = App::new();
    app.start("cpu").play("5-5 5-1").import("1-1 1-2", "playOn").play("2-3");
    app.start("twoPlayer").play("9-9 9-1").start("twoPlayer").play("4-4");

    let mut app = app.reopened();
    let unfinished = &app.screen()["unfinished"];
    assert_eq!(each(unfinished, "/players/mode"), json!(["twoPlayer", "practice", "cpu"]));
    assert_eq!(each(unfinished, "/moves"), json!([1, 3, 2]));
    app.resume("cpu").play("1-2 2-3");
    assert_eq!(each(&app.open("menu")["unfinished"], "/moves"), json!([4, 1, 3]));
    let unknown = json!({ "kind": "resume", "id": "0000000000000001" });
    app.refuses(json!({ "kind": "start", "what": unknown }), "notAvailable");
}

#[test]
fn the_last_cue_says_how_it_went_for_the_player() {
    for (start, result, cue) in [
        ("cpu", "x", "won"),
        ("cpu", "o", "lost"),
        ("cpu", "draw", "drawn"),
        ("twoPlayer", "o", "won"),
    ] {
        let mut app = App::new();
        app.start(start).finish(result);
        assert_eq!(app.cue_kinds().last(), Some(&cue));
        assert_eq!(app.screen()["status"]["outcome"], result);
        assert_eq!(list(&app.board()["grid"]["line"]).len(), if result == "draw" { 0 } else { 3 });
    }
}

#[test]
fn a_result_is_final() {
    let mut app = App::new();
    app.start("cpu").refuses("playAgain", "notAvailable").finish("x");
    for action in ["undo", "hint", "pause", "resume", "restart"] {
        app.refuses(action, "notAvailable");
    }
    assert_eq!(app.refusal(app.tap(game("x").moves()[0]))["why"]["kind"], "gameOver");
    assert_eq!(app.act("suspend").status(), "over");
    assert_eq!(app.menu().screen()["unfinished"], json!([]));
}

#[test]
fn play_again_keeps_the_opponent_or_takes_a_new_level() {
    let mut app = App::new();
    app.set_level("easy").start("cpu").finish("x").act("playAgain");
    assert_eq!(app.terms(), json!(["cpu", "easy", "x"]));
    app.finish("x").act(json!({ "kind": "playAgain", "level": "medium" }));
    assert_eq!(app.marks(), 0);
    assert_eq!(app.terms(), json!(["cpu", "medium", "x"]));
    assert_eq!(app.view()["settings"]["opponent"]["level"], "medium");
}

#[test]
fn a_failed_engine_pauses_the_match_and_resuming_asks_again() {
    let mut app = App::new();
    app.start("cpu").play("5-5").answer(Answer::Failed);
    assert_eq!(app.status(), "paused");
    assert_eq!(app.notices(), &json!([{ "kind": "engineFailed" }]));
    app.act("resume").guess();
    assert_eq!((app.marks(), app.notices()), (2, &json!([])));
}

#[test]
fn an_illegal_reply_never_reaches_the_board() {
    let mut app = App::new();
    app.start("cpu").play("5-5 1-1");
    assert_eq!((app.marks(), app.status()), (1, "paused"));
}
