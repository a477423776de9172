//! Knowing a distant friend, whatever they are called and whichever version they send.

use serde_json::json;

use super::{exchange, named, start, unsigned};
use crate::tests::harness::moves_of;

#[test]
fn a_friend_is_one_friend_with_one_score_under_any_name_and_in_a_rematch() {
    let versions: [fn(&str) -> String; 2] = [str::to_owned, unsigned];
    for (version, own_name) in
        versions.into_iter().flat_map(|it| [(it, ""), (it, "Robert"), (it, "Ann")])
    {
        let (mut ann, mut bo) = (named("Ann", 0), named(own_name, 1));
        bo.receive(&ann.act(start("x", "Bo")).play("5-5").post());
        ann.receive(&version(&bo.play("5-1").post()));
        bo.receive(&ann.play("1-2").post());
        ann.receive(&version(&bo.act("resign").post()));

        let mut ann = ann.reopened();
        ann.receive(&version(&bo.act("rematch").play("1-1").post()));
        assert_eq!(
            (ann.state(), ann.names()),
            (json!(["yourMove", "rematch", 1]), json!(["Bo", "Ann"]))
        );
        bo.receive(&ann.play("1-2").post());
        ann.receive(&version(&bo.act("resign").post()));

        bo.receive(&ann.act("rematch").play("9-9").post());
        ann.receive(&version(&bo.play("9-1").post())).act("resign");
        assert_eq!(ann.scores(), json!([["Bo", [2, 1]]]), "{own_name}");
    }
}

#[test]
fn a_friend_may_change_their_name_and_so_may_i() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1 1-2"));
    let friend = ann.screen()["players"]["seats"]["o"]["id"].clone();
    assert_eq!(
        ann.receive(&bo.name_me("Robert").act("resign").post()).names(),
        json!(["Ann", "Bo"])
    );
    ann.people(json!({ "kind": "rename", "id": friend, "name": "Bobby" }));

    bo.receive(&ann.act(start("x", "bobby")).play("5-5").post());
    ann.receive(&bo.act("resign").post());
    ann.receive(&bo.act(start("x", "")).play("5-5").post()).act("resign");
    assert_eq!(ann.reopened().scores(), json!([["Bobby", [2, 1]]]));
}

#[test]
fn a_name_makes_no_friend_a_person_a_guest_or_another_friend() {
    let mut ann = named("Ann", 0);
    let (me, local) = (ann.me(), ann.add_person("Bo"));
    ann.switch_to(&me).line_up(["Ann", "Cy"]).start("twoPlayer").finish("draw");
    for (number, name) in [(1, "Bo"), (2, "Bo"), (3, "Cy")] {
        let mut friend = named(name, number);
        friend.receive(&ann.act(start("x", "")).play("5-5").post());
        ann.receive(&friend.act("resign").post());
    }
    assert_eq!(
        ann.scores(),
        json!([["Cy", [1, 0]], ["Bo", [1, 0]], ["Bo", [1, 0]], ["Cy", [0, 0]]])
    );
    assert_eq!((ann.switch_to(&local).counted(), ann.scores()), (0, json!([])));
}

#[test]
fn a_person_who_is_joined_with_another_is_still_known_to_their_friends() {
    let (mut ann, mut bo, _) = exchange(&moves_of("5-5 5-1 1-2"));
    let (id, from, into) = (bo.screen()["id"].clone(), bo.me(), bo.add_person("Robert"));
    bo.people(json!({ "kind": "join", "from": from, "into": into }));
    ann.receive(&bo.start(json!({ "kind": "resume", "id": id })).act("resign").post());
    assert_eq!(ann.receive(&bo.act("rematch").play("5-5").post()).names(), json!(["Bo", "Ann"]));
}

/// Written by the last release that sent version 1. Bo opens with 5-5, Ann answers 5-1, and then
/// Bo plays 1-2 and Cy, in his place, 1-3.
const BO_OPENS: &str = "sttt://match#m=1FgL7isnQhkqJdquf4UjVI8";
const BO_REPLIES: &str = "sttt://match#m=1blEaszpImTUIzMWp9qKo54c3FgO";
const CY_REPLIES: &str = "sttt://match#m=1tBhuY0NBHciAPlu3IJYWH0q6KYm";

#[test]
fn links_of_version_1_are_told_apart_by_name_until_the_friend_signs_one() {
    let mut ann = named("Ann", 0);
    assert_eq!(ann.receive(BO_OPENS).names(), json!(["Bo", "Ann"]));
    ann.play("5-1").post();
    assert_eq!(ann.question(CY_REPLIES), "stranger");
    assert_eq!(ann.receive(BO_REPLIES).state(), json!(["yourMove", "newer", 3]));

    let mut upgraded = named("Bo", 1);
    upgraded.receive(&ann.play("2-3").post());
    ann.receive(&upgraded.act("resign").post());
    ann.receive(&upgraded.act(start("x", "")).play("5-5").post()).act("resign");
    assert_eq!(ann.scores(), json!([["Bo", [1, 1]]]));
}
