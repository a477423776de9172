//! The links that change nothing until the player has answered a question.

use serde_json::{Value, json};

use super::{choose, exchange, named, start, unsigned};
use crate::tests::harness::{App, moves_of};

impl App {
    /// Opens a link that must change nothing yet, and gives the question that it raises.
    #[track_caller]
    pub(super) fn question(&mut self, message: &str) -> Value {
        let before = (self.disk.files(), self.me());
        self.receive(message);
        assert!((self.disk.files(), self.me()) == before, "the link has changed something");
        self.screen()["question"].clone()
    }
}

/// As a link is now, and as it was in version 1.
const VERSIONS: [fn(&str) -> String; 2] = [str::to_owned, unsigned];

#[test]
fn with_several_people_it_asks_who_plays_and_later_links_find_them() {
    let (mut ann, mut family) = (named("Ann", 0), named("Bo", 1));
    let (bo, cy) = (family.me(), family.add_person("Cy"));
    family.start("cpu").play("5-5 5-1");
    assert_eq!(family.question(&ann.act(start("x", "")).play("1-1").post()), "who");
    assert_eq!(json!([family.screen()["friend"], family.screen()["kept"]]), json!(["Ann", null]));
    family.refuses(choose(true), "notAvailable");
    ann.receive(&family.act(json!({ "kind": "joinAs", "id": bo })).play("1-2").post());

    assert_eq!(
        family.switch_to(&cy).screen()["links"],
        json!({ "open": 0, "waiting": 0, "news": null })
    );
    assert_eq!(family.resume("cpu").marks(), 2, "no other match was replaced");
    assert_eq!(family.receive(&ann.play("2-1").post()).me(), bo);
    assert_eq!(family.screen()["switched"], true);
    assert_eq!(family.open("menu")["links"], json!({ "open": 1, "waiting": 1, "news": null }));
}

#[test]
fn a_fork_shows_both_versions_and_either_can_be_chosen() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5"));
    let mut elsewhere = bo.reopened();
    ann.receive(&bo.play("5-1").post());
    let fork =
        elsewhere.start(json!({ "kind": "resume", "id": bo.screen()["id"] })).play("5-2").post();
    for (arrived, last) in [(false, "5-1"), (true, "5-2")] {
        ann.add_person(last);
        assert_eq!(ann.question(&fork), "forked");
        let differences = ["kept", "arrived"].map(|it| ann.screen()[it]["differs"].clone());
        assert_eq!(differences, [json!([2, "5-1"]), json!([2, "5-2"])]);
        assert_eq!(ann.act(choose(arrived)).board()["lastMove"], last);
        assert_eq!(ann.screen()["switched"], true);
    }
}

#[test]
fn resignations_that_cross_are_two_versions_and_the_one_that_was_counted_stands() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1"));
    assert_eq!(ann.act("resign").question(&bo.act("resign").post()), "forked");
    assert_eq!(["kept", "arrived"].map(|it| &ann.screen()[it]["ending"]["outcome"]), ["o", "x"]);
    assert_eq!(ann.act(choose(true)).scores(), json!([["Bo", [0, 1]]]));
}

/// Cy opens `message`, and moves or resigns.
fn meddling(name: &str, message: &str, mv: &str) -> [String; 2] {
    let [mut moving, mut resigning] = [2, 3].map(|number| named(name, number));
    [moving.receive(message).play(mv).post(), resigning.receive(message).act("resign").post()]
}

#[test]
fn a_link_that_moves_or_resigns_for_my_side_waits_for_my_agreement() {
    for version in VERSIONS {
        let (ann, _, messages) = exchange(&moves_of("5-5 5-1"));
        let outcomes = [json!(["waiting", "newer", 3]), json!(["over", "newer", 2])];
        for (meddled, agreed) in meddling("Cy", &messages[1], "1-2").iter().zip(outcomes) {
            let (mut ann, meddled) = (ann.reopened(), version(meddled));
            assert_eq!(ann.question(&meddled), "actsForYou");
            assert_eq!(ann.act(choose(false)).state(), json!(["yourMove", null, 2]));
            assert_eq!(ann.counted(), 0);
            assert_eq!(ann.receive(&meddled).act(choose(true)).state(), agreed);
            assert_eq!(ann.names(), json!(["Ann", "Bo"]));
        }
    }
}

