//! Those who meet in a merge: who is one player under two ids, and who needs telling apart.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::About;
use super::question::Asker;
use super::side::Side;
use crate::fact::{Facts, Role, What, append};
use crate::id::PlayerId;
use crate::name::Name;
use crate::person::history::Against;
use crate::person::{Colour, Person};
use crate::totals::Totals;

/// A person, or a guest who has played, whom only one side knows.
struct Stranger<'a> {
    id: PlayerId,
    name: &'a Name,
    /// How many matches their history has. A guest has no history.
    matches: Option<usize>,
}

fn strangers<'a>(side: &'a Side, other: &Side, all: &Totals) -> Vec<Stranger<'a>> {
    let Totals { people, others, scores, .. } = &side.totals;
    let people = people.iter().filter(|it| all.person(all.resolve(it.id)).is_some());
    let people =
        people.map(|it| Stranger { id: it.id, name: &it.name, matches: Some(it.history.total()) });
    let met: Vec<_> = side.totals.people.iter().flat_map(|it| it.history.opponents()).collect();
    let has_played = |id| met.contains(&Against::Player(id)) || scores.of(id).next().is_some();
    let guests = others.iter().filter(|&(&id, it)| !it.is_friend() && has_played(id));
    let guests = guests.map(|(&id, it)| Stranger { id, name: &it.name, matches: None });
    let is_known = |id| all.ids_of(all.resolve(id)).into_iter().any(|it| other.knows(it));
    let mut strangers: Vec<_> = people.chain(guests).filter(|it| !is_known(it.id)).collect();
    strangers.sort_by_key(|it| it.id != side.records.device.current);
    strangers
}

/// Asks of each pair of strangers who are alike. The likeliest come first, and nobody comes twice.
pub(super) fn join_strangers(facts: &mut Facts, [here, there]: [&Side; 2], asker: &mut Asker) {
    let all = Totals::of_players(facts);
    let (ours, theirs) = (strangers(here, there, &all), strangers(there, here, &all));
    let mut likely = Vec::new();
    for our in &ours {
        let played: HashSet<_> = here.matches_of(our.id).collect();
        for their in &theirs {
            let are_people = our.matches.is_some() && their.matches.is_some();
            let is_namesake = our.name.is_given() && our.name.reads_as(their.name);
            let signs = [
                are_people && is_namesake,
                are_people && there.matches_of(their.id).any(|id| played.contains(&id)),
                is_namesake,
                are_people && !(our.name.is_given() && their.name.is_given()),
            ];
            likely.extend(signs.iter().position(|&sign| sign).map(|rank| (rank, our, their)));
        }
    }
    likely.sort_by_key(|&(rank, ..)| rank);

    let mut asked = BTreeSet::new();
    for (_, our, their) in likely {
        if asked.contains(&our.id) || asked.contains(&their.id) {
            continue;
        }
        asked.extend([our.id, their.id]);
        let about = About::SamePerson { here: our.name.clone(), in_backup: their.name.clone() };
        if asker.ask(format!("same-{}-{}", our.id, their.id), about, true) {
            // They go by the id with the longer history, which more friends know.
            let (from, into) =
                if our.matches < their.matches { (our, their) } else { (their, our) };
            append(facts, What::Joined { from: from.id, into: into.id });
        }
    }
}

/// Two people who become one may each have had the same friend: one whose links are signed alike
/// or, if none has come yet, who has the same name.
pub(super) fn join_friends(facts: &mut Facts) {
    let all = Totals::of_players(facts);
    let mut first_met = BTreeMap::new();
    for (&from, other) in &all.others {
        let Role::Friend { of, signature } = other.role else { continue };
        let key = (all.resolve(of), signature.ok_or_else(|| other.name.spelling()));
        let &mut (into, first_of) = first_met.entry(key).or_insert((from, of));
        if first_of != of {
            append(facts, What::Joined { from, into });
        }
    }
}

/// Of two people with one name, the one who had it here keeps it. A newcomer also gives up a colour
/// that someone whom they have never met has here.
pub(super) fn tell_apart(facts: &mut Facts, [here, there]: [&Side; 2]) {
    let all = Totals::of_players(facts);
    let on = |side: &'_ Side, person: &Person| -> Vec<Name> {
        let people = side.totals.people.iter().filter(|it| all.resolve(it.id) == person.id);
        people.map(|it| it.name.clone()).collect()
    };
    let only_here = all.people.iter().filter(|it| on(there, it).is_empty());
    let taken: Vec<_> = only_here.map(|it| it.colour).collect();

    let mut people = all.people.clone();
    people.sort_by_key(|person| !on(here, person).contains(&person.name));
    for place in 0..people.len() {
        let person = &people[place];
        let others = people.iter().filter(|it| it.id != person.id);
        let mut name = person.name.clone();
        if people[..place].iter().any(|it| it.name.reads_as(&name)) {
            name = name.apart_from(others.clone().map(|it| &it.name));
        }
        let must_change = on(here, person).is_empty() && taken.contains(&person.colour);
        let is_free = |colour: &Colour| others.clone().all(|it| it.colour != *colour);
        let free = Colour::ALL.into_iter().filter(|_| must_change).find(is_free);
        let colour = free.unwrap_or(person.colour);
        if (&name, colour) != (&person.name, person.colour) {
            let (player, role) = (person.id, Role::Person { colour });
            append(facts, What::Named { player, name: name.clone(), role });
            (people[place].name, people[place].colour) = (name, colour);
        }
    }
}
