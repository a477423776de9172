//! Matches by link, between devices that share nothing else.

use serde_json::{Value, json};
use sttt_rules::Move;

use super::harness::{App, each, game, list, moves_of};

fn named(name: &str, seed: i64) -> App {
    let mut app = App::new();
    app.now.timestamp += seed;
    let mut app = app.reopened();
    app.act(json!({ "kind": "editPerson", "id": app.me(), "name": name, "colour": "teal" }));
    app
}

fn start(side: &str) -> Value {
    json!({ "kind": "startLink", "side": side, "friend": "" })
}

fn choose(arrived: bool) -> Value {
    json!({ "kind": "chooseVersion", "arrived": arrived })
}

/// The action that restores what `app` now holds.
fn back_up(app: &mut App) -> Value {
    json!({ "kind": "restore", "text": app.act("backUp").cues()[0]["text"] })
}

impl App {
    /// Presses Send, and gives the message that the friend gets.
    fn post(&mut self) -> String {
        let payload = self.screen()["payload"].as_str().unwrap().to_owned();
        self.act("send");
        format!("Your turn! https://example.org/play/#m={payload}.")
    }

    fn receive(&mut self, message: &str) -> &mut Self {
        self.import(message, "review")
    }

    /// The stage of the match that is showing, how its link arrived, and the marks on its board.
    fn standing(&self) -> Value {
        json!([self.screen()["stage"], self.screen()["arrival"], self.marks()])
    }
}

/// Ann, as X, and Bo play these moves. Gives them, and each message.
fn exchange(moves: &[Move]) -> (App, App, Vec<String>) {
    let (mut sides, mut messages) = ([named("Ann", 0), named("Bo", 1_000)], Vec::new());
    sides[0].act(start("x"));
    for (index, &mv) in moves.iter().enumerate() {
        let message = sides[index % 2].play_all(&[mv]).post();
        let other = &mut sides[1 - index % 2];
        *other = other.reopened();
        other.receive(&message);
        messages.push(message);
    }
    let [ann, bo] = sides;
    (ann, bo, messages)
}

#[test]
fn a_whole_match_is_counted_once_at_each_end_and_is_not_rated() {
    let (mut ann, mut bo, messages) = exchange(game("x").moves());
    assert_eq!((ann.cue_kinds(), bo.cue_kinds()), (vec!["won"], vec!["lost"]));
    for (app, friend, wins) in [(&mut ann, "Bo", [1, 0]), (&mut bo, "Ann", [0, 1])] {
        let id = app.screen()["id"].clone();
        assert_eq!(app.screen()["status"]["outcome"], "x");
        for message in [&messages[messages.len() - 1], &messages[3]] {
            assert_eq!(app.receive(message).screen()["stage"], "over");
        }
        app.act(json!({ "kind": "removeLink", "id": id }));
        for message in [&messages[messages.len() - 1], &messages[3]] {
            assert_eq!(app.reopened().receive(message).cue_kinds(), ["linkIsOver"]);
            assert_eq!(app.receive(message).marks(), game("x").moves().len());
        }
        assert_eq!((app.counted(), app.history_ids()), (1, vec![id]));
        assert_eq!(app.screen()["matches"][0]["setup"]["byLink"], true);
        let statistics = app.open("statistics");
        assert_eq!(statistics["rivals"][0][0]["name"], friend);
        assert_eq!(statistics["rivals"][0][1]["wins"], json!(wins));
        assert!(statistics["rating"].is_null());
    }
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent_and_the_last_ends_nothing_until_then() {
    let won = game("x");
    let (&last, before) = won.moves().split_last().unwrap();
    let (mut ann, ..) = exchange(before);
    ann.refuses("undo", "nothingToUndo").play_all(&[last]);
    assert_eq!((ann.status(), ann.reopened().counted()), ("waiting", 0));
    assert_eq!(ann.act("undo").standing(), json!(["yourMove", null, before.len()]));

    let message = ann.play_all(&[last]).post();
    assert_eq!(ann.refuses("undo", "nothingToUndo").status(), "over");
    assert_eq!(ann.post(), message);
    assert_eq!(ann.counted(), 1);
}

#[test]
fn there_is_no_help_until_it_is_over() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1"));
    for action in ["hint", "nudge", "analyse", "review", "agreeDraw", "restart"] {
        ann.refuses(action, "notAvailable");
    }
    assert_eq!(ann.screen()["assists"], false);
    bo.refuses(bo.tap("1-1"), "notYourTurn");
    assert_eq!(ann.act("resign").act("analyse").marks(), 2);
}

