//! The one fold from facts to totals. It is pure, so the same facts always give the same numbers.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::{Other, Totals};
use crate::fact::{Abandoned, Fact, Opening, Role, Subject, What};
use crate::id::{FactId, PlayerId};
use crate::matches::ending::MatchResult;
use crate::matches::finished::Finished;
use crate::matches::seats::Seat;
use crate::name::Name;
use crate::person::Person;
use crate::person::history::HistoryFilter;
use crate::scores::{Pair, pair_key};

/// What is not to be counted again: a reset or an opening balance covers it, or a copy came first.
#[derive(Default)]
struct Counted {
    results: HashSet<(PlayerId, FactId)>,
    scores: HashSet<([PlayerId; 2], FactId)>,
    reset_scores: HashSet<FactId>,
    in_history: HashSet<(PlayerId, FactId)>,
    /// Matches that an opening balance covers, and that still await a review.
    unreviewed: HashSet<(PlayerId, FactId)>,
}

impl Totals {
    /// `facts` are in the order of [`Fact::place`].
    pub(crate) fn of(facts: &[Rc<Fact>]) -> Self {
        let mut totals = Self::of_players(facts);
        let facts: Vec<_> = facts.iter().filter(|fact| !totals.is_undone(fact.id)).collect();
        let mut counted = Counted::default();
        for fact in &facts {
            if let What::Reset { of, results, scores } = &fact.what {
                if let Subject::Person(id) = *of {
                    counted.results.extend(results.iter().map(|&it| (totals.resolve(id), it)));
                }
                counted.reset_scores.extend(scores);
            }
        }
        totals.open_statistics(&facts, &mut counted);
        totals.open_scores(&facts, &mut counted);
        for fact in facts.iter().filter(|fact| !matches!(fact.what, What::Named { .. })) {
            totals.count(fact, &mut counted);
        }
        totals
    }

    /// Who there is, with no numbers.
    pub(crate) fn of_players(facts: &[Rc<Fact>]) -> Self {
        let order = facts.iter().map(|fact| fact.order).max().unwrap_or(0);
        let mut totals = Self { order, ..Self::default() };
        for fact in facts {
            if let What::Undone { fact } = fact.what {
                totals.undone.insert(fact);
            }
        }
        for fact in facts.iter().filter(|fact| !totals.undone.contains(&fact.id)) {
            if let What::Removed { ids } = &fact.what {
                totals.removed.extend(ids);
            }
        }
        for fact in facts {
            if let What::Joined { from, into } = fact.what {
                totals.join(from, into);
            }
        }
        for fact in facts {
            if let What::Named { player, name, role } = &fact.what {
                totals.name(*player, name, *role);
            }
        }
        totals
    }

