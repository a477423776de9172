use serde_json::{Value, json};

use crate::{LAST_BOARD, fails, succeeds};

#[test]
fn gives_the_idea_and_then_the_move_with_its_reason() {
    assert_eq!(
        succeeds(&["hint"], LAST_BOARD),
        "Careful: O has two in a row in board 9. Can you block it?\n\
         Play 9-9. It blocks O, who could win board 9 with this cell. \
         With board 9, O would win the match.\n"
    );
    let hint: Value = succeeds(&["hint", "--json"], LAST_BOARD).parse().unwrap();
    let expected = json!({
        "move": "9-9", "idea": { "kind": "block", "board": 9 },
        "reason": { "kind": "blocksBoard", "board": 9 }, "asGood": [],
    });
    assert_eq!(hint, expected);
}

#[test]
fn a_finished_game_has_none() {
    assert!(fails(&["hint"], &format!("{LAST_BOARD}9-7 9-9")).contains("The game is over"));
}
