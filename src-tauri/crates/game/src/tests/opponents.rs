//! Choosing an opponent: Match me, any strength, taking turns, and medals.

use serde_json::{Value, json};

use super::harness::{App, each};
use crate::job::Job;

fn strength(app: &App) -> &Value {
    &app.screen()["setup"]["strength"]
}

fn reward<'a>(app: &'a mut App, strength: u16, result: &str) -> &'a Value {
    &app.set("strength", strength).act("startCpu").finish(result).screen()["status"]["reward"]
}

#[test]
fn a_new_person_meets_match_me_just_under_easy() {
    let mut app = App::new();
    assert_eq!(app.view()["settings"]["level"], "easy");
    assert_eq!(app.open("opponents")["matched"], 550);
    let setup = &app.act("startCpu").screen()["setup"];
    assert_eq!((&setup["level"], &setup["matched"]), (&json!("easy"), &json!(true)));
    let job = app.play("5-5").job().unwrap().1;
    assert!(matches!(job, Job::CpuMove { strength, .. } if strength.get() == 550));
}

#[test]
fn match_me_chooses_before_each_match_and_rises_by_250_at_most() {
    let mut app = App::new();
    app.act("startCpu");
    let mut after = |result| strength(app.finish(result).act("playAgain")).as_u64().unwrap();
    assert_eq!(["x"; 7].map(&mut after), [800, 1_050, 1_300, 1_550, 1_800, 2_000, 2_000]);

    let mut app = App::new();
    assert!(strength(app.act("startCpu").finish("o").act("playAgain")).as_u64() < Some(450));
}

#[test]
fn nothing_changes_the_strength_of_a_match_under_way() {
    let mut app = App::new();
    app.act("startCpu").play("5-5").set("strength", 1_234);
    assert_eq!(strength(app.reopened().resume("cpu")), 550);
}

#[test]
fn a_level_or_a_strength_turns_match_me_off_and_reads_as_the_nearest_level() {
    for (setting, value, level, number) in [
        ("level", json!("master"), "master", 2_200),
        ("strength", json!(2_000), "expert", 2_000),
        ("strength", json!(850), "medium", 850),
    ] {
        let mut app = App::new().set(setting, value).reopened();
        assert_eq!(app.view()["settings"]["matchMe"], false);
        assert_eq!(app.view()["settings"]["level"], level);
        assert_eq!(strength(app.act("startCpu").finish("x").act("playAgain")), number);
        assert_eq!(app.screen()["setup"]["named"], setting == "level");
        assert_eq!(app.set("matchMe", true).act("startCpu").screen()["setup"]["matched"], true);
    }
}

#[test]
fn taking_turns_swaps_the_marks_after_each_match_until_a_side_is_chosen() {
    let side = |app: &App| app.screen()["setup"]["side"].clone();
    let mut app = App::new();
    assert_eq!(side(app.set("takeTurns", true).act("startCpu").act("restart")), "x");
    assert_eq!(side(app.finish("x").act("playAgain")), "o");
    assert_eq!(side(app.finish("x").reopened().act("startCpu")), "x");
    assert_eq!(side(app.set("side", "o").act("startCpu").finish("x").act("startCpu")), "o");
}

#[test]
fn a_medal_takes_a_win_without_help_at_that_strength_or_more() {
    let mut app = App::new();
    assert_eq!(reward(&mut app, 869, "x")["medals"], json!(["beginner", "easy"]));
    assert_eq!(reward(&mut app, 600, "x")["medals"], json!([]));
    assert_eq!(reward(&mut app, 870, "draw")["medals"], json!([]));
    app.act("playAgain").play("1-1").act("undo").finish("x");
    assert_eq!(reward(&mut app, 2_000, "x")["medals"], json!(["medium", "hard", "expert"]));
    let medals = each(&app.reopened().open("opponents")["levels"], "/medal");
    assert_eq!(medals, json!([true, true, true, true, true, false]));
}

#[test]
fn points_between_two_levels_are_in_step_with_the_strength() {
    let points = |strength| reward(&mut App::new(), strength, "x")["points"].clone();
    assert_eq!([300, 600, 735, 870, 1_825].map(points), [10, 20, 30, 40, 120]);
}