#[test]
fn so_does_my_friends_reply_to_a_move_that_was_made_for_me() {
    let (mut ann, mut bo, messages) = exchange(&moves_of("5-5 5-1"));
    let [meddled, _] = meddling("Cy", &messages[1], "1-2");
    let reply = bo.receive(&meddled).act(choose(true)).play("2-3").post();
    assert_eq!(ann.question(&reply), "actsForYou");
}

#[test]
fn a_link_from_a_third_person_waits_too_even_under_my_friends_name() {
    for (version, name) in VERSIONS.into_iter().flat_map(|it| [(it, "Cy"), (it, "Ann"), (it, "")]) {
        let (mut ann, mut bo, messages) = exchange(&moves_of("5-5 5-1"));
        for meddled in meddling(name, &messages[1], "1-2") {
            assert_eq!(bo.question(&version(&meddled)), "stranger");
            assert_eq!([&bo.screen()["sender"], &bo.screen()["friend"]], [name, "Ann"]);
        }
        assert_eq!(bo.receive(&ann.play("1-3").post()).state(), json!(["yourMove", "newer", 3]));
    }
}

#[test]
fn a_friend_on_a_new_device_is_asked_about_once() {
    let (mut ann, _, messages) = exchange(&moves_of("5-5 5-1 1-2"));
    let mut phone = named("", 2);
    assert_eq!(ann.question(&phone.receive(&messages[2]).play("2-3").post()), "stranger");
    phone.receive(&ann.act(choose(true)).play("3-4").post());
    assert_eq!(ann.receive(&phone.act("resign").post()).status(), "over");

    phone.receive(&ann.act("rematch").post());
    assert_eq!(
        ann.receive(&phone.play("5-5").post()).act("resign").scores(),
        json!([["Bo", [1, 1]]])
    );
}

#[test]
fn a_known_friends_first_answer_cannot_be_given_by_another() {
    let (mut ann, ..) = exchange(&moves_of("5-5 5-1"));
    let invitation = ann.act(start("x", "bo")).play("1-1").post();
    for meddled in meddling("Cy", &invitation, "1-2") {
        assert_eq!(ann.question(&meddled), "stranger");
    }
}

#[test]
fn whoever_answered_first_is_forgotten_if_anothers_answer_is_chosen() {
    for called in ["", "Bo"] {
        let (mut ann, mut bo, mut cy) = (named("Ann", 0), named("Bo", 1), named("Cy", 2));
        let invitation = ann.act(start("x", called)).play("5-5").post();
        ann.receive(&cy.receive(&invitation).play("5-2").post());
        assert_eq!(ann.question(&bo.receive(&invitation).play("5-1").post()), "forked");
        assert_eq!(ann.act(choose(true)).names(), json!(["Ann", "Bo"]));

        let moved = ann.play("1-2").post();
        cy.receive(&moved).act(choose(true));
        assert_eq!(ann.question(&cy.act("resign").post()), "stranger");
        ann.receive(&bo.receive(&moved).act("resign").post());
        ann.receive(&bo.act(start("x", "")).play("5-5").post()).act("resign");
        assert_eq!(ann.scores(), json!([["Bo", [1, 1]]]));
    }
}

#[test]
fn a_third_persons_rematch_does_not_take_the_place_of_my_friends() {
    let (mut ann, mut bo, messages) = exchange(&moves_of("5-5 5-1"));
    let mut cy = named("Cy", 2);
    let meddled = cy.receive(&messages[0]).act("resign").act("rematch").play("1-1").post();
    ann.receive(&bo.act("resign").post());
    assert_eq!(ann.question(&meddled), "who");
    ann.receive(&bo.act("rematch").play("9-9").post());
    assert_eq!(
        (ann.state(), ann.names()),
        (json!(["yourMove", "rematch", 1]), json!(["Bo", "Ann"]))
    );
}
