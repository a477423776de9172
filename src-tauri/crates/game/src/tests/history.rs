//! The list of finished matches.

use serde_json::{Value, json};

use super::harness::{App, each, game, list};
use crate::history::LIMIT;

pub(super) fn id(number: usize) -> Value {
    json!(format!("{number:016x}"))
}

/// An app whose history holds `total` copies of one won match, numbered from 0.
pub(super) fn with_history(total: usize) -> App {
    let mut app = App::new();
    app.act("startCpu").finish("x");
    let entry = app.disk.json("history.json")["matches"][0].take();
    let copy = |number| {
        let mut copy = entry.clone();
        copy["match"]["id"] = id(number);
        copy
    };
    app.disk.edit("history.json", "/matches", (0..total).map(copy).collect());
    app.disk.edit("save.json", "/people/0/statistics/overall/wins", json!(total));
    app.reopened()
}

#[test]
fn finished_matches_are_listed_latest_first_with_all_that_a_row_shows() {
    let mut app = App::new();
    app.act("startTwoPlayer").finish("draw").act("startCpu").act("hint").guess().finish("o");
    let (ended_at, match_screen) = (app.now.timestamp, app.screen().clone());

    let matches = app.reopened().open("history")["matches"].clone();
    assert_eq!(each(&matches, "/outcome"), json!(["o", "draw"]));
    assert_eq!(matches[0]["at"], ended_at);
    assert_eq!(matches[0]["setup"], match_screen["setup"]);
    assert_eq!(matches[0]["grid"], match_screen["board"]["grid"]);
    assert_eq!(matches[0]["moves"], game("o").moves().len());
    assert_eq!(matches[0]["help"]["hint"], true);
}

#[test]
fn the_file_is_read_only_when_needed_and_a_move_never_touches_it() {
    let mut app = with_history(3);
    assert_eq!(app.disk.operations(), 1);
    app.act("startTwoPlayer").play("5-5");
    assert_eq!(app.disk.operations(), 1 + 2 * 3);

    app.slow_archive = true;
    assert!(app.open("history")["matches"].is_null());
    app.file();
    assert_eq!(list(&app.screen()["matches"]).len(), 3);
}

#[test]
fn pages_hold_24_matches_and_review_leads_back_to_the_same_one() {
    let turn_to = |page| json!({ "kind": "turnTo", "page": page });
    let mut app = with_history(50);
    assert_eq!(app.open("history")["pages"], 3);
    assert_eq!(each(&app.screen()["matches"], "/id"), (26..50).rev().map(id).collect::<Value>());
    app.refuses(turn_to(3), "notAvailable").act(turn_to(2));
    assert_eq!(each(&app.screen()["matches"], "/id"), json!([id(1), id(0)]));

    app.refuses(json!({ "kind": "reviewPast", "id": id(50) }), "notAvailable");
    app.act(json!({ "kind": "reviewPast", "id": id(0) }));
    assert_eq!(app.marks(), game("x").moves().len());
    assert_eq!(app.act("back").screen()["page"], 2);
}

#[test]
fn past_the_limit_the_oldest_go_and_the_totals_stay() {
    let mut app = with_history(LIMIT);
    app.act("startCpu").finish("o");
    assert_eq!(app.counted(), 10_001);
    assert_eq!(app.open("history")["total"], 10_000);
    assert_eq!(app.screen()["matches"][0]["outcome"], "o");
    assert_eq!(
        app.act(json!({ "kind": "turnTo", "page": 416 })).screen()["matches"][15]["id"],
        id(1)
    );
}

#[test]
fn a_volume_is_removed_once_all_of_it_is_past_the_limit() {
    let mut app = with_history(LIMIT + 498);
    app.act("startCpu").finish("o");
    assert!(app.disk.files().contains_key("history-0.json"));
    app.act("startCpu").finish("o");
    assert!(!app.disk.files().keys().any(|name| name.starts_with("history-0.")));
    assert_eq!(app.reopened().open("history")["total"], LIMIT);
}

#[test]
fn storing_a_match_reads_and_writes_no_more_with_a_long_history() {
    let cost = |total| {
        let mut app = with_history(total);
        app.act("startCpu").finish("o");
        let mut app = app.reopened();
        let moves = game("x").moves().to_vec();
        let (last, others) = moves.split_last().unwrap();
        app.act("startCpu").play_all(others);
        let (operations, writes) = (app.disk.operations(), app.disk.writes().len());
        app.play_all(&[*last]);
        let bytes: usize = app.disk.writes()[writes..].iter().map(|&(_, size)| size).sum();
        (app.disk.operations() - operations, bytes)
    };
    let (short, long) = (cost(10), cost(2_010));
    assert_eq!(long.0, short.0);
    assert!(long.1 < short.1 + 100, "{long:?} against {short:?}");
}

#[test]
fn matches_stay_in_order_and_whole_as_volumes_are_closed() {
    let mut app = App::new();
    let mut ids = Vec::new();
    for _ in 0..60 {
        app.act("startCpu").act("resign");
        ids.insert(
            0,
            list(&app.disk.json("history.json")["matches"]).last().unwrap()["match"]["id"].clone(),
        );
    }
    assert_eq!(app.disk.json("history.json")["closed"], json!([25, 25]));
    assert_eq!(app.reopened().history_ids(), ids);

    app.disk.put("history-0.json", "damaged");
    let mut recovered = app.reopened();
    assert_eq!(recovered.history_ids(), ids);
    assert!(recovered.has_notice("recovered", "history"));
}

#[test]
fn closed_volumes_outlive_the_file_that_lists_them() {
    let mut app = with_history(30);
    app.act("startCpu").finish("o");
    ["history.json", "history.previous.json"].iter().for_each(|name| app.disk.put(name, "lost"));
    let mut app = app.reopened();
    (0..26).for_each(|_| _ = app.act("startCpu").act("resign"));
    assert_eq!(app.reopened().open("history")["total"], 30 + 26);
}

#[test]
fn a_match_is_the_latest_whatever_the_date() {
    let mut app = with_history(2);
    app.now.timestamp -= 1_000_000;
    assert_eq!(app.act("startCpu").finish("o").open("history")["matches"][0]["outcome"], "o");
}

#[test]
fn a_bad_entry_is_kept_aside_and_reported_once() {
    let app = with_history(6);
    for (pointer, value) in [
        ("/matches/0", json!("nonsense")),
        ("/matches/1/match/moves", json!("5-5 5-5")),
        ("/matches/2/match/moves", json!("5-5")),
        ("/matches/3/endedAt", json!(i64::MAX)),
    ] {
        app.disk.edit("history.json", pointer, value);
    }
    let entries = app.disk.json("history.json")["matches"].take();

    let mut app = app.reopened();
    assert_eq!(each(&app.open("history")["matches"], "/id"), json!([id(5), id(4)]));
    assert_eq!(app.notices(), &json!([{ "kind": "matchesSkipped", "count": 4 }]));

    let mut app = app.reopened();
    app.act("startCpu").finish("x");
    assert_eq!(app.open("history")["total"], 3);
    assert_eq!(app.notices(), &json!([]));
    assert_eq!(list(&app.disk.json("history.json")["damaged"]), &list(&entries)[..4]);
}
