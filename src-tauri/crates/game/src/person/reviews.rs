//! What is kept from the reviews of a person's latest matches, and the matches that await one.

use serde::{Deserialize, Serialize};
use sttt_coach::{Exercise, Theme};
use sttt_rules::ByPlayer;
use ts_rs::TS;

use super::Person;
use crate::id::FactId;
use crate::matches::finished::Finished;

/// How many summaries are at hand, and how many of the latest matches can await a review.
const LIMIT: usize = 20;

/// The commonest fault is looked for among this many of the latest.
const LATEST_FAULTS: usize = 20;
/// With fewer faults than this, none is named.
const FEWEST_FAULTS: usize = 10;
/// Nor is one that comes up less often than this.
const HABIT: usize = 3;

/// Both lists are oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reviews {
    pub(crate) awaited: Vec<Finished>,
    pub(crate) summaries: Vec<ReviewSummary>,
}

/// A match's review in brief, for one of the people whose match it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReviewSummary {
    pub(crate) of: FactId,
    pub(crate) accuracy: ByPlayer<Option<u8>>,
    /// How many mistakes the players could have seen.
    pub(crate) moments: usize,
    /// The themes of their own faults, from inaccuracies up: a strong player makes little worse.
    pub(crate) faults: Vec<Theme>,
    pub(crate) costliest: Option<Moment>,
}

/// A mistake that its player could have seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moment {
    /// That of the move.
    pub(crate) index: usize,
    pub(crate) exercise: Exercise,
}

/// `count` `of` a person's latest mistakes that had a visible cause were of this theme.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct CommonestFault {
    pub(crate) theme: Theme,
    count: usize,
    of: usize,
    /// Whether they have done its lesson.
    taught: bool,
}

impl Reviews {
    pub(crate) fn expect(&mut self, finished: &Finished) {
        if finished.moves_made() > 0 {
            self.awaited.push(finished.clone());
            self.awaited.drain(..self.awaited.len().saturating_sub(LIMIT));
        }
    }

    pub(crate) fn awaits(&self, id: FactId) -> bool {
        self.awaited.iter().any(|finished| finished.fact_id() == id)
    }

    /// Only a match's first review counts.
    pub(crate) fn add(&mut self, summary: &ReviewSummary) {
        if let Some(place) = self.awaited.iter().rposition(|it| it.fact_id() == summary.of) {
            self.awaited.remove(place);
            self.summaries.push(summary.clone());
            self.summaries.drain(..self.summaries.len().saturating_sub(LIMIT));
        }
    }

    pub(crate) fn summary(&self, id: FactId) -> Option<&ReviewSummary> {
        self.summaries.iter().find(|summary| summary.of == id)
    }
}

impl Person {
    /// Of two that are as common, the plainer.
    pub(crate) fn commonest_fault(&self) -> Option<CommonestFault> {
        let faults = self.reviews.summaries.iter().flat_map(|summary| &summary.faults);
        let themes: Vec<_> = faults.rev().take(LATEST_FAULTS).collect();
        let count_of = |theme: &Theme| themes.iter().filter(|&&other| other == theme).count();
        let theme = Theme::ALL.iter().copied().rev().max_by_key(count_of)?;
        let (count, of) = (count_of(&theme), themes.len());
        let taught = self.progress.strategy.contains(&theme);
        (of >= FEWEST_FAULTS && count >= HABIT).then_some(CommonestFault {
            theme,
            count,
            of,
            taught,
        })
    }
}
