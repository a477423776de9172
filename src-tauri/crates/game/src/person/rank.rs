//! A person's rank, which grows with their points. Players see it as their level.

use serde::Serialize;
use sttt_engine::{Level, Strength};
use ts_rs::TS;

use crate::matches::ending::MatchResult;

/// For finishing a two-player match, whoever won it.
pub(super) const TWO_PLAYER_POINTS: u32 = 10;

/// Between two levels, they rise in step with the strength.
pub(super) fn points_for(strength: Strength, result: MatchResult) -> u32 {
    let below = Level::ALL.into_iter().rfind(|level| level.strength() <= strength);
    let above = Level::ALL.into_iter().find(|level| level.strength() > strength);
    let Some((below, above)) = below.zip(above) else {
        return points_at(strength.nearest_level(), result);
    };
    let lead = |strength: Strength| u32::from(strength.get() - below.strength().get());
    let [least, most] = [below, above].map(|level| points_at(level, result));
    let span = lead(above.strength());
    least + ((most - least) * lead(strength) + span / 2) / span
}

fn points_at(level: Level, result: MatchResult) -> u32 {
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
    pub(crate) number: u32,
    /// Points earned since this rank was reached.
    points: u32,
    /// Points that this rank takes in all.
    needed: u32,
}

impl Rank {
    pub(super) fn after(points: u32) -> Self {
        let mut rank = Self { number: 1, points, needed: 40 };
        while rank.points >= rank.needed {
            rank = Self {
                number: rank.number + 1,
                points: rank.points - rank.needed,
                needed: rank.needed + 20,
            };
        }
        rank
    }
}