    /// Takes in a new fact that comes after all others, and that changes the meaning of none.
    pub(crate) fn add(&mut self, fact: &Fact) {
        self.order = self.order.max(fact.order);
        self.count(fact, &mut Counted::default());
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
    fn name(&mut self, player: PlayerId, name: &Name, role: Role) {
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
    fn person_mut(&mut self, id: PlayerId) -> Option<&mut Person> {
        let id = self.owner(id)?;
        if self.person(id).is_none() {
            self.others.remove(&id);
            self.people.push(Person { id, ..Person::default() });
        }
        self.people.iter_mut().find(|person| person.id == id)
    }

    /// Each person starts from their fullest opening balance that no reset has touched. The others
    /// add only what can be added twice: medals, lessons and puzzles.
    fn open_statistics(&mut self, facts: &[&Rc<Fact>], counted: &mut Counted) {
        let mut by_person: HashMap<_, Vec<(FactId, &Opening)>> = HashMap::new();
        for fact in facts {
            if let What::Opening(opening) = &fact.what
                && let Some(person) = self.person_mut(opening.person)
            {
                by_person.entry(person.id).or_default().push((fact.id, opening));
            }
        }
        for person in &mut self.people {
            let (id, mut openings) = (person.id, by_person.remove(&person.id).unwrap_or_default());
            openings.sort_by_key(|&(id, it)| Reverse((it.progress.puzzles.len(), id)));
            openings.iter().for_each(|(_, it)| person.progress.absorb(&it.progress));

            let is_reset = |fact: &FactId| counted.results.contains(&(id, *fact));
            openings.retain(|(fact, it)| !is_reset(fact) && !it.covers.iter().any(is_reset));
            openings.sort_by_key(|&(id, it)| Reverse((it.statistics.matches(), id)));
            let Some(((_, fullest), others)) = openings.split_first() else { continue };
            person.statistics = fullest.statistics.clone();
            person.statistics.medals.extend(others.iter().flat_map(|it| &it.1.statistics.medals));
            person.reviews.summaries.clone_from(&fullest.summaries);
            counted.results.extend(fullest.covers.iter().map(|&fact| (id, fact)));
            counted.unreviewed.extend(fullest.unreviewed.iter().map(|&fact| (id, fact)));
            // Matches that it counts but had lost are those that an older backup brings back.
            let found = others.iter().flat_map(|(_, other)| &other.covers);
            let mut found = found.filter(|&&fact| counted.results.insert((id, fact)));
            for _ in 0..fullest.lost {
                if found.next().is_none() {
                    break;
                }
            }
        }
    }

    /// Likewise for each pair.
    fn open_scores(&mut self, facts: &[&Rc<Fact>], counted: &mut Counted) {
        let is_reset = |fact: &FactId| counted.reset_scores.contains(fact);
        let mut openings: Vec<(FactId, Pair, &[FactId])> = Vec::new();
        for fact in facts {
            if let What::OpeningScore { pair, covers } = &fact.what
                && !is_reset(&fact.id)
                && !covers.iter().any(is_reset)
            {
                let players = pair.players.map(|id| self.resolve(id));
                openings.push((fact.id, Pair { players, ..*pair }, covers));
            }
        }
        let mut fullest = HashMap::new();
        for (id, pair, _) in &openings {
            let best = fullest.entry(pair_key(pair.players)).or_default();
            *best = (pair.score.matches(), *id).max(*best);
        }
        for (id, pair, covers) in openings {
            let key @ [one, other] = pair_key(pair.players);
            if fullest[&key].1 == id && (one != other || one == PlayerId::NOBODY) {
                counted.scores.extend(covers.iter().map(|&fact| (key, fact)));
                self.scores.0.extend(Some(pair).filter(|pair| pair.score.matches() > 0));
            }
        }
    }

    fn count(&mut self, fact: &Fact, counted: &mut Counted) {
        match &fact.what {
            What::Named { player, name, role } => self.name(*player, name, *role),
            What::Ended(finished) => self.count_match(fact.id, finished, counted),
            What::LinkEnded { id } => _ = self.ended_links.insert(*id),
            what => {
                if let Some(person) = what.owners().first().and_then(|&id| self.person_mut(id)) {
                    count_own(person, fact, counted);
                }
            }
        }
    }

    fn count_match(&mut self, id: FactId, finished: &Finished, counted: &mut Counted) {
        let (seats, outcome) = (self.resolve_seats(finished.seats), finished.ending.outcome);
        if let Seat::Friend(_) = seats.pair[1] {
            self.ended_links.insert(finished.id);
        }
        if let Some(players) = seats.scorers()
            && !counted.reset_scores.contains(&id)
            && counted.scores.insert((pair_key(players), id))
        {
            self.scores.add(players, seats.side, outcome);
        }
        for &owner in &finished.owners {
            let Some(person) = self.person_mut(owner) else { continue };
            let key = (person.id, id);
            if !counted.in_history.insert(key) {
                continue;
            }
            person.history.add(HistoryFilter::of(&seats, outcome, person.id));
            if counted.results.insert(key) {
                person.statistics.add(finished, seats.side_of(person.id));
                person.reviews.expect(finished);
            } else if counted.unreviewed.contains(&key) {
                person.reviews.expect(finished);
            }
            if seats.cpu().is_some() && person.preferences.take_turns {
                person.preferences.side = seats.side.opponent();
            }
        }
    }
}

/// Counts a fact that concerns `person` alone.
fn count_own(person: &mut Person, fact: &Fact, counted: &mut Counted) {
    let progress = &mut person.progress;
    match &fact.what {
        What::Preferred { preferences, .. } => person.preferences = *preferences,
        &What::Abandoned(Abandoned { rated, at, .. }) => {
            if let Some(strength) = rated.filter(|_| counted.results.insert((person.id, fact.id))) {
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
            progress.dailies.extend(daily);
        }
        What::RulesLesson { lesson, .. } => _ = progress.lessons.insert(*lesson),
        What::StrategyLesson { theme, .. } => _ = progress.strategy.insert(*theme),
        What::Named { .. }
        | What::Ended(_)
        | What::LinkEnded { .. }
        | What::Opening(_)
        | What::OpeningScore { .. }
        | What::Joined { .. }
        | What::Removed { .. }
        | What::Reset { .. }
        | What::Undone { .. } => {}
    }
}
