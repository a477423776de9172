//! The first minute.

use serde_json::json;

use super::harness::{App, list};

impl App {
    /// Presses what pulses until the first minute is over, and gives the rule of each tap.
    pub(super) fn follow_the_pulse(&mut self) -> Vec<String> {
        let mut rules = Vec::new();
        while self.screen()["kind"] == "firstMinute" {
            if self.board()["suggestion"].is_null() {
                self.act("goOn");
            } else {
                rules.push(self.screen()["rule"].as_str().unwrap().into());
                self.refuses("goOn", "notAvailable").play_suggestion();
            }
        }
        rules
    }
}

#[test]
fn four_taps_lead_to_a_quick_match_against_pip_with_the_net() {
    let mut app = App::new();
    assert_eq!(app.start("nextStep").follow_the_pulse(), ["goal", "send", "sent", "freeMove"]);
    assert_eq!(app.terms(), json!(["cpu", "beginner", "x"]));
    assert_eq!(
        [&app.screen()["players"]["quick"], &app.screen()["net"]["sides"]["x"]],
        [true, true]
    );
    assert_eq!(app.reopened().start("nextStep").screen()["kind"], "match");
}

#[test]
fn each_rule_is_true_of_its_board_and_only_the_pulsing_cell_plays_until_a_free_move() {
    let mut app = App::new();
    app.start("onward");
    app.refuses(app.tap("3-1"), "notAvailable");
    app.refuses(app.tap("7-1"), "illegal");
    assert_eq!(app.play_suggestion().board()["outcome"], "x");

    assert_eq!(app.act("goOn").play_suggestion().board()["target"]["forced"], 3);
    assert_eq!(app.act("goOn").board()["target"]["forced"], 7);
    assert_eq!(list(&app.board()["choices"]).len(), 1);
    assert_eq!(app.play_suggestion().act("goOn").board()["lastMove"], "9-7");
    assert_eq!(
        (&app.board()["grid"]["boards"][6], app.screen()["taps"].clone()),
        (&json!("x"), json!([3, 4]))
    );
    assert_eq!(app.act(app.tap("2-2")).act("goOn").screen()["kind"], "match");
}
