//! The course of lessons.

use serde_json::json;
use sttt_coach::Lesson;
use sttt_rules::Move;

use super::harness::{App, each, list};

#[test]
fn the_course_is_played_through_and_each_lesson_is_kept_when_it_ends() {
    let mut app = App::new();
    app.start(json!({ "kind": "lesson", "lesson": "nineBoards" }));
    for (place, lesson) in Lesson::ALL.iter().enumerate() {
        let steps = lesson.steps();
        for (index, step) in steps.iter().enumerate() {
            assert_eq!(app.screen()["number"], place + 1);
            assert_eq!(app.screen()["step"], json!(step.id));
            assert_eq!(app.board()["lastMove"], json!(step.last_move));
            let done: Vec<_> = (0..7).map(|other| other < place).collect();
            assert_eq!(each(&app.reopened().open("learn")["lessons"], "/1"), json!(done));

            let (right, reply) =
                Move::all().find_map(|mv| Some((mv, step.judge(mv).ok()?))).unwrap();
            assert!(list(&each(&app.board()["choices"], "/move")).contains(&json!(right)));
            app.refuses("next", "notAvailable").play_all(&[right]);
            assert_eq!(app.board()["choices"], json!([]));
            assert_eq!(app.board()["lastMove"], json!(reply.unwrap_or(right)));
            if let Some(reply) = reply {
                let sent = json!({ "cells": [right], "boards": [reply.board] });
                assert_eq!(app.board()["highlight"], sent);
            }
            let (status, cue) = match (index + 1 == steps.len(), place) {
                (false, _) => ("stepDone", "right"),
                (true, 6) => ("courseDone", "won"),
                (true, _) => ("lessonDone", "right"),
            };
            assert_eq!((app.status(), app.cue_kinds().pop()), (status, Some(cue)));
            app.refuses(app.tap(right), "notAvailable");
            match status {
                "courseDone" => app.refuses("next", "notAvailable"),
                _ => app.act("next"),
            };
        }
    }
    let mut app = app.reopened();
    assert_eq!(each(&app.open("learn")["lessons"], "/1"), json!([true; 7].to_vec()));
}

#[test]
fn a_wrong_move_is_answered_with_why_and_leaves_the_board_alone() {
    let step = &Lesson::Sending.steps()[0];
    let mut app = App::new();
    let grid = app.start(json!({ "kind": "lesson", "lesson": "sending" })).board()["grid"].clone();
    for (wrong, mistake) in Move::all().filter_map(|mv| Some((mv, step.judge(mv).err()?))) {
        app.play_all(&[wrong]);
        assert_eq!(app.screen()["status"], json!({ "kind": "slipped", "why": mistake.why }));
        assert_eq!(app.board()["highlight"], json!(mistake.highlight));
        assert_eq!(app.board()["grid"], grid);
    }
    assert_eq!(app.cue_kinds(), ["wrong"]);
}

#[test]
fn the_last_lesson_taken_first_is_only_that_lesson() {
    let mut app = App::new();
    app.start(json!({ "kind": "lesson", "lesson": "winningMatch" }));
    let step = &Lesson::WinningMatch.steps()[0];
    app.play_all(&[Move::all().find(|&mv| step.judge(mv).is_ok()).unwrap()]);
    assert_eq!(app.status(), "lessonDone");
    assert_eq!(app.act("next").screen()["lesson"], "nineBoards");
}
