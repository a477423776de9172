//! Adding, renaming, joining and removing people. Whatever changes the meaning of earlier facts is
//! handed back as an amendment, to be made with all of them at hand.

use serde::Deserialize;
use ts_rs::TS;

use super::Household;
use crate::device::lineup::Sitter;
use crate::fact::{Role, Subject, What};
use crate::id::PlayerId;
use crate::name::Name;
use crate::person::{Colour, Person};
use crate::refusal::Refusal;

/// How many can be added. A restore brings everyone that it has, even past this.
pub(crate) const PEOPLE_LIMIT: usize = 8;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum PeopleAction {
    /// Add a person, who becomes the current one and takes the place of any guest of that name.
    Add { name: String, colour: Colour },
    /// Give a person another name or colour.
    Edit { id: PlayerId, name: String, colour: Colour },
    /// Correct the name of a guest or a friend. Their running scores follow.
    Rename { id: PlayerId, name: String },
    /// Make a person the current one.
    Switch { id: PlayerId },
    /// Make two people one, with the name, colour and preferences of `into`.
    Join { from: PlayerId, into: PlayerId },
    /// Delete a person, and all that was theirs alone. The last one stays.
    Remove { id: PlayerId },
    /// Start the current person's statistics from nothing, and each running score that is nobody
    /// else's. History stays.
    ResetStatistics,
    /// Start the running score of the line-up from nothing.
    ResetScore,
}

/// What is left to do.
#[derive(Debug)]
pub(crate) enum Amendment {
    /// These facts are added, and then `current` is the current person.
    Facts {
        facts: Vec<What>,
        current: PlayerId,
    },
    Reset(Subject),
}

impl Household {
    pub(crate) fn change_people(
        &mut self,
        action: PeopleAction,
    ) -> Result<Option<Amendment>, Refusal> {
        let mut current = self.device.current;
        let facts = match action {
            PeopleAction::Add { name, colour } => {
                let facts;
                (current, facts) = self.add_person(name.try_into()?, colour)?;
                facts
            }
            PeopleAction::Edit { id, name, colour } => {
                let name: Name = name.try_into()?;
                if self.known(id)?.name.is_given() && !name.is_given() {
                    return Err(Refusal::NameMissing);
                }
                self.name_person(id, name, colour)?
            }
            PeopleAction::Rename { id, name } => self.rename_other(id, name.try_into()?)?,
            PeopleAction::Switch { id } => {
                current = self.known(id)?.id;
                Vec::new()
            }
            PeopleAction::Join { from, into } if from != into => {
                let (other, &Person { ref name, colour, preferences, .. }) =
                    (self.known(from)?, self.known(into)?);
                let name = if name.is_given() { name } else { &other.name }.clone();
                vec![
                    What::Joined { from, into },
                    What::Named { player: into, name, role: Role::Person { colour } },
                    What::Preferred { person: into, preferences },
                ]
            }
            PeopleAction::Remove { id } if self.totals.people.len() > 1 => {
                vec![What::Removed { ids: self.totals.ids_of(self.known(id)?.id) }]
            }
            PeopleAction::Join { .. } | PeopleAction::Remove { .. } => {
                return Err(Refusal::NotAvailable);
            }
            PeopleAction::ResetStatistics => {
                return Ok(Some(Amendment::Reset(Subject::Person(current))));
            }
            PeopleAction::ResetScore => {
                return Ok(Some(Amendment::Reset(Subject::Pair(self.next_pair().players))));
            }
        };
        if facts.iter().any(|what| matches!(what, What::Joined { .. } | What::Removed { .. })) {
            return Ok(Some(Amendment::Facts { facts, current }));
        }
        facts.into_iter().for_each(|what| self.record(what));
        self.device.current = current;
        Ok(None)
    }

    pub(super) fn known(&self, id: PlayerId) -> Result<&Person, Refusal> {
        self.totals.person(id).ok_or(Refusal::NotAvailable)
    }

    /// They, and whoever adds them, take any empty seats of the line-up.
    fn add_person(&mut self, name: Name, colour: Colour) -> Result<(PlayerId, Vec<What>), Refusal> {
        if self.totals.people.len() >= PEOPLE_LIMIT {
            return Err(Refusal::TooManyPeople { limit: PEOPLE_LIMIT });
        } else if !name.is_given() {
            return Err(Refusal::NameMissing);
        }
        let id = PlayerId(self.chance());
        let facts = self.name_person(id, name.clone(), colour)?;
        let (mut lineup, seated) = (self.lineup(), self.next_sitters());
        let is_seated = |person: PlayerId| {
            let is_typed = |it: &Sitter| person == id && self.name_of(it).reads_as(&name);
            seated.iter().any(|it| *it == Sitter::Person(person) || is_typed(it))
        };
        let empty = lineup.seats.iter_mut().filter(|sitter| **sitter == Sitter::default());
        let standing = [self.device.current, id].into_iter().filter(|&it| !is_seated(it));
        empty.zip(standing).for_each(|(seat, person)| *seat = Sitter::Person(person));
        self.device.lineup = lineup;
        Ok((id, facts))
    }

    /// They take over the matches and the running scores of any guest who has this name.
    fn name_person(&self, id: PlayerId, name: Name, colour: Colour) -> Result<Vec<What>, Refusal> {
        if self.totals.person_called(&name).is_some_and(|holder| holder.id != id) {
            return Err(Refusal::NameTaken);
        }
        let guest = self.totals.guest_called(&name).map(|from| What::Joined { from, into: id });
        let named = What::Named { player: id, name, role: Role::Person { colour } };
        Ok([named].into_iter().chain(guest).collect())
    }

    /// A guest whose name turns out to be another's is that other.
    fn rename_other(&mut self, id: PlayerId, name: Name) -> Result<Vec<What>, Refusal> {
        let other = self.totals.others.get(&id).ok_or(Refusal::NotAvailable)?.clone();
        if !name.is_given() {
            return Err(Refusal::NameMissing);
        }
        let person = self.totals.person_called(&name).map(|person| person.id);
        let same = person.or_else(|| self.totals.guest_called(&name));
        let same = same.filter(|&it| it != id && other.role == Role::Guest);
        for sitter in self.device.lineup.seats.iter_mut().filter(|_| other.role == Role::Guest) {
            if matches!(sitter, Sitter::Name(typed) if typed.reads_as(&other.name)) {
                *sitter = Sitter::Name(name.clone());
            }
        }
        let joined = same.map(|into| What::Joined { from: id, into });
        Ok(joined.into_iter().chain([What::Named { player: id, name, role: other.role }]).collect())
    }
}
