//! The menu's card.

use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};
use sttt_coach::{Lesson, Theme};
use sttt_engine::{Engine, Strength};
use sttt_rules::Move;

use super::harness::{App, game};

impl App {
    fn card(&mut self) -> Value {
        self.menu().screen()["next"].clone()
    }

    fn lose(&mut self) -> &mut Self {
        // The same game again needs no second review.
        if self.start("cpu").finish("o").job().is_some() { self.guess() } else { self }
    }
}

#[test]
fn a_match_is_on_the_card_for_a_day_and_can_be_resumed_after_that() {
    let mut app = App::new();
    assert_eq!(app.start("twoPlayer").play("5-5").card()["match"]["moves"], 1);
    app.now.timestamp += 23 * 60 * 60;
    assert_eq!(app.reopened().start("nextStep").marks(), 1);
    app.now.timestamp += 60 * 60;
    assert_eq!(app.card()["kind"], "rules");
    assert_eq!(app.resume("twoPlayer").play("5-1").card()["kind"], "resume");
}

#[test]
fn the_rules_are_not_pressed_on_someone_who_has_gone_on_to_play() {
    let mut app = App::new();
    assert_eq!(
        app.card(),
        json!({ "kind": "rules", "lesson": "nineBoards", "number": 1, "total": 7 })
    );
    assert_eq!(app.start("cpu").play("5-5").act("resign").card()["kind"], "puzzles");
    assert_eq!(
        app.start("nextStep").card()["kind"],
        "opponent",
        "nor is what was turned away from"
    );
}

#[test]
fn the_moment_of_the_last_match_is_offered_once_and_leads_to_its_review() {
    let mut app = App::new();
    let card = app.lose().reopened().card();
    assert_eq!(card["kind"], "moment");
    assert_eq!(app.menu().start("nextStep").board()["grid"], card["board"]["grid"]);
    assert_eq!(app.solve().screen()["canReview"], true);
    assert_eq!(app.act("review").screen()["game"], json!(game("o").moves()));
    assert_ne!(app.reopened().card()["kind"], "moment");

    assert_ne!(app.lose().act("review").card()["kind"], "moment", "the review has shown it");
    let mut app = App::new();
    app.lose().start_puzzle("mistakes");
    assert_ne!(app.solve().card()["kind"], "moment", "it was solved among the mistakes");
}

#[test]
fn a_habit_is_named_once_there_are_enough_faults_and_leads_to_its_lesson_and_puzzles() {
    let mut app = App::new();
    assert!(app.lose().open("statistics")["fault"].is_null());
    let fault = app.lose().lose().act("review").open("statistics")["fault"].clone();
    assert_eq!((&fault["theme"], &fault["count"]), (&json!(Theme::FreeMove), &fault["of"]));
    for kind in ["lesson", "theme"] {
        assert_eq!(app.card(), json!({ "kind": kind, "theme": Theme::FreeMove }));
        assert_eq!(app.start("nextStep").screen()["source"], kind);
    }
    assert!(app.people("resetStatistics").open("statistics")["fault"].is_null());
}

#[test]
fn a_level_within_reach_is_offered_without_changing_the_persons_choice() {
    let mut app = App::new();
    for _ in 0..3 {
        app.start("cpu").finish("x");
    }
    let card = app.menu().start("nextStep").card();
    assert_eq!(card["cpu"]["who"], card["cpu"]["nearest"].as_str().unwrap());
    assert_eq!(app.start("nextStep").terms()[1], card["cpu"]["who"]);
    assert_eq!(app.play("5-5").act("restart").terms()[1], card["cpu"]["who"]);
    assert_eq!(app.view()["settings"]["opponent"]["kind"], "matchMe");
    assert_eq!(app.set_level("beginner").act("restart").terms()[1], "beginner");
}

#[test]
fn the_menu_left_open_over_midnight_moves_on() {
    let mut app = App::new();
    app.lose().act("review").card();
    app.now.today += 1;
    app.wait(app.now.until_tomorrow);
    assert_eq!(app.screen()["next"], json!({ "kind": "due", "count": 3 }));
}

/// Someone who only ever presses the card, and plays as the CPU does at `strength`.
struct Follower {
    app: App,
    strength: Strength,
    engine: Engine,
}

impl Follower {
    fn think(&mut self) {
        while self.app.job().is_some() {
            self.app.think(&mut self.engine);
        }
    }

    fn own_move(&mut self) -> Move {
        let (position, seed) = (self.app.position(), self.app.now.timestamp as u64);
        self.engine.choose(&position, self.strength, seed, &AtomicBool::new(false)).unwrap()
    }

    /// Sees the step through, and a lesson no further.
    fn take_step(&mut self) {
        let source = self.app.start("nextStep").screen()["source"].clone();
        loop {
            self.think();
            let screen = self.app.screen().clone();
            let is_last = screen["round"]["number"] == screen["round"]["total"];
            match (screen["kind"].as_str().unwrap(), self.app.status()) {
                ("lesson", "trying") => {
                    let mut steps = Lesson::ALL.iter().flat_map(|lesson| lesson.steps());
                    let step = steps.find(|step| json!(step.id) == screen["step"]).unwrap();
                    self.app.play_all(&[Move::all().find(|&mv| step.judge(mv).is_ok()).unwrap()])
                }
                (_, "waiting" | "trying") => {
                    let mv = self.own_move();
                    self.app.play_all(&[mv])
                }
                (_, "wrong" | "slower" | "better") => {
                    self.app.act("undo").act("hint").play_suggestion()
                }
                (_, "solved") if source == "moment" => self.app.act("review"),
                (_, "stepDone" | "example") => self.app.act("next"),
                (_, "solved") if !is_last => self.app.act("next"),
                _ => return,
            };
        }
    }
}

#[test]
fn the_card_alone_leads_from_the_rules_to_practice_of_ones_commonest_fault() {
    for strength in [450, 1_500] {
        let strength = Strength::new(strength).unwrap();
        let mut follower = Follower { app: App::new(), strength, engine: Engine::new() };
        let mut cards: Vec<Value> = Vec::new();
        for _ in 0..30 {
            let fault = follower.app.open("statistics")["fault"]["theme"].clone();
            let card = follower.app.card();
            assert_ne!(cards.last(), Some(&card));
            assert!(card["theme"].is_null() || card["theme"] == fault);
            follower.take_step();
            cards.push(card);
        }
        let kinds: Vec<_> = cards.iter().map(|card| card["kind"].as_str().unwrap()).collect();
        let firsts = ["rules", "opponent", "moment", "lesson", "theme"]
            .map(|kind| kinds.iter().position(|&it| it == kind).expect(kind));
        assert!(firsts.is_sorted(), "{kinds:?}");
    }
}
