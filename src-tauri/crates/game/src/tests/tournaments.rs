//! Tournaments: their order of play, their standings, and what they outlast.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::harness::{App, each, list};
use super::people::family;

const NAMES: [&str; 8] = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

fn begin(names: &[&str]) -> Value {
    let entry = |name| json!({ "who": { "name": name }, "hasNet": false });
    let entries: Vec<_> = names.iter().map(entry).collect();
    let terms = json!({ "quick": false, "help": false, "clocks": null });
    json!({ "kind": "begin", "entries": entries, "terms": terms })
}

/// Ann and Bo are people, and the rest are guests.
fn tournament(entrants: usize) -> App {
    let (mut app, ..) = family();
    app.open("tournament");
    app.act(begin(&NAMES[..entrants]));
    app
}

fn shown(app: &mut App) -> Value {
    app.open("tournament")["tournament"].clone()
}

/// Each name with its rank, half points and boards.
fn table(app: &mut App) -> Value {
    let shown = shown(app);
    let name =
        |row: &Value| &shown["entrants"][row["entrant"].as_u64().unwrap() as usize]["seat"]["name"];
    let row = |row| json!([name(row), row["rank"], row["halfPoints"], row["boards"]]);
    list(&shown["standings"]).iter().map(row).collect()
}

/// Plays the next match, which `loser` resigns, and gives the names of X and O.
fn resign_next(app: &mut App, loser: &str) -> Value {
    app.open("tournament");
    let names = app.act("playNext").play("5-5").names();
    app.act(json!({ "kind": "resign", "side": loser })).act("playAgain");
    names
}

fn leave(entrant: usize) -> Value {
    json!({ "kind": "leave", "entrant": entrant })
}

#[test]
fn all_play_all_once_with_fair_sides_and_short_waits() {
    for (entrants, longest_wait) in [(3, 1), (4, 2), (5, 2), (6, 3), (7, 4), (8, 5)] {
        let mut app = tournament(entrants);
        let (mut pairs, mut played) = (BTreeSet::new(), BTreeMap::<String, Vec<_>>::new());
        for number in 1..=entrants * (entrants - 1) / 2 {
            assert_eq!(shown(&mut app)["next"]["number"], number);
            let names: [String; 2] = serde_json::from_value(resign_next(&mut app, "o")).unwrap();
            assert!(pairs.insert(BTreeSet::from(names.clone())));
            for (name, lean) in names.into_iter().zip([1, -1]) {
                played.entry(name).or_default().push((number, lean));
            }
        }
        assert_eq!(shown(&mut app)["next"], Value::Null);
        for matches in played.values() {
            assert!(matches.iter().map(|&(_, lean)| lean).sum::<i32>().abs() <= 1);
            let before = [0].into_iter().chain(matches.iter().map(|&(number, _)| number));
            assert!(before.zip(matches).all(|(last, (next, _))| next - last - 1 <= longest_wait));
        }
    }
}

#[test]
fn boards_break_a_tie_and_those_still_level_share_a_rank() {
    let mut app = tournament(3);
    assert_eq!(each(&shown(&mut app)["standings"], "/rank"), json!([1, 1, 1]));
    assert_eq!(app.act("playNext").names(), json!(["Ann", "Bo"]));
    let [ann, bo] = app.finish("x").boards_won();
    assert_eq!(resign_next(&mut app, "o"), json!(["Cy", "Ann"]));
    assert_eq!(resign_next(&mut app, "o"), json!(["Bo", "Cy"]));
    let bo_rank = if bo == 0 { 2 } else { 3 };
    let expected = json!([["Ann", 1, 2, ann], ["Bo", 2, 2, bo], ["Cy", bo_rank, 2, 0]]);
    assert_eq!(table(&mut app), expected);
}

#[test]
fn each_match_counts_once_for_those_who_played_it_across_kills_and_restores() {
    let mut app = tournament(4);
    resign_next(&mut app, "o");
    let mut app = app.act("playNext").play("5-5 5-1").reopened();
    assert_eq!(app.screen()["next"]["kind"], "resume");
    assert_eq!(
        app.start("nextStep").act("agreeDraw").reopened().screen()["next"]["kind"],
        "tournament"
    );

    let mut other = App::launch(Default::default(), Default::default(), 1_900_000_000);
    other.restore(&app.back_up());
    resign_next(&mut other, "x");
    for _ in 0..2 {
        app.restore(&other.back_up());
        other.restore(&app.back_up());
    }
    assert_eq!(shown(&mut app)["next"]["number"], 4);
    assert_eq!(table(&mut app), table(&mut other));
    assert_eq!(each(&shown(&mut app)["standings"], "/halfPoints"), json!([4, 1, 1, 0]));
    // Bo, who is current, also has the match of the two guests.
    assert_eq!(each(&app.view()["people"], "/matches"), json!([2, 2]));
}

