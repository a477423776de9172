//! The totals of a person's finished matches.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};
use sttt_engine::Level;
use sttt_rules::{ByPlayer, Outcome, Player};
use ts_rs::TS;

use super::rank::{self, Rank};
use super::rating_history::RatingHistory;
use crate::matches::Help;
use crate::matches::cpu::{Cpu, Rival};
use crate::matches::ending::{Cause, MatchResult};
use crate::matches::finished::Finished;

/// How many results the chart shows.
const RECENT: usize = 20;
/// This many wins or losses in a row suggest another level.
const RUN_TO_SUGGEST: u32 = 3;
/// A shorter match was given up rather than played, and earns no points.
const MOVES_TO_EARN: usize = 10;

/// Results against the CPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    /// Wins with a hint, an undo or a warning from the safety net.
    pub(crate) wins_with_help: u32,
    pub(crate) winning_streak: u32,
    pub(crate) losing_streak: u32,
    pub(crate) best_streak: u32,
}

impl Tally {
    fn add(&mut self, result: MatchResult, help: Help) {
        add_one(match result {
            MatchResult::Win => &mut self.wins,
            MatchResult::Draw => &mut self.draws,
            MatchResult::Loss => &mut self.losses,
        });
        if result == MatchResult::Win && help.any() {
            add_one(&mut self.wins_with_help);
        }
        let extend = |streak: u32, of| if result == of { streak.saturating_add(1) } else { 0 };
        self.winning_streak = extend(self.winning_streak, MatchResult::Win);
        self.losing_streak = extend(self.losing_streak, MatchResult::Loss);
        self.best_streak = self.best_streak.max(self.winning_streak);
    }

    pub(crate) fn matches(&self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    fn is_possible(&self) -> bool {
        self.wins_with_help <= self.wins
            && self.winning_streak <= self.best_streak
            && self.best_streak <= self.wins
            && self.losing_streak <= self.losses
    }
}

/// Results between two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct TwoPlayerTally {
    pub(crate) wins: ByPlayer<u32>,
    pub(crate) draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct RecentResult {
    pub(crate) who: Rival,
    pub(crate) result: MatchResult,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Statistics {
    pub(crate) overall: Tally,
    pub(crate) rivals: BTreeMap<Rival, Tally>,
    pub(crate) two_player: TwoPlayerTally,
    /// Against the CPU, oldest first.
    pub(crate) recent: VecDeque<RecentResult>,
    pub(crate) points: u32,
    /// The levels that they have beaten without help. With Master a draw will do. They belong to
    /// the journey, so a reset leaves them.
    pub(crate) medals: BTreeSet<Level>,
    pub(crate) ratings: RatingHistory,
}

impl Statistics {
    /// Counts a match that they played as `side`, or that two guests played beside them.
    pub(crate) fn add(&mut self, finished: &Finished, side: Option<Player>) {
        let (Finished { seats, help, .. }, outcome) = (finished, finished.ending.outcome);
        let help = side.map_or(Help::of_either(*help), |side| help[side]);
        // Between two players the net only makes the match fair.
        let help = Help { net: help.net && seats.cpu().is_some(), ..help };
        let full_points = if let Some(cpu) = seats.cpu() {
            let result = MatchResult::of(seats.side, outcome);
            self.add_against_cpu(cpu, result, help, finished.at);
            self.add_medal(finished);
            rank::points_for(cpu.strength, result)
        } else {
            add_one(match outcome {
                Outcome::Win(winner) => &mut self.two_player.wins[winner],
                Outcome::Draw => &mut self.two_player.draws,
            });
            rank::TWO_PLAYER_POINTS
        };
        // A deal can be won in fewer.
        let is_played_out = finished.dealt > 0 && finished.ending.cause == Cause::Line;
        self.points = self.points.saturating_add(match help.any() {
            _ if finished.moves_made() < MOVES_TO_EARN && !is_played_out => 0,
            true => full_points / 2,
            false => full_points,
        });
    }

    /// For the rating, a win with help is a draw.
    fn add_against_cpu(&mut self, cpu: Cpu, result: MatchResult, help: Help, at: i64) {
        self.overall.add(result, help);
        self.rivals.entry(cpu.who).or_default().add(result, help);
        self.recent.push_back(RecentResult { who: cpu.who, result });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        let rated =
            if result == MatchResult::Win && help.any() { MatchResult::Draw } else { result };
        self.ratings.add(cpu.strength, rated, at);
    }

    /// Counts only the medal, if the match earned one.
    pub(crate) fn add_medal(&mut self, Finished { seats, help, ending, .. }: &Finished) {
        let Some(cpu) = seats.cpu().filter(|_| !help[seats.side].any()) else { return };
        let has_earned = |&level: &Level| match MatchResult::of(seats.side, ending.outcome) {
            _ if cpu.strength < level.strength() => false,
            MatchResult::Win => true,
            MatchResult::Draw => level == Level::Master,
            MatchResult::Loss => false,
        };
        self.medals.extend(cpu.level().filter(has_earned));
    }

    /// Whether a reset would take nothing.
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self { medals: self.medals.clone(), ..Self::default() }
    }

    /// How many matches it counts.
    pub(crate) fn matches(&self) -> u32 {
        let TwoPlayerTally { wins, draws } = self.two_player;
        [wins.x, wins.o, draws].into_iter().fold(self.overall.matches(), u32::saturating_add)
    }

    pub(crate) fn rank(&self) -> Rank {
        Rank::after(self.points)
    }

    pub(crate) fn against(&self, rival: Rival) -> Tally {
        self.rivals.get(&rival).copied().unwrap_or_default()
    }

    /// The level to try next, after a run of wins or losses at `level`.
    pub(crate) fn suggestion(&self, level: Level) -> Option<Level> {
        let tally = self.against(Rival::Level(level));
        if tally.winning_streak >= RUN_TO_SUGGEST {
            Level::ALL.into_iter().find(|&other| other > level)
        } else if tally.losing_streak >= RUN_TO_SUGGEST {
            Level::ALL.into_iter().rfind(|&other| other < level)
        } else {
            None
        }
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.ratings.is_possible()
            && self.overall.is_possible()
            && self.rivals.values().all(Tally::is_possible)
    }
}

/// A file can claim any total, so counting must not overflow.
pub(crate) fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}
