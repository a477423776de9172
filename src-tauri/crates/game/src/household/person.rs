//! One person, and what is theirs alone.

use serde::{Deserialize, Serialize};
use sttt_engine::{Level, Strength};
use sttt_rules::Player;
use ts_rs::TS;

use super::analysis::Analysis;
use super::next_step::Lately;
use super::progress::Progress;
use super::rank::Rank;
use super::reviews::Digest;
use super::standing::Standing;
use super::statistics::Statistics;
use crate::history::Finished;
use crate::id::PersonId;
use crate::matches::by_link::LinkMatch;
use crate::matches::seats::Cpu;
use crate::name::Name;
use crate::rating::RatingChange;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Person {
    pub(crate) id: PersonId,
    /// Empty until they give one: someone who plays alone is never asked.
    pub(crate) name: Name,
    pub(crate) colour: Colour,
    pub(crate) preferences: Preferences,
    pub(crate) statistics: Statistics,
    pub(crate) progress: Progress,
    /// Of their latest matches, oldest first.
    pub(crate) digests: Vec<Digest>,
    pub(crate) analysis: Analysis,
    pub(crate) lately: Lately,
    /// Latest first.
    pub(crate) links: Vec<LinkMatch>,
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
    /// The CPU's, unless Match me chooses.
    pub(crate) strength: Strength,
    pub(crate) match_me: bool,
    /// Their mark in the next match against the CPU.
    pub(crate) side: Player,
    /// Whether that changes after each match.
    pub(crate) take_turns: bool,
    /// Whether they have hints and undo against the CPU.
    pub(crate) help: bool,
    pub(crate) confirm_moves: bool,
    pub(crate) show_rating: bool,
    /// Whether Analyse shows what the engine thinks.
    pub(crate) show_values: bool,
}

impl Preferences {
    pub(crate) fn choose(&mut self, strength: Strength) {
        (self.strength, self.match_me) = (strength, false);
    }
}

/// What a finished match brought.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reward {
    points: u32,
    rank: Rank,
    levelled_up: bool,
    /// A CPU level that may suit the player better.
    suggestion: Option<Level>,
    /// `None` between two players, or if it is hidden.
    rating: Option<RatingChange>,
    /// Those just earned, weakest first.
    medals: Vec<Level>,
}

impl Default for Person {
    fn default() -> Self {
        Self {
            id: PersonId::FIRST,
            name: Name::default(),
            colour: Colour::Green,
            preferences: Preferences {
                strength: Level::Easy.strength(),
                match_me: true,
                side: Player::X,
                take_turns: false,
                help: true,
                confirm_moves: false,
                show_rating: true,
                show_values: true,
            },
            statistics: Statistics::default(),
            progress: Progress::default(),
            digests: Vec::new(),
            analysis: Analysis::default(),
            lately: Lately::default(),
            links: Vec::new(),
        }
    }
}

impl Person {
    pub(crate) fn has_played(&self) -> bool {
        !self.statistics.is_empty()
            || self.progress != Progress::default()
            || self.analysis.is_own_work
            || !self.links.is_empty()
    }

    /// The CPU of their next match.
    pub(crate) fn opponent(&self) -> Cpu {
        let Preferences { strength, match_me: is_matched, .. } = self.preferences;
        let strength =
            if is_matched { self.statistics.standing.rating.opponent() } else { strength };
        Cpu { strength, is_matched }
    }

    pub(crate) fn shown_standing(&self) -> Option<&Standing> {
        Some(&self.statistics.standing).filter(|_| self.preferences.show_rating)
    }

    /// Counts a match of theirs that has just ended.
    pub(super) fn count(&mut self, finished: &Finished, today: i32) -> Reward {
        self.lately = Lately::after_match(finished.id, today);
        let (before, cpu) = (self.statistics.clone(), finished.seats.cpu());
        let points = self.statistics.add_to_totals(finished, self.id);
        self.statistics.add_to_runs(finished);
        if cpu.is_some() && self.preferences.take_turns {
            self.preferences.side = finished.seats.side.opponent();
        }

        let (after, rank) = (&self.statistics, self.statistics.rank());
        let is_new_medal = |&level: &Level| after.has_medal(level) && !before.has_medal(level);
        Reward {
            points,
            rank,
            levelled_up: rank.level > before.rank().level,
            suggestion: cpu.and_then(Cpu::named).and_then(|level| after.suggestion(level)),
            rating: cpu
                .and(self.shown_standing())
                .and_then(|it| it.rating.change_from(&before.standing.rating)),
            medals: Level::ALL.into_iter().filter(is_new_medal).collect(),
        }
    }
}
