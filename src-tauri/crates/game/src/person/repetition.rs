//! When a missed puzzle or one's own mistake comes back.

use serde::{Deserialize, Serialize};

/// The days that it rests after a miss, and after being solved once. Solved twice, it is learnt.
const GAPS: [u32; 2] = [1, 4];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Repetition {
    /// The day of the last miss or solution, counted from 1970.
    pub(crate) since: i32,
    /// How many times running it has been solved, with no hint and no wrong move.
    pub(crate) streak: u8,
}

impl Repetition {
    pub(crate) fn missed(today: i32) -> Self {
        Self { since: today, streak: 0 }
    }

    /// A second solution counts only after the gap, when the first has been forgotten.
    pub(super) fn solve(&mut self, today: i32) {
        if self.streak == 0 || self.is_due(today) {
            *self = Self { since: today, streak: self.streak.saturating_add(1) };
        }
    }

    /// The gap counts backwards too, so a miss that was dated far in the future still comes back.
    pub(crate) fn is_due(self, today: i32) -> bool {
        let gap = GAPS.get(usize::from(self.streak));
        gap.is_some_and(|&gap| today.abs_diff(self.since) >= gap)
    }

    pub(super) fn is_learnt(self) -> bool {
        usize::from(self.streak) >= GAPS.len()
    }
}
