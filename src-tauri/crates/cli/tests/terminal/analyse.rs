use serde_json::{Value, json};

use crate::{LAST_BOARD, fails, succeeds};

#[test]
fn lists_every_move_best_first() {
    assert_eq!(
        succeeds(&["analyse"], LAST_BOARD),
        "X to move, searched to depth 1.\n\n\
         Move  Value for X  Then\n\
         9-9   draws\n\
         9-7   loses in 1   9-9\n"
    );
}

#[test]
fn json_is_of_the_last_position() {
    let report = |moves| -> Value {
        succeeds(&["analyse", "--json", "-"], format!("{LAST_BOARD}{moves}")).parse().unwrap()
    };
    let value = json!({ "xChances": 0.0, "proven": "o", "winWithin": 1 });
    let moves = json!([{ "move": "9-9", "value": value, "line": ["9-9"] }]);
    assert_eq!(report("9-7"), json!({ "player": "o", "depth": 1, "moves": moves }));
    assert_eq!(report("9-7 9-9")["moves"], json!([]));
}

#[test]
fn a_finished_game_has_no_moves_and_an_illegal_one_is_refused() {
    assert!(succeeds(&["analyse"], format!("{LAST_BOARD}9-7 9-9")).starts_with("The game is over"));
    assert!(fails(&["analyse"], "5-5 4-4").contains("Move 2, 4-4: O had to play in board 5"));
}
