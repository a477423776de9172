//! The list of finished matches.

use serde_json::{Value, json};

use super::harness::{App, each, game, list};

fn turn_to(page: usize) -> Value {
    json!({ "kind": "turnTo", "page": page })
}

/// The date of each match that the filter finds, on every page.
fn found(app: &mut App, against: &Value, result: Option<&str>) -> Vec<Value> {
    app.menu().open("history");
    app.act(json!({ "kind": "filter", "filter": { "against": against, "result": result } }));
    let mut dates = Vec::new();
    for page in 0..app.screen()["pages"].as_u64().unwrap() as usize {
        dates.extend_from_slice(list(&each(&app.act(turn_to(page)).screen()["matches"], "/at")));
    }
    assert_eq!(app.screen()["found"], dates.len());
    dates
}

#[test]
fn finished_matches_are_listed_latest_first_with_all_that_a_row_shows() {
    let mut app = App::new();
    app.start("twoPlayer").finish("draw").start("cpu").act("hint").guess().finish("o");
    let (ended_at, match_screen) = (app.now.timestamp, app.screen().clone());

    let matches = app.reopened().open("history")["matches"].clone();
    assert_eq!(each(&matches, "/outcome"), json!(["o", "draw"]));
    assert_eq!(matches[0]["at"], ended_at);
    assert_eq!(matches[0]["players"], match_screen["players"]);
    assert_eq!(matches[0]["grid"], match_screen["board"]["grid"]);
    assert_eq!(matches[0]["moves"], game("o").moves().len());
    assert_eq!(matches[0]["help"]["hint"], true);
}

#[test]
fn pages_hold_24_matches_and_review_leads_back_to_the_same_one() {
    let mut app = App::new();
    app.start("cpu").finish("x");
    (0..49).for_each(|_| _ = app.start("cpu").play("5-5").act("resign"));
    assert_eq!(app.open("history")["pages"], 3);
    assert_eq!(list(&app.screen()["matches"]).len(), 24);
    app.refuses(turn_to(3), "notAvailable").act(turn_to(2));
    assert_eq!(each(&app.screen()["matches"], "/outcome"), json!(["o", "x"]));

    app.refuses(json!({ "kind": "review", "id": "0000000000000001" }), "notAvailable");
    app.act(json!({ "kind": "review", "id": app.screen()["matches"][1]["id"] }));
    assert_eq!(app.marks(), game("x").moves().len());
    assert_eq!(app.act("back").screen()["page"], 2);
}

#[test]
fn the_filter_finds_matches_by_opponent_and_result_in_every_chunk() {
    let (mut app, mut played) = (App::new(), Vec::new());
    app.name_me("Ann").line_up(["Ann", "Bo"]);
    for number in 0..600 {
        let (opponent, result) = if number % 7 == 0 {
            let side = app.start("twoPlayer").play("5-5").screen()["players"]["firstSide"].clone();
            app.act(json!({ "kind": "resign", "side": "o" }));
            (0, if side == "x" { "win" } else { "loss" })
        } else {
            app.start("cpu").play("5-5").act("resign");
            (1, "loss")
        };
        played.insert(0, (json!(app.now.timestamp), opponent, result));
    }
    let mut app = app.reopened();
    assert!(app.disk.files().keys().any(|name| name.contains("facts-1")), "there are two chunks");
    let opponents = app.open("history")["opponents"].clone();
    assert_eq!(
        (&opponents[0][0], &opponents[1][1]["name"]),
        (&json!({ "cpu": "matchMe" }), &json!("Bo"))
    );

    let against = [&opponents[1][0], &opponents[0][0]];
    for (who, how) in [
        (None, None),
        (Some(0), None),
        (Some(0), Some("loss")),
        (None, Some("win")),
        (Some(1), Some("win")),
    ] {
        let fitting = played.iter().filter(|&&(_, opponent, result)| {
            who.is_none_or(|it| it == opponent) && how.is_none_or(|it| it == result)
        });
        let expected: Vec<_> = fitting.map(|(at, ..)| at.clone()).collect();
        assert_eq!(found(&mut app, who.map_or(&Value::Null, |it| against[it]), how), expected);
        assert_eq!(app.screen()["total"], 600);
    }
}

#[test]
fn the_page_follows_a_guest_who_turns_out_to_be_another() {
    let mut app = App::new();
    app.name_me("Ann");
    for guest in ["Bo", "Boo"] {
        app.line_up(["Ann", guest]).start("twoPlayer").finish("x");
    }
    let against = app.open("history")["opponents"][0][0].clone();
    assert_eq!(found(&mut app, &against, None).len(), 1);
    app.people(json!({ "kind": "rename", "id": against["player"], "name": "Bo" }));
    assert_eq!((&app.screen()["found"], list(&app.screen()["matches"]).len()), (&json!(2), 2));
}

#[test]
fn a_match_is_the_latest_whatever_the_date() {
    let mut app = App::new();
    app.start("cpu").finish("x").now.timestamp -= 1_000_000;
    assert_eq!(app.start("cpu").finish("o").open("history")["matches"][0]["outcome"], "o");
}
