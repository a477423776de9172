//! One person, and what is theirs alone.

use serde::{Deserialize, Serialize};
use sttt_engine::Level;
use sttt_rules::Player;
use ts_rs::TS;

use super::progress::Progress;
use super::rank::Rank;
use super::statistics::Statistics;
use crate::history::Finished;
use crate::id::PersonId;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Person {
    pub(crate) id: PersonId,
    /// Empty until they give one: someone who plays alone is never asked.
    pub(crate) name: Name,
    pub(crate) colour: Colour,
    pub(crate) preferences: Preferences,
    pub(crate) statistics: Statistics,
    pub(crate) progress: Progress,
}

/// The colour that a person is known by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are colours")]
pub enum Colour {
    Green,
    Purple,
    Teal,
    Amber,
    Pink,
    Blue,
    Brown,
    Slate,
}

impl Colour {
    pub(crate) const ALL: [Self; 8] = {
        use Colour::*;
        [Green, Purple, Teal, Amber, Pink, Blue, Brown, Slate]
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub(crate) level: Level,
    pub(crate) side: Player,
    /// Whether they have hints and undo against the CPU.
    pub(crate) help: bool,
    pub(crate) confirm_moves: bool,
}

/// What a finished match brought.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reward {
    points: u32,
    rank: Rank,
    levelled_up: bool,
    /// A CPU level that may suit the player better.
    suggestion: Option<Level>,
}

impl Default for Person {
    fn default() -> Self {
        Self {
            id: PersonId::FIRST,
            name: Name::default(),
            colour: Colour::Green,
            preferences: Preferences {
                level: Level::Easy,
                side: Player::X,
                help: true,
                confirm_moves: false,
            },
            statistics: Statistics::default(),
            progress: Progress::default(),
        }
    }
}

impl Person {
    pub(crate) fn has_played(&self) -> bool {
        !self.statistics.is_empty() || self.progress != Progress::default()
    }

    /// Counts a match of theirs that has just ended.
    pub(super) fn count(&mut self, finished: &Finished) -> Reward {
        let statistics = &mut self.statistics;
        let level_before = statistics.rank().level;
        let points = statistics.add_to_totals(finished, self.id);
        statistics.add_to_runs(finished);
        let rank = statistics.rank();
        let suggestion = finished.seats.cpu().and_then(|level| statistics.suggestion(level));
        Reward { points, rank, levelled_up: rank.level > level_before, suggestion }
    }
}
