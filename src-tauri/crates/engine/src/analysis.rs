//! What a search is given, and what it gives back.

use std::time::Duration;

use sttt_rules::Move;

/// How a position stands for the side to move. All but [`Score::Estimate`] are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// It can force a win.
    Win {
        /// At most this many moves, counting both sides' up to and including the last.
        plies: u8,
    },
    /// Best play draws.
    Draw,
    /// Its opponent can force a win.
    Loss {
        /// At most this many moves, counting both sides' up to and including the last.
        plies: u8,
    },
    /// The search did not reach the end of the game.
    Estimate {
        /// Between strong players it expects about `1 / (1 + exp(-centi / 200))` points, with 1 for
        /// a win and a half for a draw. Every network is trained to this scale.
        centi: i16,
    },
}

/// When a search ends: at the first limit that it reaches. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Positions visited.
    pub nodes: Option<u64>,
    /// Moves ahead, counting both sides'.
    pub depth: Option<u8>,
    /// Time on the clock.
    pub time: Option<Duration>,
}

impl Limits {
    /// A limit on nodes alone, which gives the same result on every device.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), depth: None, time: None }
    }

    /// A limit on time alone.
    pub const fn time(time: Duration) -> Self {
        Self { nodes: None, depth: None, time: Some(time) }
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The move to play.
    pub best: Move,
    /// How the side to move stands if it plays that.
    pub score: Score,
    /// The line that it expects, starting with `best`. It may stop short of a proven result.
    pub pv: Vec<Move>,
    /// How many moves ahead it looked.
    pub depth: u8,
    /// How many positions it visited.
    pub nodes: u64,
}
