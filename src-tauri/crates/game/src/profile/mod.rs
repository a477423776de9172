//! Everything in the small saved file, which is written after every change.

pub(crate) mod name;
pub(crate) mod pairs;
pub(crate) mod progress;
pub(crate) mod rank;
pub(crate) mod settings;
pub(crate) mod statistics;

use serde::{Deserialize, Serialize};
use sttt_engine::Level;
use sttt_rules::Outcome;
use ts_rs::TS;

use self::pairs::Pairs;
use self::progress::Progress;
use self::rank::Rank;
use self::settings::Settings;
use self::statistics::{Fate, Statistics};
use crate::history::{self, Finished};
use crate::matches::{Match, Mode, Setup};
use crate::notice::SavedFile;
use crate::storage::Contents;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub(crate) settings: Settings,
    /// At most one for each mode, latest first.
    unfinished: Vec<Match>,
    pub(crate) statistics: Statistics,
    pub(crate) pairs: Pairs,
    pub(crate) progress: Progress,
    /// Finished matches that the history file may not have yet. Keeping them here makes ending a
    /// match one write, so a crash can neither lose it nor count it twice.
    pub(crate) unfiled: Vec<Finished>,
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

impl Profile {
    pub(crate) fn unfinished(&self) -> &[Match] {
        &self.unfinished
    }

    pub(crate) fn unfinished_of(&self, mode: Mode) -> Option<&Match> {
        self.unfinished.iter().find(|it| it.setup.mode() == mode)
    }

    /// Makes `current` the latest match, in place of the last one of its mode.
    pub(crate) fn keep(&mut self, current: &Match) {
        self.drop_unfinished(current.setup.mode());
        self.unfinished.insert(0, current.clone());
    }

    /// Counts a match that has just ended. Practice counts for nothing.
    pub(crate) fn finish(&mut self, ended: &Match, outcome: Outcome, at: i64) -> Option<Reward> {
        self.drop_unfinished(ended.setup.mode());
        let statistics = &mut self.statistics;
        let level_before = statistics.rank().level;
        let (points, suggestion) = match ended.setup {
            Setup::Practice { .. } => return None,
            Setup::Cpu { level, side } => {
                let points = statistics.count_cpu(level, Fate::of(side, outcome), ended.help);
                (points, statistics.suggestion(level))
            }
            Setup::TwoPlayer { ref names, side } => {
                self.pairs.count(names, Fate::of(side, outcome));
                (statistics.count_two_player(outcome, ended.help), None)
            }
        };
        self.unfiled.push(Finished::new(ended, at));
        self.unfiled.drain(..self.unfiled.len().saturating_sub(history::LIMIT));
        let rank = statistics.rank();
        Some(Reward { points, rank, levelled_up: rank.level > level_before, suggestion })
    }

    fn drop_unfinished(&mut self, mode: Mode) {
        self.unfinished.retain(|other| other.setup.mode() != mode);
    }
}

impl Contents for Profile {
    const FILE: SavedFile = SavedFile::Save;

    fn check(&self) -> Result<(), &'static str> {
        for (index, current) in self.unfinished.iter().enumerate() {
            let mode = current.setup.mode();
            if self.unfinished[..index].iter().any(|other| other.setup.mode() == mode) {
                return Err("two unfinished matches share a mode");
            }
            if current.is_over() || current.setup.given() > current.game.moves().len() {
                return Err("an unfinished match cannot be played on");
            }
        }
        if self.unfiled.iter().any(|finished| finished.replay().is_none()) {
            return Err("a finished match cannot be replayed");
        }
        if !self.statistics.is_possible() {
            return Err("the statistics contradict themselves");
        }
        Ok(())
    }
}
