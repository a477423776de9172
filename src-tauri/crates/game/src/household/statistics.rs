//! Totals of a person's finished matches. They outlive the history, which has a limit.

use std::collections::{BTreeMap, VecDeque};

use serde::Serialize;
use sttt_engine::{Level, Strength};
use sttt_rules::{ByPlayer, Outcome};
use ts_rs::TS;

use super::rank::{self, Rank};
use super::standing::Standing;
use crate::history::Finished;
use crate::id::PersonId;
use crate::matches::Help;
use crate::matches::ending::MatchResult;
use crate::matches::seats::Cpu;

/// How many results the chart shows.
const RECENT: usize = 20;
/// This many wins or losses in a row suggest another level.
const RUN_TO_SUGGEST: u32 = 3;
/// A shorter match was given up rather than played, and earns no points.
const MOVES_TO_EARN: usize = 10;

/// Results against the CPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    /// Wins with a hint, an undo or both.
    pub(crate) assisted_wins: u32,
    pub(crate) winning_streak: u32,
    pub(crate) losing_streak: u32,
    pub(crate) best_streak: u32,
}

impl Tally {
    fn add_to_totals(&mut self, result: MatchResult, help: Help) {
        add_one(match result {
            MatchResult::Win => &mut self.wins,
            MatchResult::Draw => &mut self.draws,
            MatchResult::Loss => &mut self.losses,
        });
        if result == MatchResult::Win && help.any() {
            add_one(&mut self.assisted_wins);
        }
    }

    fn add_to_streaks(&mut self, result: MatchResult) {
        let extend = |streak: u32, of| if result == of { streak.saturating_add(1) } else { 0 };
        self.winning_streak = extend(self.winning_streak, MatchResult::Win);
        self.losing_streak = extend(self.losing_streak, MatchResult::Loss);
        self.best_streak = self.best_streak.max(self.winning_streak);
    }

    fn matches(&self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    fn is_possible(&self) -> bool {
        self.assisted_wins <= self.wins
            && self.winning_streak <= self.best_streak
            && self.best_streak <= self.wins
            && self.losing_streak <= self.losses
    }
}

/// Results between two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct TwoPlayerTally {
    pub(crate) wins: ByPlayer<u32>,
    pub(crate) draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct RecentResult {
    pub(crate) level: Level,
    #[serde(rename = "fate")]
    pub(crate) result: MatchResult,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Statistics {
    pub(crate) overall: Tally,
    /// A match counts under the level nearest to its strength.
    pub(crate) levels: BTreeMap<Level, Tally>,
    pub(crate) two_player: TwoPlayerTally,
    /// Oldest first.
    pub(crate) recent: VecDeque<RecentResult>,
    pub(crate) points: u32,
    /// The strongest CPU that they have beaten without help.
    pub(crate) best_win: Option<Strength>,
    pub(crate) standing: Standing,
}

impl Statistics {
    /// Counts a match of `person`'s from any time, and returns the points that it earned.
    pub(super) fn add_to_totals(&mut self, finished: &Finished, person: PersonId) -> u32 {
        let (Finished { seats, help, .. }, outcome) = (finished, finished.ending.outcome);
        let help = seats.side_of(person).map_or(Help::of_either(*help), |side| help[side]);
        let full_points = if let Some(Cpu { strength, .. }) = seats.cpu() {
            let (level, result) = (strength.nearest_level(), MatchResult::of(seats.side, outcome));
            self.tallies(level).into_iter().for_each(|it| it.add_to_totals(result, help));
            if result == MatchResult::Win && !help.any() {
                self.best_win = self.best_win.max(Some(strength));
            }
            self.standing.add(finished);
            rank::points_for(strength, result)
        } else {
            add_one(match outcome {
                Outcome::Win(winner) => &mut self.two_player.wins[winner],
                Outcome::Draw => &mut self.two_player.draws,
            });
            rank::TWO_PLAYER_POINTS
        };
        let earned = match help.any() {
            _ if finished.transcript.moves.len() < MOVES_TO_EARN => 0,
            true => full_points / 2,
            false => full_points,
        };
        self.points = self.points.saturating_add(earned);
        earned
    }

    /// Counts the latest match in the streaks and the recent results.
    pub(super) fn add_to_runs(&mut self, finished: &Finished) {
        let Some(cpu) = finished.seats.cpu() else { return };
        let level = cpu.strength.nearest_level();
        let result = MatchResult::of(finished.seats.side, finished.ending.outcome);
        self.tallies(level).into_iter().for_each(|tally| tally.add_to_streaks(result));
        self.recent.push_back(RecentResult { level, result });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }

    /// Rates their `history`, which is latest first, back to where the statistics were last reset.
    pub(super) fn rate_afresh(&mut self, history: &[&Finished]) {
        let against_cpu = history.iter().filter(|finished| finished.seats.cpu().is_some());
        let counted: Vec<_> = against_cpu.take(self.overall.matches() as usize).collect();
        self.standing = Standing::default();
        counted.into_iter().rev().for_each(|finished| self.standing.add(finished));
    }

    pub(crate) fn has_medal(&self, level: Level) -> bool {
        self.best_win >= Some(level.strength())
    }

    fn tallies(&mut self, level: Level) -> [&mut Tally; 2] {
        [&mut self.overall, self.levels.entry(level).or_default()]
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// How many matches it counts.
    pub(crate) fn matches(&self) -> u32 {
        let TwoPlayerTally { wins, draws } = self.two_player;
        [wins.x, wins.o, draws].into_iter().fold(self.overall.matches(), u32::saturating_add)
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

    pub(crate) fn is_possible(&self) -> bool {
        self.standing.is_possible()
            && self.overall.is_possible()
            && self.levels.values().all(Tally::is_possible)
    }
}

/// A file can claim any total, so counting must not overflow.
pub(super) fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}
