//! One of the two that are merged, as it stood before.

use std::collections::HashSet;

use super::Records;
use crate::fact::Subject;
use crate::id::{FactId, PlayerId};
use crate::totals::Totals;

pub(super) struct Side<'a> {
    pub(super) records: &'a Records,
    pub(super) totals: Totals,
    ids: HashSet<FactId>,
}

impl<'a> Side<'a> {
    pub(super) fn of(records: &'a Records) -> Self {
        let ids = records.facts.iter().map(|fact| fact.id).collect();
        Self { records, totals: Totals::of(&records.facts), ids }
    }

    pub(super) fn holds(&self, fact: FactId) -> bool {
        self.ids.contains(&fact)
    }

    pub(super) fn knows(&self, id: PlayerId) -> bool {
        let id = self.totals.resolve(id);
        self.totals.person(id).is_some() || self.totals.others.contains_key(&id)
    }

    /// The only person, if they have no name and have played nothing: they give way to others.
    pub(super) fn stand_in(&self) -> Option<PlayerId> {
        let Records { matches, links, analyses, .. } = self.records;
        let [only] = &self.totals.people[..] else { return None };
        let is_theirs = |id: PlayerId| self.totals.resolve(id) == only.id;
        let mut begun = matches.iter().chain(links.iter().map(|link| &link.current));
        let has_played = only.has_played()
            || begun.any(|open| open.owner().is_none_or(is_theirs))
            || self
                .totals
                .tournaments
                .0
                .iter()
                .flat_map(|it| &it.entrants)
                .any(|it| is_theirs(it.player))
            || analyses.iter().any(|it| it.is_own_work && is_theirs(it.person));
        let was_joined = self.totals.ids_of(only.id).len() > 1;
        (!only.name.is_given() && !has_played && !was_joined).then_some(only.id)
    }

    /// Those in the history of `person`.
    pub(super) fn matches_of(&self, person: PlayerId) -> impl Iterator<Item = FactId> {
        let facts = self.records.facts.iter();
        facts
            .filter(move |fact| self.totals.in_history(fact, person, Default::default()).is_some())
            .map(|fact| fact.id)
    }

    /// Whether a reset of these facts would take anything that resets here have left.
    pub(super) fn would_lose(&self, of: Subject, results: &[FactId], scores: &[FactId]) -> bool {
        let (reset_results, reset_scores) =
            super::reset::covered(of, &self.records.facts, &self.totals);
        results.iter().any(|id| self.holds(*id) && !reset_results.contains(id))
            || scores.iter().any(|id| self.holds(*id) && !reset_scores.contains(id))
    }
}
