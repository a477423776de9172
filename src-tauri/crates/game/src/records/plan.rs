//! What a restore will do. It is read off the merged records, so it cannot say anything else.

use std::collections::HashSet;

use serde::Serialize;
use ts_rs::TS;

use super::Records;
use super::merge::Merged;
use crate::id::{FactId, PlayerId};
use crate::matches::Match;
use crate::name::Name;
use crate::person::Person;
use crate::totals::Totals;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RestorePlan {
    /// Whether anything at all changes. If none of the counts says what, it is such things as a
    /// name, a preference, a rating or a running score.
    pub(crate) changes: bool,
    /// Those who are added.
    people: Vec<Name>,
    /// Those who go, since the player has chosen so.
    pub(crate) removed: Vec<Name>,
    /// Finished matches that are added.
    matches: usize,
    /// Unfinished matches that are added.
    unfinished: usize,
    /// Unfinished matches that take the backup's moves.
    updated: usize,
    /// Unfinished matches that go, since they have ended on the other device.
    ended: usize,
    /// Lessons and solved puzzles that are added.
    progress: usize,
}

impl RestorePlan {
    pub(crate) fn of(ours: &Records, before: &Totals, merged: &Merged) -> Self {
        let Merged { records, totals: after, .. } = merged;
        let was = |person: &Person| -> Vec<&Person> {
            before.people.iter().filter(|it| after.resolve(it.id) == person.id).collect()
        };
        let names = |people: Vec<&Person>| people.iter().map(|it| it.name.clone()).collect();
        let is_gone = |person: &&Person| {
            let is_somebody = person.name.is_given() || person.has_played();
            is_somebody && after.person(after.resolve(person.id)).is_none()
        };
        let learnt = |it: &Person| it.progress.lessons_done() + it.progress.puzzles.len();
        let newly_learnt = |person: &Person| {
            learnt(person).saturating_sub(was(person).into_iter().map(learnt).max().unwrap_or(0))
        };

        let known = finished(ours, before);
        let (had, has) = (unfinished(ours), unfinished(records));
        let is_same = |a: &Match, b: &Match| {
            a.id == b.id || (a.game == b.game && a.touched_at == b.touched_at)
        };
        let version_of = |open: &Match| has.iter().find(|it| is_same(it, open));
        let stays = |id: PlayerId| after.person(after.resolve(id)).is_some();
        let mut plan = Self {
            changes: false,
            people: names(after.people.iter().filter(|it| was(it).is_empty()).collect()),
            removed: names(before.people.iter().filter(is_gone).collect()),
            matches: finished(records, after).difference(&known).count(),
            unfinished: has.iter().filter(|new| !had.iter().any(|it| is_same(it, new))).count(),
            updated: had
                .iter()
                .filter(|it| version_of(it).is_some_and(|new| new.game != it.game))
                .count(),
            ended: had
                .iter()
                .filter(|it| version_of(it).is_none() && it.owner().is_none_or(stays))
                .count(),
            progress: after.people.iter().map(newly_learnt).sum(),
        };
        plan.changes = plan != Self::default()
            || (&before.people, &before.scores, &before.others)
                != (&after.people, &after.scores, &after.others)
            || (&ours.device, &ours.matches, &ours.links, &ours.analyses)
                != (&records.device, &records.matches, &records.links, &records.analyses);
        plan
    }
}

fn finished(records: &Records, totals: &Totals) -> HashSet<FactId> {
    let facts = records.facts.iter().filter(|fact| fact.finished().is_some());
    facts.filter(|fact| !totals.is_undone(fact)).map(|fact| fact.id).collect()
}

fn unfinished(records: &Records) -> Vec<&Match> {
    let links = records.links.iter().map(|link| &link.current);
    records.matches.iter().chain(links).filter(|it| !it.is_over()).collect()
}
