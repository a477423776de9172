//! The opponents to choose from.

use serde::Serialize;
use sttt_engine::{Level, Strength};
use ts_rs::TS;

use crate::household::Household;
use crate::matches::Mode;
use crate::person::Person;
use crate::view::unfinished::UnfinishedMatch;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct OpponentsView {
    /// The strength that Match me would play at.
    matched: Strength,
    levels: Vec<LevelView>,
    min: Strength,
    max: Strength,
    /// Latest first. A new match replaces the first.
    unfinished: Vec<UnfinishedMatch>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct LevelView {
    level: Level,
    strength: Strength,
    /// Whether they have beaten it without help.
    medal: bool,
}

impl OpponentsView {
    pub(super) fn of(household: &Household) -> Self {
        let (person, unfinished) = (household.me(), household.resumable_of(Mode::Cpu));
        Self {
            matched: person.matched_cpu().strength,
            levels: LevelView::all(person),
            min: Strength::MIN,
            max: Strength::MAX,
            unfinished: unfinished
                .into_iter()
                .map(|it| UnfinishedMatch::of(it, household))
                .collect(),
        }
    }
}

impl LevelView {
    pub(super) fn all(person: &Person) -> Vec<Self> {
        let view = |level: Level| Self {
            level,
            strength: level.strength(),
            medal: person.statistics.medals.contains(&level),
        };
        Level::ALL.map(view).into()
    }
}
