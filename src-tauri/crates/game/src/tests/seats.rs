//! Who sits at a two-player match, the line-up for the next, and each pair's running score.

use serde_json::{Value, json};

use super::harness::{App, each, game};
use super::people::family;

fn lineup(app: &App) -> &Value {
    &app.view()["settings"]["lineup"]
}

fn next_names(app: &App) -> Value {
    each(&lineup(app)["seats"], "/name")
}

/// Lines these two up, and gives their wins against each other.
fn wins(app: &mut App, names: [&str; 2]) -> Value {
    lineup(app.line_up(names))["score"]["wins"].clone()
}

/// Changes a seat of the match that is showing.
fn seat(place: usize, set: Value) -> Value {
    json!({ "kind": "seat", "change": { "place": place, "set": set } })
}

#[test]
fn a_rematch_swaps_who_starts_and_the_score_follows_the_players() {
    let mut app = App::new();
    app.line_up(["Ann", "Bo"]).start("twoPlayer").finish("x");
    assert_eq!(app.screen()["status"]["rewards"][0]["points"], 10);
    assert_eq!(app.act("playAgain").names(), json!(["Bo", "Ann"]));
    assert_eq!(app.act("restart").names(), json!(["Bo", "Ann"]));
    assert_eq!(app.finish("x").act("playAgain").names(), json!(["Ann", "Bo"]));
    assert_eq!(app.finish("draw").screen()["score"], json!({ "wins": [1, 1], "draws": 1 }));

    let statistics = app.open("statistics");
    assert_eq!(statistics["twoPlayer"], json!({ "wins": { "x": 2, "o": 0 }, "draws": 1 }));
    assert_eq!(statistics["overall"]["wins"], 0);
}

#[test]
fn a_pair_take_turns_to_start_from_the_menu_too() {
    let mut app = App::new().line_up(["Ann", "Bo"]).start("twoPlayer").finish("x").reopened();
    assert_eq!(lineup(&app)["firstSide"], "o");
    assert_eq!(app.start("twoPlayer").names(), json!(["Bo", "Ann"]));
    assert_eq!(app.line_up(["Bo", "Ann"]).start("twoPlayer").names(), json!(["Bo", "Ann"]));
}

#[test]
fn each_pair_has_its_own_score_in_either_order_however_many_there_are() {
    let mut app = App::new();
    for number in 0..52 {
        assert_eq!(wins(&mut app, ["Ann", &number.to_string()]), json!([0, 0]));
        app.start("twoPlayer").play("5-5").act("resign");
    }
    let mut app = app.reopened();
    assert_eq!(wins(&mut app, ["1", "Ann"]), json!([0, 1]));
    assert_eq!(lineup(app.people("resetScore"))["score"]["wins"], json!([0, 0]));
    assert_eq!(wins(&mut app, ["Ann", "0"]), json!([1, 0]));
}

#[test]
fn a_match_and_those_that_follow_it_stay_with_the_pair_who_began_it() {
    let mut app = App::new();
    app.line_up(["Ann", "Bo"]).start("twoPlayer").play("5-5").menu().line_up(["Cy", "Di"]);
    app.set("clocks", json!({ "seconds": [60, 60], "increment": 0 }));
    assert_eq!(app.resume("twoPlayer").names(), json!(["Ann", "Bo"]));
    assert_eq!(app.act(seat(0, json!({ "help": false }))).names(), json!(["Ann", "Bo"]));
    assert_eq!(app.act("restart").names(), json!(["Ann", "Bo"]));
    assert_eq!(app.finish("o").act("playAgain").names(), json!(["Bo", "Ann"]));
    assert!(app.screen()["clocks"].is_null());

    assert_eq!(next_names(&app), json!(["Cy", "Di"]));
    assert_eq!(lineup(&app)["hasHelp"], json!([true, true]));
    assert_eq!(wins(&mut app, ["Cy", "Di"]), json!([0, 0]));
    assert_eq!(wins(&mut app, ["Ann", "Bo"]), json!([0, 1]));
}

#[test]
fn a_rematch_of_the_lineup_has_its_new_terms_whichever_way_round_it_is() {
    let mut app = App::new();
    app.line_up(["Ann", "Bo"]).start("twoPlayer").finish("x").line_up(["Bo", "Ann"]);
    app.set("clocks", json!({ "seconds": [600, 60], "increment": 0 })).act("playAgain");
    assert_eq!(app.names(), json!(["Bo", "Ann"]));
    assert_eq!(app.screen()["clocks"]["left"], json!({ "x": 600_000, "o": 60_000 }));
}

#[test]
fn unnamed_guests_take_the_lineups_names_on_resuming_restarting_or_playing_again() {
    let mut app = App::new();
    assert_eq!(app.start("twoPlayer").play("5-5").line_up(["Ann", ""]).names(), json!(["", ""]));
    assert_eq!(app.resume("twoPlayer").names(), json!(["Ann", ""]));
    assert_eq!(app.line_up(["Cy", "Di"]).resume("twoPlayer").names(), json!(["Ann", ""]));
    assert_eq!(app.line_up(["Ann", "Bo"]).act("restart").names(), json!(["Ann", "Bo"]));

    let mut app = App::new();
    app.start("twoPlayer").finish("x").line_up(["Ann", "Bo"]);
    assert_eq!(app.act("playAgain").names(), json!(["Bo", "Ann"]));
}

