//! Matches by link, between devices that share nothing else.

mod friends;
mod questions;
mod quick;

use serde_json::{Value, json};
use sttt_rules::Move;
use sttt_rules::notation::MatchLink;

use super::harness::{App, Disk, each, game, list, moves_of};
use crate::Capabilities;

/// A device whose one person has this name. No two devices may have one `number`.
fn named(name: &str, number: i64) -> App {
    let mut app = App::launch(Disk::default(), Capabilities::default(), 1_800_000_000 + number);
    app.name_me(name);
    app
}

fn start(side: &str, friend: &str) -> Value {
    json!({ "kind": "start", "what": { "kind": "link", "side": side, "friend": friend } })
}

fn choose(arrived: bool) -> Value {
    json!({ "kind": "choose", "arrived": arrived })
}

/// The message with no signature, which is all that a link of version 1 lacks.
fn unsigned(message: &str) -> String {
    let mut link = MatchLink::find(message).unwrap().unwrap();
    link.to_play.as_mut().unwrap().sender_id = None;
    format!("sttt://match#m={}", link.payload())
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
    fn state(&self) -> Value {
        json!([self.screen()["stage"], self.screen()["news"], self.marks()])
    }
}

/// Ann, as X, and Bo play these moves. Gives them, and each message.
fn exchange(moves: &[Move]) -> (App, App, Vec<String>) {
    let (mut sides, mut messages) = ([named("Ann", 0), named("Bo", 1)], Vec::new());
    sides[0].act(start("x", ""));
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
        assert_eq!(app.screen()["status"]["outcome"], "x");
        for message in [&messages[messages.len() - 1], &messages[3]] {
            assert_eq!(app.receive(message).screen()["stage"], "over");
        }
        app.act("remove");
        for message in [&messages[messages.len() - 1], &messages[3]] {
            assert_eq!(app.reopened().receive(message).cue_kinds(), ["linkIsOver"]);
            assert_eq!(app.receive(message).marks(), game("x").moves().len());
        }
        assert_eq!((app.counted(), app.history_ids().len()), (1, 1));
        assert_eq!(app.screen()["matches"][0]["players"]["mode"], "link");
        assert_eq!(app.scores(), json!([[friend, wins]]));
        assert!(app.screen()["rating"].is_null());
    }
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent_and_the_last_ends_nothing_until_then() {
    let won = game("x");
    let (&last, before) = won.moves().split_last().unwrap();
    let (mut ann, ..) = exchange(before);
    ann.refuses("undo", "nothingToUndo").play_all(&[last]);
    assert_eq!((ann.status(), ann.reopened().counted()), ("waiting", 0));
    assert_eq!(ann.act("undo").state(), json!(["yourMove", null, before.len()]));

    let message = ann.play_all(&[last]).post();
    assert_eq!(ann.refuses("undo", "nothingToUndo").status(), "over");
    assert_eq!(ann.post(), message);
    assert_eq!(ann.counted(), 1);
}

#[test]
fn there_is_no_help_until_it_is_over() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1"));
    for action in ["analyse", "review", "rematch"] {
        ann.refuses(action, "notAvailable");
    }
    assert_eq!(ann.screen()["hasHelp"], json!({ "x": false, "o": false }));
    bo.refuses(bo.tap("1-1"), "notYourTurn");
    assert_eq!(ann.act("resign").act("analyse").marks(), 2);
}

#[test]
fn as_o_the_first_link_is_an_invitation() {
    let (mut ann, mut bo) = (named("Ann", 0), named("Bo", 1));
    assert_eq!(ann.act(start("o", "")).state(), json!(["unsent", null, 0]));
    assert_eq!(bo.receive(&ann.post()).state(), json!(["yourMove", "new", 0]));
    assert_eq!(ann.state(), json!(["waiting", null, 0]));
    assert_eq!(ann.receive(&bo.play("5-5").post()).names(), json!(["Bo", "Ann"]));
    assert_eq!(each(&ann.screen()["fresh"]["plies"], "/move"), json!(["5-5"]));
}

#[test]
fn a_link_that_is_late_repeated_or_ones_own_changes_nothing() {
    let (mut ann, _, messages) = exchange(&moves_of("5-5 5-1 1-2 2-3"));
    let files = ann.play("3-3").disk.files();
    for (message, news) in [(1, "older"), (3, "same"), (2, "own"), (0, "own")] {
        assert_eq!(ann.receive(&messages[message]).state(), json!(["drafted", news, 5]));
        assert!(ann.screen()["fresh"].is_null());
    }
    assert!(ann.disk.files() == files);
}

#[test]
fn a_sender_on_a_new_device_can_claim_their_own_link() {
    let (_, mut bo, messages) = exchange(&moves_of("5-5 5-1 1-2"));
    let mut phone = named("Ann", 2);
    assert_eq!(phone.receive(&messages[2]).state(), json!(["yourMove", "new", 3]));
    assert_eq!(phone.act("claim").state(), json!(["waiting", "own", 3]));
    phone.refuses("claim", "notAvailable").receive(&bo.play("2-3").post());
    assert_eq!(phone.state(), json!(["yourMove", "newer", 4]));
    assert_eq!(each(&phone.open("links")["matches"], "/friend"), json!(["Bo"]));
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
    let invitation = ann.act("rematch").post();
    let mut asked = bo.reopened();
    asked.add_person("Cy");
    assert_eq!(asked.receive(&invitation).state(), json!(["yourMove", "rematch", 0]));
    assert_eq!(asked.me(), bo.me());

    ann.receive(&bo.act("rematch").play("1-1").post());
    assert_eq!(bo.receive(&invitation).state(), json!(["waiting", "older", 1]));
    assert_eq!(each(&ann.open("links")["matches"], "/stage"), json!(["yourMove", "over"]));
    assert_eq!(each(&ann.screen()["matches"], "/side"), json!(["o", "x"]));
}