#[test]
fn a_backup_that_brings_only_a_tournaments_news_is_not_already_here() {
    let mut app = tournament(4);
    let mut other = app.reopened();
    for action in [leave(3), json!("close")] {
        other.open("tournament");
        assert_eq!(app.restore(&other.act(action).back_up())["changes"], true);
        assert_eq!(shown(&mut app), shown(&mut other));
    }
}

#[test]
fn one_pairing_played_on_two_devices_has_one_result() {
    let mut app = tournament(3);
    let mut other = app.reopened();
    resign_next(&mut app, "x");
    resign_next(&mut other, "o");
    other.restore(&app.back_up());
    app.restore(&other.back_up());
    assert_eq!(table(&mut app), table(&mut other));
    assert_eq!(each(&shown(&mut app)["standings"], "/halfPoints"), json!([2, 0, 0]));
}

#[test]
fn its_match_keeps_its_players_and_no_other_match_replaces_it() {
    let mut app = tournament(3);
    app.act("playNext").play("5-5").refuses("hint", "helpOff");
    app.refuses(
        json!({ "kind": "seat", "change": { "place": 0, "set": { "name": "Zed" } } }),
        "notAvailable",
    );
    app.act("restart").play("1-1").set("series", "two").start("twoPlayer").finish("x");
    assert_eq!(shown(&mut app)["next"]["isUnderWay"], true);
    assert_eq!(app.act("playNext").screen()["moves"], json!(["1-1"]));
    app.act("resign");
    assert_eq!(app.view()["settings"]["lineup"]["series"]["score"]["wins"], json!([1, 0]));
    assert_eq!(shown(&mut app)["next"]["number"], 2);
}

#[test]
fn whoever_leaves_or_is_removed_loses_the_matches_to_come_and_keeps_the_rest() {
    let mut app = tournament(4);
    assert_eq!(resign_next(&mut app, "o"), json!(["Ann", "Bo"]));
    assert_eq!(app.act("playNext").play("5-5").names(), json!(["Cy", "Di"]));
    app.open("tournament");
    assert_eq!(
        app.act(leave(3)).refuses(leave(3), "notAvailable").open("menu")["unfinished"],
        json!([])
    );
    assert_eq!(
        table(&mut app),
        json!([["Ann", 1, 4, 0], ["Bo", 2, 2, 0], ["Cy", 2, 2, 0], ["Di", 4, 0, 0]])
    );
    assert_eq!(shown(&mut app)["next"]["total"], 3);

    resign_next(&mut app, "o");
    let ann = app.view()["people"][0]["id"].clone();
    app.people(json!({ "kind": "remove", "id": ann }));
    assert_eq!(resign_next(&mut app, "o"), json!(["Bo", "Cy"]));
    assert_eq!(each(&shown(&mut app)["standings"], "/played"), json!([2, 2, 2, 0]));
    assert_eq!(shown(&mut app)["next"], Value::Null);
}

#[test]
fn it_needs_three_to_eight_different_names_and_waits_for_the_last_to_be_put_away() {
    let mut app = App::new();
    app.open("tournament");
    app.refuses(begin(&NAMES[..2]), "notAvailable");
    app.refuses(begin(&[&NAMES[..], &["Ida"]].concat()), "notAvailable");
    app.refuses(begin(&["Ann", "Bo", " ann "]), "nameTaken");
    app.refuses(begin(&["Ann", "Bo", " "]), "nameMissing");
    app.act(begin(&NAMES[..3])).refuses(begin(&NAMES[..4]), "notAvailable");
    app.act("playNext").play("5-5").open("tournament");
    assert_eq!(app.act("close").reopened().screen()["unfinished"], json!([]));
    assert_eq!(list(&app.act(begin(&NAMES[..4])).screen()["tournament"]["entrants"]).len(), 4);
}
