//! The values that the search passes around: estimates near zero, and proven results far from it.
//!
//! A win with the last move made `ply` moves from the root is `WIN - ply`.

use super::table::Bound;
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

/// The values that a search must get right lie strictly between these.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// Asks only whether the value is above `alpha`.
    pub(super) fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub(super) fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }

    /// As the opponent sees it.
    pub(super) fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// What a result of this search says about the true value.
    pub(super) fn bound(self, value: i32) -> Bound {
        match value {
            _ if value <= self.alpha => Bound::Upper,
            _ if value >= self.beta => Bound::Lower,
            _ => Bound::Exact,
        }
    }
}
