//! Choosing an opponent: Match me, any strength, taking turns, and medals.

use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};
use sttt_engine::{Engine, Level, Strength};
use sttt_rules::Position;

use super::harness::{App, each, game};
use crate::job::{Answer, Job};
use crate::matches::cpu::{Cpu, Rival};

fn strength(app: &App) -> &Value {
    &app.screen()["players"]["seats"]["o"]["strength"]
}

fn any_strength(strength: u16) -> Value {
    json!({ "kind": "anyStrength", "strength": strength })
}

#[test]
fn a_new_person_meets_match_me_just_under_easy() {
    let mut app = App::new();
    assert_eq!(app.view()["settings"]["cpu"]["who"], "matchMe");
    assert_eq!(app.open("opponents")["matched"], 550);
    let job = app.start("cpu").play("5-5").job().unwrap().1;
    assert!(matches!(job, Job::CpuMove { cpu, .. } if cpu.strength.get() == 550));
}

#[test]
fn a_level_plays_with_its_habit_and_the_others_with_none() {
    let (mut engine, stop) = (Engine::new(), AtomicBool::new(false));
    let (level, strength) = (Level::Easy, Strength::new(520).unwrap());
    let (mut position, mut differences) = (Position::START, 0);
    for &mv in game("draw").moves() {
        let plain = engine.choose(&position, strength, 7, &stop);
        let habitual = engine.choose_as(&position, level, strength, 7, &stop);
        for (who, expected) in
            [(Rival::Level(level), habitual), (Rival::MatchMe, plain), (Rival::AnyStrength, plain)]
        {
            let job = Job::CpuMove { position, cpu: Cpu { who, strength }, seed: 7 };
            job.run(&mut engine, &stop, |answer| {
                assert!(matches!(answer, Answer::CpuMove(mv) if Some(mv) == expected));
            });
        }
        differences += usize::from(plain != habitual);
        position = position.play(mv).unwrap();
    }
    assert!(differences > 0);
}

#[test]
fn match_me_chooses_before_each_match_and_rises_by_250_at_most() {
    let mut app = App::new();
    app.start("cpu");
    let mut after = |result| strength(app.finish(result).act("playAgain")).as_u64().unwrap();
    assert_eq!(["x"; 7].map(&mut after), [800, 1_050, 1_300, 1_550, 1_800, 2_000, 2_000]);

    let mut app = App::new();
    assert!(strength(app.start("cpu").finish("o").act("playAgain")).as_u64() < Some(450));
}

#[test]
fn a_level_or_a_strength_stays_as_chosen_whatever_the_results() {
    for (opponent, who, strength) in [
        (json!({ "kind": "level", "level": "master" }), "master", 2_200),
        (any_strength(2_000), "anyStrength", 2_000),
        (any_strength(850), "anyStrength", 850),
    ] {
        let mut app = App::new().set("opponent", opponent).reopened();
        let seats = &app.start("cpu").finish("x").act("playAgain").screen()["players"]["seats"];
        let cpu = json!({ "kind": "cpu", "who": who, "strength": strength });
        assert_eq!(seats["o"], cpu);
    }
}

#[test]
fn taking_turns_swaps_the_marks_after_each_match_until_a_side_is_chosen() {
    let side = |app: &App| app.terms()[2].clone();
    let mut app = App::new();
    assert_eq!(side(app.set("takeTurns", true).start("cpu").act("restart")), "x");
    assert_eq!(side(app.finish("x").act("playAgain")), "o");
    assert_eq!(side(app.finish("x").reopened().start("cpu")), "x");
    assert_eq!(side(app.set("side", "o").start("cpu").finish("x").start("cpu")), "o");
}

#[test]
fn a_medal_takes_a_win_against_that_very_level_without_help() {
    let medal = |app: &mut App, result| {
        app.finish(result).screen()["status"]["rewards"][0]["medal"].clone()
    };
    let mut app = App::new();
    assert_eq!(medal(app.set_level("medium").start("cpu"), "x"), "medium");
    assert!(medal(app.act("playAgain"), "x").is_null(), "it is earned once");
    assert!(medal(app.set_level("hard").start("cpu"), "draw").is_null());
    assert!(medal(app.act("playAgain").play("1-1").act("undo"), "x").is_null());
    let medals = each(&app.reopened().open("opponents")["levels"], "/medal");
    assert_eq!(medals, json!([false, false, true, false, false, false]));
}

#[test]
fn points_between_two_levels_are_in_step_with_the_strength() {
    let points = |strength| {
        let mut app = App::new();
        app.set("opponent", any_strength(strength)).start("cpu").finish("x");
        app.screen()["status"]["rewards"][0]["points"].clone()
    };
    assert_eq!([300, 600, 735, 870, 1_825].map(points), [10, 20, 30, 40, 120]);
}
