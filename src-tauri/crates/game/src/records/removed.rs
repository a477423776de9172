//! Deleting what belonged to removed people alone.

use std::collections::HashSet;

use super::Records;
use crate::fact::{Facts, What};
use crate::id::PlayerId;
use crate::totals::Totals;

/// Whether `id` stands for someone who was removed, and who has not become a person again.
fn is_gone(id: PlayerId, players: &Totals) -> bool {
    let id = players.resolve(id);
    players.person(id).is_none() && players.ids_of(id).iter().any(|&it| players.owner(it).is_none())
}

pub(super) fn forget_their_facts(facts: &mut Facts) {
    let players = Totals::of_players(facts);
    let is_person = |&id: &PlayerId| players.person(players.resolve(id)).is_some();
    facts.retain(|fact| match (&fact.what, fact.what.owners()) {
        (What::OpeningScore { pair, .. }, _) => {
            pair.players.iter().any(is_person)
                || !pair.players.iter().any(|&id| is_gone(id, &players))
        }
        (_, []) => true,
        (_, owners) => owners.iter().any(|&id| players.owner(id).is_some()),
    });
}

/// But a name stays for as long as a match or a running score shows it.
pub(super) fn forget_their_names(Records { facts, matches, .. }: &mut Records) {
    let players = Totals::of_players(facts);
    let pairs = facts.iter().filter_map(|fact| match &fact.what {
        What::Ended(finished) => finished.seats.scorers(),
        What::OpeningScore { pair, .. } => Some(pair.players),
        _ => None,
    });
    let pairs = pairs.chain(matches.iter().filter_map(|open| open.seats.scorers()));
    let shown: HashSet<_> = pairs.flatten().map(|id| players.resolve(id)).collect();
    facts.retain(|fact| match fact.what {
        What::Named { player, .. } => {
            !is_gone(player, &players) || shown.contains(&players.resolve(player))
        }
        _ => true,
    });
}
