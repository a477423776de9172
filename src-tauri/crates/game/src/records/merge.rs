//! The one merge. Facts are joined by union, and whatever that cannot settle is asked.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use super::question::Asker;
use super::{About, Answers, Question, Records, open};
use crate::device::Device;
use crate::fact::{Fact, Facts, Role, Subject, What, union};
use crate::id::{FactId, PlayerId};
use crate::person::{Colour, Person};
use crate::totals::Totals;

pub(crate) struct Merged {
    pub(crate) records: Records,
    pub(crate) totals: Totals,
    pub(crate) questions: Vec<Question>,
}

/// One of the two that are merged.
struct Side<'a> {
    records: &'a Records,
    totals: Totals,
    ids: HashSet<FactId>,
}

/// Merging the same again, with the same answers, changes nothing.
pub(crate) fn merge(ours: &Records, theirs: &Records, answers: &Answers) -> Merged {
    let (here, there) = (Side::of(ours), Side::of(theirs));
    let mut asker = Asker { answers, asked: Vec::new() };
    let mut facts = union(ours.facts.clone(), &theirs.facts);

    let stand_in =
        here.stand_in().filter(|&id| !there.totals.people.is_empty() && !there.knows(id));
    let their_stand_in = there.stand_in().filter(|&id| stand_in.is_none() && !here.knows(id));
    if let Some(id) = stand_in.or(their_stand_in) {
        facts.retain(|fact| !is_about(fact, id));
    }
    let mut decisions = rulings_to_undo(&facts, [&here, &there], &mut asker);
    decisions.extend(people_to_join(&facts, &decisions, [&here, &there], &mut asker));
    decisions.into_iter().for_each(|what| append(&mut facts, what));
    tell_people_apart(&mut facts, &here.totals);
    forget_the_removed(&mut facts);

    let mut records = Records { facts, ..Records::default() };
    for fact in open::merge_into(&mut records, [ours, theirs], &mut asker) {
        append(&mut records.facts, What::Undone { fact });
    }
    let totals = Totals::of(&records.facts);

    let offers_settings =
        !theirs.facts.is_empty() && ours.device.settings != theirs.device.settings;
    let is_new_device = stand_in.is_some();
    records.device = if is_new_device { &theirs.device } else { &ours.device }.clone();
    let takes_settings =
        offers_settings && asker.ask("settings".into(), About::Settings, is_new_device);
    records.device.settings = if takes_settings { theirs } else { ours }.device.settings;
    forget_strangers(&mut records.device, &totals);
    Merged { records, totals, questions: asker.asked }
}

/// Adds facts that change what earlier ones come to.
pub(crate) fn amend(mut records: Records, amendments: Vec<What>) -> Merged {
    amendments.into_iter().for_each(|what| append(&mut records.facts, what));
    merge(&records, &Records::default(), &Answers::new())
}

impl<'a> Side<'a> {
    fn of(records: &'a Records) -> Self {
        let ids = records.facts.iter().map(|fact| fact.id).collect();
        Self { records, totals: Totals::of(&records.facts), ids }
    }

    fn knows(&self, id: PlayerId) -> bool {
        let id = self.totals.resolve(id);
        self.totals.person(id).is_some() || self.totals.others.contains_key(&id)
    }

    /// The only person, if they have no name and have played nothing: they give way to others.
    fn stand_in(&self) -> Option<PlayerId> {
        let Records { matches, links, analyses, .. } = self.records;
        let [only] = &self.totals.people[..] else { return None };
        let has_begun = !matches.is_empty() || !links.is_empty();
        let has_played = only.has_played() || has_begun || analyses.iter().any(|it| it.is_own_work);
        (!only.name.is_given() && !has_played).then_some(only.id)
    }

    fn matches_of(&self, person: PlayerId) -> impl Iterator<Item = FactId> {
        let is_theirs = move |fact: &&Rc<Fact>| {
            self.totals.in_history(fact, person, Default::default()).is_some()
        };
        self.records.facts.iter().filter(is_theirs).map(|fact| fact.id)
    }
}

fn is_about(fact: &Fact, id: PlayerId) -> bool {
    matches!(fact.what, What::Named { player, .. } if player == id) || fact.what.owners() == [id]
}

fn append(facts: &mut Facts, what: What) {
    let order = facts.last().map_or(0, |last| last.order) + 1;
    facts.push(Rc::new(Fact::repeatable(what, order)));
}

/// A removal or a reset that one side has never heard of would take away what that side holds.
fn rulings_to_undo(facts: &Facts, sides: [&Side; 2], asker: &mut Asker) -> Vec<What> {
    let players = Totals::of_players(facts);
    let mut undone = Vec::new();
    for fact in facts.iter().filter(|fact| !players.is_undone(fact.id)) {
        let is_ruling = matches!(fact.what, What::Removed { .. } | What::Reset { .. });
        let unaware = sides.iter().position(|side| is_ruling && !side.ids.contains(&fact.id));
        let Some((side, here)) = unaware.map(|it| (sides[it], it == 1)) else { continue };
        let about = match &fact.what {
            What::Removed { ids } => {
                let held = ids.iter().find_map(|&id| side.totals.person(side.totals.owner(id)?));
                held.map(|person| About::Removal { name: person.name.clone(), here })
            }
            What::Reset { of, results, scores } => {
                let players = match *of {
                    Subject::Person(id) => vec![id],
                    Subject::Pair(pair) => pair.into(),
                };
                let holds_some = results.iter().chain(scores).any(|id| side.ids.contains(id));
                holds_some.then_some(About::Reset { players, here })
            }
            _ => None,
        };
        if about.is_some_and(|about| asker.ask(format!("keep-{}", fact.id), about, true)) {
            undone.push(What::Undone { fact: fact.id });
        }
    }
    undone
}

