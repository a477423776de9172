//! What a restore will do. It is read off the merged records, so it cannot say anything else.

use std::collections::HashSet;

use serde::Serialize;
use ts_rs::TS;

use super::Records;
use super::merge::Merged;
use super::open::Endings;
use crate::id::{FactId, PlayerId};
use crate::matches::{Match, Mode};
use crate::name::Name;
use crate::person::Person;
use crate::person::progress::Progress;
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
            before.people.iter().filter(|it| after.owner(it.id) == Some(person.id)).collect()
        };
        let names = |people: Vec<&Person>| people.iter().map(|it| it.name.clone()).collect();
        let stays = |id: PlayerId| after.owner(id).and_then(|id| after.person(id)).is_some();
        let is_gone = |person: &&Person| {
            let is_somebody = person.name.is_given() || person.has_played();
            is_somebody && !stays(person.id)
        };
        let newly_learnt = |person: &Person| {
            let mut known = Progress::default();
            was(person).iter().for_each(|it| known.absorb(&it.progress));
            let count = |it: &Progress| it.lessons_done() + it.puzzles.len();
            count(&person.progress).saturating_sub(count(&known))
        };

        let known = finished(ours, before);
        let (had, has) = (unfinished(ours), unfinished(records));
        let endings = Endings::among(&records.facts, after);
        let version_of = |open: &Match| {
            let is_link = open.mode() == Mode::Link;
            let id = if is_link { open.id } else { endings.unless_ended(open.clone())?.id };
            has.iter().find(|it| it.id == id)
        };
        let versions: Vec<_> = had.iter().filter_map(|it| version_of(it)).map(|it| it.id).collect();
        let mut plan = Self {
            changes: false,
            people: names(after.people.iter().filter(|it| was(it).is_empty()).collect()),
            removed: names(before.people.iter().filter(is_gone).collect()),
            matches: finished(records, after).difference(&known).count(),
            unfinished: has.iter().filter(|it| !versions.contains(&it.id)).count(),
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
            || (&before.people, &before.scores, &before.others, &before.ended_links)
                != (&after.people, &after.scores, &after.others, &after.ended_links)
            || (&before.tournaments, &before.nets) != (&after.tournaments, &after.nets)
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
