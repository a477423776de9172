//! The clocks of a timed match, as data: nothing here ticks.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sttt_rules::Player;
use ts_rs::TS;

use super::seats::Seats;

/// The time that each of two players has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) struct TimeControl {
    /// For the whole match, for the first seat and the second: from 5 to 10,800.
    pub(crate) seconds: [u32; 2],
    /// Seconds added after each move: at most 60.
    pub(crate) increment: u32,
}

impl TimeControl {
    const SECONDS: RangeInclusive<u32> = 5..=3 * 60 * 60;
    const INCREMENT_LIMIT: u32 = 60;

    pub(crate) fn is_possible(&self) -> bool {
        self.seconds.iter().all(|seconds| Self::SECONDS.contains(seconds))
            && self.increment <= Self::INCREMENT_LIMIT
    }

    fn allowance(&self, seats: &Seats, player: Player) -> u32 {
        1000 * self.seconds[seats.place_of(player)]
    }

    /// The time left at which `player` is warned.
    pub(crate) fn low(&self, seats: &Seats, player: Player) -> u32 {
        (self.allowance(seats, player) / 6).clamp(10_000, 30_000)
    }
}

/// They start with the first move that is made, which is X's, also after a deal. All times are in
/// milliseconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Clocks {
    pub(crate) control: TimeControl,
    /// The mover's time after each move, which is what an undo goes back to.
    pub(crate) after_moves: Vec<u32>,
    /// What the side to move has used of this turn.
    pub(crate) spent: u32,
}

impl Clocks {
    pub(crate) fn new(control: TimeControl) -> Self {
        Self { control, after_moves: Vec::new(), spent: 0 }
    }

    pub(crate) fn have_started(&self) -> bool {
        !self.after_moves.is_empty()
    }

    pub(crate) fn to_move(&self) -> Player {
        mover(self.after_moves.len())
    }

    pub(crate) fn left(&self, seats: &Seats, player: Player) -> u32 {
        let last_move = (0..self.after_moves.len()).rfind(|&index| mover(index) == player);
        let had =
            last_move.map_or(self.control.allowance(seats, player), |it| self.after_moves[it]);
        if player == self.to_move() { had.saturating_sub(self.spent) } else { had }
    }

    /// Ends the turn.
    pub(crate) fn press(&mut self, seats: &Seats) {
        let increment = if self.have_started() { self.control.increment } else { 0 };
        let left = self.left(seats, self.to_move()).saturating_add(1000 * increment);
        self.after_moves.push(left);
        self.spent = 0;
    }

    /// Goes back to the times as they were after this many moves.
    pub(crate) fn rewind(&mut self, moves: usize) {
        self.after_moves.truncate(moves);
        self.spent = 0;
    }
}

fn mover(index: usize) -> Player {
    Player::ALL[index % 2]
}
