//! Positions given as text: every reachable one is accepted, and the impossible are named.

use proptest::prelude::*;
use serde_json::json;
use sttt_rules::{ParsePositionError, Position, Slot, SlotSet};

use crate::support::{AFTER_5_3, game, seeded, whole_game};

/// Parses the first few `boards`, short of their trailing dots.
fn parse(boards: &str, turn_and_forced: &str) -> Result<Position, ParsePositionError> {
    let boards = boards.split('/').chain([""; 9]).take(9).map(|board| format!("{board:.<9}"));
    format!("{} {turn_and_forced}", boards.collect::<Vec<_>>().join("/")).parse()
}

fn fault(boards: &str, turn_and_forced: &str) -> serde_json::Value {
    match parse(boards, turn_and_forced) {
        Err(ParsePositionError::Impossible(why)) => json!(why),
        other => panic!("expected an impossible position, got {other:?}"),
    }
}

#[test]
fn a_position_is_written_and_serialised_as_utn() {
    let position = *game("5-3").position();
    assert_eq!(position.to_string(), AFTER_5_3);
    assert_eq!(json!(position), json!(AFTER_5_3));
    assert_eq!(serde_json::from_value::<Position>(json!(AFTER_5_3)).unwrap(), position);
    assert!(serde_json::from_value::<Position>(json!(AFTER_5_3.replace('o', "x"))).is_err());
}

#[test]
fn malformed_positions_are_refused() {
    let edits = [
        (" o 3", ""),
        (" 3", " 0"),
        (" 3", " 33"),
        ("x", "?"),
        ("x", "é"),
        ("x", "x."),
        ("/", ""),
        (" o", "/......... o"),
    ];
    for (from, to) in edits {
        let text = AFTER_5_3.replace(from, to);
        assert_eq!(text.parse::<Position>(), Err(ParsePositionError::Malformed), "{text}");
    }
}

#[test]
fn impossible_positions_name_what_is_wrong() {
    let cases = [
        ("xx", "o 1", json!({"kind": "markCounts", "x": 2, "o": 0})),
        ("o", "x 1", json!({"kind": "markCounts", "x": 0, "o": 1})),
        ("x", "x 1", json!({"kind": "wrongTurn", "expected": "o"})),
        ("/xxxooo", "x 4", json!({"kind": "twoBoardWinners", "board": 2})),
        ("xxxxxx/oo/oo/oo", "x 2", json!({"kind": "playAfterBoardWon", "board": 1})),
        ("xxx/xxx/xxx/ooo/ooo/ooo", "x -", json!({"kind": "twoWinners"})),
        ("xxx/xxx/xxx/oo/oo/oo/oo/o", "x -", json!({"kind": "playAfterEnd", "winner": "x"})),
        ("xxx/o/o", "o 1", json!({"kind": "forcedBoardClosed", "board": 1})),
        ("", "x 5", json!({"kind": "noLastMove", "player": "o"})),
        ("x", "o 2", json!({"kind": "noLastMove", "player": "x"})),
        ("x", "o -", json!({"kind": "noLastMove", "player": "x"})),
        // Only a move in one of its winning boards can have ended the game.
        ("xxx/xxx/xxx/oo/oo/oo/oo.o//...x", "o 4", json!({"kind": "noLastMove", "player": "x"})),
        // The only X in a cell 5 lies in a board that was won without it, or by O.
        ("xxx.x/oo/o", "o 5", json!({"kind": "noLastMove", "player": "x"})),
        ("ooo.x/xx/x", "o 5", json!({"kind": "noLastMove", "player": "x"})),
    ];
    for (boards, rest, expected) in cases {
        assert_eq!(fault(boards, rest), expected, "{boards} {rest}");
    }
}

#[test]
fn the_winning_move_may_name_an_open_board() {
    let end = parse("......xxx/......xxx/......xxx/oo/oo/oo/oo", "o -").unwrap();
    assert_eq!(json!(end.outcome()), "x");
}

#[test]
fn a_set_of_slots_has_one_bit_for_each() {
    let set = SlotSet::from(Slot::ALL[0]).with(Slot::ALL[4]).with(Slot::ALL[4]);
    assert_eq!(set.bits(), 0b1_0001);
}

#[test]
fn two_separate_lines_of_boards_are_play_after_the_end() {
    let boards = "xxxoo/xxxoo/xxxoo/xxxoo/xxxoo/xxxoo/oo/oo/o";
    assert_eq!(fault(boards, "o -"), json!({"kind": "playAfterEnd", "winner": "x"}));
}

#[test]
fn a_game_can_be_cut_short() {
    let mut whole = game("5-5 5-1 1-9");
    whole.truncate(2);
    assert_eq!(whole, game("5-5 5-1"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_reachable_position_is_accepted(game in whole_game()) {
        for position in game.positions() {
            prop_assert_eq!(position.to_string().parse(), Ok(*position));
        }
    }

    #[test]
    fn a_finished_game_may_name_the_board_that_it_sent_to(game in whole_game()) {
        let (end, last) = (*game.position(), game.moves().last().unwrap());
        if end.open_boards().contains(last.cell) {
            prop_assert_eq!(end.to_string().replace('-', &last.cell.to_string()).parse(), Ok(end));
        }
    }
}