#[test]
fn as_o_the_first_link_is_an_invitation() {
    let (mut ann, mut bo) = (named("Ann", 0), named("Bo", 1_000));
    assert_eq!(ann.act(start("o")).standing(), json!(["unsent", null, 0]));
    assert_eq!(bo.receive(&ann.post()).standing(), json!(["yourMove", "new", 0]));
    assert_eq!(ann.standing(), json!(["waiting", null, 0]));
    assert_eq!(ann.receive(&bo.play("5-5").post()).screen()["seats"]["x"]["name"], "Bo");
    assert_eq!(each(&ann.screen()["fresh"]["plies"], "/move"), json!(["5-5"]));
}

#[test]
fn a_link_that_is_late_repeated_or_ones_own_changes_nothing() {
    let (mut ann, _, messages) = exchange(&moves_of("5-5 5-1 1-2 2-3"));
    let save = ann.play("3-3").disk.json("save.json");
    for (message, arrival) in [(1, "older"), (3, "same"), (2, "own"), (0, "own")] {
        assert_eq!(ann.receive(&messages[message]).standing(), json!(["drafted", arrival, 5]));
        assert!(ann.screen()["fresh"].is_null());
    }
    assert_eq!(ann.disk.json("save.json"), save);
}

#[test]
fn a_sender_on_a_new_device_can_claim_their_own_link() {
    let (_, mut bo, messages) = exchange(&moves_of("5-5 5-1 1-2"));
    let mut phone = named("Ann", 2_000);
    assert_eq!(phone.receive(&messages[2]).standing(), json!(["yourMove", "new", 3]));
    assert_eq!(phone.act("claimLink").standing(), json!(["waiting", "own", 3]));
    phone.refuses("claimLink", "notAvailable").receive(&bo.play("2-3").post());
    assert_eq!(phone.standing(), json!(["yourMove", "newer", 4]));
    assert_eq!(each(&phone.open("links")["matches"], "/friend"), json!(["Bo"]));
}

#[test]
fn a_fork_shows_both_versions_and_either_can_be_chosen() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5"));
    let mut elsewhere = bo.reopened();
    ann.receive(&bo.play("5-1").post());
    elsewhere.act(json!({ "kind": "continueLink", "id": bo.screen()["id"] }));
    let fork = elsewhere.play("5-2").post();
    for (arrived, last) in [(false, "5-1"), (true, "5-2")] {
        let screen = ann.receive(&fork).screen();
        let differences = json!([screen["kept"]["differs"], screen["arrived"]["differs"]]);
        assert_eq!(differences, json!([[2, "5-1"], [2, "5-2"]]));
        assert_eq!(ann.act(choose(arrived)).board()["lastMove"], last);
    }
}

#[test]
fn a_resignation_that_crosses_with_a_move_gives_both_ends_the_same_result() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1"));
    assert_eq!(bo.act("resign").screen()["stage"], "unsent");
    let (resignation, moved) = (bo.post(), ann.play("1-2").post());
    for app in [ann.receive(&resignation), bo.receive(&moved)] {
        let status = &app.screen()["status"];
        let result = json!([status["outcome"], status["cause"], app.marks()]);
        assert_eq!((result, app.counted()), (json!(["x", "resignation", 2]), 1));
    }
}

#[test]
fn a_rematch_swaps_sides_and_is_one_match_if_both_ask_for_it() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1"));
    ann.receive(&bo.act("resign").post());
    let invitation = ann.act("playAgain").post();
    let mut asked = bo.reopened();
    asked.add_person("Cy");
    assert_eq!(asked.receive(&invitation).standing(), json!(["yourMove", "rematch", 0]));
    assert_eq!(asked.me(), bo.me());

    ann.receive(&bo.act("playAgain").play("1-1").post());
    assert_eq!(bo.receive(&invitation).standing(), json!(["waiting", "older", 1]));
    assert_eq!(each(&ann.open("links")["matches"], "/stage"), json!(["yourMove", "over"]));
    assert_eq!(each(&ann.screen()["matches"], "/side"), json!(["o", "x"]));
}

