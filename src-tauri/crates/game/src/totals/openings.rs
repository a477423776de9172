//! Where the fold starts for those who played in an older format. Each save or backup of theirs
//! brings an opening balance, and the count goes on from the fullest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use super::Totals;
use super::fold::Covered;
use crate::fact::{Fact, Opening, What};
use crate::id::{FactId, PlayerId};
use crate::person::statistics::Statistics;
use crate::scores::{Pair, pair_key};

/// A person's opening balance or a pair's, as far as the two are alike.
struct Balance<'a, T> {
    id: FactId,
    order: u64,
    /// The ids that it was kept under, in any order.
    players: [PlayerId; 2],
    results: u64,
    covers: &'a [FactId],
    reset: &'a [FactId],
    contents: T,
}

impl<T> Balance<'_, T> {
    /// How many of its results are of matches that had been dropped, or lost with a file.
    fn unexplained(&self) -> usize {
        usize::try_from(self.results).unwrap_or(usize::MAX).saturating_sub(self.covers.len())
    }

    fn is_touched_by(&self, is_reset: impl Fn(&FactId) -> bool) -> bool {
        is_reset(&self.id) || self.covers.iter().any(is_reset)
    }
}

/// The one to count from, and all the matches that it stands for.
fn fullest<'a, T>(balances: &'a [Balance<T>]) -> Option<(&'a Balance<'a, T>, HashSet<FactId>)> {
    let fullest =
        balances.iter().max_by_key(|it| (it.results, it.covers.len(), it.order, it.id))?;
    let own: HashSet<_> = fullest.covers.iter().copied().collect();
    let mut stands_for = own.clone();
    // Another save of the same player may still have matches that this one counts but has lost.
    // They are its oldest: those after them were played apart.
    for other in balances {
        let matches = || other.reset.iter().chain(other.covers);
        let is_akin = pair_key(other.players) == pair_key(fullest.players)
            || matches().any(|id| own.contains(id));
        let found = fullest.unexplained().saturating_sub(other.unexplained());
        stands_for.extend(matches().filter(|id| is_akin && !own.contains(id)).take(found));
    }
    Some((fullest, stands_for))
}

impl Totals {
    /// The other balances add only what can be added twice: medals, lessons and puzzles.
    pub(super) fn open_statistics(&mut self, facts: &[&Rc<Fact>], covered: &mut Covered) {
        let mut by_person: BTreeMap<_, Vec<Balance<&Opening>>> = BTreeMap::new();
        for fact in facts {
            if let What::Opening(opening) = &fact.what
                && let Some(person) = self.person_mut(opening.person)
            {
                by_person.entry(person.id).or_default().push(Balance {
                    id: fact.id,
                    order: fact.order,
                    players: [opening.person; 2],
                    results: opening.statistics.matches().into(),
                    covers: &opening.covers,
                    reset: &opening.reset,
                    contents: opening,
                });
            }
        }
        for person in &mut self.people {
            let (id, mut balances) = (person.id, by_person.remove(&person.id).unwrap_or_default());
            balances.sort_by_key(|it| {
                let progress = &it.contents.progress;
                Reverse((progress.puzzles.len(), progress.missed.len(), it.order, it.id))
            });
            balances.iter().for_each(|it| person.progress.absorb(&it.contents.progress));
            let medals = balances.iter().flat_map(|it| it.contents.statistics.medals.clone());
            person.statistics.medals = medals.collect();

            balances.retain(|it| !it.is_touched_by(|&fact| covered.results.contains(&(id, fact))));
            let Some((Balance { contents: opening, .. }, stands_for)) = fullest(&balances) else {
                continue;
            };
            let medals = std::mem::take(&mut person.statistics.medals);
            person.statistics = Statistics { medals, ..opening.statistics.clone() };
            person.reviews.summaries.clone_from(&opening.summaries);
            covered.results.extend(stands_for.into_iter().map(|fact| (id, fact)));
            covered.unreviewed.extend(opening.unreviewed.iter().map(|&fact| (id, fact)));
        }
    }

    pub(super) fn open_scores(&mut self, facts: &[&Rc<Fact>], covered: &mut Covered) {
        let mut by_pair: BTreeMap<_, Vec<Balance<Pair>>> = BTreeMap::new();
        for fact in facts {
            if let What::OpeningScore { pair, covers, reset } = &fact.what {
                let players @ [one, other] = pair.players.map(|id| self.resolve(id));
                let balance = Balance {
                    id: fact.id,
                    order: fact.order,
                    players: pair.players,
                    results: pair.score.matches(),
                    covers,
                    reset,
                    contents: Pair { players, ..*pair },
                };
                let are_two = one != other || one == PlayerId::NOBODY;
                if are_two && !balance.is_touched_by(|id| covered.reset_scores.contains(id)) {
                    by_pair.entry(pair_key(players)).or_default().push(balance);
                }
            }
        }
        let mut pairs = Vec::new();
        for (&key, balances) in &by_pair {
            let Some((fullest, stands_for)) = fullest(balances) else { continue };
            covered.scores.extend(stands_for.into_iter().map(|fact| (key, fact)));
            let latest = balances.iter().map(|it| it.order).max();
            pairs.extend((fullest.results > 0).then_some((latest, fullest.contents)));
        }
        pairs.sort_by_key(|&(order, _)| order);
        self.scores.0 = pairs.into_iter().map(|(_, pair)| pair).collect();
    }
}
