//! Quick matches by link.

use serde_json::json;
use sttt_rules::notation::MatchLink;

use super::named;
use crate::tests::harness::App;

/// Ann begins one as `side`. Gives her, and Bo, who knows nothing of it.
fn begun(side: &str) -> (App, App) {
    let mut ann = named("Ann", 0);
    ann.start(json!({ "kind": "link", "side": side, "friend": "", "quick": true }));
    (ann, named("Bo", 1))
}

#[test]
fn the_friend_gets_the_deal_and_only_moves_that_were_made_are_played_out() {
    for (side, moves) in [("x", 1), ("o", 0)] {
        let (mut ann, mut bo) = begun(side);
        bo.receive(&ann.potter(moves).post());
        assert_eq!((bo.cue_kinds(), bo.deal()), (vec!["dealt"], ann.deal()));
        assert_eq!(bo.screen()["fresh"].is_null(), moves == 0);
        // The first to answer is the friend, however many moves were dealt.
        ann = ann.reopened();
        ann.receive(&bo.potter(1).post());
        assert_eq!(ann.state(), json!(["yourMove", "newer", bo.deal().len() + moves + 1]));
    }
}

#[test]
fn one_that_is_resigned_before_any_move_is_not_counted() {
    let (mut ann, mut bo) = begun("o");
    bo.receive(&ann.post()).act("resign");
    assert_eq!((ann.act("resign").counted(), bo.counted()), (0, 0));
}

#[test]
fn both_ends_deal_the_same_rematches() {
    let (mut ann, mut bo) = begun("x");
    let mut deals = Vec::new();
    for round in 0..4 {
        let (x, o) = if round % 2 == 0 { (&mut ann, &mut bo) } else { (&mut bo, &mut ann) };
        deals.push(x.deal());
        o.receive(&x.potter(1).post());
        x.receive(&o.act("resign").post());
        assert_eq!(x.act("rematch").deal(), o.act("rematch").deal());
    }
    assert!(deals[0] == deals[1] && deals[1] != deals[2] && deals[2] == deals[3]);
    assert!(!deals[2].is_empty());
}

#[test]
fn a_link_that_counts_the_deal_otherwise_is_asked_about() {
    let (mut ann, mut bo) = begun("x");
    let answer = bo.receive(&ann.potter(1).post()).potter(1).post();
    let mut link = MatchLink::find(&answer).unwrap().unwrap();
    link.record.dealt += 2;
    assert_eq!(ann.receive(&format!("#m={}", link.payload())).screen()["question"], "forked");
}

#[test]
fn the_review_its_accuracy_and_my_mistakes_leave_the_deal_out() {
    let (mut ann, mut bo) = begun("x");
    bo.receive(&ann.potter(1).post()).act("resign");
    while bo.job().is_some() {
        bo.guess();
    }
    // The stand-in finds blunders among O's dealt moves, and Bo has made no other.
    assert!(bo.model().household.me().progress.mistakes.is_empty());
    let dealt = bo.deal().len();
    assert_eq!(bo.act("review").screen()["moves"][0]["index"], dealt);
    assert_eq!(bo.screen()["accuracy"].get("o"), Some(&json!(null)));
}
