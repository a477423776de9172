//! When the CPU starts to think, when its move is shown, and what holds it back.

use std::time::Duration;

use serde_json::json;
use sttt_engine::Engine;

use super::harness::{App, dialog, game, stand_in};
use crate::job::{Answer, Job};

fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// The player has just moved, and the CPU has had no time yet.
fn awaiting_a_reply() -> App {
    let mut app = App::new();
    app.paced = true;
    app.start("cpu").play("5-5");
    app
}

fn reply_at_once(app: &mut App) {
    app.wait(milliseconds(50));
    let (id, job) = app.job().unwrap();
    assert!(!app.deliver(id, stand_in::answers(&job).remove(0)));
}

#[test]
fn the_search_waits_for_the_players_mark_to_be_painted() {
    let mut app = awaiting_a_reply();
    app.wait(milliseconds(49));
    assert!(app.job().is_none());
    app.wait(milliseconds(1));
    assert!(app.job().is_some());
}

#[test]
fn a_deal_is_laid_out_before_the_cpu_begins() {
    let mut app = App::new();
    app.paced = true;
    app.set("side", "o").quick("cpu").wait(milliseconds(799));
    assert!(app.job().is_none());
    app.wait(milliseconds(1));
    assert!(app.job().is_some());
}

#[test]
fn a_quick_reply_is_held_until_it_can_be_followed() {
    let mut app = awaiting_a_reply();
    reply_at_once(&mut app);
    app.wait(milliseconds(499));
    assert_eq!(app.marks(), 1);
    app.wait(milliseconds(1));
    assert_eq!((app.marks(), app.status()), (2, "waiting"));
    assert_eq!(app.alarm(), None);
}

#[test]
fn a_slow_reply_is_shown_at_once() {
    let mut app = awaiting_a_reply();
    app.wait(milliseconds(550));
    assert_eq!(app.guess().marks(), 2);
}

#[test]
fn a_held_reply_goes_with_the_move_that_it_answers() {
    let mut app = awaiting_a_reply();
    reply_at_once(&mut app);
    app.act("undo").wait(milliseconds(1000));
    assert_eq!((app.marks(), app.alarm()), (0, None));
}

#[test]
fn the_cpu_does_not_win_behind_a_dialog() {
    let mut app = App::new();
    let lost = game("o");
    let (&winning, before) = lost.moves().split_last().unwrap();
    app.start("cpu").play_all(before);
    let (id, _) = app.job().unwrap();
    app.act(dialog(true));
    assert!(app.job().is_none());
    assert!(!app.deliver(id, Answer::CpuMove(winning)));

    app.act(dialog(false)).act("restart");
    assert_eq!((app.marks(), app.counted()), (0, 0));
}

#[test]
fn the_cpu_carries_on_once_the_dialog_or_its_page_has_gone() {
    let mut app = App::new();
    app.start("cpu").play("5-5").act(dialog(true));
    assert!(app.act(dialog(false)).job().is_some());
    app.act(dialog(true)).reload_page();
    assert!(app.job().is_some());
}

#[test]
fn a_dialog_neither_stops_a_review_nor_wakes_the_app() {
    let mut app = App::new();
    app.import("5-5 5-1", "review").act(dialog(true));
    assert!(app.job().is_some());
    assert!(app.act("suspend").act(dialog(false)).job().is_none());
}

#[test]
fn jobs_and_answers_cross_between_workers_unchanged() {
    let mut engine = Engine::new();
    let mut app = App::new();
    let mut cross = |app: &App| {
        let (_, job) = app.job().unwrap();
        assert_eq!(serde_json::from_value::<Job>(json!(job)).unwrap(), job);
        job.run(&mut engine, &false.into(), |answer| {
            let crossed: Answer = serde_json::from_str(&json!(answer).to_string()).unwrap();
            assert_eq!(format!("{crossed:?}"), format!("{answer:?}"));
        });
    };
    cross(app.start("cpu").act("hint"));
    cross(app.play("5-5"));
    cross(app.import("5-5 5-1 1-1", "review"));
    app.start_puzzle("daily").act("hint");
    cross(app.play_suggestion());
}
