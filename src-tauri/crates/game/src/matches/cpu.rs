//! The CPU as an opponent: who it is, apart from how well it plays.

use serde::{Deserialize, Serialize};
use sttt_engine::{Level, Strength};
use ts_rs::TS;

/// The CPU in one match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Cpu {
    pub(crate) who: Rival,
    pub(crate) strength: Strength,
}

/// Who the CPU is. Each has a row in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Rival {
    MatchMe,
    AnyStrength,
    #[serde(untagged)]
    Level(Level),
}

/// The CPU that a person has chosen for their next match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Opponent {
    Level {
        level: Level,
    },
    /// Its strength follows their rating.
    MatchMe,
    AnyStrength {
        strength: Strength,
    },
}

impl From<Level> for Cpu {
    fn from(level: Level) -> Self {
        Self { who: Rival::Level(level), strength: level.strength() }
    }
}

impl Cpu {
    pub(crate) fn level(self) -> Option<Level> {
        match self.who {
            Rival::Level(level) => Some(level),
            Rival::MatchMe | Rival::AnyStrength => None,
        }
    }
}