#[test]
fn fifty_can_be_open_and_those_at_ones_own_move_come_first() {
    let (mut ann, mut bo) = (named("Ann", 0), named("Bo", 1));
    ann.act(start("x", ""));
    for _ in 1..50 {
        ann.act(start("o", "")).post();
    }
    let message = bo.act(start("o", "")).post();
    assert_eq!(ann.refusal(start("x", "")), json!({ "kind": "tooManyLinks", "limit": 50 }));
    ann.send(json!({ "kind": "import", "text": message, "purpose": "review" }));
    assert_eq!(ann.cues()[0]["reason"]["kind"], "tooManyLinks");
    let matches = ann.open("links")["matches"].clone();
    assert_eq!((list(&matches).len(), &matches[0]["stage"]), (50, &json!("yourMove")));
    ann.act(json!({ "kind": "remove", "id": matches[0]["id"] })).receive(&message);
}

#[test]
fn a_cut_link_is_refused_and_one_to_look_at_opens_a_review() {
    let (mut ann, mut bo, messages) = exchange(&moves_of("5-5 5-1"));
    let cut = &messages[1][..messages[1].len() - 3];
    let reason = ann.refusal(json!({ "kind": "import", "text": cut, "purpose": "review" }));
    assert_eq!(reason["error"]["kind"], "damagedLink");

    let text = ann.export("link");
    assert_eq!(bo.receive(&text).screen()["kind"], "review");
    assert_eq!(bo.names(), json!(["Ann", "Bo"]));
}

#[test]
fn a_backup_holds_them_and_a_later_one_moves_them_on_without_counting_twice() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1"));
    let (mut tablet, early) = (named("", 2), ann.play("1-2").back_up());
    tablet.restore(&early);
    assert_eq!(tablet.open("links")["matches"][0]["stage"], "drafted");

    let resignation = bo.receive(&ann.post()).act("resign").post();
    let late = ann.receive(&resignation).back_up();
    [&late, &early, &late].into_iter().for_each(|backup| _ = tablet.restore(backup));
    assert_eq!(tablet.receive(&resignation).state(), json!(["over", "same", 3]));
    assert_eq!(tablet.belongings()["pages"], ann.belongings()["pages"]);
}

#[test]
fn two_people_on_one_device_can_play_each_other_and_it_says_when_it_switches() {
    let (mut app, ann, bo) = super::people::family();
    let first = app.switch_to(&ann).act(start("x", "")).play("5-5").post();
    assert_eq!(app.receive(&first).state(), json!(["waiting", "own", 1]));
    app.switch_to(&bo).receive(&first).act(json!({ "kind": "joinAs", "id": bo }));
    assert_eq!(
        (app.state(), &app.screen()["switched"]),
        (json!(["yourMove", "new", 1]), &json!(false))
    );
    for (mv, next) in [("5-1", &ann), ("1-2", &bo)] {
        let message = app.play(mv).post();
        assert_eq!((&app.receive(&message).me(), &app.screen()["switched"]), (next, &json!(true)));
    }
    let resignation = app.act("resign").post();
    assert_eq!((app.receive(&resignation).counted(), app.scores()), (1, json!([["Bo", [1, 0]]])));
    assert_eq!((app.switch_to(&bo).counted(), app.scores()), (1, json!([["Ann", [0, 1]]])));
}

#[test]
fn a_resignation_that_is_opened_before_an_earlier_link_has_ended_the_match() {
    let mut ann = named("Ann", 0);
    let (first, resignation) =
        (ann.act(start("x", "")).play("5-5").post(), ann.act("resign").post());
    for (first, resignation) in [(unsigned(&first), unsigned(&resignation)), (first, resignation)] {
        let mut bo = named("Bo", 1);
        assert_eq!(bo.receive(&resignation).cue_kinds(), ["linkIsOver"]);
        let mut bo = bo.reopened();
        assert_eq!(bo.receive(&first).cue_kinds(), ["linkIsOver"]);
        assert_eq!(bo.open("links")["matches"], json!([]));
    }
}

#[test]
fn ones_own_resignation_from_another_device_has_ended_it_too() {
    let mut ann = named("Ann", 0);
    let (mut tablet, mut bo) = (ann.reopened(), named("Bo", 1));
    let reply = bo.receive(&ann.act(start("x", "")).play("5-5").post()).play("5-1").post();
    tablet.receive(&ann.receive(&reply).act("resign").post());
    assert_eq!(tablet.receive(&reply).cue_kinds(), ["linkIsOver"]);
}

#[test]
fn one_that_is_resigned_before_any_move_counts_for_neither() {
    let (mut ann, mut bo) = (named("Ann", 0), named("Bo", 1));
    let invitation = ann.act(start("o", "Bo")).post();
    assert_eq!(ann.receive(&bo.receive(&invitation).act("resign").post()).status(), "over");
    assert_eq!(bo.act("remove").receive(&invitation).cue_kinds(), ["linkIsOver"]);
    for mut app in [ann.reopened(), bo] {
        assert_eq!((app.counted(), app.scores()), (0, json!([])));
    }
}
