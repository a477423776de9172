use serde_json::{Value, json};

use crate::{fails, succeeds};

/// Board 9 decides the match. X fails to block there, and O wins it.
const THROWN_DRAW: &str = "[Position \"o..o..o.x/xxx....../..x.x.x../...xxx.../.o..o..o./\
    ......ooo/x..x..x../..o..o..o/oxxxoo.o. x -\"]\n\n9-7 9-9";

#[test]
fn says_what_went_wrong_and_what_was_better() {
    assert_eq!(
        succeeds(&["review"], THROWN_DRAW),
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
fn json_lists_the_moves_in_game_order() {
    let report: Value = succeeds(&["review", "--json", "-"], THROWN_DRAW).parse().unwrap();
    let moves = report["moves"].as_array().unwrap().iter();
    let moves: Value = moves.map(|at| json!([at["move"], at["best"], at["grade"]])).collect();
    assert_eq!(moves, json!([["9-7", "9-9", "blunder"], ["9-9", "9-9", "best"]]));
    assert_eq!(report["moves"][0]["fault"], json!({ "kind": "allowsWin", "moves": 1 }));
    assert_eq!(report["moves"][0]["before"]["proven"], "draw");
    assert_eq!(report["turningPoints"], json!([0]));
    assert_eq!(report["moments"], json!([0]));
    assert_eq!(report["moves"][0]["refutation"], json!(["9-7", "9-9"]));
    assert_eq!(report["accuracy"], json!({ "x": 3, "o": null }));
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
