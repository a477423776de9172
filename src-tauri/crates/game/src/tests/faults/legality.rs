//! Checks a board as it is drawn against the rules.

use serde_json::Value;
use sttt_rules::{Move, Position};

use crate::board::fingerprint_of;
use crate::tests::harness::list;

/// The position that `screen` shows. It must be possible, and offer only what is legal in it.
pub(crate) fn checked_position(screen: &Value) -> Position {
    let (board, in_its_place) =
        (&screen["board"], move_of(&screen["lines"]["better"]["plies"][0]["move"]));
    let cells = |marks: &[Value]| marks.iter().map(|it| it.as_str().unwrap_or(".")).collect();
    let boards: Vec<String> = list(&board["grid"]["marks"]).chunks(9).map(cells).collect();
    let aimed_at = |forced: Option<u64>| {
        let forced = forced.map_or("-".into(), |it| it.to_string());
        format!("{} {} {forced}", boards.join("/"), board["toMove"].as_str().unwrap())
    };
    // A board that lights no target, as in a review's story, tells it by its fingerprint alone.
    let fits =
        |text: &String| text.parse().is_ok_and(|it| board["fingerprint"] == fingerprint_of(&it));
    let mut unlit =
        (1..=9).map(Some).map(aimed_at).filter(|_| list(&board["target"]["boards"]).is_empty());
    let text = unlit.find(fits).unwrap_or(aimed_at(board["target"]["forced"].as_u64()));
    let position: Position = text.parse().unwrap_or_else(|why| panic!("{text}: {why}"));
    assert_eq!(board["fingerprint"], fingerprint_of(&position));
    assert_eq!(board["outcome"].is_null(), position.outcome().is_none());

    let choices: Vec<_> =
        list(&board["choices"]).iter().filter_map(|it| move_of(&it["move"])).collect();
    // A review also offers the better move, from the position before.
    let others = |moves: &[Move]| -> Vec<_> {
        moves.iter().copied().filter(|&mv| Some(mv) != in_its_place).collect()
    };
    let legal = position.legal_moves();
    // The first minute offers only the cell that pulses.
    let is_guided = screen["kind"] == "firstMinute" && choices.iter().all(|it| legal.contains(it));
    assert!(choices.is_empty() || is_guided || others(&choices) == others(&legal), "{text}");
    let last_mark = move_of(&board["lastMove"]).map(|mv| position.mark_at(mv));
    assert!(last_mark.is_none_or(|mark| mark == Some(position.turn().opponent())), "{text}");
    position
}

pub(super) fn move_of(value: &Value) -> Option<Move> {
    value.as_str().map(|text| text.parse().unwrap())
}
