//! The older formats kept no record of a reset, but one shows: the totals are exactly those of the
//! latest matches. It becomes a fact, so that a restore asks before it takes the reset back.

use std::collections::HashMap;

use crate::fact::{Subject, What};
use crate::id::FactId;
use crate::matches::finished::Finished;
use crate::person::statistics::Statistics;
use crate::scores::{Pair, Scores};

type ById<'a> = HashMap<FactId, &'a Finished>;

/// Takes the matches that were reset out of what each balance covers. People's come before pairs'.
pub(super) fn split_off(balances: &mut [What], history: &[Finished]) -> Vec<What> {
    let by_id: ById = history.iter().map(|it| (it.fact_id(), it)).collect();
    let mut resets: Vec<(Subject, Vec<FactId>, Vec<FactId>)> = Vec::new();
    for balance in balances {
        match balance {
            What::Opening(it) => {
                let is_all = |latest: &[_]| gives_statistics(latest, &it.statistics, &by_id);
                it.reset = take_oldest(&mut it.covers, it.statistics.matches().into(), is_all);
                resets.push((Subject::Person(it.person), it.reset.clone(), Vec::new()));
            }
            What::OpeningScore { pair, covers, reset } => {
                let is_all = |latest: &[_]| gives_score(latest, pair, &by_id);
                *reset = take_oldest(covers, pair.score.matches(), is_all);
                // A person's reset also took each score that was nobody else's.
                let last = reset.last().filter(|id| by_id[id].owners.len() == 1);
                match resets.iter_mut().find(|it| last.is_some_and(|id| it.1.contains(id))) {
                    Some((.., of_person)) => of_person.extend(&*reset),
                    None => resets.push((Subject::Pair(pair.players), Vec::new(), reset.clone())),
                }
            }
            _ => {}
        }
    }
    resets.retain(|(_, results, scores)| !results.is_empty() || !scores.is_empty());
    resets.into_iter().map(|(of, results, scores)| What::Reset { of, results, scores }).collect()
}

/// All but the latest `counted`, if those are all that the balance holds.
fn take_oldest(
    covers: &mut Vec<FactId>,
    counted: u64,
    is_all: impl Fn(&[FactId]) -> bool,
) -> Vec<FactId> {
    let oldest = (covers.len() as u64).saturating_sub(counted) as usize;
    let was_reset = oldest > 0 && is_all(&covers[oldest..]);
    if was_reset { covers.drain(..oldest).collect() } else { Vec::new() }
}

fn gives_statistics(matches: &[FactId], stored: &Statistics, by_id: &ById) -> bool {
    let mut count = Statistics::default();
    matches.iter().for_each(|id| count.add(by_id[id], None));
    let results =
        |it: &Statistics| (it.overall.wins, it.overall.draws, it.overall.losses, it.two_player);
    results(&count) == results(stored)
}

fn gives_score(matches: &[FactId], stored: &Pair, by_id: &ById) -> bool {
    let mut count = Scores::default();
    for Finished { seats, ending, .. } in matches.iter().map(|id| by_id[id]) {
        seats.scorers().into_iter().for_each(|it| count.add(it, seats.side, ending.outcome, None));
    }
    count.between(stored.players).score == stored.score
}
