//! Restoring a backup: all of it where nobody has played, and elsewhere what the device lacks.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use super::Household;
use super::pairs::{Pair, Pairs};
use super::person::{Colour, Person};
use crate::history::{self, Departure, Finished};
use crate::id::{MatchId, PersonId};
use crate::matches::Match;
use crate::matches::by_link::{LinkMatch, Version, friends_id};
use crate::matches::seats::{Seat, Seats};
use crate::name::Name;

/// What a restore does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RestorePlan {
    /// Nobody has played here, so the device becomes just what was backed up.
    whole: bool,
    added: Holdings,
    /// What will not fit, and stays in the file.
    left_out: Holdings,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
struct Holdings {
    people: Vec<Name>,
    matches: usize,
    unfinished: usize,
    /// Running scores.
    scores: usize,
    /// Lessons, puzzles, mistakes and analysis boards.
    progress: usize,
}

impl Household {
    /// A `backup` has its whole history pending. `history` is all of this device's.
    pub(crate) fn restore(&mut self, backup: Self, history: &[&Finished]) -> RestorePlan {
        let has_played = !history.is_empty()
            || !self.pairs.0.is_empty()
            || self.people.iter().any(Person::has_played)
            || self.unfinished.iter().any(Match::has_started);
        if has_played { Merge::new(self, history).of(backup) } else { self.become_whole(backup) }
    }

    fn become_whole(&mut self, mut theirs: Self) -> RestorePlan {
        let matches = &mut theirs.pending.matches;
        let too_old = matches.drain(..matches.len().saturating_sub(history::LIMIT)).count();
        let added = Holdings {
            people: theirs.people.iter().map(|person| person.name.clone()).collect(),
            matches: matches.len(),
            unfinished: theirs.unfinished.len()
                + theirs.people.iter().map(Person::open_links).sum::<usize>(),
            scores: theirs.pairs.0.len(),
            progress: theirs.people.iter().map(|person| person.progress.size()).sum(),
        };
        theirs.pending.departures = std::mem::take(&mut self.pending.departures);
        *self = theirs;
        let left_out = Holdings { matches: too_old, ..Holdings::default() };
        RestorePlan { whole: true, added, left_out }
    }
}

/// It removes nothing, and a second one of the same backup adds nothing.
struct Merge<'a> {
    ours: &'a mut Household,
    history: HashMap<MatchId, &'a Finished>,
    /// Those who come with their totals, and so gain none from their matches.
    newcomers: Vec<PersonId>,
    plan: RestorePlan,
}

