//! The one thing that Home suggests. It is worked out from the save alone, with no search.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sttt_coach::{Exercise, Lesson, Theme};
use sttt_engine::Level;

use super::Household;
use super::person::Person;
use crate::id::MatchId;
use crate::matches::Match;
use crate::matches::seats::Cpu;
use crate::now::{DAY, Now};

/// A level is suggested once it is at most this far above the rating, and the rating has this many
/// results behind it.
const REACH: u16 = 50;
const RESULTS_TO_TELL: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) enum NextStep<'a> {
    Resume(&'a Match),
    Rules(Lesson),
    Moment(Moment),
    Lesson(Theme),
    Theme(Theme),
    /// With how many are due.
    Due(usize),
    /// Puzzles at their strength.
    Puzzles,
    Opponent(Cpu),
}

/// What a person has lately done, so that none of it is suggested again.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lately {
    pub(crate) last_match: Option<MatchId>,
    /// Where that turned, until they have looked.
    pub(crate) moment: Option<Moment>,
    /// What they began on `day`, since the last match. Beginning is enough: nothing is pressed on
    /// someone who has turned away from it.
    pub(crate) begun: BTreeSet<Activity>,
    pub(crate) day: i32,
}

/// The costliest of a person's moments in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    /// That of the move.
    pub(crate) index: usize,
    pub(crate) exercise: Exercise,
}

/// Saves hold these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Activity {
    Match,
    Moment,
    Lesson,
    Theme,
    Due,
    Puzzles,
}

impl Lately {
    pub(super) fn after_match(id: MatchId, today: i32) -> Self {
        Self { last_match: Some(id), moment: None, begun: [Activity::Match].into(), day: today }
    }

    pub(crate) fn begin(&mut self, activity: Activity, today: i32) {
        if std::mem::replace(&mut self.day, today) != today {
            self.begun.clear();
        }
        self.begun.insert(activity);
        self.moment.take_if(|_| activity == Activity::Moment);
    }
}

impl Household {
    pub(crate) fn next_step(&self, now: Now) -> NextStep<'_> {
        let is_fresh = |it: &&Match| it.touched_at.abs_diff(now.timestamp) < DAY.unsigned_abs();
        let fresh = self.resumable().find(is_fresh);
        fresh.map_or_else(|| self.me().next_step(now.today), NextStep::Resume)
    }
}

impl Person {
    fn next_step(&self, today: i32) -> NextStep<'static> {
        let Self { statistics, progress, lately, .. } = self;
        let begun = if lately.day == today { &lately.begun } else { &BTreeSet::new() };
        let unless = |activity, step: Option<_>| step.filter(|_| !begun.contains(&activity));

        let rules = Lesson::ALL.iter().copied().find(|lesson| !progress.lessons.contains(lesson));
        let fault = self.commonest_fault().map(|fault| fault.theme);
        let untaught = fault.filter(|theme| !progress.strategy.contains(theme));
        let due = Some(progress.due(today).count()).filter(|&count| count > 0);
        let has_just_played = begun.iter().eq([&Activity::Match]);
        let steps = [
            rules.filter(|_| statistics.is_empty()).map(NextStep::Rules),
            lately.moment.map(NextStep::Moment),
            unless(Activity::Lesson, untaught.map(NextStep::Lesson)),
            unless(Activity::Theme, fault.map(NextStep::Theme)),
            unless(Activity::Due, due.map(NextStep::Due)),
            has_just_played.then_some(NextStep::Puzzles),
        ];
        steps.into_iter().flatten().next().unwrap_or(NextStep::Opponent(self.opponent_to_try()))
    }

    /// The strongest level within reach, if they lack its medal and have not just met it.
    fn opponent_to_try(&self) -> Cpu {
        let (statistics, trail) = (&self.statistics, &self.statistics.standing.trail);
        let rating = trail.last().filter(|_| trail.len() >= RESULTS_TO_TELL).map(|it| it.value);
        let is_in_reach = |level: &Level| {
            Some(level.strength().get()) <= rating.map(|it| it.saturating_add(REACH))
        };
        let last_met = statistics.recent.back().map(|result| result.level);
        let level = Level::ALL.into_iter().rfind(is_in_reach);
        let untried = level.filter(|&it| !statistics.has_medal(it) && Some(it) != last_met);
        untried.map_or(self.opponent(), |it| Cpu { strength: it.strength(), is_matched: false })
    }
}
