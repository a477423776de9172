//! Law 4: nothing that was in the file or on the device is gone, unless the player chose that. By
//! law 3 the totals follow from the facts, so it is the facts and the open records that are checked.

use serde_json::json;
use sttt_rules::Move;

use super::naive::Ledger;
use crate::fact::{Fact, What};
use crate::id::{FactId, MatchId, PlayerId, hash};
use crate::matches::link::LinkMatch;
use crate::matches::{Match, Mode};
use crate::records::merge::Merged;
use crate::records::{About, Records};

/// One side, before and after.
struct Audit<'a> {
    side: &'a Records,
    other: &'a Records,
    merged: &'a Merged,
    before: Ledger<'a>,
    after: &'a Ledger<'a>,
}

pub(super) fn check([ours, theirs]: [&Records; 2], merged: &Merged) {
    let after = &Ledger::of(&merged.records.facts);
    for (side, other) in [(ours, theirs), (theirs, ours)] {
        let audit = Audit { side, other, merged, before: Ledger::of(&side.facts), after };
        audit.before.facts.iter().for_each(|fact| audit.check_fact(fact));
        audit.check_matches();
        audit.check_keys();
        audit.check_analyses();
    }
}

impl Audit<'_> {
    /// A removal or a reset that this side knew of, or that the player has just let stand.
    fn was_chosen(&self, ruling: FactId) -> bool {
        let declined = self.merged.questions.iter().filter(|it| !it.yes);
        self.side.facts.iter().any(|it| it.id == ruling)
            || declined.map(|it| &it.key).any(|key| *key == format!("keep-{ruling}"))
    }

    fn is_removed(&self, person: PlayerId) -> bool {
        self.after.facts.iter().any(|it| {
            matches!(&it.what, What::Removed { ids } if ids.contains(&person))
                && self.was_chosen(it.id)
        })
    }

    /// The only person, with no name and nothing played.
    fn gives_way(&self, person: PlayerId) -> bool {
        let is_nothing = |it: &&Fact| match &it.what {
            What::Named { player, name, .. } => *player != person || !name.is_given(),
            What::Abandoned(it) => it.rated.is_none(),
            what => {
                matches!(what, What::Preferred { .. } | What::Reviewed { .. } | What::Reset { .. })
            }
        };
        let theirs = |it: &&&Fact| self.before.holders(it).contains(&person);
        let is_idle = |it: &&Fact| is_nothing(it) || self.before.is_reset(it.id, Some(person));
        self.before.people().len() == 1 && self.before.facts.iter().filter(theirs).all(is_idle)
    }

    fn was_asked_about(&self, moves: &[Move]) -> bool {
        self.merged.questions.iter().any(|question| match &question.about {
            About::Match { here, in_backup } => {
                (if question.yes { here } else { in_backup }).game.moves().starts_with(moves)
            }
            _ => false,
        })
    }

    /// That takes back every ending of a match by link.
    fn was_chosen_to_go_on(&self, id: MatchId) -> bool {
        self.merged.questions.iter().any(|question| match &question.about {
            About::Match { here, in_backup } => {
                let chosen = if question.yes { in_backup } else { here };
                chosen.id == id && chosen.mode() == Mode::Link && !chosen.is_over()
            }
            _ => false,
        })
    }

    fn was_undone_elsewhere(&self, id: FactId) -> bool {
        self.other.facts.iter().any(|it| it.what == What::Undone { fact: id })
    }

    fn check_fact(&self, fact: &Fact) {
        let mut holders = self.before.holders(fact);
        holders.retain(|&id| !self.is_removed(id));
        let Some(kept) = self.after.facts.iter().find(|it| it.identity() == fact.identity()) else {
            let is_explained = match &fact.what {
                What::Ended(it) if self.was_chosen_to_go_on(it.id) => true,
                What::Ended(_) if self.was_undone_elsewhere(fact.id) => true,
                // To undo these takes nothing away.
                What::Removed { .. } | What::Reset { .. } => true,
                What::OpeningScore { pair, .. } => {
                    let is_person =
                        |&id: &PlayerId| self.after.people().contains(&self.after.who(id));
                    !pair.players.iter().any(is_person)
                }
                What::Joined { .. }
                | What::Undone { .. }
                | What::LinkEnded { .. }
                | What::Tournament { .. } => false,
                _ => holders.iter().all(|&id| self.gives_way(id)),
            };
            return assert!(is_explained, "{} is gone", json!(fact));
        };
        for person in &holders {
            assert!(self.after.holders(kept).contains(person), "{person} has lost {}", json!(fact));
        }
        for who in holders.into_iter().map(Some).chain([None]) {
            let is_explained = self.before.is_reset(fact.id, who)
                || !self.after.is_reset(fact.id, who)
                || self.after.resets(fact.id, who).any(|reset| self.was_chosen(reset));
            assert!(is_explained, "{} was reset unasked", json!(fact));
        }
    }

    /// Its moves are still to be found, in a match that is open or over.
    fn check_matches(&self) {
        let Records { matches, links, facts, .. } = &self.merged.records;
        let open = matches.iter().chain(links.iter().map(|it| &it.current));
        let mut found: Vec<_> = open.map(|it| (it.id, it.game.moves())).collect();
        found.extend(facts.iter().filter_map(|fact| match &fact.what {
            What::Ended(it) => Some((it.id, it.game.moves())),
            What::Abandoned(it) => Some((it.id, it.game.moves())),
            _ => None,
        }));
        let links = self.side.links.iter().map(|it| &it.current).filter(|it| !it.is_over());
        for open in self.side.matches.iter().chain(links) {
            let is_kept = found.iter().any(|&(id, moves)| {
                moves.starts_with(open.game.moves()) && ids_of(open).any(|it| it == id)
            });
            let is_nobodys = open.owner().is_some_and(|id| self.has_no_place(id));
            let is_explained = is_kept || is_nobodys || self.was_asked_about(open.game.moves());
            assert!(is_explained, "{} is gone", json!(open));
        }
    }

    /// A live match keeps its keys, unless the other side plays it by link.
    fn check_keys(&self) {
        for link in self.side.links.iter().filter(|it| it.live.is_some()) {
            let has_none = |it: &&LinkMatch| it.current.id == link.current.id && it.live.is_none();
            let kept = self.merged.records.links.iter().find(has_none);
            let is_by_link = self.other.links.iter().any(|it| has_none(&it));
            assert!(kept.is_none() || is_by_link, "{} has lost its keys", link.current.id);
        }
    }

    /// They have been removed, or all trace of them was in a file that is lost.
    fn has_no_place(&self, person: PlayerId) -> bool {
        self.is_removed(person) || !self.before.people().contains(&self.before.who(person))
    }

    fn check_analyses(&self) {
        let own = self.side.analyses.iter().filter(|it| it.is_own_work);
        for board in own.clone().filter(|it| !self.has_no_place(it.person)) {
            let is_theirs = |id| self.after.who(id) == self.after.who(board.person);
            let mut kept = self.merged.records.analyses.iter().filter(|it| is_theirs(it.person));
            let was_asked = self.merged.questions.iter().any(|question| {
                matches!(&question.about, About::Analysis { here, .. } if is_theirs(here.person))
            });
            // Two who are joined in People have one board between them.
            let was_joined = own.clone().filter(|it| is_theirs(it.person)).count() > 1;
            assert!(was_asked || was_joined || kept.any(|it| it.tree.includes(&board.tree)));
        }
    }
}

/// A match that goes on past an ending elsewhere takes an id that follows from its own.
pub(super) fn ids_of(open: &Match) -> impl Iterator<Item = MatchId> {
    std::iter::successors(Some(open.id), |id| Some(MatchId(hash(id.to_string())))).take(8)
}
