//! Who sits at a match. Who moves, what counts and whose mistake it was all follow from that.

use std::ops::Index;

use sttt_engine::{Level, Strength};
use sttt_rules::Player;

use crate::id::PersonId;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seat {
    Person(PersonId),
    Guest(Name),
    Cpu(Cpu),
    /// A friend who plays by link.
    Remote(Name),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cpu {
    pub(crate) strength: Strength,
    /// Whether Match me chose it.
    pub(crate) is_matched: bool,
}

impl Cpu {
    /// Its level, if it was chosen by that name.
    pub(crate) fn named(self) -> Option<Level> {
        self.strength.level().filter(|_| !self.is_matched)
    }
}

impl Default for Seat {
    fn default() -> Self {
        Self::Guest(Name::default())
    }
}

impl Seat {
    pub(crate) fn person(&self) -> Option<PersonId> {
        match *self {
            Self::Person(id) => Some(id),
            _ => None,
        }
    }

    pub(crate) fn cpu(&self) -> Option<Cpu> {
        match *self {
            Self::Cpu(cpu) => Some(cpu),
            _ => None,
        }
    }

    pub(crate) fn remote(&self) -> Option<&Name> {
        match self {
            Self::Remote(name) => Some(name),
            _ => None,
        }
    }

    /// Whether somebody at this device sits in it.
    pub(crate) fn is_here(&self) -> bool {
        matches!(self, Self::Person(_) | Self::Guest(_))
    }

    /// Whether the same player sits in both. A guest is known by their name.
    pub(crate) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Guest(one), Self::Guest(other)) => one.reads_as(other),
            _ => self == other,
        }
    }

    pub(crate) fn is_unnamed_guest(&self) -> bool {
        self.is(&Self::default())
    }
}

/// Puts `new` wherever `old` sits, unless they would then face themselves.
pub(crate) fn reseat(pair: &mut [Seat; 2], old: &Seat, new: &Seat) {
    for place in 0..2 {
        if pair[place].is(old) && (new.person().is_none() || pair[1 - place] != *new) {
            pair[place] = new.clone();
        }
    }
}

/// The two seats in their places at the device, which they keep when the marks change hands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seats {
    /// The CPU, or a friend who plays by link, is always second.
    pub(crate) pair: [Seat; 2],
    /// The first seat's mark.
    pub(crate) side: Player,
}

impl Seats {
    pub(crate) fn against_cpu(person: PersonId, side: Player, cpu: Cpu) -> Self {
        Self { pair: [Seat::Person(person), Seat::Cpu(cpu)], side }
    }

    /// 0 for the first seat, and 1 for the second.
    pub(crate) fn place_of(&self, player: Player) -> usize {
        usize::from(player != self.side)
    }

    pub(crate) fn side_of(&self, person: PersonId) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self[player] == Seat::Person(person))
    }

    pub(crate) fn cpu(&self) -> Option<Cpu> {
        self.pair[1].cpu()
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = PersonId> {
        self.pair.iter().filter_map(Seat::person)
    }

    pub(crate) fn is_possible(&self) -> bool {
        match &self.pair {
            [Seat::Cpu(_) | Seat::Remote(_), _] => false,
            [Seat::Person(first), Seat::Person(second)] => first != second,
            _ => true,
        }
    }
}

impl Index<Player> for Seats {
    type Output = Seat;

    fn index(&self, player: Player) -> &Seat {
        &self.pair[self.place_of(player)]
    }
}
