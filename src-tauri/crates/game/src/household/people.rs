//! Adding, renaming, joining and removing people.

use serde::Deserialize;
use ts_rs::TS;

use super::Household;
use crate::device::Device;
use crate::device::lineup::{Lineup, Sitter};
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

impl PeopleAction {
    /// Whether it can change which people there are, or which of them is current.
    pub(crate) fn changes_who(&self) -> bool {
        match self {
            Self::Add { .. } | Self::Switch { .. } | Self::Join { .. } | Self::Remove { .. } => {
                true
            }
            Self::Edit { .. } | Self::Rename { .. } | Self::ResetStatistics | Self::ResetScore => {
                false
            }
        }
    }
}

/// A change that alters what earlier facts come to, and so needs all of them from the store.
#[derive(Debug)]
pub(crate) enum Amendment {
    /// These facts are added, and `device` has the current person and the line-up that go with them.
    Facts {
        facts: Vec<What>,
        device: Device,
    },
    Reset(Subject),
}

impl Household {
    /// Makes the change, or hands it back if it is an amendment.
    pub(crate) fn change_people(
        &mut self,
        action: PeopleAction,
    ) -> Result<Option<Amendment>, Refusal> {
        let mut device = self.device.clone();
        let facts = match action {
            PeopleAction::Add { name, colour } => {
                let (id, name) = (PlayerId(self.chance()), name.try_into()?);
                (device.current, device.lineup) = (id, self.lineup_with(id, &name));
                self.add_person(id, name, colour)?
            }
            PeopleAction::Edit { id, name, colour } => {
                let name: Name = name.try_into()?;
                if self.known(id)?.name.is_given() && !name.is_given() {
                    return Err(Refusal::NameMissing);
                }
                self.name_person(id, name, colour)?
            }
            PeopleAction::Rename { id, name } => {
                self.rename_other(id, name.try_into()?, &mut device.lineup)?
            }
            PeopleAction::Switch { id } => {
                device.current = self.known(id)?.id;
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
                return Ok(Some(Amendment::Reset(Subject::Person(device.current))));
            }
            PeopleAction::ResetScore => {
                return Ok(Some(Amendment::Reset(Subject::Pair(self.next_pair().players))));
            }
        };
        if facts.iter().any(|what| matches!(what, What::Joined { .. } | What::Removed { .. })) {
            return Ok(Some(Amendment::Facts { facts, device }));
        }
        facts.into_iter().for_each(|what| self.record(what));
        self.device = device;
        Ok(None)
    }

    pub(crate) fn known(&self, id: PlayerId) -> Result<&Person, Refusal> {
        self.totals.person(id).ok_or(Refusal::NotAvailable)
    }

    fn add_person(&self, id: PlayerId, name: Name, colour: Colour) -> Result<Vec<What>, Refusal> {
        if self.totals.people.len() >= PEOPLE_LIMIT {
            return Err(Refusal::TooManyPeople { limit: PEOPLE_LIMIT });
        } else if !name.is_given() {
            return Err(Refusal::NameMissing);
        }
        self.name_person(id, name, colour)
    }

    /// A new person, and whoever adds them, take any empty seats.
    fn lineup_with(&self, new: PlayerId, name: &Name) -> Lineup {
        let (mut lineup, seated, me) = (self.lineup(), self.next_sitters(), self.device.current);
        let standing = [
            (!seated.contains(&Sitter::Person(me))).then_some(me),
            (!seated.iter().any(|it| self.name_of(it).reads_as(name))).then_some(new),
        ];
        let empty = lineup.seats.iter_mut().filter(|sitter| **sitter == Sitter::default());
        for (seat, person) in empty.zip(standing.into_iter().flatten()) {
            *seat = Sitter::Person(person);
        }
        lineup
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

    /// A guest who is given the name of a person, or of another guest, is joined to them.
    fn rename_other(
        &self,
        id: PlayerId,
        name: Name,
        lineup: &mut Lineup,
    ) -> Result<Vec<What>, Refusal> {
        let role = self.totals.others.get(&id).ok_or(Refusal::NotAvailable)?.role;
        if !name.is_given() {
            return Err(Refusal::NameMissing);
        } else if role != Role::Guest {
            return Ok(vec![What::Named { player: id, name, role }]);
        }
        for sitter in lineup.seats.iter_mut().filter(|sitter| self.id_of(sitter) == id) {
            *sitter = Sitter::Name(name.clone());
        }
        let person = self.totals.person_called(&name).map(|person| person.id);
        let namesake = person.or_else(|| self.totals.guest_called(&name)).filter(|&it| it != id);
        let joined = namesake.map(|into| What::Joined { from: id, into });
        Ok(joined.into_iter().chain([What::Named { player: id, name, role }]).collect())
    }
}
