//! Who the line-up comes to: names that turn out to be people, two of one name, and a seat for a
//! third person.

use serde::Deserialize;
use ts_rs::TS;

use super::Household;
use crate::device::lineup::{Lineup, Sitter};
use crate::id::PlayerId;
use crate::name::Name;
use crate::refusal::Refusal;
use crate::scores::Pair;

#[derive(Clone, Debug, Deserialize, TS)]
pub(crate) struct SeatChange {
    /// 0 for the first seat, and 1 for the second.
    pub(super) place: usize,
    pub(super) set: SeatSetting,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) enum SeatSetting {
    /// If they are in the other seat, the two change places.
    Person(PlayerId),
    /// The person who has this name, or else a guest.
    Name(String),
    /// Whether it has hints and undo.
    Help(bool),
    /// Whether it has the safety net.
    Net(bool),
}

impl SeatChange {
    /// The place of its seat, and of the seat opposite.
    pub(super) fn places(&self) -> Result<(usize, usize), Refusal> {
        if self.place < 2 { Ok((self.place, 1 - self.place)) } else { Err(Refusal::NotAvailable) }
    }
}

impl Household {
    /// The line-up for the current person. If another chose it without them, they take an empty
    /// seat, or else the one opposite whoever chose it.
    pub(crate) fn lineup(&self) -> Lineup {
        let (mut lineup, me) = (self.device.lineup.clone(), self.device.current);
        let chooser = self.totals.resolve(std::mem::replace(&mut lineup.chosen_by, me));
        let seated = lineup.seats.each_ref().map(|sitter| self.identify(sitter));
        let is_anothers = chooser != me && self.totals.person(chooser).is_some();
        if is_anothers && !seated.contains(&Sitter::Person(me)) {
            let empty = seated.iter().position(|sitter| *sitter == Sitter::default());
            let opposite = if seated[1] == Sitter::Person(chooser) { 0 } else { 1 };
            lineup.seats[empty.unwrap_or(opposite)] = Sitter::Person(me);
        }
        lineup
    }

    /// Who the next two-player match is between.
    pub(crate) fn next_sitters(&self) -> [Sitter; 2] {
        self.sitters_of(&self.lineup())
    }

    /// Their running score, and who starts.
    pub(crate) fn next_pair(&self) -> Pair {
        self.totals.scores.between(self.next_sitters().map(|sitter| self.id_of(&sitter)))
    }

    pub(crate) fn change_lineup(&mut self, change: SeatChange) -> Result<(), Refusal> {
        let (place, opposite) = change.places()?;
        let mut lineup = self.lineup();
        match change.set {
            SeatSetting::Help(on) => lineup.has_help[place] = on,
            SeatSetting::Net(on) => lineup.has_net[place] = on,
            SeatSetting::Name(name) => lineup.seats[place] = Sitter::Name(name.try_into()?),
            SeatSetting::Person(id) => {
                let person = Sitter::Person(self.known(id)?.id);
                lineup.seats = self.sitters_of(&lineup);
                if lineup.seats[opposite] == person {
                    lineup.swap_places();
                }
                lineup.seats[place] = person;
            }
        }
        self.device.lineup = lineup;
        Ok(())
    }

    pub(super) fn sitters_of(&self, Lineup { seats: [first, second], .. }: &Lineup) -> [Sitter; 2] {
        let first = self.identify(first);
        let second = self.identify_facing(second, &first);
        [first, second]
    }

    /// A name that is a person's is that person, and an id that is no person's is a guest's name.
    pub(super) fn identify(&self, sitter: &Sitter) -> Sitter {
        let person = match sitter {
            Sitter::Person(id) => self.totals.person(self.totals.resolve(*id)),
            Sitter::Name(name) => self.totals.person_called(name),
        };
        person.map_or_else(|| Sitter::Name(self.name_of(sitter)), |it| Sitter::Person(it.id))
    }

    /// Likewise, but if Ann already sits `opposite`, a second Ann is the guest "Ann 2".
    pub(super) fn identify_facing(&self, sitter: &Sitter, opposite: &Sitter) -> Sitter {
        let (sitter, taken) = (self.identify(sitter), self.name_of(opposite));
        if sitter == *opposite || (taken.is_given() && taken.reads_as(&self.name_of(&sitter))) {
            let names = self.totals.people.iter().map(|person| &person.name);
            return Sitter::Name(taken.apart_from(names.chain([&taken])));
        }
        sitter
    }

    pub(super) fn name_of(&self, sitter: &Sitter) -> Name {
        match sitter {
            Sitter::Person(id) => self.totals.name_of(*id),
            Sitter::Name(name) => name.clone(),
        }
    }

    /// The id that they have, or that they would be given as a new guest.
    pub(super) fn id_of(&self, sitter: &Sitter) -> PlayerId {
        match sitter {
            Sitter::Person(id) => *id,
            Sitter::Name(name) if !name.is_given() => PlayerId::NOBODY,
            Sitter::Name(name) => {
                let known = self.totals.guest_called(name);
                known.unwrap_or_else(|| self.totals.unused_id(&name.spelling()))
            }
        }
    }
}
