//! The safety net: its warnings, the level that it finds, and its coming and going.

use serde_json::{Value, json};
use sttt_coach::Margin;
use sttt_engine::Engine;
use sttt_rules::Player;

use super::harness::{App, each, game, list};
use crate::job::{Answer, Job};

/// On the empty grid, by the stand-in's answer.
const SAFE: &str = "1-1";
const POOR: &str = "1-2";

fn set_net(app: &mut App, place: usize) -> &mut App {
    app.set("seat", json!({ "place": place, "set": { "net": true } }))
}

/// Leo has the net and is X. Its search has yet to end.
fn leo_and_dad() -> App {
    let mut app = App::new();
    set_net(app.line_up(["Leo", "Dad"]), 0).start("twoPlayer");
    app
}

fn anyway(mv: &str) -> Value {
    json!({ "kind": "playAnyway", "move": mv })
}

fn choice<'a>(app: &'a App, mv: &str) -> &'a Value {
    list(&app.board()["choices"]).iter().find(|it| it["move"] == mv).unwrap()
}

/// Plays the first move on offer, or the second if that is to be warned of, and gives the margin.
fn take_a_turn(app: &mut App, is_warned: bool) -> Option<Margin> {
    let margin = match app.job() {
        Some((_, Job::FindPitfalls { margin, .. })) => Some(margin),
        _ => None,
    };
    let choices = each(&app.board()["choices"], "/move");
    if margin.is_some() {
        app.guess();
        if is_warned {
            app.act(app.tap(&choices[1]));
        }
    }
    app.act(app.tap(&choices[0]));
    margin
}

/// Each side moves once, and the seat in this place resigns. Gives the margin of any net.
fn lose(app: &mut App, place: usize, is_warned: bool) -> Option<Margin> {
    let margins = [(); 2].map(|()| take_a_turn(app, is_warned));
    let first: Player =
        serde_json::from_value(app.screen()["players"]["firstSide"].clone()).unwrap();
    app.act(json!({ "kind": "resign", "side": if place == 0 { first } else { first.opponent() } }));
    margins[0].or(margins[1])
}

fn news(app: &App) -> &Value {
    &app.screen()["status"]["netNews"]["kind"]
}

#[test]
fn a_poor_move_is_held_back_however_often_it_is_tapped_until_it_is_insisted_on() {
    let mut app = leo_and_dad();
    app.guess().refuses(anyway(POOR), "outdated");
    assert_eq!([&choice(&app, SAFE)["isHeld"], &choice(&app, POOR)["isHeld"]], [false, true]);
    for _ in 0..2 {
        assert_eq!(app.act(app.tap(POOR)).cue_kinds(), ["warned"]);
        assert_eq!((app.marks(), &app.screen()["net"]["warning"]["move"]), (0, &json!(POOR)));
    }
    app.refuses(anyway("1-5"), "outdated").act(anyway(POOR));
    assert_eq!((app.marks(), &app.screen()["net"]["warning"]), (1, &Value::Null));

    // Dad has none.
    assert_eq!((app.job(), &choice(&app, "2-2")["isHeld"]), (None, &json!(false)));
}

#[test]
fn a_tap_that_comes_before_the_search_has_ended_waits_for_it() {
    for (mv, cue, marks) in [(SAFE, "placed", 1), (POOR, "warned", 0)] {
        let mut app = leo_and_dad();
        assert_eq!(choice(&app, SAFE)["isHeld"], true);
        assert_eq!(app.act(app.tap(mv)).marks(), 0);
        assert_eq!(app.guess().cue_kinds(), [cue]);
        assert_eq!(app.marks(), marks);
    }
    let mut app = leo_and_dad();
    assert_eq!(app.act(app.tap(SAFE)).act("pause").act("resume").guess().marks(), 0);
}

#[test]
fn with_confirm_moves_the_warning_takes_the_place_of_the_preview() {
    let mut app = leo_and_dad();
    assert_eq!(choice(app.set("confirmMoves", true).guess(), POOR)["tap"], "preview");
    app.act(app.tap(POOR));
    assert_eq!([&choice(&app, POOR)["tap"], &choice(&app, SAFE)["tap"]], ["play", "preview"]);
}

