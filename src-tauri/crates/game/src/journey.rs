//! The journey: how far a person has come along the path, and what Continue leads to.

pub(crate) mod chapters;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sttt_coach::Theme;
use sttt_engine::{Level, Strength};
use ts_rs::TS;

use self::chapters::Chapter;
use crate::person::Person;

/// After this many tries in a row at one step, Continue offers a way on.
const MISSES_TO_HELP: u8 = 2;
/// A win is clear if Match me would now play at most this far below the next medal's rival.
const REACH: u16 = 100;

/// One stop on the path. It is stored by what it is, so the path can change around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "of", rename_all = "camelCase")]
#[ts(rename = "JourneyStep")]
pub(crate) enum Step {
    FirstMinute,
    Lesson(Theme),
    Puzzles(Theme),
    /// That of this rival's chapter.
    Challenge(Level),
    Match(Strength),
}

/// How a try at a step went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "StepAttempt")]
pub(crate) enum Attempt {
    Missed,
    Passed,
    /// A match that was won with no help.
    Unaided,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Journey {
    /// Lessons and medals count too, wherever they were earned.
    pub(crate) passed: BTreeSet<Step>,
    /// The latest try, and how many in a row at that step have been missed.
    latest: Option<(Step, Attempt, u8)>,
}

/// What Continue leads to, and why if that is not simply the next step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Onward {
    pub(crate) step: Step,
    pub(crate) why: Option<Detour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Detour {
    /// After a clear win: straight to the next medal.
    Skip,
    /// After two misses: the lesson for the fault that cost them.
    Fault,
    /// After two misses: the same step, with the safety net.
    Net,
}

impl Journey {
    pub(crate) fn add(&mut self, step: Step, attempt: Attempt) {
        let misses = match (attempt, self.latest) {
            (Attempt::Missed, Some((last, _, misses))) if last == step => misses.saturating_add(1),
            _ => u8::from(attempt == Attempt::Missed),
        };
        self.passed.extend((misses == 0).then_some(step));
        self.latest = Some((step, attempt, misses));
    }
}

impl Person {
    pub(crate) fn has_passed(&self, step: Step) -> bool {
        match step {
            Step::Lesson(theme) => self.progress.strategy.contains(&theme),
            _ => self.progress.journey.passed.contains(&step) || self.has_medal_of(step),
        }
    }

    fn has_medal_of(&self, step: Step) -> bool {
        step.medal().is_some_and(|level| self.statistics.medals.contains(&level))
    }

    /// The path after the furthest match that they have passed.
    fn path_ahead(&self) -> impl Iterator<Item = Step> {
        let is_won = |step| matches!(step, Step::Match(_)) && self.has_passed(step);
        let behind = chapters::path().enumerate().filter(|&(_, step)| is_won(step)).last();
        let ahead = chapters::path().skip(behind.map_or(0, |(place, _)| place + 1));
        // Someone who has gone on to play is not pressed to learn the rules.
        let knows_the_rules = !self.statistics.is_empty() || self.history.total() > 0;
        let is_needless = move |step| step == Step::FirstMinute && knows_the_rules;
        ahead.filter(move |&it| !self.has_passed(it) && !is_needless(it))
    }

    /// `None` once the king's medal is won. Until then a medal that waits is never in the way.
    pub(crate) fn onward(&self) -> Option<Onward> {
        let kings = Step::Match(Level::Master.strength());
        let step = self.path_ahead().next().or((!self.has_medal_of(kings)).then_some(kings))?;
        let detour = |step, why| Some(Onward { step, why: Some(why) });
        let detour = match self.progress.journey.latest {
            Some((_, Attempt::Unaided, _)) => {
                let medal = self.path_ahead().find_map(Step::medal).map(Level::strength);
                let reach = self.statistics.ratings.current.opponent().get() + REACH;
                let medal = medal.filter(|it| it.get() <= reach).map(Step::Match);
                medal.filter(|&it| it != step).and_then(|it| detour(it, Detour::Skip))
            }
            Some((missed, _, misses)) if missed == step && misses >= MISSES_TO_HELP => {
                let lesson =
                    self.latest_fault().map(Step::Lesson).filter(|&it| !self.has_passed(it));
                lesson.map_or(detour(step, Detour::Net), |it| detour(it, Detour::Fault))
            }
            _ => None,
        };
        detour.or(Some(Onward { step, why: None }))
    }

    /// The chapter that they are in. After the last, it is still that one.
    pub(crate) fn chapter(&self) -> &'static Chapter {
        let ahead = match self.onward() {
            Some(Onward { step, why: Some(Detour::Skip) }) => Some(step),
            _ => self.path_ahead().next(),
        };
        ahead.and_then(Chapter::of).unwrap_or(Chapter::against(Level::Master))
    }

    /// The theme of most of their faults in the last match that was reviewed.
    fn latest_fault(&self) -> Option<Theme> {
        let faults = &self.reviews.summaries.last()?.faults;
        faults.iter().copied().max_by_key(|theme| faults.iter().filter(|&it| it == theme).count())
    }
}

impl Step {
    /// The rival whose medal it is for.
    pub(crate) fn medal(self) -> Option<Level> {
        let Self::Match(strength) = self else { return None };
        strength.level()
    }
}
