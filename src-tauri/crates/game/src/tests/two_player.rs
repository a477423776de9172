//! Pair scores and rematches.

use serde_json::{Value, json};

use super::harness::App;

fn seat<'a>(app: &'a mut App, first: &str, second: &str) -> &'a Value {
    &app.set("firstName", first).set("secondName", second).act("menu").screen()["pair"]
}

#[test]
fn a_rematch_swaps_who_starts_and_the_score_follows_the_people() {
    let mut app = App::new();
    seat(&mut app, "Ana", "Bo");
    app.act("startTwoPlayer").finish("x");
    assert_eq!(app.screen()["status"]["reward"]["points"], 10);
    app.act("playAgain");
    let swapped =
        json!({ "kind": "twoPlayer", "names": ["Ana", "Bo"], "side": "o", "byLink": false });
    assert_eq!(app.screen()["setup"], swapped);
    assert_eq!(app.act("restart").screen()["setup"], swapped);
    app.finish("x").act("playAgain");
    assert_eq!(app.screen()["setup"]["side"], "x");
    app.finish("draw");
    assert_eq!(app.screen()["pair"], json!({ "wins": [1, 1], "draws": 1 }));

    let statistics = app.open("statistics");
    assert_eq!(statistics["twoPlayer"], json!({ "wins": { "x": 2, "o": 0 }, "draws": 1 }));
    assert_eq!(statistics["overall"]["wins"], 0);
}

#[test]
fn each_pair_has_its_own_score_in_either_order() {
    let mut app = App::new();
    for second in ["Bo", "Cy"] {
        assert_eq!(seat(&mut app, "Ana", second)["wins"], json!([0, 0]));
        app.act("startTwoPlayer").finish("x");
    }
    let mut app = app.reopened();
    assert_eq!(seat(&mut app, "Bo", "Ana")["wins"], json!([0, 1]));
    assert_eq!(app.act("resetPairScore").screen()["pair"]["wins"], json!([0, 0]));
    assert_eq!(seat(&mut app, "Ana", "Cy")["wins"], json!([1, 0]));
}

#[test]
fn a_match_counts_for_the_pair_who_began_it() {
    let mut app = App::new();
    seat(&mut app, "Ana", "Bo");
    app.act("startTwoPlayer").act("menu");
    seat(&mut app, "Cy", "Di");
    app.resume("twoPlayer").finish("o");
    assert_eq!(seat(&mut app, "Cy", "Di")["wins"], json!([0, 0]));
    assert_eq!(seat(&mut app, "Ana", "Bo")["wins"], json!([0, 1]));
}

#[test]
fn a_restart_and_a_rematch_take_the_names_in_the_settings() {
    let mut app = App::new();
    app.act("startTwoPlayer").set("firstName", "Ana").act("restart");
    assert_eq!(app.screen()["setup"]["names"], json!(["Ana", ""]));
    app.set("secondName", "Bo").finish("x").act("playAgain");
    assert_eq!(app.screen()["setup"]["names"], json!(["Ana", "Bo"]));
}

#[test]
fn the_fifty_first_pair_pushes_out_the_oldest() {
    let mut app = App::new();
    app.act("startTwoPlayer");
    let pair = |n: u8| {
        let seats = json!([{ "guest": "Ana" }, { "guest": n.to_string() }]);
        json!({ "seats": seats, "score": { "wins": [1, 0], "draws": 0 } })
    };
    app.disk.edit("save.json", "/pairs", (1..=50).map(pair).collect());
    let mut app = app.reopened();
    app.resume("twoPlayer").finish("x");
    assert_eq!(seat(&mut app, "Ana", "49")["wins"], json!([1, 0]));
    assert_eq!(seat(&mut app, "Ana", "50")["wins"], json!([0, 0]));
}

#[test]
fn names_that_are_entered_during_a_match_apply_to_it() {
    let mut app = App::new();
    app.act("startTwoPlayer").play("5-5").set("firstName", "A").set("firstName", "Ana");
    assert_eq!(app.screen()["setup"]["names"], json!(["Ana", ""]));
    app.open("settings");
    assert_eq!(
        app.set("firstName", "Al").act("back").screen()["setup"]["names"],
        json!(["Al", ""])
    );
    app.act("menu").set("secondName", "B").set("secondName", "Bo");
    assert_eq!(app.reopened().resume("twoPlayer").screen()["setup"]["names"], json!(["Al", "Bo"]));
}

#[test]
fn a_name_is_one_however_it_is_typed() {
    let spellings = [
        ("Ann", "ann"),
        ("Zo\u{eb}", "Zoe\u{308}"),
        ("Mary Jo", "MARY\u{a0} jo"),
        ("Weiß", "WEISS"),
        ("ليلى", "\u{200f}ليلى"),
    ];
    for (one, other) in spellings {
        let mut app = App::new();
        seat(&mut app, one, "Bo");
        app.act("startTwoPlayer").finish("x");
        assert_eq!(seat(&mut app, other, "Bo")["wins"], json!([1, 0]), "{other}");
    }
    let mut app = App::new();
    seat(&mut app, "Zoë", "Bo");
    app.act("startTwoPlayer").finish("x");
    assert_eq!(seat(&mut app, "Zoe", "Bo")["wins"], json!([0, 0]));
}

#[test]
fn two_players_of_one_name_are_told_apart() {
    let mut app = App::new();
    seat(&mut app, "Ann", "ann");
    assert_eq!(app.act("startTwoPlayer").screen()["setup"]["names"], json!(["Ann", "Ann 2"]));
    let longest = "é".repeat(24);
    seat(&mut app, &longest, &longest);
    assert_eq!(app.view()["settings"]["names"][1], format!("{} 2", "é".repeat(22)));
    // Changing places passes through one name for both.
    seat(&mut app, "Ana", "Bo");
    seat(&mut app, "Bo", "Ana");
    assert_eq!(app.view()["settings"]["names"], json!(["Bo", "Ana"]));
}

#[test]
fn a_pair_take_turns_to_start_from_the_menu_too() {
    let mut app = App::new();
    seat(&mut app, "Ana", "Bo");
    app.act("startTwoPlayer").finish("x").act("menu");
    let mut app = app.reopened();
    assert_eq!(app.screen()["firstSide"], "o");
    assert_eq!(app.act("startTwoPlayer").screen()["seats"]["x"]["name"], "Bo");
    seat(&mut app, "Bo", "Ana");
    assert_eq!(app.act("startTwoPlayer").screen()["seats"]["x"]["name"], "Bo");
}
