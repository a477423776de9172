//! Who there is: the part of the fold that settles ids and names, before anything is counted.

use std::rc::Rc;

use super::{Other, Totals};
use crate::fact::{Fact, Role, What};
use crate::id::PlayerId;
use crate::name::Name;
use crate::person::Person;

impl Totals {
    /// Who there is, with no numbers.
    pub(crate) fn of_players(facts: &[Rc<Fact>]) -> Self {
        let mut totals = Self::default();
        // One pass finds the few that matter here, since a long history outgrows the CPU's cache.
        let mut about_players = Vec::new();
        for fact in facts {
            totals.order = totals.order.max(fact.order);
            match fact.what {
                What::Undone { fact: id } => _ = totals.undone.insert(id, fact.order),
                What::Removed { .. } | What::Joined { .. } | What::Named { .. } => {
                    about_players.push(fact)
                }
                _ => {}
            }
        }
        for fact in &about_players {
            if let What::Removed { ids } = &fact.what
                && !totals.is_undone(fact)
            {
                totals.removed.extend(ids);
            }
        }
        for fact in &about_players {
            if let What::Joined { from, into } = fact.what {
                totals.join(from, into);
            }
        }
        for fact in &about_players {
            if let What::Named { player, name, role } = &fact.what {
                totals.name(*player, name, *role);
            }
        }
        for fact in facts {
            if !matches!(fact.what, What::Named { .. }) && !totals.is_undone(fact) {
                fact.what.owners().iter().for_each(|&id| _ = totals.person_mut(id));
            }
        }
        totals
    }

    /// They never go by an id that was removed on one device while it was joined on another.
    fn join(&mut self, from: PlayerId, into: PlayerId) {
        let mut both = [into, from].map(|id| self.resolve(id));
        both.sort_by_key(|id| self.removed.contains(id));
        let [into, from] = both;
        if from != into && ![from, into].contains(&PlayerId::NOBODY) {
            self.aliases.values_mut().filter(|now| **now == from).for_each(|now| *now = into);
            self.aliases.insert(from, into);
        }
    }

    /// Whoever is a person under any id is one, and keeps a name once they have it.
    pub(super) fn name(&mut self, player: PlayerId, name: &Name, role: Role) {
        let id = self.resolve(player);
        if let Role::Person { colour } = role
            && let Some(person) = self.person_mut(player)
        {
            if name.is_given() || !person.name.is_given() {
                (person.name, person.colour) = (name.clone(), colour);
            }
        } else if self.person(id).is_none() {
            let role = if matches!(role, Role::Person { .. }) { Role::Guest } else { role };
            self.others.insert(id, Other { name: name.clone(), role });
        }
    }

    /// Someone whose name has been lost is still a person. `None` if they were removed.
    pub(super) fn person_mut(&mut self, id: PlayerId) -> Option<&mut Person> {
        let id = self.owner(id)?;
        if self.person(id).is_none() {
            self.others.remove(&id);
            self.people.push(Person { id, ..Person::default() });
        }
        self.people.iter_mut().find(|person| person.id == id)
    }
}
