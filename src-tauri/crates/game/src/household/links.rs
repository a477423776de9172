//! Each person's matches by link.

use super::Household;
use super::person::Person;
use crate::id::{MatchId, PersonId};
use crate::matches::Match;
use crate::matches::by_link::{LinkMatch, friends_id, is_named_by};
use crate::matches::seats::{Seat, Seats};
use crate::refusal::Refusal;

/// How many can be unfinished. As many of the latest finished ones stay, to be sent again.
pub(crate) const LIMIT: usize = 50;

impl Person {
    pub(crate) fn link(&self, id: MatchId) -> Option<&LinkMatch> {
        self.links.iter().find(|link| link.current.id == id)
    }

    pub(crate) fn open_links(&self) -> usize {
        self.links.iter().filter(|link| !link.current.is_over()).count()
    }

    pub(crate) fn add_link(&mut self, link: LinkMatch) -> Result<(), Refusal> {
        if !link.current.is_over() && self.open_links() >= LIMIT {
            return Err(Refusal::TooManyLinks { limit: LIMIT });
        }
        let is_previous = |it: &&mut LinkMatch| Some(MatchId(it.id_of_links())) == link.previous;
        self.links.iter_mut().filter(is_previous).for_each(|it| it.has_rematch = true);
        self.keep_link(link);
        Ok(())
    }

    /// Makes it the latest, in place of any earlier version.
    pub(crate) fn keep_link(&mut self, link: LinkMatch) {
        self.remove_link(link.current.id);
        self.links.insert(0, link);
        let mut finished = 0;
        self.links.retain(|link| {
            finished += usize::from(link.current.is_over());
            !link.current.is_over() || finished <= LIMIT
        });
    }

    pub(crate) fn remove_link(&mut self, id: MatchId) {
        self.links.retain(|link| link.current.id != id);
    }
}

impl Household {
    /// Those who keep the match that has this id in its links, each with their version.
    pub(crate) fn links_named(&self, id: u64) -> impl Iterator<Item = (PersonId, &LinkMatch)> {
        let all = self.people.iter().flat_map(|it| it.links.iter().map(|link| (it.id, link)));
        all.filter(move |(_, link)| is_named_by(link.current.id, id))
    }

    /// Moves an unfinished match to `owner` from anyone else who keeps it, if there is room.
    pub(super) fn hand_link_to(&mut self, owner: PersonId, id: MatchId) {
        let mut others = self.people.iter().filter(|person| person.id != owner);
        let stray = others.find_map(|person| {
            Some((person.id, person.link(id).filter(|link| !link.current.is_over())?.clone()))
        });
        let Some((holder, mut link)) = stray else { return };
        link.current.seats.pair[0] = Seat::Person(owner);
        if self.person_mut(owner).is_some_and(|person| person.add_link(link).is_ok()) {
            self.person_mut(holder).into_iter().for_each(|person| person.remove_link(id));
        }
    }

    /// Whether the friend is here too, as after a restore, and has finished this match already.
    pub(super) fn has_ended_for_friend(&self, ended: &Match) -> bool {
        let mut theirs = self.people.iter().filter_map(|person| person.link(friends_id(ended.id)));
        ended.is_by_link() && theirs.any(|link| link.current.is_over())
    }

    /// The two whose running score a match counts for. A friend by link is whoever has their name
    /// here, and with no name is nobody.
    pub(crate) fn rivals(&self, seats: &Seats) -> Option<Seats> {
        let [first, second] = seats.pair.clone();
        let second = match second {
            Seat::Cpu(_) => return None,
            Seat::Remote(name) if !name.is_given() => return None,
            Seat::Remote(name) if self.seat_for(&name) == first => Seat::Guest(name),
            Seat::Remote(name) => self.seat_for(&name),
            local => local,
        };
        Some(Seats { pair: [first, second], side: seats.side })
    }
}
