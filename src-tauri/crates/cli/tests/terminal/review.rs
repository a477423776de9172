use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sttt_coach::{Fault, Grade, Reason};

use crate::{LAST_BOARD, fails, succeeds};

fn thrown_draw() -> String {
    format!("{LAST_BOARD}9-7 9-9")
}

#[test]
fn says_what_went_wrong_and_what_was_better() {
    assert_eq!(
        succeeds(&["review"], thrown_draw()),
        "Move       Grade       Best  X's chances\n \
         1  X 9-7  blunder     9-9     0%  Lets O win the match at once.\n \
         2  O 9-9  best        9-9     0%\n\n\
         Accuracy: X 3%, O none\n\n\
         Turning point: move 1, 9-7, took X from 50% to 0%.\n  \
         Lets O win the match at once.\n  \
         Better was 9-9. Every other move lets O force a win.\n  \
         Compare 9-7 9-9 with 9-9.\n"
    );
}

#[test]
fn json_has_every_field_of_every_move_in_game_order() {
    let report: Value = succeeds(&["review", "--json", "-"], thrown_draw()).parse().unwrap();
    let lost = |within| json!({ "xChances": 0.0, "proven": "o", "winWithin": within });
    let lit = |cells: &[&str]| json!({ "cells": cells, "boards": [] });
    let blunder = json!({
        "index": 0, "player": "x", "move": "9-7", "played": "9-7", "forced": false,
        "best": "9-9", "loss": 0.5, "grade": "blunder",
        "before": { "xChances": 0.5, "proven": "draw", "winWithin": null }, "after": lost(1),
        "reason": { "kind": "onlyDefence" }, "reasonHighlight": lit(&["9-9"]),
        "fault": { "kind": "allowsWin", "moves": 1 }, "faultHighlight": lit(&["9-7"]),
        "refutation": ["9-7", "9-9"], "bestLine": ["9-9"], "seenWith": [30, 300, 3_000, 30_000],
    });
    let win = json!({
        "index": 1, "player": "o", "move": "9-9", "played": "9-9", "forced": true,
        "best": "9-9", "loss": 0.0, "grade": "best", "before": lost(1), "after": lost(0),
        "reason": { "kind": "winsMatch" }, "reasonHighlight": lit(&["9-9"]),
        "fault": null, "faultHighlight": lit(&[]),
        "refutation": ["9-9"], "bestLine": ["9-9"], "seenWith": [],
    });
    let expected = json!({
        "moves": [blunder, win], "accuracy": { "x": 3, "o": null },
        "turningPoints": [0], "moments": [0],
    });
    assert_eq!(report, expected);
}

/// Each kind that scripts may have met, followed by its fields.
const REASONS: &str = "\
    winsMatch, forcesWin moves, onlyMove, onlyDefence, fightsOn, holdsDraw, \
    winsBoardAndThreatens board target, winsBoardSafely board, winsBoard board, blocksBoard \
    board, setsUpLine board, safeSend to, avoidsFreeMove to, noCrispReason, oneOfSeveral, \
    makesTwoThreats first second, leadsToKeyBoard board target, leadsToBoard board, \
    earnsFreeMove board, traps board, takesSafeCells board, sacrifices board gain, \
    blocksLastLine board, stopsWin moves, keepsBoard board, keepsLastLine, avoidsTrap board, \
    deniesFreeMove, waits board, keepsThreat board";
const FAULTS: &str = "\
    missedWin moves, allowsWin moves, givesBoard board, givesFreeMove board, missedBoard board, \
    missedBlock board, noCrispFault, allowsTwoThreats first second, missedTwoThreats first \
    second, givesKeyBoard board target, missedKeyBoard board target, winsIdleBoard board, \
    losesLastLine board, missedLastLine board, allowsTrap board, missedTrap board, \
    spendsSafeCell board, missedThreat board, missedSacrifice board gain, takesTooSoon board, \
    givesBoardLater board, missedBoardLater board, givesFreeMoveLater board, missedFreeMove \
    board, allowsBlock board";

#[test]
fn grades_reasons_and_faults_keep_their_spelling() {
    fn reads_back<T: Serialize + DeserializeOwned>(value: Value) {
        assert_eq!(json!(serde_json::from_value::<T>(value.clone()).unwrap()), value);
    }
    let object = |text: &str| -> Value {
        let mut words = text.split(' ');
        let kind = ("kind", json!(words.next()));
        words.map(|field| (field, json!(1))).chain([kind]).collect()
    };
    REASONS.split(", ").map(object).for_each(reads_back::<Reason>);
    FAULTS.split(", ").map(object).for_each(reads_back::<Fault>);
    for grade in ["best", "good", "inaccuracy", "mistake", "blunder"] {
        reads_back::<Grade>(json!(grade));
    }
}

#[test]
fn a_position_alone_has_no_moves_to_review() {
    let position = sttt_rules::Position::START.to_string();
    assert_eq!(succeeds(&["review"], &position), "There are no moves to review.\n");
    let report: Value = succeeds(&["review", "--json"], &position).parse().unwrap();
    assert_eq!(report["moves"], json!([]));
}

#[test]
fn an_illegal_game_is_refused() {
    assert!(fails(&["review"], "5-5 4-4").contains("Move 2, 4-4: O had to play in board 5"));
}
