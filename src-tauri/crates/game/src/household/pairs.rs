//! The running score of each pair who have played on this device.

use serde::Serialize;
use sttt_rules::{Outcome, Player};
use ts_rs::TS;

use super::statistics::add_one;
use crate::id::PersonId;
use crate::matches::seats::{Seat, Seats, reseat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct PairScore {
    /// In the order of the seats.
    pub(crate) wins: [u32; 2],
    pub(crate) draws: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pair {
    pub(crate) seats: [Seat; 2],
    pub(crate) score: PairScore,
    /// The first seat's mark in their next match. `None` gives X to whoever then sits first.
    pub(crate) next_side: Option<Player>,
}

impl Pair {
    fn swapped(&self) -> Self {
        let ([first, second], [first_wins, second_wins]) = (self.seats.clone(), self.score.wins);
        Self {
            seats: [second, first],
            score: PairScore { wins: [second_wins, first_wins], ..self.score },
            next_side: self.next_side.map(Player::opponent),
        }
    }

    /// This pair in the order of `seats`, if it is those two.
    fn seated_as(&self, [first, second]: &[Seat; 2]) -> Option<Self> {
        let [a, b] = &self.seats;
        if a.is(first) && b.is(second) {
            Some(self.clone())
        } else {
            (b.is(first) && a.is(second)).then(|| self.swapped())
        }
    }

    /// Adds a match in which the first seat had `side`.
    fn count(&mut self, side: Player, outcome: Outcome) {
        add_one(match outcome {
            Outcome::Win(winner) => &mut self.score.wins[usize::from(winner != side)],
            Outcome::Draw => &mut self.score.draws,
        });
    }
}

/// Latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pairs(pub(crate) Vec<Pair>);

impl Pairs {
    /// Past this many pairs, the one that played longest ago is forgotten.
    pub(crate) const LIMIT: usize = 50;

    pub(super) fn get(&self, seats: &[Seat; 2]) -> Option<Pair> {
        self.0.iter().find_map(|pair| pair.seated_as(seats))
    }

    pub(crate) fn score(&self, seats: &[Seat; 2]) -> PairScore {
        self.get(seats).map(|pair| pair.score).unwrap_or_default()
    }

    pub(crate) fn next_side(&self, seats: &[Seat; 2]) -> Player {
        self.get(seats).and_then(|pair| pair.next_side).unwrap_or(Player::X)
    }

    /// The pairs that `person` is in, with them first.
    pub(crate) fn of(&self, person: PersonId) -> impl Iterator<Item = Pair> {
        let either_way = self.0.iter().flat_map(|pair| [pair.clone(), pair.swapped()]);
        either_way.filter(move |pair| pair.seats[0] == Seat::Person(person))
    }

    /// Counts a match that has just ended.
    pub(super) fn count(&mut self, Seats { pair: seats, side }: &Seats, outcome: Outcome) {
        let (score, next_side) = (self.score(seats), Some(side.opponent()));
        let mut pair = Pair { seats: seats.clone(), score, next_side };
        pair.count(*side, outcome);
        self.forget(seats);
        self.0.insert(0, pair);
        self.0.truncate(Self::LIMIT);
    }

    /// Counts a match from another time, if the pair has a score.
    pub(super) fn count_past(&mut self, seats: &Seats, outcome: Outcome) {
        for pair in &mut self.0 {
            if let Some(same) = pair.seated_as(&seats.pair) {
                *pair = same;
                pair.count(seats.side, outcome);
            }
        }
    }

    pub(crate) fn forget(&mut self, seats: &[Seat; 2]) {
        self.0.retain(|pair| pair.seated_as(seats).is_none());
    }

    pub(super) fn reseat(&mut self, old: &Seat, new: &Seat) {
        self.0.iter_mut().for_each(|pair| reseat(&mut pair.seats, old, new));
        *self = std::mem::take(&mut self.0).into_iter().collect();
    }
}

/// Scores of the same two players are added together.
impl FromIterator<Pair> for Pairs {
    fn from_iter<I: IntoIterator<Item = Pair>>(all: I) -> Self {
        let mut pairs: Vec<Pair> = Vec::new();
        for pair in all.into_iter().take(Self::LIMIT) {
            match pairs.iter_mut().find_map(|it| Some((pair.seated_as(&it.seats)?.score, it))) {
                Some((more, Pair { score, .. })) => {
                    score.wins = [0, 1].map(|it| score.wins[it].saturating_add(more.wins[it]));
                    score.draws = score.draws.saturating_add(more.draws);
                }
                None => pairs.push(pair),
            }
        }
        Self(pairs)
    }
}
