//! The menu's card.

use serde_json::{Value, json};
use sttt_coach::Theme;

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
    assert_eq!(app.card()["kind"], "journey");
    assert_eq!(app.resume("twoPlayer").play("5-1").card()["kind"], "resume");
}

#[test]
fn the_rules_are_not_pressed_on_someone_who_has_gone_on_to_play() {
    let mut app = App::new();
    assert_eq!(app.card()["next"]["step"]["step"]["kind"], "firstMinute");
    assert_eq!(
        app.start("cpu").play("5-5").act("resign").card()["next"]["step"]["step"]["kind"],
        "match"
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
    assert_ne!(app.lose().start_puzzle("daily").card()["kind"], "moment", "they have gone on");
    assert_ne!(app.start("cpu").finish("x").guess().card()["kind"], "moment", "they won");
}

#[test]
fn a_habit_is_named_once_there_are_enough_faults() {
    let mut app = App::new();
    assert!(app.lose().open("statistics")["fault"].is_null());
    let fault = app.lose().lose().act("review").open("statistics")["fault"].clone();
    assert_eq!((&fault["theme"], &fault["count"]), (&json!(Theme::FreeMove), &fault["of"]));
    assert!(app.people("resetStatistics").open("statistics")["fault"].is_null());
}

#[test]
fn the_menu_left_open_over_midnight_moves_on() {
    let mut app = App::new();
    assert_eq!(app.lose().card()["kind"], "moment");
    app.now.today += 1;
    app.wait(app.now.until_tomorrow);
    assert_eq!(app.screen()["next"]["kind"], "journey");
}
