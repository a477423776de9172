//! The one fold from facts to totals. It is pure, so the same facts always give the same numbers.

use std::collections::HashSet;
use std::rc::Rc;

use super::Totals;
use crate::fact::{Abandoned, Fact, LAST_UPGRADED, Subject, What};
use crate::id::{FactId, PlayerId};
use crate::matches::ending::MatchResult;
use crate::matches::finished::Finished;
use crate::matches::seats::Seat;
use crate::person::Person;
use crate::person::history::HistoryFilter;
use crate::scores::pair_key;

/// What is not to be counted again: a reset or an opening balance covers it, or a copy came first.
#[derive(Default)]
pub(super) struct Covered {
    pub(super) results: HashSet<(PlayerId, FactId)>,
    pub(super) scores: HashSet<([PlayerId; 2], FactId)>,
    pub(super) reset_scores: HashSet<FactId>,
    /// The results whose reset left their medals, as none in an older format did.
    medals: HashSet<(PlayerId, FactId)>,
    nets: HashSet<FactId>,
    in_history: HashSet<(PlayerId, FactId)>,
    /// Matches that an opening balance covers, and that still await a review.
    pub(super) unreviewed: HashSet<(PlayerId, FactId)>,
}

impl Totals {
    /// `facts` are in the order of [`Fact::place`].
    pub(crate) fn of(facts: &[Rc<Fact>]) -> Self {
        let mut totals = Self::of_players(facts);
        let facts: Vec<_> = facts.iter().filter(|fact| !totals.is_undone(fact)).collect();
        let mut covered = Covered::default();
        for fact in &facts {
            if let What::Reset { of, results, scores } = &fact.what {
                if let Subject::Person(id) = *of {
                    let results = results.iter().map(|&it| (totals.resolve(id), it));
                    covered.results.extend(results.clone());
                    covered.medals.extend(results.filter(|_| fact.order > LAST_UPGRADED));
                }
                covered.reset_scores.extend(scores);
            }
        }
        totals.open_statistics(&facts, &mut covered);
        totals.open_scores(&facts, &mut covered);
        for fact in facts.iter().filter(|fact| !matches!(fact.what, What::Named { .. })) {
            totals.count(fact, &mut covered);
        }
        totals
    }

    /// Takes in a new fact that comes after all others, and that changes the meaning of none.
    pub(crate) fn add(&mut self, fact: &Fact) {
        self.order = self.order.max(fact.order);
        self.count(fact, &mut Covered::default());
    }

    fn count(&mut self, fact: &Fact, covered: &mut Covered) {
        match &fact.what {
            What::Named { player, name, role } => self.name(*player, name, *role),
            What::Ended(finished) => self.count_match(fact.id, finished, covered),
            What::LinkEnded { id } => _ = self.ended_links.insert(*id),
            What::Tournament { id, at, event } => self.tournaments.add(*id, *at, event),
            what => {
                if let Some(person) = what.owners().first().and_then(|&id| self.person_mut(id)) {
                    count_own(person, fact, covered);
                }
            }
        }
    }

    fn count_match(&mut self, id: FactId, finished: &Finished, covered: &mut Covered) {
        let (seats, outcome) = (self.resolve_seats(finished.seats), finished.ending.outcome);
        if let Seat::Friend(_) = seats.pair[1] {
            self.ended_links.insert(finished.id);
        }
        if let Some(players) = seats.scorers()
            && !covered.reset_scores.contains(&id)
            && covered.scores.insert((pair_key(players), id))
        {
            self.scores.add(players, seats.side, outcome, finished.part_of);
        }
        if covered.nets.insert(id) {
            self.nets.add(&seats, finished);
        }
        for &owner in &finished.owners {
            let Some(person) = self.person_mut(owner) else { continue };
            let key = (person.id, id);
            if !covered.in_history.insert(key) {
                continue;
            }
            person.history.add(HistoryFilter::of(&seats, outcome, person.id));
            if covered.results.insert(key) {
                person.statistics.add(finished, seats.side_of(person.id));
                person.reviews.expect(finished);
            } else if covered.unreviewed.contains(&key) {
                person.reviews.expect(finished);
            }
            if covered.medals.contains(&key) {
                person.statistics.add_medal(finished);
            }
            if seats.cpu().is_some() && finished.part_of.is_none() && person.preferences.take_turns
            {
                person.preferences.side = seats.side.opponent();
            }
        }
    }
}

/// Counts a fact that concerns `person` alone.
fn count_own(person: &mut Person, fact: &Fact, covered: &mut Covered) {
    let progress = &mut person.progress;
    match &fact.what {
        What::Preferred { preferences, .. } => person.preferences = *preferences,
        &What::Abandoned(Abandoned { rated, at, .. }) => {
            if let Some(strength) = rated.filter(|_| covered.results.insert((person.id, fact.id))) {
                person.statistics.ratings.add(strength, MatchResult::Loss, at);
            }
        }
        What::Reviewed { summary, mistakes, day, .. } => {
            person.reviews.add(summary);
            mistakes.iter().for_each(|&mistake| progress.add_mistake(mistake, *day));
        }
        &What::Tried { problem, right, day, .. } => progress.attempt(problem, right, day),
        &What::Solved { problem, daily, .. } => {
            progress.solve(problem);
            daily.into_iter().for_each(|day| progress.solve_daily(day, problem));
        }
        &What::Journeyed { step, attempt, .. } => progress.journey.add(step, attempt),
        What::StrategyLesson { theme, .. } => _ = progress.strategy.insert(*theme),
        What::Named { .. }
        | What::Ended(_)
        | What::LinkEnded { .. }
        | What::Tournament { .. }
        | What::Opening(_)
        | What::OpeningScore { .. }
        | What::Joined { .. }
        | What::Removed { .. }
        | What::Reset { .. }
        | What::Undone { .. } => {}
    }
}
