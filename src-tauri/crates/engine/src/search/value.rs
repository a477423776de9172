//! The values that the search passes around: estimates near zero, and proven results far from it.
//!
//! A win with the last move made `ply` moves from the root is `WIN - ply`.

use crate::Score;

pub(super) const WIN: i32 = 30_000;
pub(super) const INFINITY: i32 = WIN + 1;
/// Values beyond this, either way, are proven.
pub(super) const DECIDED: i32 = WIN - 100;

/// Counts a proven result from a position `plies` further from the root; or nearer, if negative.
pub(super) fn rebased(value: i32, plies: i32) -> i32 {
    if value.abs() > DECIDED { value + value.signum() * plies } else { value }
}

/// `solved` says that the search followed every line to the end of the game.
pub(super) fn to_score(value: i32, solved: bool) -> Score {
    match value {
        DECIDED.. => Score::Win { plies: (WIN - value) as u8 },
        _ if value < -DECIDED => Score::Loss { plies: (WIN + value) as u8 },
        _ if solved => Score::Draw,
        _ => Score::Estimate { centi: value as i16 },
    }
}
