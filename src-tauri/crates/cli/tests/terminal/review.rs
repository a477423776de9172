use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sttt_coach::{Fault, Grade, Idea, Reason};

use crate::{LAST_BOARD, fails, succeeds};

fn thrown_draw() -> String {
    format!("{LAST_BOARD}9-7 9-9")
}

#[test]
fn says_what_went_wrong_and_what_was_better() {
    assert_eq!(
        succeeds(&["review"], thrown_draw()),
        "Move       Grade       Best  X's chances\n \
         1  X 9-7  blunder     9-9     0%  This gave O a sure win. \
         It gives O a free move, to win the match in board 9.\n \
         2  O 9-9  best        9-9     0%\n\n\
         Accuracy: X 3%, O none\n\n\
         From move 1 on, O was ahead.\n\n\
         Move 1, X played 9-7. This lost the match. This gave O a sure win.\n  \
         Their chances fell from 50% to 0%.\n  \
         It gives O a free move, to win the match in board 9.\n  \
         Better was 9-9. Every other move gives O a sure win.\n  \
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
        "fault": { "kind": "allowsWin", "moves": 1, "finish": { "kind": "board", "board": 9, "free": true } },
        "faultHighlight": { "cells": ["9-7"], "boards": [9] }, "stakes": { "kind": "allowedLoss" },
        "refutation": ["9-7", "9-9"], "bestLine": ["9-9"], "seenWith": [30, 300, 3_000, 30_000],
    });
    let win = json!({
        "index": 1, "player": "o", "move": "9-9", "played": "9-9", "forced": true,
        "best": "9-9", "loss": 0.0, "grade": "best", "before": lost(1), "after": lost(0),
        "reason": { "kind": "winsMatch" }, "reasonHighlight": lit(&["9-9"]),
        "fault": null, "faultHighlight": lit(&[]), "stakes": null,
        "refutation": ["9-9"], "bestLine": ["9-9"], "seenWith": [],
    });
    let expected = json!({
        "moves": [blunder, win], "accuracy": { "x": 3, "o": null },
        "turningPoints": [0], "moments": [0], "dealt": 0,
        "decidingMove": 0, "bestMoves": { "x": null, "o": null },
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
    deniesFreeMove, waits board, keepsThreat board, setsUpTwoLines board, keepsOut board, \
    avoidsThreat board, spoilsBoard board, sendsToIdleBoard to, deniesLine to, keepsFromCentre, \
    sendsToSide to, takesCentre board, keepsFromKeyBoard board, guardsThreat board, noLineLeft, trapped";
const FAULTS: &str = "\
    missedWin moves, allowsWin moves, givesBoard board, givesFreeMove board, missedBoard board, \
    missedBlock board, noCrispFault, allowsTwoThreats board first second, \
    missedTwoThreats board first \
    second, givesKeyBoard board target, missedKeyBoard board target, winsIdleBoard board, \
    losesLastLine board, missedLastLine board, allowsTrap board, missedTrap board, \
    spendsSafeCell board, missedThreat board, missedSacrifice board gain, takesTooSoon board, \
    givesBoardLater board, missedBoardLater board, givesFreeMoveLater board, missedFreeMove \
    board, allowsBlock board, opensNeededBoard board, \
    opensKeyBoard board, allowsThreat board, sendsToThreat board, sendsToCentre";
const IDEAS: &str = "\
    win moves, onlyMove, defend, winBoard board, block board, setUp board, avoidThreat board, \
    keepOut board, avoidFreeMove board, spoil board, sendToIdleBoard, denyLine board, \
    keepFromCentre, sendToSide, takeCentre, noDanger, compare, twoThreats, trap, sacrifice, \
    earnFreeMove, lastLine, keepFromKeyBoard board beside, guard board, countLines, findSafety, \
    avoidLoss board";

#[test]
fn grades_reasons_faults_and_ideas_keep_their_spelling() {
    fn reads_back<T: Serialize + DeserializeOwned>(value: Value) {
        let mut read = json!(serde_json::from_value::<T>(value.clone()).unwrap());
        if let Some(fields) = read.as_object_mut() {
            fields.retain(|_, it| !it.is_null());
        }
        assert_eq!(read, value);
    }
    let object = |text: &str| -> Value {
        let mut words = text.split(' ');
        let kind = ("kind", json!(words.next()));
        words.map(|field| (field, json!(1))).chain([kind]).collect()
    };
    REASONS.split(", ").map(object).for_each(reads_back::<Reason>);
    FAULTS.split(", ").map(object).for_each(reads_back::<Fault>);
    IDEAS.split(", ").map(object).for_each(reads_back::<Idea>);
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

#[test]
fn dealt_moves_count_for_nothing() {
    let game = format!("[Dealt \"1\"]\n{}", thrown_draw());
    let report: Value = succeeds(&["review", "--json"], &game).parse().unwrap();
    for (field, value) in
        [("moments", json!([])), ("turningPoints", json!([])), ("decidingMove", json!(null))]
    {
        assert_eq!(report[field], value, "{field}");
    }
    assert_eq!(report["accuracy"]["x"], json!(null));
    assert!(!succeeds(&["review"], &game).contains("9-7"));
}