#[test]
fn the_real_net_stops_a_move_that_lets_the_match_go() {
    let won = game("o");
    let [before @ .., fatal, _] = won.moves() else { panic!("a whole game") };
    let mut app = App::new();
    app.start("twoPlayer").play_all(before);
    app.act(json!({ "kind": "seat", "change": { "place": 0, "set": { "net": true } } }));
    app.think(&mut Engine::new());
    app.act(app.tap(fatal));
    let warning = &app.screen()["net"]["warning"];
    assert_eq!(
        [&warning["cost"], &warning["reply"]],
        [&json!("match"), &json!(won.moves().last())]
    );
}

#[test]
fn each_pair_finds_its_own_margin_and_keeps_it() {
    let (mut app, first) = (leo_and_dad(), Margin::default());
    assert_eq!(lose(&mut app, 0, true), Some(first));
    assert_eq!(lose(app.act("playAgain"), 0, true), Some(first.tighter()));
    let mut app = app.reopened();
    assert_eq!(lose(app.start("twoPlayer"), 1, true), Some(first.tighter().tighter()));
    assert_eq!(lose(app.line_up(["Leo", "Mum"]).start("twoPlayer"), 1, true), Some(first));

    let mut other = App::launch(Default::default(), Default::default(), 1_900_000_000);
    other.restore(&app.line_up(["Leo", "Dad"]).back_up());
    assert_eq!(lose(other.start("twoPlayer"), 1, true), Some(first.tighter()));
}

#[test]
fn it_goes_only_after_a_win_that_needed_no_warning() {
    let mut app = leo_and_dad();
    for _ in 0..12 {
        assert!(lose(&mut app, 1, true).is_some());
        assert_ne!(news(&app), "outgrown");
        app.act("playAgain");
    }
    lose(&mut app, 1, false);
    assert_eq!(news(&app), "outgrown");
    assert_eq!(app.act("playAgain").screen()["net"], Value::Null);
    assert_eq!(app.reopened().view()["settings"]["lineup"]["hasNet"], json!([false, false]));
}

#[test]
fn three_losses_in_a_row_bring_one_offer_even_between_guests_with_no_names() {
    let mut app = App::new();
    let mut offers = Vec::new();
    for place in [1, 1, 0, 1, 1, 1, 1, 0, 1, 1, 1] {
        lose(app.start("twoPlayer"), place, false);
        offers.push(news(&app) == "offered");
        app = app.reopened();
    }
    assert_eq!(
        offers.iter().enumerate().filter(|(_, is)| **is).map(|(at, _)| at).collect::<Vec<_>>(),
        [5]
    );
}

#[test]
fn taking_the_offer_begins_the_next_match_with_the_net() {
    let mut app = App::new();
    lose(app.line_up(["Dad", "Leo"]).start("twoPlayer"), 1, false);
    lose(app.refuses("takeNet", "notAvailable").act("playAgain"), 1, false);
    lose(app.act("playAgain"), 1, false);
    assert_eq!(app.act("takeNet").names(), json!(["Leo", "Dad"]));
    assert_eq!(app.screen()["net"]["sides"], json!({ "x": true, "o": false }));
    assert_eq!(app.view()["settings"]["lineup"]["hasNet"], json!([false, true]));
}

#[test]
fn a_warning_is_help_against_the_cpu_alone_and_history_tells_of_every_net() {
    let win = |app: &mut App, is_warned: bool| {
        if is_warned {
            app.guess();
            app.act(app.tap(POOR));
        }
        for &mv in game("x").moves() {
            if let Some((_, Job::FindPitfalls { .. })) = app.job() {
                app.answer(Answer::Pitfalls(Vec::new()));
            }
            app.play_all(&[mv]);
            if app.screen()["net"]["warning"].is_object() {
                app.act(anyway(&mv.to_string()));
            }
        }
        app.screen()["status"]["rewards"][0].clone()
    };
    let mut app = App::new();
    app.set_level("easy").set("cpuNet", true);
    assert_eq!(win(app.start("cpu"), true)["medal"], Value::Null);
    assert_eq!(win(app.start("cpu"), false)["medal"], "easy");
    assert_eq!(win(set_net(&mut app, 0).start("twoPlayer"), true)["points"], 10);
    app.set("cpuNet", false).start("cpu").finish("x");
    assert_eq!(each(&app.open("history")["matches"], "/hadNet"), json!([false, true, true, true]));
}
