//! Law 5: what the dialog says beforehand is what happens.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::losses::ids_of;
use super::naive::Ledger;
use crate::fact::What;
use crate::id::{FactId, MatchId};
use crate::matches::{Match, Mode};
use crate::person::Person;
use crate::records::Records;
use crate::records::merge::Merged;
use crate::totals::Totals;

pub(super) fn check(plan: &Value, ours: &Records, shown: &Totals, merged: &Merged) {
    let Merged { records, totals, .. } = merged;
    let (before, after) = (Ledger::of(&ours.facts), Ledger::of(&records.facts));

    let became = |old: &Person, new: &Person| {
        after.who(old.id) == after.who(new.id) && !after.removed.contains(&old.id)
    };
    let added = totals.people.iter().filter(|new| !shown.people.iter().any(|old| became(old, new)));
    assert_eq!(plan["people"], Value::from_iter(added.map(|it| json!(it.name))));
    let gone = shown.people.iter().filter(|old| !totals.people.iter().any(|new| became(old, new)));
    let gone = gone.filter(|it| it.name.is_given() || it.has_played());
    assert_eq!(plan["removed"], Value::from_iter(gone.map(|it| json!(it.name))));

    assert_eq!(plan["matches"], finished(&after).difference(&finished(&before)).count());
    let (had, has) = (unfinished(ours), unfinished(records));
    let version_of = |old: &Match| has.iter().find(|new| Some(new.id) == id_now(old, &after));
    let new = has.iter().filter(|new| !had.iter().any(|old| Some(new.id) == id_now(old, &after)));
    assert_eq!(plan["unfinished"], new.count());
    let updated = had.iter().filter(|old| version_of(old).is_some_and(|new| new.game != old.game));
    assert_eq!(plan["updated"], updated.count());
    let stays = |id| after.people().contains(&after.who(id)) && !after.removed.contains(&id);
    let ended = had.iter().filter(|old| version_of(old).is_none() && old.owner().is_none_or(stays));
    assert_eq!(plan["ended"], ended.count());

    let mut learnt = 0;
    for person @ Person { progress, .. } in &totals.people {
        let was = shown.people.iter().filter(|old| became(old, person));
        let was: Vec<_> = was.map(|it| &it.progress).collect();
        let lessons = progress
            .journey
            .passed
            .iter()
            .filter(|&&it| it == crate::journey::Step::FirstMinute)
            .map(|it| was.iter().any(|p| p.journey.passed.contains(it)));
        let themes = progress.strategy.iter().map(|it| was.iter().any(|p| p.strategy.contains(it)));
        let puzzles = progress.puzzles.iter().map(|it| was.iter().any(|p| p.puzzles.contains(it)));
        learnt += lessons.chain(themes).chain(puzzles).filter(|was_known| !was_known).count();
    }
    assert_eq!(plan["progress"], learnt);

    if plan["changes"] == false {
        assert_eq!(Records { facts: ours.facts.clone(), ..records.clone() }, *ours);
        assert_eq!((&totals.people, &totals.others), (&shown.people, &shown.others));
        assert_eq!((&totals.scores, &totals.ended_links), (&shown.scores, &shown.ended_links));
        assert_eq!((&totals.tournaments, &totals.nets), (&shown.tournaments, &shown.nets));
        assert_eq!(finished(&after), finished(&before));
    }
}

/// The first of its ids that has not ended, unless an ending went on from its moves.
fn id_now(open: &Match, ledger: &Ledger) -> Option<MatchId> {
    for id in ids_of(open) {
        let endings = ledger.facts.iter().filter_map(|fact| match &fact.what {
            What::Ended(it) if it.id == id => Some(it.game.moves()),
            What::Abandoned(it) if it.id == id => Some(it.game.moves()),
            _ => None,
        });
        if open.mode() == Mode::Link || endings.clone().next().is_none() {
            return Some(id);
        } else if endings.clone().any(|moves| moves.starts_with(open.game.moves())) {
            break;
        }
    }
    None
}

fn finished(ledger: &Ledger) -> BTreeSet<FactId> {
    ledger.facts.iter().filter(|it| it.finished().is_some()).map(|it| it.id).collect()
}

fn unfinished(records: &Records) -> Vec<&Match> {
    let links = records.links.iter().map(|it| &it.current);
    records.matches.iter().chain(links).filter(|it| it.ending.is_none()).collect()
}
