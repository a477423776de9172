//! Merging matches by link. A friend has only one version of each, so where the player goes on with
//! an unfinished one, any ending on the other device is undone.

use std::collections::{BTreeMap, HashSet};

use super::Records;
use super::question::{Asker, prefers_theirs};
use crate::fact::{Fact, Facts};
use crate::id::{FactId, MatchId};
use crate::matches::Match;
use crate::matches::finished::Finished;
use crate::matches::link::LinkMatch;
use crate::totals::Totals;

/// All that is known of one match.
#[derive(Default)]
struct Versions<'a> {
    /// On our list, and on theirs.
    listed: [Option<LinkMatch>; 2],
    /// Those that stand.
    endings: Vec<(FactId, &'a Finished)>,
    undone: Vec<FactId>,
}

/// The merged list, and the endings that the player has chosen to take back.
pub(super) fn merge(
    lists: [Vec<LinkMatch>; 2],
    ours: &Records,
    facts: &Facts,
    players: &Totals,
    asker: &mut Asker,
) -> (Vec<LinkMatch>, Vec<FactId>) {
    let mut all = BTreeMap::<MatchId, Versions>::new();
    for (side, list) in lists.into_iter().enumerate() {
        for mut link in list {
            link.live.iter_mut().for_each(|live| live.is_restored |= side == 1);
            let versions = all.entry(link.current.id).or_default();
            versions.listed[side] = Some(link);
        }
    }
    let is_listed = |fact: &&Fact| fact.finished().is_some_and(|it| all.contains_key(&it.id));
    let known: HashSet<_> =
        ours.facts.iter().map(AsRef::as_ref).filter(is_listed).map(|fact| fact.id).collect();
    for fact in facts {
        if let Some(finished) = fact.finished()
            && let Some(versions) = all.get_mut(&finished.id)
        {
            if players.is_undone(fact) {
                versions.undone.push(fact.id);
            } else {
                versions.endings.push((fact.id, finished));
            }
        }
    }

    let (mut links, mut taken_back) = (Vec::new(), Vec::new());
    for mut versions in all.into_values() {
        versions.strike_off(&known);
        let kept = versions.choose(asker);
        if kept.as_ref().is_some_and(|link| !link.current.is_over()) {
            taken_back.extend(versions.endings.iter().map(|&(id, _)| id));
        }
        links.extend(kept);
    }
    (links, taken_back)
}

impl Versions<'_> {
    /// A version whose ending was undone is no longer one. And a match whose ending is `known` here,
    /// but that was cleared from the list, stays off it.
    fn strike_off(&mut self, known: &HashSet<FactId>) {
        let stands = |id| self.endings.iter().any(|&(other, _)| other == id);
        let is_undone = |id| self.undone.contains(&id) && !stands(id);
        let [ours, theirs] = &mut self.listed;
        ours.take_if(|it| is_undone(it.current.fact_id()));
        theirs.take_if(|it| is_undone(it.current.fact_id()));
        let was_cleared = ours.is_none() && self.endings.iter().any(|(id, _)| known.contains(id));
        theirs.take_if(|it| it.current.is_over() && was_cleared);
    }

    /// A side that does not list the match stands for its ending, if it has one.
    fn choose(&mut self, asker: &mut Asker) -> Option<LinkMatch> {
        let [ours, theirs] = std::mem::take(&mut self.listed);
        let ended = self.endings.first().map(|(_, finished)| finished.replay());
        let version = |link: &Option<LinkMatch>| -> Option<Match> {
            link.as_ref().map(|it| it.current.clone()).or_else(|| ended.clone())
        };
        let takes_theirs = match (version(&ours), version(&theirs)) {
            // Two endings are both counted.
            (Some(a), Some(b)) if !a.is_over() || !b.is_over() => prefers_theirs(&a, &b, asker),
            _ => ours.is_none(),
        };
        let (kept, other) = if takes_theirs { (theirs, ours) } else { (ours, theirs) };
        let mut kept = kept?;
        if let Some(other) = other {
            if other.current.follows(&kept.current) {
                kept.draft = kept.draft.or(other.draft).filter(|_| kept.live.is_none());
                kept.is_unsent &= other.is_unsent;
            }
            kept.has_rematch |= other.has_rematch;
        }
        Some(kept)
    }
}
