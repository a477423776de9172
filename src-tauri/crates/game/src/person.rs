//! One person, and the totals that are theirs alone. All of it is worked out from facts.

pub(crate) mod history;
pub(crate) mod preferences;
pub(crate) mod progress;
pub(crate) mod rank;
pub(crate) mod rating_history;
pub(crate) mod repetition;
pub(crate) mod reviews;
pub(crate) mod statistics;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::history::HistoryCounts;
use self::preferences::Preferences;
use self::progress::Progress;
use self::rating_history::RatingHistory;
use self::reviews::Reviews;
use self::statistics::Statistics;
use crate::id::PlayerId;
use crate::matches::cpu::{Cpu, Opponent, Rival};
use crate::name::Name;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) id: PlayerId,
    /// Empty until they give one: someone who plays alone is never asked.
    pub(crate) name: Name,
    pub(crate) colour: Colour,
    pub(crate) preferences: Preferences,
    pub(crate) statistics: Statistics,
    pub(crate) progress: Progress,
    pub(crate) reviews: Reviews,
    pub(crate) history: HistoryCounts,
}

/// The colour that a person is known by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Colour {
    #[default]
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

impl Person {
    pub(crate) fn has_played(&self) -> bool {
        self.statistics != Statistics::default()
            || self.progress != Progress::default()
            || self.history.total() > 0
    }

    /// The CPU of their next match.
    pub(crate) fn next_cpu(&self) -> Cpu {
        match self.preferences.opponent {
            Opponent::Level { level } => level.into(),
            Opponent::MatchMe => self.matched_cpu(),
            Opponent::AnyStrength { strength } => Cpu { who: Rival::AnyStrength, strength },
        }
    }

    pub(crate) fn matched_cpu(&self) -> Cpu {
        Cpu { who: Rival::MatchMe, strength: self.statistics.ratings.current.opponent() }
    }

    pub(crate) fn shown_ratings(&self) -> Option<&RatingHistory> {
        Some(&self.statistics.ratings).filter(|_| self.preferences.show_rating)
    }
}
