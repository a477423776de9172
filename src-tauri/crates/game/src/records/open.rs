//! Merging what is still being played: the version that carries on from the other stays, and if
//! neither does the player chooses.

use std::collections::{BTreeMap, HashMap};

use super::question::Asker;
use super::{About, Records};
use crate::analysis::Analysis;
use crate::fact::{Fact, What};
use crate::id::{FactId, MatchId, PlayerId, hash};
use crate::matches::Match;
use crate::matches::link::LinkMatch;
use crate::totals::Totals;
use crate::transcript::Transcript;

/// For each match, the facts of its having been finished or abandoned.
struct Endings<'a>(HashMap<MatchId, Vec<(&'a Fact, &'a Transcript)>>);

/// Fills in the open records of `merged`, which has its facts. Gives the endings that the player
/// has chosen to take back.
pub(super) fn merge_into(
    merged: &mut Records,
    [ours, theirs]: [&Records; 2],
    asker: &mut Asker,
) -> Vec<FactId> {
    let players = Totals::of_players(&merged.facts);
    let endings = Endings::among(merged.facts.iter().map(AsRef::as_ref), &players);
    let person = |id: PlayerId| players.owner(id).filter(|&id| players.person(id).is_some());
    let reseated = |old: &Match| {
        let is_somebodys = old.owner().is_none_or(|id| person(id).is_some());
        is_somebodys.then(|| Match { seats: players.resolve_seats(old.seats), ..old.clone() })
    };

    let matches = ours.matches.iter().chain(&theirs.matches).filter_map(reseated);
    let matches = matches.filter_map(|open| endings.unless_ended(open));
    let matches = combine(matches, |it| it.id, |ours, theirs| pick_match(ours, theirs, asker));

    let [our_links, their_links] = [ours, theirs].map(|records| {
        let link =
            |it: &LinkMatch| Some(LinkMatch { current: reseated(&it.current)?, ..it.clone() });
        let is_taken_back = |it: &LinkMatch| players.is_undone(it.current.fact_id());
        records.links.iter().filter_map(link).filter(|it| !is_taken_back(it)).collect()
    });
    let (links, taken_back) = merge_links(our_links, their_links, ours, &endings, asker);

    let analyses = ours.analyses.iter().chain(&theirs.analyses);
    let analyses =
        analyses.filter_map(|it| Some(Analysis { person: person(it.person)?, ..it.clone() }));
    merged.analyses = combine(analyses, |it| it.person, |a, b| pick_analysis(a, b, asker));
    (merged.matches, merged.links) = (matches, links);
    taken_back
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
    fn among(facts: impl Iterator<Item = &'a Fact>, players: &Totals) -> Self {
        let mut endings: HashMap<_, Vec<_>> = HashMap::new();
        for fact in facts.filter(|fact| !players.is_undone(fact.id)) {
            let (id, game) = match &fact.what {
                What::Ended(finished) => (finished.id, &finished.game),
                What::Abandoned(abandoned) => (abandoned.id, &abandoned.game),
                _ => continue,
            };
            endings.entry(id).or_default().push((fact, game));
        }
        Self(endings)
    }

    fn of(&self, id: MatchId) -> &[(&'a Fact, &'a Transcript)] {
        self.0.get(&id).map_or(&[], Vec::as_slice)
    }

    /// One that has gone its own way since is another match, with an id that every device agrees on.
    fn unless_ended(&self, mut open: Match) -> Option<Match> {
        while let endings @ [_, ..] = self.of(open.id) {
            if endings.iter().any(|(_, game)| game.follows(&open.game)) {
                return None;
            }
            open.id = MatchId(hash(open.id.to_string()));
        }
        Some(open)
    }
}

/// Whether to go on with `theirs`.
fn prefers_theirs(ours: &Match, theirs: &Match, asker: &mut Asker) -> bool {
    if ours.follows(theirs) || theirs.follows(ours) {
        return !ours.follows(theirs);
    }
    let is_further = theirs.game.moves().len() > ours.game.moves().len();
    let about = About::Match { here: ours.clone().into(), in_backup: theirs.clone().into() };
    asker.ask(format!("match-{}", ours.id), about, is_further)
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

/// A match by link is one match wherever it is played, so an ending that is set aside is undone.
fn merge_links(
    ours: Vec<LinkMatch>,
    mut theirs: Vec<LinkMatch>,
    device: &Records,
    endings: &Endings,
    asker: &mut Asker,
) -> (Vec<LinkMatch>, Vec<FactId>) {
    let has_ended_here = |link: &LinkMatch| {
        let mut facts = endings.of(link.current.id).iter();
        facts.any(|(fact, _)| {
            device.facts.binary_search_by_key(&fact.place(), |it| it.place()).is_ok()
        })
    };
    // One that is over, and that was cleared from the list here, stays off it.
    let is_listed = |id| ours.iter().any(|link| link.current.id == id);
    theirs.retain(|it| !it.current.is_over() || is_listed(it.current.id) || !has_ended_here(it));

    let mut links = combine(
        ours.iter().cloned().chain(theirs),
        |it| it.current.id,
        |ours, theirs| {
            let is_over = ours.current.is_over() && theirs.current.is_over();
            let (mut kept, other) =
                match !is_over && prefers_theirs(&ours.current, &theirs.current, asker) {
                    true => (theirs, ours),
                    false => (ours, theirs),
                };
            if other.current.follows(&kept.current) {
                kept.draft = kept.draft.or(other.draft);
                kept.is_unsent &= other.is_unsent;
            }
            kept.has_rematch |= other.has_rematch;
            kept
        },
    );

    let mut taken_back = Vec::new();
    links.retain(|link| {
        let open = &link.current;
        let ended = endings.of(open.id).iter().find_map(|(fact, _)| fact.finished());
        let Some(ended) = ended.filter(|_| !open.is_over()).map(|it| it.replay()) else {
            return true;
        };
        let is_ours =
            ours.iter().any(|it| it.current.id == open.id && it.current.game == open.game);
        let goes_on = asker.has_asked(&format!("match-{}", open.id))
            || if is_ours {
                !prefers_theirs(open, &ended, asker)
            } else {
                prefers_theirs(&ended, open, asker)
            };
        taken_back.extend(endings.of(open.id).iter().filter(|_| goes_on).map(|(fact, _)| fact.id));
        goes_on
    });
    (links, taken_back)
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
