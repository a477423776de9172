//! Who format 2's seats and names stand for.

use std::collections::BTreeMap;

use super::v2::{self, FIRST_PERSON};
use crate::fact::Role;
use crate::household::friends::known_as;
use crate::id::{PlayerId, hash};
use crate::matches::cpu::{Cpu, Rival};
use crate::matches::link::Sender;
use crate::matches::seats::Seat;
use crate::name::Name;

/// Gives everyone whom the old files name an id.
pub(super) struct Roll {
    /// Each person's old id, new id and name.
    pub(super) people: Vec<(PlayerId, PlayerId, Name)>,
    /// Those who were removed, though the history had yet to hear of it.
    pub(super) departed: Vec<v2::Departure>,
    pub(super) others: BTreeMap<PlayerId, (Name, Role)>,
}

impl Roll {
    pub(super) fn of(
        people: &[v2::Person],
        departed: Vec<v2::Departure>,
        first: PlayerId,
    ) -> Option<Self> {
        let entry = |it: &v2::Person| {
            (it.id, if it.id == FIRST_PERSON { first } else { it.id }, it.name.clone())
        };
        let is_unique = |(place, it): (usize, &v2::Person)| {
            people[..place].iter().all(|other| other.id != it.id)
        };
        let is_possible =
            (1..=8).contains(&people.len()) && people.iter().enumerate().all(is_unique);
        is_possible.then(|| Self {
            people: people.iter().map(entry).collect(),
            departed,
            others: BTreeMap::new(),
        })
    }

    pub(super) fn person(&self, old: PlayerId) -> Option<PlayerId> {
        self.people.iter().find(|(id, ..)| *id == old).map(|&(_, id, _)| id)
    }

    /// A name was all that a guest was known by, and a person took the place of theirs.
    pub(super) fn called(&mut self, name: &Name) -> PlayerId {
        if !name.is_given() {
            return PlayerId::NOBODY;
        }
        let person = self.people.iter().find(|(.., own)| own.reads_as(name));
        person
            .map(|&(_, id, _)| id)
            .unwrap_or_else(|| self.other(&name.spelling(), name, Role::Guest))
    }

    fn other(&mut self, known_as: &str, name: &Name, role: Role) -> PlayerId {
        let id = PlayerId(hash(known_as));
        self.others.insert(id, (name.clone(), role));
        id
    }

    pub(super) fn name_of(&self, id: PlayerId) -> Name {
        self.others.get(&id).map(|(name, _)| name.clone()).unwrap_or_default()
    }

    /// If one is a guest who has the name of the other's friend: the pair with the friend instead.
    pub(super) fn as_friends(&self, [one, other]: [PlayerId; 2]) -> Option<[PlayerId; 2]> {
        let friend = |person, guest| {
            let id = PlayerId(hash(known_as(person, &Sender::Name(self.name_of(guest)))));
            self.others.contains_key(&id).then_some(id)
        };
        friend(one, other).map(|it| [one, it]).or_else(|| Some([friend(other, one)?, other]))
    }

    /// `owner` is whose friend a friend is.
    pub(super) fn seat(&mut self, stored: &v2::Seat, owner: PlayerId) -> Seat {
        match *stored {
            v2::Seat::Person(old) => {
                let departed =
                    self.departed.iter().find(|it| it.id == old).map(|it| it.name.clone());
                Seat::Local(
                    self.person(old).unwrap_or_else(|| self.called(&departed.unwrap_or_default())),
                )
            }
            v2::Seat::Guest(ref name) => Seat::Local(self.called(name)),
            v2::Seat::Remote(ref name) if !name.is_given() => Seat::Friend(PlayerId::NOBODY),
            v2::Seat::Remote(ref name) => {
                let role = Role::Friend { of: owner, signature: None };
                Seat::Friend(self.other(&known_as(owner, &Sender::Name(name.clone())), name, role))
            }
            v2::Seat::Matched(strength) => Seat::Cpu(Cpu { who: Rival::MatchMe, strength }),
            v2::Seat::Cpu(strength) => Seat::Cpu(Cpu {
                who: strength.level().map_or(Rival::AnyStrength, Rival::Level),
                strength,
            }),
        }
    }
}