impl<'a> Merge<'a> {
    fn new(ours: &'a mut Household, history: &[&'a Finished]) -> Self {
        let history = history.iter().map(|&finished| (finished.id, finished)).collect();
        Self { ours, history, newcomers: Vec::new(), plan: RestorePlan::default() }
    }

    fn of(mut self, mut theirs: Household) -> RestorePlan {
        let unfinished_before = theirs.unfinished.len();
        let matches_before = theirs.pending.matches.len();
        for person in theirs.people.clone() {
            if self.take_person(&person, &theirs) {
                person.links.iter().rev().for_each(|link| self.take_link(person.id, link));
            } else {
                // The others keep what they played together, as they do when someone is removed.
                let departure = Departure { id: person.id, name: person.name };
                theirs.part_with(&departure);
            }
        }
        self.plan.left_out.unfinished += unfinished_before - theirs.unfinished.len();
        self.plan.left_out.matches = matches_before - theirs.pending.matches.len();

        // Before the scores: a new pair's comes with its matches counted.
        self.take_matches(theirs.pending.matches);
        theirs.unfinished.into_iter().for_each(|current| self.take_unfinished(current));
        let pairs =
            theirs.pairs.0.into_iter().map(|it| Pair { seats: self.known_as(&it.seats), ..it });
        pairs.collect::<Pairs>().0.into_iter().for_each(|pair| self.take_pair(pair));
        self.plan
    }

    /// Whether they are now on the device.
    fn take_person(&mut self, person: &Person, theirs: &Household) -> bool {
        let RestorePlan { added, left_out, .. } = &mut self.plan;
        if let Some(Person { progress, analysis, .. }) = self.ours.person_mut(person.id) {
            let before = progress.size();
            left_out.progress += progress.absorb(&person.progress);
            added.progress += progress.size() - before;
            if person.analysis.is_own_work && !person.analysis.has_same_moves(analysis) {
                if analysis.is_own_work {
                    left_out.progress += 1;
                } else {
                    analysis.clone_from(&person.analysis);
                    added.progress += 1;
                }
            }
            return true;
        }
        let is_somebody = person.name.is_given()
            || person.has_played()
            || theirs.unfinished.iter().any(|it| it.keeper() == Some(person.id))
            || theirs.pending.matches.iter().any(|it| it.owners.contains(&person.id));
        let people = &self.ours.people;
        if !is_somebody {
            return false;
        } else if people.len() >= Household::PEOPLE_LIMIT {
            left_out.people.push(person.name.clone());
            left_out.progress += person.progress.size();
            left_out.unfinished += person.open_links();
            return false;
        }
        let name = person.name.apart_from(people.iter().map(|other| &other.name));
        let is_free = |colour: &Colour| people.iter().all(|other| other.colour != *colour);
        let colour = [person.colour].into_iter().chain(Colour::ALL).find(is_free);
        added.people.push(name.clone());
        added.progress += person.progress.size();
        self.newcomers.push(person.id);
        let colour = colour.unwrap_or(person.colour);
        self.ours.admit(Person { name, colour, links: Vec::new(), ..person.clone() });
        true
    }

    /// If it is over, it is counted with the history.
    fn take_link(&mut self, owner: PersonId, link: &LinkMatch) {
        // Its latest link may have been opened before they were here.
        self.ours.hand_link_to(owner, link.current.id);
        let Some(person) = self.ours.person_mut(owner) else { return };
        let (id, count) = (link.current.id, usize::from(!link.current.is_over()));
        match person.link(id).map(|kept| kept.compare(&link.current)) {
            Some(Version::Newer) => person.keep_link(link.clone()),
            Some(Version::Forked) => return self.plan.left_out.unfinished += count,
            Some(_) => return,
            None if self.history.contains_key(&id) => return,
            None if person.add_link(link.clone()).is_ok() => {}
            None => return self.plan.left_out.unfinished += count,
        }
        self.plan.added.unfinished += count;
    }

    /// The latest first, for as long as there is room.
    fn take_matches(&mut self, matches: Vec<Finished>) {
        let mut room = history::LIMIT.saturating_sub(self.history.len());
        let mut taken = Vec::new();
        for mut finished in matches.into_iter().rev() {
            let known = self.history.get(&finished.id).copied();
            let owned_by = known.map_or(&[][..], |known| &known.owners);
            finished.owners.retain(|owner| !owned_by.contains(owner));
            if finished.owners.is_empty() {
                continue;
            } else if known.is_none() && room == 0 {
                self.plan.left_out.matches += 1;
                continue;
            }
            room -= usize::from(known.is_none());
            taken.push(Finished { is_merged: true, ..finished });
        }
        // A rating takes its results in the order of play.
        taken.reverse();
        for finished in &mut taken {
            let known = self.history.get(&finished.id).copied();
            self.count(finished, known.is_none());
            finished.owners.extend(known.iter().flat_map(|known| &known.owners));
        }
        // One that was finished elsewhere can still be finished here, as another match.
        let ids = history::ids(&taken);
        for current in self.ours.unfinished.iter_mut().filter(|it| ids.contains(&it.id)) {
            current.id = MatchId(current.id.0.wrapping_add(1));
        }
        // But a match by link is one match, wherever it is played.
        for person in &mut self.ours.people {
            person.links.retain(|it| it.current.is_over() || !ids.contains(&it.current.id));
        }
        self.plan.added.matches = taken.len();
        self.ours.pending.add(taken);
    }

    fn count(&mut self, finished: &Finished, is_new_here: bool) {
        for &owner in finished.owners.iter().filter(|owner| !self.newcomers.contains(owner)) {
            if let Some(person) = self.ours.person_mut(owner) {
                person.statistics.add_to_totals(finished, owner);
            }
        }
        let seats = Seats { pair: self.known_as(&finished.seats.pair), ..finished.seats };
        let is_scored = !is_new_here
            || seats.pair[1].remote().is_some()
                && self.history.contains_key(&friends_id(finished.id));
        if let Some(seats) = self.ours.rivals(&seats).filter(|_| !is_scored) {
            self.ours.pairs.count_past(&seats, finished.ending.outcome);
        }
    }

    fn take_unfinished(&mut self, mut current: Match) {
        let ours = &self.ours.unfinished;
        if self.history.contains_key(&current.id) || ours.iter().any(|it| it.id == current.id) {
            return;
        }
        if ours.iter().any(|it| it.displaces(&current)) {
            self.plan.left_out.unfinished += 1;
        } else {
            current.seats.pair = self.known_as(&current.seats.pair);
            self.ours.unfinished.push(current);
            self.plan.added.unfinished += 1;
        }
    }

    fn take_pair(&mut self, pair: Pair) {
        let pairs = &mut self.ours.pairs;
        if pairs.get(&pair.seats).is_some() {
            return;
        }
        if pairs.0.len() >= Pairs::LIMIT {
            self.plan.left_out.scores += 1;
        } else {
            pairs.0.push(pair);
            self.plan.added.scores += 1;
        }
    }

    /// A guest of the backup may be a person here.
    fn known_as(&self, pair: &[Seat; 2]) -> [Seat; 2] {
        let known = pair.each_ref().map(|seat| match seat {
            Seat::Guest(name) => self.ours.seat_for(name),
            _ => seat.clone(),
        });
        if known[0] == known[1] { pair.clone() } else { known }
    }
}
