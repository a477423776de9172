//! A reset names the facts that it covers, so that it hides none which another device has yet to tell.

use std::collections::HashSet;

use crate::fact::{Fact, Facts, Subject, What};
use crate::id::{FactId, PlayerId};
use crate::scores::pair_key;
use crate::totals::Totals;

/// Of a running score; or of a person's statistics, with each running score that is nobody else's.
pub(crate) fn reset(of: Subject, facts: &Facts, totals: &Totals) -> What {
    let (mut results, mut scores) = (Vec::new(), Vec::new());
    let (mut reset_results, mut reset_scores) = covered(of, facts, totals);
    for fact in facts {
        if is_result_of(of, fact, totals) && reset_results.insert(fact.id) {
            results.push(fact.id);
        }
        if is_score_of(of, fact, totals) && reset_scores.insert(fact.id) {
            scores.push(fact.id);
        }
    }
    What::Reset { of, results, scores }
}

/// What the resets among `facts` cover already: of the subject's results, and of all scores.
pub(super) fn covered(
    subject: Subject,
    facts: &Facts,
    totals: &Totals,
) -> (HashSet<FactId>, HashSet<FactId>) {
    let (mut all_results, mut all_scores) = (HashSet::new(), HashSet::new());
    for fact in facts.iter().filter(|fact| !totals.is_undone(fact)) {
        if let What::Reset { of, results, scores } = &fact.what {
            all_scores.extend(scores);
            if let (Subject::Person(one), Subject::Person(other)) = (*of, subject)
                && totals.resolve(one) == totals.resolve(other)
            {
                all_results.extend(results);
            }
        }
    }
    (all_results, all_scores)
}

fn is_result_of(subject: Subject, fact: &Fact, totals: &Totals) -> bool {
    let is_theirs = |&id: &PlayerId| totals.owner(id).map(Subject::Person) == Some(subject);
    matches!(fact.what, What::Ended(_) | What::Abandoned(_) | What::Opening(_))
        && fact.what.owners().iter().any(is_theirs)
}

fn is_score_of(subject: Subject, fact: &Fact, totals: &Totals) -> bool {
    let players = match &fact.what {
        What::Ended(finished) => totals.resolve_seats(finished.seats).scorers(),
        What::OpeningScore { pair, .. } => Some(pair.players.map(|id| totals.resolve(id))),
        _ => None,
    };
    players.is_some_and(|players| match subject {
        Subject::Pair(pair) => pair_key(pair) == pair_key(players),
        Subject::Person(me) => players.iter().all(|&id| id == me || totals.person(id).is_none()),
    })
}
