//! A series between two players.

use serde_json::{Value, json};

use super::harness::App;

/// The wins of each seat, and the place of the winner.
fn standing(series: &Value) -> Value {
    json!([series["score"]["wins"], series["winner"]])
}

fn ann_and_bo(first_to: &str) -> App {
    let mut app = App::new();
    app.line_up(["Ann", "Bo"]).set("series", first_to).start("twoPlayer");
    app
}

#[test]
fn it_ends_with_the_second_win_and_a_rematch_begins_another() {
    let mut app = ann_and_bo("two");
    let mut after = |result| {
        let standing = standing(&app.finish(result).screen()["series"]);
        app.act("playAgain");
        standing
    };
    // They take turns to be X.
    assert_eq!(after("x"), json!([[1, 0], null]));
    assert_eq!(after("draw"), json!([[1, 0], null]));
    assert_eq!(after("o"), json!([[1, 1], null]));
    assert_eq!(after("x"), json!([[1, 2], 1]));
    assert_eq!(standing(&app.screen()["series"]), json!([[0, 0], null]));
    assert_eq!((app.screen()["score"]["wins"].clone(), app.counted()), (json!([1, 2]), 4));
}

#[test]
fn it_outlasts_a_kill_other_pairs_and_a_move_to_another_device() {
    let mut app = ann_and_bo("three").finish("x").act("playAgain").play("5-5").reopened();
    assert_eq!(standing(&app.resume("twoPlayer").screen()["series"]), json!([[1, 0], null]));
    app.act("resign").line_up(["Cy", "Di"]).start("twoPlayer").finish("x").line_up(["Bo", "Ann"]);

    let mut other = App::launch(Default::default(), Default::default(), 1_900_000_000);
    other.restore(&app.back_up());
    assert_eq!(standing(&other.view()["settings"]["lineup"]["series"]), json!([[1, 1], null]));
}

#[test]
fn a_single_match_or_another_length_begins_it_afresh() {
    let mut app = ann_and_bo("two");
    let next = |app: &mut App, first_to: &str| {
        standing(&app.set("series", first_to).view()["settings"]["lineup"]["series"])
    };
    assert_eq!(next(app.finish("x"), "three"), json!([[0, 0], null]));
    assert_eq!(next(&mut app, "two"), json!([[1, 0], null]));
    app.set("series", Value::Null).act("playAgain");
    assert_eq!(app.finish("x").screen()["series"], Value::Null);
    assert_eq!(next(&mut app, "two"), json!([[0, 0], null]));
}
