//! Adding, renaming and removing people, so that everyone else's records stay true.

use super::Household;
use super::person::{Colour, Person};
use crate::history::{Departure, Finished};
use crate::id::PersonId;
use crate::matches::seats::{Seat, reseat};
use crate::name::Name;
use crate::refusal::Refusal;

impl Household {
    pub(crate) const PEOPLE_LIMIT: usize = 8;

    pub(crate) fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub(crate) fn person_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }

    /// The current person.
    pub(crate) fn me(&self) -> &Person {
        self.person(self.current).expect("the current person is one of the people")
    }

    pub(crate) fn me_mut(&mut self) -> &mut Person {
        self.person_mut(self.current).expect("the current person is one of the people")
    }

    /// The person who is called `name`, or else a guest.
    pub(crate) fn seat_for(&self, name: &Name) -> Seat {
        let person = self.people.iter().find(|it| name.is_given() && it.name.reads_as(name));
        person.map_or_else(|| Seat::Guest(name.clone()), |person| Seat::Person(person.id))
    }

    /// Empty for the CPU.
    pub(crate) fn name_of(&self, seat: &Seat) -> Name {
        match seat {
            Seat::Guest(name) | Seat::Remote(name) => name.clone(),
            _ => {
                seat.person().and_then(|id| Some(self.person(id)?.name.clone())).unwrap_or_default()
            }
        }
    }

    /// Gives the first person this id, unless they have one of their own.
    pub(crate) fn identify_first(&mut self, id: PersonId) {
        let Some(first) = self.person_mut(PersonId::FIRST) else { return };
        first.id = id;
        if self.current == PersonId::FIRST {
            self.current = id;
        }
        self.reseat(&Seat::Person(PersonId::FIRST), &Seat::Person(id));
        let mut pending = std::mem::take(&mut self.pending.matches);
        self.adopt(&mut pending);
        self.pending.matches = pending;
    }

    /// Gives the first person the matches of anyone unknown, as after an upgrade or a lost save.
    pub(crate) fn adopt(&self, matches: &mut [Finished]) {
        let first = self.people[0].id;
        for Finished { owners, seats, .. } in matches {
            if owners.iter().all(|&owner| self.person(owner).is_none()) {
                reseat(&mut seats.pair, &Seat::Person(owners[0]), &Seat::Person(first));
                *owners = vec![first];
            }
        }
    }

    /// The new person becomes the current one.
    pub(crate) fn add(&mut self, id: PersonId, name: Name, colour: Colour) -> Result<(), Refusal> {
        if self.people.len() >= Self::PEOPLE_LIMIT {
            return Err(Refusal::TooManyPeople { limit: Self::PEOPLE_LIMIT });
        }
        if !name.is_given() {
            return Err(Refusal::NameMissing);
        }
        self.require_free(&name, id)?;
        self.admit(Person { id, name, colour, ..Person::default() });
        for person in [self.current, id] {
            reseat(&mut self.lineup.seats, &Seat::default(), &Seat::Person(person));
        }
        self.current = id;
        Ok(())
    }

    pub(super) fn admit(&mut self, person: Person) {
        self.replace_guest(person.id, &person.name);
        self.people.push(person);
    }

    pub(crate) fn edit(&mut self, id: PersonId, name: Name, colour: Colour) -> Result<(), Refusal> {
        self.require_free(&name, id)?;
        let person = self.person_mut(id).ok_or(Refusal::NotAvailable)?;
        if person.name.is_given() && !name.is_given() {
            return Err(Refusal::NameMissing);
        }
        (person.name, person.colour) = (name.clone(), colour);
        self.replace_guest(id, &name);
        Ok(())
    }

    pub(crate) fn switch_to(&mut self, id: PersonId) -> Result<(), Refusal> {
        self.current = self.person(id).ok_or(Refusal::NotAvailable)?.id;
        Ok(())
    }

    /// The last person cannot be removed.
    pub(crate) fn remove(&mut self, id: PersonId) -> Result<Departure, Refusal> {
        let place = self.people.iter().position(|person| person.id == id);
        let place = place.filter(|_| self.people.len() > 1).ok_or(Refusal::NotAvailable)?;
        let Person { name, .. } = self.people.remove(place);
        if self.current == id {
            self.current = self.people[0].id;
        }
        // In the history's files, the first person's oldest matches may be under the stand-in.
        for id in [id].into_iter().chain((place == 0).then_some(PersonId::FIRST)) {
            let departure = Departure { id, name: name.clone() };
            self.part_with(&departure);
            self.pending.departures.push(departure);
        }
        Ok(Departure { id, name })
    }

    /// Wherever they sat with another, a guest of their name takes their place.
    pub(super) fn part_with(&mut self, departure: &Departure) {
        self.unfinished.retain(|it| it.keeper() != Some(departure.id));
        self.reseat(&Seat::Person(departure.id), &Seat::Guest(departure.name.clone()));
        departure.apply(&mut self.pending.matches);
        departure.apply(&mut self.unreviewed);
    }

    fn require_free(&self, name: &Name, id: PersonId) -> Result<(), Refusal> {
        let is_anothers = self.seat_for(name).person().is_some_and(|holder| holder != id);
        if is_anothers { Err(Refusal::NameTaken) } else { Ok(()) }
    }

    /// A person takes over the seats and the running scores of the guest who has their name.
    fn replace_guest(&mut self, id: PersonId, name: &Name) {
        if name.is_given() {
            self.reseat(&Seat::Guest(name.clone()), &Seat::Person(id));
        }
    }

    fn reseat(&mut self, old: &Seat, new: &Seat) {
        let links = self.people.iter_mut().flat_map(|it| &mut it.links).map(|it| &mut it.current);
        let matches = self.unfinished.iter_mut().chain(links).map(|it| &mut it.seats.pair);
        matches.chain([&mut self.lineup.seats]).for_each(|pair| reseat(pair, old, new));
        self.pairs.reseat(old, new);
    }
}
