//! From the engine's scores to chances of winning.

use serde::{Deserialize, Serialize};
use sttt_engine::Score;
use sttt_rules::{Outcome, Player};
use ts_rs::TS;

/// An estimate of `centi` is worth `1 / (1 + exp(-centi / SCALE))` points.
/// `sttt-lab fit-scale` fits it to self-play.
const SCALE: f32 = 200.0;

/// An estimate stays this far from 0 and from 1, which only a proof reaches.
const LEAST_UNCERTAINTY: f32 = 0.01;

/// With this many expected points a side has a fair chance, is ahead, and is winning.
pub(crate) const FAIR: f32 = 0.3;
pub(crate) const AHEAD: f32 = 0.65;
pub(crate) const WINNING: f32 = 0.8;

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    /// X's expected points: 1 for a win, a half for a draw, 0 for a loss.
    pub x_chances: f32,
    /// The result of best play, if the search has proved it.
    pub proven: Option<Outcome>,
    /// With a proven win, the winner needs at most this many more moves of their own.
    pub win_within: Option<u8>,
}

impl Outlook {
    pub(crate) fn new(score: Score, to_move: Player) -> Self {
        let (proven, plies) = match score {
            Score::Win { plies } => (Some(Outcome::Win(to_move)), Some(plies)),
            Score::Loss { plies } => (Some(Outcome::Win(to_move.opponent())), Some(plies)),
            Score::Draw => (Some(Outcome::Draw), None),
            Score::Estimate { .. } => (None, None),
        };
        let x_chances = if to_move == Player::X { points(score) } else { 1.0 - points(score) };
        Self { x_chances, proven, win_within: plies.map(winners_moves) }
    }

    /// `player`'s expected points.
    pub fn chances(&self, player: Player) -> f32 {
        if player == Player::X { self.x_chances } else { 1.0 - self.x_chances }
    }
}

/// The expected points of the side to move.
pub(crate) fn points(score: Score) -> f32 {
    match score {
        Score::Win { .. } => 1.0,
        Score::Draw => 0.5,
        Score::Loss { .. } => 0.0,
        Score::Estimate { centi } => {
            let points = 1.0 / (1.0 + (-f32::from(centi) / SCALE).exp());
            points.clamp(LEAST_UNCERTAINTY, 1.0 - LEAST_UNCERTAINTY)
        }
    }
}

/// How many of a game's last `plies` moves are the winner's.
pub(crate) fn winners_moves(plies: u8) -> u8 {
    plies.div_ceil(2)
}
