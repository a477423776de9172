//! The player's level, which grows with results.

use serde::Serialize;
use sttt_engine::Level;
use ts_rs::TS;

use crate::matches::ending::MatchResult;

/// For finishing a two-player match, whoever won it.
pub(super) const TWO_PLAYER_POINTS: u32 = 10;

pub(super) fn points_for(level: Level, result: MatchResult) -> u32 {
    let unit = match level {
        Level::Beginner => 2,
        Level::Easy => 4,
        Level::Medium => 8,
        Level::Hard => 12,
        Level::Expert => 18,
        Level::Master => 30,
    };
    match result {
        MatchResult::Win => 5 * unit,
        MatchResult::Draw => 2 * unit,
        MatchResult::Loss => unit,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Rank {
    pub(crate) level: u32,
    /// Points earned since this level was reached.
    points: u32,
    /// Points that this level takes in all.
    needed: u32,
}

impl Rank {
    pub(super) fn after(points: u32) -> Self {
        let mut rank = Self { level: 1, points, needed: 40 };
        while rank.points >= rank.needed {
            rank = Self {
                level: rank.level + 1,
                points: rank.points - rank.needed,
                needed: rank.needed + 20,
            };
        }
        rank
    }
}
