//! Who sits down to the next two-player match, and on what terms.

use super::Household;
use crate::id::MatchId;
use crate::matches::Match;
use crate::matches::clocks::TimeControl;
use crate::matches::seats::{Seat, Seats};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lineup {
    /// As they were chosen, so perhaps alike for a moment: see [`Household::next_pair`].
    pub(crate) seats: [Seat; 2],
    /// Whether each seat has hints and undo.
    pub(crate) help: [bool; 2],
    pub(crate) clocks: Option<TimeControl>,
}

impl Default for Lineup {
    fn default() -> Self {
        Self { seats: Default::default(), help: [true; 2], clocks: None }
    }
}

impl Household {
    /// Two who have one name are told apart: the second is then the guest "Ann 2".
    pub(crate) fn next_pair(&self) -> [Seat; 2] {
        let [first, second] = self.lineup.seats.clone();
        if !second.is(&first) {
            return [first, second];
        }
        let taken = self.name_of(&first);
        let names = self.people.iter().map(|person| &person.name).chain([&taken]);
        [first, Seat::Guest(taken.apart_from(names))]
    }

    /// A pair take turns to start.
    pub(crate) fn next_seats(&self) -> Seats {
        let pair = self.next_pair();
        Seats { side: self.pairs.next_side(&pair), pair }
    }

    /// Seats the line-up at this match, if it is unfinished.
    pub(crate) fn seat_lineup_at(&mut self, id: MatchId) {
        let next = self.next_pair();
        if let Some(current) = self.unfinished.iter_mut().find(|it| it.id == id) {
            current.seats.pair = next;
        }
    }

    /// A match stays with those who began it, but guests who had no name take the line-up's.
    pub(crate) fn with_guests_named(&self, current: &Match) -> Match {
        let (mut named, next) = (current.clone(), self.next_pair());
        let is_theirs = |(seat, new): (&Seat, &Seat)| seat.is_unnamed_guest() || seat.is(new);
        if current.seats.pair.iter().zip(&next).all(is_theirs) {
            named.seats.pair = next;
        }
        named
    }
}
