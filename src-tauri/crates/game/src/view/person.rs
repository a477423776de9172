//! A person in brief, and their ratings.

use serde::Serialize;
use ts_rs::TS;

use crate::household::Household;
use crate::id::PlayerId;
use crate::name::Name;
use crate::person::rank::Rank;
use crate::person::{Colour, Person};
use crate::rating::Rating;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PersonView {
    id: PlayerId,
    /// Empty until the first person gives one.
    name: Name,
    colour: Colour,
    rank: Rank,
    rating: Option<RatingView>,
    /// The matches in their History. This and the rest are what removing them takes away.
    matches: usize,
    lessons: usize,
    puzzles: usize,
    unfinished: usize,
    /// Whether their analysis board has work of their own, which another game would replace.
    has_analysis: bool,
}

impl PersonView {
    pub(crate) fn of(person: &Person, household: &Household) -> Self {
        let &Person { id, ref name, colour, ref statistics, ref progress, .. } = person;
        let theirs =
            household.matches.iter().filter(|it| it.owner() == Some(id) && it.has_started());
        Self {
            id,
            name: name.clone(),
            colour,
            rank: statistics.rank(),
            rating: RatingView::of_matches(person),
            matches: person.history.total(),
            lessons: progress.lessons_done(),
            puzzles: progress.puzzles.len(),
            unfinished: theirs.count() + household.open_links(id),
            has_analysis: household.analyses.get(id.0).is_some_and(|it| it.is_own_work),
        }
    }
}

/// There is none before the fifth result, or if ratings are hidden.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct RatingView {
    value: u16,
    provisional: bool,
}

impl RatingView {
    pub(crate) fn of_matches(person: &Person) -> Option<Self> {
        Self::of(&person.statistics.ratings.current, person)
    }

    pub(crate) fn of_puzzles(person: &Person) -> Option<Self> {
        Self::of(&person.progress.rating, person)
    }

    fn of(rating: &Rating, person: &Person) -> Option<Self> {
        let value = rating.value().filter(|_| person.preferences.show_rating)?;
        Some(Self { value, provisional: rating.is_provisional() })
    }
}
