//! Merging what is still being played: the version that carries on from the other stays, and if
//! neither does the player chooses.

use std::collections::{BTreeMap, HashMap};

use super::question::{Asker, prefers_theirs};
use super::{About, Records, links};
use crate::analysis::Analysis;
use crate::fact::{Facts, What, append};
use crate::id::{MatchId, PlayerId, hash};
use crate::matches::Match;
use crate::matches::link::LinkMatch;
use crate::totals::Totals;
use crate::transcript::Transcript;

/// For each match that was finished or abandoned, the moves with which it was.
pub(super) struct Endings<'a>(HashMap<MatchId, Vec<&'a Transcript>>);

/// Gives the merged `facts` the open records of both sides.
pub(super) fn merge(mut facts: Facts, sides: [&Records; 2], asker: &mut Asker) -> Records {
    let players = Totals::of_players(&facts);
    let [ours, theirs] = sides.map(|records| held_by(records, &players));

    let endings = Endings::among(&facts, &players);
    let matches = ours.matches.into_iter().chain(theirs.matches);
    let matches = matches.filter_map(|open| endings.unless_ended(open));
    let matches = combine(matches, |it| it.id, |ours, theirs| pick_match(ours, theirs, asker));

    let analyses = ours.analyses.into_iter().chain(theirs.analyses);
    let analyses = combine(analyses, |it| it.person, |a, b| pick_analysis(a, b, asker));

    let (links, taken_back) =
        links::merge([ours.links, theirs.links], sides[0], &facts, &players, asker);
    taken_back.into_iter().for_each(|fact| append(&mut facts, What::Undone { fact }));
    Records { matches, links, analyses, facts, ..Records::default() }
}

/// The open records of those who are still `players`, under the ids that they go by now.
fn held_by(records: &Records, players: &Totals) -> Records {
    let person = |id: PlayerId| players.owner(id).filter(|&id| players.person(id).is_some());
    let reseated = |old: &Match| {
        let is_somebodys = old.owner().is_none_or(|id| person(id).is_some());
        is_somebodys.then(|| Match { seats: players.resolve_seats(old.seats), ..old.clone() })
    };
    let link = |it: &LinkMatch| Some(LinkMatch { current: reseated(&it.current)?, ..it.clone() });
    // Two who have been joined have one board: that of whoever's id they kept, if it has any work.
    let mut boards: Vec<_> = records.analyses.iter().collect();
    boards.sort_by_key(|it| (!it.is_own_work, players.resolve(it.person) != it.person));
    let board = |it: &Analysis| Some(Analysis { person: person(it.person)?, ..it.clone() });
    Records {
        matches: records.matches.iter().filter_map(reseated).collect(),
        links: records.links.iter().filter_map(link).collect(),
        analyses: combine(boards.into_iter().filter_map(board), |it| it.person, |first, _| first),
        ..Records::default()
    }
}

/// One for each key, in the order of the keys. `pick` is given the earlier of two first.
fn combine<K: Ord, T>(
    all: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
    mut pick: impl FnMut(T, T) -> T,
) -> Vec<T> {
    let mut kept = BTreeMap::new();
    for new in all {
        let new = match kept.remove(&key(&new)) {
            Some(old) => pick(old, new),
            None => new,
        };
        kept.insert(key(&new), new);
    }
    kept.into_values().collect()
}

impl<'a> Endings<'a> {
    pub(super) fn among(facts: &'a Facts, players: &Totals) -> Self {
        let mut endings: HashMap<_, Vec<_>> = HashMap::new();
        for fact in facts.iter().filter(|fact| !players.is_undone(fact)) {
            let (id, game) = match &fact.what {
                What::Ended(finished) => (finished.id, &finished.game),
                What::Abandoned(abandoned) => (abandoned.id, &abandoned.game),
                _ => continue,
            };
            endings.entry(id).or_default().push(game);
        }
        Self(endings)
    }

    /// One that has gone its own way since is another match, with an id that every device agrees on.
    pub(super) fn unless_ended(&self, mut open: Match) -> Option<Match> {
        while let Some(endings) = self.0.get(&open.id) {
            if endings.iter().any(|game| game.follows(&open.game)) {
                return None;
            }
            open.id = MatchId(hash(open.id.to_string()));
        }
        Some(open)
    }
}

/// Help that was taken in the moves which stay is not forgotten.
fn pick_match(ours: Match, theirs: Match, asker: &mut Asker) -> Match {
    let (mut kept, other) =
        if prefers_theirs(&ours, &theirs, asker) { (theirs, ours) } else { (ours, theirs) };
    if kept.follows(&other) {
        (kept.help.x, kept.help.o) = (kept.help.x.or(other.help.x), kept.help.o.or(other.help.o));
        kept.is_committed |= other.is_committed;
    }
    kept
}

fn pick_analysis(ours: Analysis, theirs: Analysis, asker: &mut Asker) -> Analysis {
    let prefers_theirs = if !theirs.is_own_work || ours.tree.includes(&theirs.tree) {
        false
    } else if !ours.is_own_work || theirs.tree.includes(&ours.tree) {
        true
    } else {
        let about = About::Analysis { here: ours.clone().into(), in_backup: theirs.clone().into() };
        asker.ask(format!("analysis-{}", ours.person), about, false)
    };
    if prefers_theirs { theirs } else { ours }
}
