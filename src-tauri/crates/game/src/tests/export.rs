//! Export and import.

use serde_json::json;

use super::harness::App;

#[test]
fn a_match_comes_back_the_same_in_every_format() {
    let mut app = App::new();
    let grid = app.start("cpu").play("5-5 5-1 1-9").board()["grid"].clone();
    for (format, moves) in [("game", 3), ("utttAi", 3), ("position", 0)] {
        let text = app.export(format);
        let mut other = App::new();
        assert_eq!(other.import(&text, "review").board()["grid"], grid);
        assert_eq!(other.screen()["at"], moves);

        other.import(&text, "playOn").play("9-9");
        assert_eq!(other.reopened().resume("practice").act("undo").board()["grid"], grid);
        assert_eq!(other.terms(), json!(["practice", "matchMe", "o"]));
    }
}

#[test]
fn names_travel_as_text_with_the_side_that_each_played() {
    let awkward = "<i>\"] 1-1 \\";
    let (mut app, mut other) = (App::new(), App::new());
    app.line_up([awkward, "さくら"]).start("twoPlayer").finish("x");
    assert_eq!(other.import(&app.export("game"), "review").names(), json!([awkward, "さくら"]));
    app.act("playAgain").play("5-5");
    assert_eq!(other.import(&app.export("game"), "review").names(), json!(["さくら", awkward]));

    let text = app.set_level("hard").start("cpu").play("5-5").export("game");
    assert!(text.contains("CPU (hard)"));
    assert_eq!(other.import(&text, "review").terms(), json!([null, "hard", "x"]));
}

#[test]
fn a_review_exports_its_whole_game_but_the_position_on_the_board() {
    let mut app = App::new();
    app.import("5-3 3-1 1-9", "review").seek(1);
    assert!(app.export("game").contains("1. 5-3 3-1 2. 1-9"));
    assert!(app.export("position").ends_with(" o 3"));
}

#[test]
fn a_failed_import_changes_nothing() {
    let mut app = App::new();
    app.import("1-1", "playOn").play("1-2");
    let huge = "5-5 ".repeat(20_000);
    for (text, error) in [("", "nothingFound"), ("5-5 4-4", "illegalGame"), (&huge, "tooLarge")] {
        for purpose in ["review", "playOn", "analyse"] {
            let reason = app.refusal(json!({ "kind": "import", "text": text, "purpose": purpose }));
            assert_eq!(reason["error"]["kind"], error);
        }
    }
}
