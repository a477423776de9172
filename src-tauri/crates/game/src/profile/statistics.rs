//! Totals of finished matches. They outlive the history, which has a limit.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use sttt_engine::Level;
use sttt_rules::{ByPlayer, Outcome, Player};
use ts_rs::TS;

use super::rank::{self, Rank};
use crate::matches::Help;

/// How many results the chart shows.
const RECENT: usize = 20;
/// This many wins or losses in a row suggest another level.
const RUN_TO_SUGGEST: u32 = 3;

/// How a match against the CPU went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Fate {
    Win,
    Draw,
    Loss,
}

impl Fate {
    pub(crate) fn of(side: Player, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Draw => Self::Draw,
            Outcome::Win(winner) if winner == side => Self::Win,
            Outcome::Win(_) => Self::Loss,
        }
    }
}

/// Results against the CPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    /// Wins with a hint, an undo or both.
    assisted_wins: u32,
    winning_streak: u32,
    losing_streak: u32,
    best_streak: u32,
}

impl Tally {
    fn count(&mut self, fate: Fate, help: Help) {
        add_one(match fate {
            Fate::Win => &mut self.wins,
            Fate::Draw => &mut self.draws,
            Fate::Loss => &mut self.losses,
        });
        if fate == Fate::Win && help.any() {
            add_one(&mut self.assisted_wins);
        }
        let extend = |streak: u32, of: Fate| if fate == of { streak.saturating_add(1) } else { 0 };
        self.winning_streak = extend(self.winning_streak, Fate::Win);
        self.losing_streak = extend(self.losing_streak, Fate::Loss);
        self.best_streak = self.best_streak.max(self.winning_streak);
    }

    fn is_possible(&self) -> bool {
        self.assisted_wins <= self.wins
            && self.winning_streak <= self.best_streak
            && self.best_streak <= self.wins
            && self.losing_streak <= self.losses
    }
}

/// Results between two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct TwoPlayerTally {
    wins: ByPlayer<u32>,
    draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct RecentResult {
    level: Level,
    fate: Fate,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Statistics {
    pub(crate) overall: Tally,
    levels: BTreeMap<Level, Tally>,
    pub(crate) two_player: TwoPlayerTally,
    /// Oldest first.
    pub(crate) recent: VecDeque<RecentResult>,
    points: u32,
}

impl Statistics {
    /// Counts a match against the CPU, and returns the points that it earned.
    pub(crate) fn count_cpu(&mut self, level: Level, fate: Fate, help: Help) -> u32 {
        self.overall.count(fate, help);
        self.levels.entry(level).or_default().count(fate, help);
        self.recent.push_back(RecentResult { level, fate });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        self.earn(rank::points_for(level, fate), help)
    }

    /// Counts a two-player match, and returns the points that it earned.
    pub(crate) fn count_two_player(&mut self, outcome: Outcome, help: Help) -> u32 {
        add_one(match outcome {
            Outcome::Win(winner) => &mut self.two_player.wins[winner],
            Outcome::Draw => &mut self.two_player.draws,
        });
        self.earn(rank::TWO_PLAYER_POINTS, help)
    }

    fn earn(&mut self, points: u32, help: Help) -> u32 {
        let earned = if help.any() { points / 2 } else { points };
        self.points = self.points.saturating_add(earned);
        earned
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn rank(&self) -> Rank {
        Rank::after(self.points)
    }

    pub(crate) fn against(&self, level: Level) -> Tally {
        self.levels.get(&level).copied().unwrap_or_default()
    }

    /// The level to try next, after a run of wins or losses at `level`.
    pub(crate) fn suggestion(&self, level: Level) -> Option<Level> {
        let tally = self.against(level);
        if tally.winning_streak >= RUN_TO_SUGGEST {
            Level::ALL.into_iter().find(|&other| other > level)
        } else if tally.losing_streak >= RUN_TO_SUGGEST {
            Level::ALL.into_iter().rfind(|&other| other < level)
        } else {
            None
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.overall.is_possible() && self.levels.values().all(Tally::is_possible)
    }
}

/// A file can claim any total, so counting must not overflow.
pub(super) fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}
