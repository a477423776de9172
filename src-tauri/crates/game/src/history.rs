//! Finished matches. They have files of their own, so that a move costs the same with 10,000.

use std::collections::{HashMap, HashSet};

use sttt_rules::ByPlayer;

use crate::id::{MatchId, PersonId};
use crate::matches::clocks::Clocks;
use crate::matches::ending::Ending;
use crate::matches::seats::{Seat, Seats, reseat};
use crate::matches::{Help, Match};
use crate::name::Name;
use crate::transcript::Transcript;

/// Past this many matches, the oldest go.
pub(crate) const LIMIT: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finished {
    pub(crate) id: MatchId,
    /// In seconds since 1970.
    pub(crate) ended_at: i64,
    /// Whose history it is in: the people seated or, with guests alone, whoever was current.
    pub(crate) owners: Vec<PersonId>,
    /// Whether it was merged in from a backup, long after it was played.
    pub(crate) is_merged: bool,
    pub(crate) seats: Seats,
    pub(crate) transcript: Transcript,
    pub(crate) help: ByPlayer<Help>,
    pub(crate) clocks: Option<Clocks>,
    pub(crate) ending: Ending,
}

impl Finished {
    /// `None` unless the match is over, and of a kind that is kept.
    pub(crate) fn new(ended: &Match, ended_at: i64, owners: Vec<PersonId>) -> Option<Self> {
        Some(Self {
            id: ended.id,
            ended_at,
            owners,
            is_merged: false,
            seats: ended.seats.clone(),
            transcript: Transcript::of(&ended.game),
            help: ended.help,
            clocks: ended.clocks.clone(),
            ending: ended.ending.filter(|_| ended.given.is_none())?,
        })
    }

    pub(crate) fn replay(&self) -> Match {
        Match {
            game: self.transcript.replay().expect("a transcript of a game is legal"),
            help: self.help,
            clocks: self.clocks.clone(),
            ending: Some(self.ending),
            ..Match::new(self.id, self.seats.clone())
        }
    }
}

/// A person who has been removed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Departure {
    pub(crate) id: PersonId,
    pub(crate) name: Name,
}

impl Departure {
    /// Their own matches go. In those that are also another's, they stay as a guest.
    pub(crate) fn apply(&self, matches: &mut Vec<Finished>) {
        let (person, guest) = (Seat::Person(self.id), Seat::Guest(self.name.clone()));
        matches.retain_mut(|finished| {
            reseat(&mut finished.seats.pair, &person, &guest);
            finished.owners.retain(|&owner| owner != self.id);
            !finished.owners.is_empty()
        });
    }
}

/// Changes that the history's files may not have yet. The save holds them, so that each is made in
/// one write with the totals that it affects, and a crash can neither lose it nor count it twice.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pending {
    /// These are applied first.
    pub(crate) departures: Vec<Departure>,
    /// Oldest first. Each replaces any other with its id.
    pub(crate) matches: Vec<Finished>,
}

impl Pending {
    pub(crate) fn is_empty(&self) -> bool {
        self.departures.is_empty() && self.matches.is_empty()
    }

    pub(crate) fn add(&mut self, matches: Vec<Finished>) {
        replace_or_add(&mut self.matches, matches);
        self.matches.drain(..self.matches.len().saturating_sub(LIMIT));
    }

    /// Drops what is now `done`, and returns the matches among that.
    pub(crate) fn subtract(&mut self, done: &Self) -> Vec<Finished> {
        self.departures.retain(|departure| !done.departures.contains(departure));
        let by_id: HashMap<_, _> = done.matches.iter().map(|it| (it.id, it)).collect();
        self.matches.extract_if(.., |it| by_id.get(&it.id) == Some(&&*it)).collect()
    }
}

pub(crate) fn ids(matches: &[Finished]) -> HashSet<MatchId> {
    matches.iter().map(|finished| finished.id).collect()
}

pub(crate) fn replace_or_add(matches: &mut Vec<Finished>, new: Vec<Finished>) {
    let replaced = ids(&new);
    matches.retain(|old| !replaced.contains(&old.id));
    matches.extend(new);
}

/// The matches that players see: those of the files, and those still on their way there.
#[derive(Clone, Copy)]
pub(crate) struct History<'a> {
    pub(crate) filed: &'a [Finished],
    pub(crate) pending: &'a [Finished],
}

impl<'a> History<'a> {
    /// In the order of play, whatever the system's clock said. Only merged matches go by date.
    pub(crate) fn latest_first(self) -> Vec<&'a Finished> {
        let mut seen = HashSet::new();
        let all = self.filed.iter().chain(self.pending).rev().filter(|it| seen.insert(it.id));
        let (mut merged, played): (Vec<_>, Vec<_>) = all.take(LIMIT).partition(|it| it.is_merged);
        merged.sort_by_key(|finished| std::cmp::Reverse(finished.ended_at));

        let (mut merged, mut ordered) = (merged.into_iter().peekable(), Vec::new());
        for finished in played {
            let later = || merged.next_if(|other| other.ended_at > finished.ended_at);
            ordered.extend(std::iter::from_fn(later).chain([finished]));
        }
        ordered.extend(merged);
        ordered
    }

    /// Latest first.
    pub(crate) fn of(self, person: PersonId) -> Vec<&'a Finished> {
        self.latest_first().into_iter().filter(|it| it.owners.contains(&person)).collect()
    }
}
