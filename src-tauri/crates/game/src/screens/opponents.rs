//! The opponents to choose from, and a person's rating among them.

use serde::Serialize;
use sttt_engine::{Level, Strength};
use ts_rs::TS;

use super::UnfinishedMatch;
use crate::household::Household;
use crate::household::person::Person;
use crate::matches::Mode;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct OpponentsView {
    /// The strength that Match me would play at.
    matched: Strength,
    levels: Vec<LevelView>,
    min: Strength,
    max: Strength,
    /// The match that a new one would replace.
    unfinished: Option<UnfinishedMatch>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct LevelView {
    level: Level,
    strength: Strength,
    /// Whether they have won without help, at this strength or more.
    medal: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct RatingView {
    value: u16,
    provisional: bool,
}

impl OpponentsView {
    pub(super) fn of(household: &Household) -> Self {
        let (person, unfinished) = (household.me(), household.resumable_of(Mode::Cpu));
        Self {
            matched: person.statistics.standing.rating.opponent(),
            levels: LevelView::all(person),
            min: Strength::MIN,
            max: Strength::MAX,
            unfinished: unfinished.map(|it| UnfinishedMatch::of(it, household)),
        }
    }
}

impl LevelView {
    pub(super) fn all(person: &Person) -> Vec<Self> {
        let view = |level: Level| Self {
            level,
            strength: level.strength(),
            medal: person.statistics.has_medal(level),
        };
        Level::ALL.map(view).into()
    }
}

impl RatingView {
    /// `None` before a first puzzle, or if ratings are hidden.
    pub(super) fn of_puzzles(Person { progress, preferences, .. }: &Person) -> Option<Self> {
        let value = progress.rating.value().filter(|_| preferences.show_rating)?;
        Some(Self { value, provisional: progress.rating.is_provisional() })
    }

    /// `None` before a first rated match, or if it is hidden.
    pub(super) fn of(person: &Person) -> Option<Self> {
        let latest = person.shown_standing()?.trail.last()?;
        Some(Self { value: latest.value, provisional: latest.is_provisional })
    }
}