#[test]
fn with_several_people_it_asks_who_plays_and_later_links_find_them() {
    let (mut ann, mut family) = (named("Ann", 0), named("Bo", 1_000));
    let (bo, cy) = (family.me(), family.add_person("Cy"));
    family.act("startCpu").play("5-5 5-1").receive(&ann.act(start("x")).play("1-1").post());
    assert_eq!(json!([family.screen()["friend"], family.screen()["kept"]]), json!(["Ann", null]));
    ann.receive(&family.act(json!({ "kind": "joinAs", "id": bo })).play("1-2").post());

    assert_eq!(family.switch_to(&cy).screen()["links"], json!({ "open": 0, "waiting": 0 }));
    assert_eq!(family.resume("cpu").marks(), 2, "no other match was replaced");
    assert_eq!(family.receive(&ann.play("2-1").post()).me(), bo);
    assert_eq!(family.act("menu").screen()["links"], json!({ "open": 1, "waiting": 1 }));
}

#[test]
fn fifty_can_be_open_and_those_at_ones_own_move_come_first() {
    let (mut ann, mut bo) = (named("Ann", 0), named("Bo", 1_000));
    ann.act(start("x"));
    for _ in 1..50 {
        ann.act(start("o")).post();
    }
    let message = bo.act(start("o")).post();
    assert_eq!(ann.refusal(start("x")), json!({ "kind": "tooManyLinks", "limit": 50 }));
    ann.send(json!({ "kind": "import", "text": message, "purpose": "review" }));
    assert_eq!(ann.cues()[0]["reason"]["kind"], "tooManyLinks");
    let matches = ann.reopened().open("links")["matches"].clone();
    assert_eq!((list(&matches).len(), &matches[0]["stage"]), (50, &json!("yourMove")));
    ann.act(json!({ "kind": "removeLink", "id": matches[0]["id"] })).receive(&message);
}

#[test]
fn a_cut_link_is_refused_and_one_to_look_at_opens_a_review() {
    let (mut ann, mut bo, messages) = exchange(&moves_of("5-5 5-1"));
    let cut = &messages[1][..messages[1].len() - 3];
    let reason = ann.refusal(json!({ "kind": "import", "text": cut, "purpose": "review" }));
    assert_eq!(reason["error"]["kind"], "damagedLink");

    let text = ann.act(json!({ "kind": "export", "format": "link" })).cues()[0]["text"].clone();
    assert_eq!(bo.receive(text.as_str().unwrap()).screen()["kind"], "review");
    assert_eq!(bo.screen()["names"], json!({ "x": "Ann", "o": "Bo" }));
}

#[test]
fn a_backup_holds_them_and_a_later_one_moves_them_on_without_counting_twice() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1"));
    let (mut tablet, early) = (App::new(), back_up(ann.play("1-2")));
    assert_eq!(tablet.act(early.clone()).open("links")["matches"][0]["stage"], "drafted");

    let resignation = bo.receive(&ann.post()).act("resign").post();
    let late = back_up(ann.receive(&resignation));
    tablet.act(late.clone()).act(early).act(late).receive(&resignation);
    assert_eq!(tablet.standing(), json!(["over", "same", 3]));
    assert_eq!(tablet.belongings()["pages"], ann.belongings()["pages"]);
}

#[test]
fn a_reply_opened_before_a_restore_goes_to_the_person_whose_match_it_is() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5"));
    let (mut phone, reply) = (named("", 2_000), bo.play("5-1").post());
    phone.receive(&reply).act(back_up(&mut ann));
    assert_eq!(phone.screen()["links"]["open"], 0);
    assert_eq!(phone.receive(&reply).standing(), json!(["yourMove", "same", 2]));
    assert_eq!(phone.me(), ann.me());
}

#[test]
fn both_sides_on_one_device_have_one_running_score() {
    for is_over_first in [true, false] {
        let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1"));
        let (me, early, resignation) = (ann.me(), back_up(&mut bo), bo.act("resign").post());
        if is_over_first {
            ann.receive(&resignation).act(back_up(&mut bo));
        } else {
            ann.act(early).switch_to(&bo.me());
            ann.act(json!({ "kind": "continueLink", "id": bo.screen()["id"] }));
            ann.act("resign").receive(&resignation);
        }
        let rivals = &ann.switch_to(&me).open("statistics")["rivals"];
        assert_eq!(each(rivals, "/1/wins"), json!([[1, 0]]));
    }
}

#[test]
fn resignations_that_cross_are_shown_as_two_versions() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1"));
    let screen = ann.act("resign").receive(&bo.act("resign").post()).screen();
    assert_eq!(
        [&screen["kept"], &screen["arrived"]].map(|it| &it["ending"]["outcome"]),
        ["o", "x"]
    );
    assert_eq!(ann.act(choose(true)).counted(), 1);
}