#[test]
fn a_seat_can_be_changed_during_a_match_and_the_lineup_follows() {
    let (mut app, _, bo) = family();
    app.start("twoPlayer").play("5-5").act(seat(1, json!({ "name": "Cy" })));
    assert_eq!((app.names(), next_names(&app)), (json!(["Ann", "Cy"]), json!(["Ann", "Cy"])));
    assert_eq!(app.act(seat(0, json!({ "name": "cy" }))).names(), json!(["Cy 2", "Cy"]));
    app.act(seat(0, json!({ "person": bo })))
        .refuses(seat(2, json!({ "help": true })), "notAvailable");
    assert_eq!(app.reopened().resume("twoPlayer").act("resign").scores(), json!([["Cy", [1, 0]]]));

    app.start("cpu").refuses(seat(1, json!({ "name": "Cy" })), "notAvailable");
}

#[test]
fn choosing_the_player_opposite_swaps_places_and_each_keeps_their_mark_time_and_help() {
    let (mut app, ann, bo) = family();
    app.set("seat", json!({ "place": 0, "set": { "help": false } }));
    app.set("clocks", json!({ "seconds": [60, 600], "increment": 0 }));
    let before = lineup(&app).clone();
    app.set("seat", json!({ "place": 0, "set": { "person": bo } }));
    assert_eq!(next_names(&app), json!(["Bo", "Ann"]));
    assert_eq!(lineup(&app)["hasHelp"], json!([true, false]));
    assert_eq!(lineup(&app)["clocks"]["seconds"], json!([600, 60]));

    let theirs = |app: &App| json!([app.names(), app.screen()["clocks"], app.screen()["hasHelp"]]);
    let playing = theirs(app.start("twoPlayer").play("5-5 5-1"));
    assert_eq!(theirs(app.act(seat(0, json!({ "person": ann })))), playing);
    assert_eq!((&app.screen()["players"]["firstSide"], lineup(&app)), (&json!("o"), &before));
}

#[test]
fn a_third_person_who_asks_for_a_match_is_seated() {
    let (mut app, ann, bo) = family();
    let cy = app.add_person("Cy");
    assert_eq!(app.switch_to(&ann).start("twoPlayer").finish("x").names(), json!(["Ann", "Bo"]));
    assert_eq!(next_names(app.switch_to(&cy)), json!(["Ann", "Cy"]));
    assert_eq!(next_names(app.switch_to(&bo)), json!(["Ann", "Bo"]), "Cy only looked");
    assert_eq!(app.switch_to(&cy).reopened().start("twoPlayer").names(), json!(["Ann", "Cy"]));

    app.line_up(["Ann", "Bo"]);
    assert_eq!(app.start("twoPlayer").names(), json!(["Bo", "Ann"]), "Cy chose these two");
}

#[test]
fn a_third_person_who_resumes_a_match_is_not_given_a_seat_in_it() {
    let mut app = App::new();
    let ann = app.name_me("Ann").me();
    app.add_person("Bo");
    app.line_up(["", ""]).start("twoPlayer").play_all(&game("x").moves()[..4]);
    assert_eq!(app.switch_to(&ann).resume("twoPlayer").names(), json!(["", ""]));
}

#[test]
fn a_name_seats_the_person_who_has_it_and_renames_nobody() {
    let (mut app, ann, _) = family();
    let seats = &lineup(app.line_up(["Cy", "aNN"]))["seats"];
    assert_eq!(
        (each(seats, "/name"), each(seats, "/id")),
        (json!(["Cy", "Ann"]), json!([null, ann]))
    );
    assert_eq!(each(&app.view()["people"], "/name"), json!(["Ann", "Bo"]));
}

#[test]
fn a_name_is_one_however_it_is_typed() {
    for (one, other, score) in [
        ("Ann", "ann", 1),
        ("Zo\u{eb}", "Zoe\u{308}", 1),
        ("Mary Jo", "MARY\u{a0} jo", 1),
        ("Weiß", "WEISS", 1),
        ("ليلى", "\u{200f}ليلى", 1),
        ("Zoë", "Zoe", 0),
    ] {
        let mut app = App::new();
        app.line_up([one, "Bo"]).start("twoPlayer").play("5-5").act("resign");
        assert_eq!(wins(&mut app, [other, "Bo"]), json!([score, 0]), "{other}");
    }
}

#[test]
fn two_players_of_one_name_are_told_apart() {
    let mut app = App::new();
    assert_eq!(app.line_up(["Ann", "ann"]).start("twoPlayer").names(), json!(["Ann", "Ann 2"]));
    let longest = "é".repeat(24);
    assert_eq!(next_names(app.line_up([&longest, &longest]))[1], format!("{} 2", "é".repeat(22)));
    // Changing places passes through one name for both.
    assert_eq!(next_names(app.line_up(["Ann", "Bo"]).line_up(["Bo", "Ann"])), json!(["Bo", "Ann"]));
}
