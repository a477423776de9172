//! Everything that is worked out from facts: who there is, and all their numbers.

mod fold;
mod openings;
mod players;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::fact::{Fact, Role};
use crate::id::{FactId, MatchId, PlayerId, hash};
use crate::matches::finished::Finished;
use crate::matches::seats::{Seat, Seats};
use crate::name::Name;
use crate::nets::Nets;
use crate::person::Person;
use crate::person::history::HistoryFilter;
use crate::scores::Scores;
use crate::tournament::Tournaments;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Totals {
    /// The highest of any fact.
    pub(crate) order: u64,
    /// In the order in which they came.
    pub(crate) people: Vec<Person>,
    /// Guests, friends, and removed people whom others have played.
    pub(crate) others: BTreeMap<PlayerId, Other>,
    pub(crate) scores: Scores,
    pub(crate) nets: Nets,
    pub(crate) tournaments: Tournaments,
    /// The matches by link that are over, which no late link brings back.
    pub(crate) ended_links: BTreeSet<MatchId>,
    /// From each id that was joined to another, to the one that they now go by.
    aliases: BTreeMap<PlayerId, PlayerId>,
    removed: BTreeSet<PlayerId>,
    /// Each fact that was taken back, and the order at which it was.
    undone: BTreeMap<FactId, u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Other {
    pub(crate) name: Name,
    /// Never a person's.
    pub(crate) role: Role,
}

impl Other {
    pub(crate) fn is_friend(&self) -> bool {
        matches!(self.role, Role::Friend { .. })
    }
}

impl Totals {
    /// The id that a player goes by now.
    pub(crate) fn resolve(&self, id: PlayerId) -> PlayerId {
        self.aliases.get(&id).copied().unwrap_or(id)
    }

    /// Every id that has stood for the player who goes by `id`.
    pub(crate) fn ids_of(&self, id: PlayerId) -> Vec<PlayerId> {
        let aliases = self.aliases.iter().filter(|&(_, &now)| now == id);
        aliases.map(|(&alias, _)| alias).chain([id]).collect()
    }

    /// With the ids that its players go by now. Nobody faces themselves.
    pub(crate) fn resolve_seats(&self, Seats { pair, side }: Seats) -> Seats {
        let [first, second] = pair.map(|seat| match seat {
            Seat::Local(id) => Seat::Local(self.resolve(id)),
            Seat::Friend(id) => Seat::Friend(self.resolve(id)),
            Seat::Cpu(_) => seat,
        });
        let second = if second == first { Seat::Local(PlayerId::NOBODY) } else { second };
        Seats { pair: [first, second], side }
    }

    pub(crate) fn person(&self, id: PlayerId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    /// The person whom a fact means by `id`, unless they have been removed since.
    pub(crate) fn owner(&self, id: PlayerId) -> Option<PlayerId> {
        (!self.removed.contains(&id)).then(|| self.resolve(id))
    }

    pub(crate) fn is_undone(&self, fact: &Fact) -> bool {
        self.undone.get(&fact.id).is_some_and(|&order| fact.order <= order)
    }

    /// Empty for anyone who has given none.
    pub(crate) fn name_of(&self, id: PlayerId) -> Name {
        let id = self.resolve(id);
        let other = || self.others.get(&id).map(|other| &other.name);
        self.person(id).map(|person| &person.name).or_else(other).cloned().unwrap_or_default()
    }

    pub(crate) fn person_called(&self, name: &Name) -> Option<&Person> {
        self.people.iter().find(|person| name.is_given() && person.name.reads_as(name))
    }

    pub(crate) fn guest_called(&self, name: &Name) -> Option<PlayerId> {
        let mut guests = self.others.iter().filter(|(_, other)| other.role == Role::Guest);
        guests.find(|(_, guest)| name.is_given() && guest.name.reads_as(name)).map(|(&id, _)| id)
    }

    /// The friends of `person`, each with their name and the signature of their links.
    pub(crate) fn friends_of(
        &self,
        person: PlayerId,
    ) -> impl Iterator<Item = (PlayerId, &Name, Option<PlayerId>)> {
        self.others.iter().filter_map(move |(&id, other)| match other.role {
            Role::Friend { of, signature } if self.resolve(of) == person => {
                Some((id, &other.name, signature))
            }
            _ => None,
        })
    }

    /// An id for a guest or a friend who is new here. It follows from `known_as`, so that two
    /// devices which meet them apart agree on it.
    pub(crate) fn unused_id(&self, known_as: &str) -> PlayerId {
        let mut id = PlayerId(hash(known_as));
        while self.others.contains_key(&id) || self.aliases.contains_key(&id) {
            id = PlayerId(hash(id.to_string()));
        }
        id
    }

    /// The match, if `fact` is one that `filter` finds in the history of `person`.
    pub(crate) fn in_history<'a>(
        &self,
        fact: &'a Fact,
        person: PlayerId,
        filter: HistoryFilter,
    ) -> Option<&'a Finished> {
        fact.finished().filter(|finished| {
            let seats = self.resolve_seats(finished.seats);
            finished.owners.iter().any(|&id| self.owner(id) == Some(person))
                && !self.is_undone(fact)
                && filter.admits(HistoryFilter::of(&seats, finished.ending.outcome, person))
        })
    }
}
