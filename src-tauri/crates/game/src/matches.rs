//! A match as it is stored: its moves, its set-up and its seed.

use serde::{Deserialize, Serialize};
use sttt_engine::Level;
use sttt_rules::notation::Record;
use sttt_rules::{ByPlayer, Game, Player};
use ts_rs::TS;

use crate::profile::name::Name;

/// The kinds of match. Each keeps one unfinished match of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Mode {
    Cpu,
    TwoPlayer,
    Practice,
}

/// A random number that names a match and seeds its CPU. Text in JSON, which has no 64-bit numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct MatchId(pub(crate) u64);

impl From<MatchId> for String {
    fn from(id: MatchId) -> Self {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<String> for MatchId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

/// Who is playing. A match keeps its own, whatever the settings become.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Setup {
    Cpu {
        level: Level,
        side: Player,
    },
    TwoPlayer {
        /// The first player's name, then the second's.
        names: [Name; 2],
        /// The first player's mark, which each rematch swaps.
        side: Player,
    },
    /// Against the CPU from the middle of another game, outside the statistics.
    Practice {
        level: Level,
        side: Player,
        /// How many of the moves came from that game.
        given: usize,
    },
}

impl Setup {
    pub(crate) fn mode(&self) -> Mode {
        match self {
            Self::Cpu { .. } => Mode::Cpu,
            Self::TwoPlayer { .. } => Mode::TwoPlayer,
            Self::Practice { .. } => Mode::Practice,
        }
    }

    /// The CPU's level, if it plays `player`.
    pub(crate) fn cpu_level(&self, player: Player) -> Option<Level> {
        match *self {
            Self::Cpu { level, side } | Self::Practice { level, side, .. } => {
                (player != side).then_some(level)
            }
            Self::TwoPlayer { .. } => None,
        }
    }

    /// How many moves were there before play began.
    pub(crate) fn given(&self) -> usize {
        match *self {
            Self::Practice { given, .. } => given,
            _ => 0,
        }
    }

    /// Whether a person chose the move at `index`, which `player` made, in this very match.
    pub(crate) fn is_own_move(&self, index: usize, player: Player) -> bool {
        index >= self.given() && self.cpu_level(player).is_none()
    }

    /// The names that go into an exported game.
    fn names(&self) -> ByPlayer<Option<String>> {
        ByPlayer::from_fn(|player| match self {
            Self::TwoPlayer { names, side } => names[usize::from(player != *side)].given(),
            _ => self.cpu_level(player).map(|level| format!("CPU ({level})")),
        })
    }
}

/// The help that was taken in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Help {
    pub(crate) hint: bool,
    pub(crate) undo: bool,
}

impl Help {
    pub(crate) fn any(self) -> bool {
        self.hint || self.undo
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub(crate) id: MatchId,
    pub(crate) setup: Setup,
    #[serde(flatten, with = "crate::storage::stored_game")]
    pub(crate) game: Game,
    pub(crate) help: Help,
}

impl Match {
    pub(crate) fn is_over(&self) -> bool {
        self.game.position().outcome().is_some()
    }

    /// The CPU's level, if it is the CPU's turn.
    pub(crate) fn cpu_to_move(&self) -> Option<Level> {
        self.setup.cpu_level(self.game.position().turn()).filter(|_| !self.is_over())
    }

    /// How many moves remain after taking back the last one that a person made.
    pub(crate) fn undo_point(&self) -> Option<usize> {
        (0..self.game.moves().len())
            .rfind(|&index| self.setup.is_own_move(index, self.game.positions()[index].turn()))
    }

    pub(crate) fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        record.names = self.setup.names();
        record
    }
}
