//! The one thing that the menu suggests. It is worked out with no search.

use std::collections::BTreeSet;

use sttt_coach::{Lesson, Theme};
use sttt_engine::Level;

use super::Household;
use crate::device::activity::Activity;
use crate::id::FactId;
use crate::matches::Match;
use crate::matches::cpu::{Cpu, Rival};
use crate::now::{DAY, Now};
use crate::person::Person;
use crate::person::reviews::Moment;
use crate::tournament::Tournament;

/// A level is suggested once it is at most this far above the rating, and the rating has this many
/// results behind it.
const REACH: u16 = 50;
const RESULTS_TO_TELL: usize = 3;

#[derive(Clone, Debug)]
pub(crate) enum NextStep<'a> {
    Resume(&'a Match),
    /// Its next match.
    Tournament(Tournament),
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

impl Household {
    pub(crate) fn next_step(&self, now: Now) -> NextStep<'_> {
        let is_fresh = |at: i64| at.abs_diff(now.timestamp) < DAY.unsigned_abs();
        let open = self
            .resumable()
            .into_iter()
            .find(|it| is_fresh(it.touched_at))
            .map(|it| (it.touched_at, NextStep::Resume(it)));
        let tournament =
            self.tournament().filter(|it| is_fresh(it.touched_at) && it.next().is_some());
        let tournament = tournament.map(|it| (it.touched_at, NextStep::Tournament(it)));
        let latest = tournament.into_iter().chain(open).max_by_key(|&(at, _)| at);
        latest.map_or_else(|| self.step_to_learn(now.today), |(_, step)| step)
    }

    /// Where the current person's last match turned, until they have looked.
    pub(crate) fn unseen_moment(&self) -> Option<(FactId, Moment)> {
        let id = self.device.activity.get(&self.device.current)?.unseen?;
        Some((id, self.me().reviews.summary(id)?.costliest?))
    }

    fn step_to_learn(&self, today: i32) -> NextStep<'static> {
        let me @ Person { statistics, progress, .. } = self.me();
        let activity = self.device.activity.get(&me.id).filter(|it| it.day == today);
        let begun = activity.map_or_else(BTreeSet::new, |it| it.begun.clone());
        let unless = |activity, step: Option<_>| step.filter(|_| !begun.contains(&activity));

        let rules = Lesson::ALL.iter().copied().find(|lesson| !progress.lessons.contains(lesson));
        let fault = me.commonest_fault().map(|fault| fault.theme);
        let untaught = fault.filter(|theme| !progress.strategy.contains(theme));
        let due = Some(progress.due(today).count()).filter(|&count| count > 0);
        let has_just_played = begun.iter().eq([&Activity::Match]);
        let steps = [
            rules.filter(|_| statistics.is_empty()).map(NextStep::Rules),
            self.unseen_moment().map(|(_, moment)| NextStep::Moment(moment)),
            unless(Activity::Lesson, untaught.map(NextStep::Lesson)),
            unless(Activity::Theme, fault.map(NextStep::Theme)),
            unless(Activity::Due, due.map(NextStep::Due)),
            has_just_played.then_some(NextStep::Puzzles),
        ];
        steps.into_iter().flatten().next().unwrap_or(NextStep::Opponent(opponent_to_try(me)))
    }
}

/// The strongest level within reach, if they lack its medal and have not just met it.
fn opponent_to_try(person @ Person { statistics, .. }: &Person) -> Cpu {
    let points = &statistics.ratings.points;
    let rating = points.last().filter(|_| points.len() >= RESULTS_TO_TELL).map(|it| it.value);
    let is_in_reach =
        |level: &Level| Some(level.strength().get()) <= rating.map(|it| it.saturating_add(REACH));
    let last_met = statistics.recent.back().map(|result| result.who);
    let is_untried =
        |it: &Level| !statistics.medals.contains(it) && Some(Rival::Level(*it)) != last_met;
    Level::ALL
        .into_iter()
        .rfind(is_in_reach)
        .filter(is_untried)
        .map_or(person.next_cpu(), Cpu::from)
}
