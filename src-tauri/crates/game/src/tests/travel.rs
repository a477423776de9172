//! Export and import.

use serde_json::{Value, json};

use super::harness::App;

fn export(app: &mut App, format: &str) -> String {
    app.act(json!({ "kind": "export", "format": format }));
    assert_eq!(app.cues()[0]["format"], format);
    app.cues()[0]["text"].as_str().unwrap().to_owned()
}

#[test]
fn a_match_comes_back_the_same_in_every_format() {
    let mut app = App::new();
    let grid = app.act("startCpu").play("5-5 5-1 1-9").board()["grid"].clone();
    for (format, moves) in [("game", 3), ("utttAi", 3), ("position", 0)] {
        let text = export(&mut app, format);
        let mut other = App::new();
        assert_eq!(other.import(&text, "review").board()["grid"], grid);
        assert_eq!(other.screen()["at"], moves);

        other.import(&text, "playOn");
        assert_eq!(other.reopened().resume("practice").board()["grid"], grid);
        assert_eq!(other.screen()["setup"]["side"], "o");
    }
}

#[test]
fn names_travel_as_text_with_the_side_that_each_played() {
    let names = |app: &mut App| -> Value {
        App::new().import(&export(app, "game"), "review").screen()["names"].clone()
    };
    let awkward = "<i>\"] 1-1 \\";
    let mut app = App::new();
    app.set("firstName", awkward).set("secondName", "さくら").act("startTwoPlayer").finish("x");
    assert_eq!(names(&mut app), json!({ "x": awkward, "o": "さくら" }));
    assert_eq!(names(app.act("playAgain").play("5-5")), json!({ "x": "さくら", "o": awkward }));
    assert_eq!(names(app.act("startCpu").play("5-5")), json!({ "x": null, "o": "CPU (easy)" }));
}

#[test]
fn a_review_exports_its_whole_game_but_the_position_on_the_board() {
    let mut app = App::new();
    app.import("5-3 3-1 1-9", "review").act(json!({ "kind": "seek", "moves": 1 }));
    assert!(export(&mut app, "game").contains("1. 5-3 3-1 2. 1-9"));
    assert!(export(&mut app, "position").ends_with(" o 3"));
}

#[test]
fn a_failed_import_changes_nothing() {
    let mut app = App::new();
    app.import("1-1", "playOn").play("1-2");
    let huge = "5-5 ".repeat(20_000);
    for (text, error) in [("", "nothingFound"), ("5-5 4-4", "illegalGame"), (&huge, "tooLarge")] {
        for purpose in ["review", "playOn"] {
            let reason = app.refusal(json!({ "kind": "import", "text": text, "purpose": purpose }));
            assert_eq!(reason["error"]["kind"], error);
        }
    }
}