/// Asks of each newcomer who is like someone that the backup does not know.
fn people_to_join(
    facts: &Facts,
    undone: &[What],
    [here, there]: [&Side; 2],
    asker: &mut Asker,
) -> Vec<What> {
    let mut facts = facts.clone();
    undone.iter().for_each(|what| append(&mut facts, what.clone()));
    let all = Totals::of_players(&facts);
    let strangers = |side: &'_ Side, other: &Side| -> Vec<Person> {
        let is_stranger = |person: &&Person| {
            let id = all.resolve(person.id);
            all.person(id).is_some() && !all.ids_of(id).into_iter().any(|it| other.knows(it))
        };
        side.totals.people.iter().filter(is_stranger).cloned().collect()
    };
    let (ours, mut theirs) = (strangers(here, there), strangers(there, here));
    theirs.sort_by_key(|person| person.id != there.records.device.current);

    // The likeliest pairs are asked about first, and nobody is asked about twice.
    let mut likely = Vec::new();
    for our in &ours {
        let played: HashSet<_> = here.matches_of(our.id).collect();
        for their in &theirs {
            let signs = [
                our.name.is_given() && our.name.reads_as(&their.name),
                there.matches_of(their.id).any(|id| played.contains(&id)),
                !our.name.is_given() || !their.name.is_given(),
            ];
            likely.extend(signs.iter().position(|&sign| sign).map(|rank| (rank, our, their)));
        }
    }
    likely.sort_by_key(|&(rank, ..)| rank);
    let (mut asked, mut joined) = (BTreeSet::new(), Vec::new());
    for (_, our, their) in likely {
        if asked.contains(&our.id) || asked.contains(&their.id) {
            continue;
        }
        asked.extend([our.id, their.id]);
        let about = About::SamePerson { here: our.name.clone(), in_backup: their.name.clone() };
        if asker.ask(format!("same-{}-{}", our.id, their.id), about, true) {
            joined.push(join(our, their));
        }
    }
    joined
}

/// They go by the id with the longer history, which more friends know.
fn join(one: &Person, other: &Person) -> What {
    let (from, into) =
        if one.history.total() < other.history.total() { (one, other) } else { (other, one) };
    What::Joined { from: from.id, into: into.id }
}

/// Where two people share a name or a colour, the one who was here first keeps it.
fn tell_people_apart(facts: &mut Facts, before: &Totals) {
    let all = Totals::of_players(facts);
    let was_here = |person: &Person| {
        let mut same = before.people.iter().filter(|it| all.resolve(it.id) == person.id);
        same.any(|it| it.name == person.name)
    };
    let mut people = all.people.clone();
    people.sort_by_key(|person| !was_here(person));
    for place in 0..people.len() {
        let (person, earlier) = (&people[place], &people[..place]);
        let name = person.name.apart_from(earlier.iter().map(|it| &it.name));
        let is_free = |colour: &Colour| earlier.iter().all(|it| it.colour != *colour);
        let free = [person.colour].into_iter().chain(Colour::ALL).find(is_free);
        let colour = free.filter(|_| !was_here(person)).unwrap_or(person.colour);
        if (&name, colour) != (&person.name, person.colour) {
            let (player, role) = (person.id, Role::Person { colour });
            append(facts, What::Named { player, name: name.clone(), role });
            (people[place].name, people[place].colour) = (name, colour);
        }
    }
}

/// Deletes what belonged to removed people alone, and their names unless someone has played them.
fn forget_the_removed(facts: &mut Facts) {
    let players = Totals::of_players(facts);
    let is_removed = |id: &PlayerId| players.owner(*id).is_none();
    let is_person = |id: &PlayerId| players.person(players.resolve(*id)).is_some();
    let is_gone = |id: &PlayerId| players.ids_of(players.resolve(*id)).iter().any(is_removed);
    facts.retain(|fact| match &fact.what {
        What::OpeningScore { pair, .. } => {
            !pair.players.iter().any(is_gone) || pair.players.iter().any(is_person)
        }
        what => what.owners().is_empty() || !what.owners().iter().all(is_removed),
    });
    let mut met = HashSet::new();
    for fact in facts.iter() {
        let pair = match &fact.what {
            What::Ended(finished) => finished.seats.scorers(),
            What::OpeningScore { pair, .. } => Some(pair.players),
            _ => None,
        };
        met.extend(pair.into_iter().flatten().map(|id| players.resolve(id)));
    }
    facts.retain(|fact| match &fact.what {
        What::Named { player, .. } if is_gone(player) && !is_person(player) => {
            met.contains(&players.resolve(*player))
        }
        _ => true,
    });
}

fn forget_strangers(device: &mut Device, totals: &Totals) {
    device.current = totals.resolve(device.current);
    device.activity.retain(|&id, _| totals.person(id).is_some());
}
