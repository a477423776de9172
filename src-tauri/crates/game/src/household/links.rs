//! Each person's matches by link.

use std::cmp::Reverse;

use super::{Household, Reward};
use crate::fact::What;
use crate::id::{MatchId, PlayerId};
use crate::matches::ending::Ending;
use crate::matches::link::{Incoming, LinkMatch, LinkStage};
use crate::now::Now;
use crate::refusal::Refusal;

/// How many a person can have unfinished. As many of the latest finished ones stay in the list, to
/// be sent again; all stay in History.
pub(crate) const LINK_LIMIT: usize = 50;

impl Household {
    /// Latest first.
    pub(crate) fn links_of(&self, person: PlayerId) -> Vec<&LinkMatch> {
        let mut theirs: Vec<_> = self.links.iter().filter(|link| link.owner() == person).collect();
        theirs.sort_by_key(|link| Reverse(link.current.touched_at));
        theirs
    }

    pub(crate) fn my_link(&self, id: MatchId) -> Option<&LinkMatch> {
        self.links.get(id.0).filter(|link| link.owner() == self.device.current)
    }

    pub(crate) fn open_links(&self, person: PlayerId) -> usize {
        self.links.iter().filter(|link| link.owner() == person && !link.current.is_over()).count()
    }

    pub(crate) fn require_room_for_link(&self, person: PlayerId) -> Result<(), Refusal> {
        let has_room = self.open_links(person) < LINK_LIMIT;
        if has_room { Ok(()) } else { Err(Refusal::TooManyLinks { limit: LINK_LIMIT }) }
    }

    /// The person here who signed `link`, on this device or another.
    pub(crate) fn signer_of(&self, link: &Incoming) -> Option<PlayerId> {
        Some(self.totals.person(self.totals.resolve(link.signature()?))?.id)
    }

    /// Whether the match of `link` is known to have ended, though nobody here keeps it.
    pub(crate) fn has_ended(&self, link: &Incoming) -> bool {
        let may_be_our_own = link.signature().is_none() || self.signer_of(link).is_some();
        self.totals.ended_links.contains(&link.id_as_received())
            || (may_be_our_own && self.totals.ended_links.contains(&link.id_as_sent()))
    }

    /// Remembers that a match which nobody here keeps is over, unless another resigned it for us.
    pub(crate) fn note_ending(&mut self, link: &Incoming) {
        if self.signer_of(link).is_some() {
            self.record(What::LinkEnded { id: link.id_as_sent() });
        } else if link.ending() != Some(Ending::resigned(link.to_play.sender.opponent())) {
            self.record(What::LinkEnded { id: link.id_as_received() });
        }
    }

    /// The match of a link that `person` sent from another device.
    pub(crate) fn join_as_sender(
        &mut self,
        link: &Incoming,
        person: PlayerId,
        now: Now,
    ) -> LinkMatch {
        let side = link.to_play.sender;
        let friend = self.friend_called(person, link.name(side.opponent()));
        let blank = link.blank_match([person, friend], side, now);
        link.replacing(LinkMatch { signature: link.signature().unwrap_or(person), ..blank })
    }

    /// `kept` with the moves of `link`.
    pub(crate) fn accept(&mut self, link: &Incoming, mut kept: LinkMatch) -> LinkMatch {
        if link.to_play.sender != kept.side() {
            self.trust_sender(link, &mut kept);
        }
        link.replacing(kept)
    }

    /// Counts a match that has just ended, unless nobody moved in it.
    pub(crate) fn finish_link(&mut self, link: &LinkMatch, now: Now) -> Vec<Reward> {
        if link.current.moves_made() == 0 {
            self.record(What::LinkEnded { id: link.current.id });
            return Vec::new();
        }
        self.finish(&link.current, now).rewards
    }

    /// Keeps `link` in place of any earlier version, and drops the oldest finished ones.
    pub(crate) fn keep_link(&mut self, link: LinkMatch) {
        let theirs = self.links_of(link.owner());
        if let Some(previous) = theirs.into_iter().find(|it| link.is_rematch_of(it)) {
            self.links.put(LinkMatch { has_rematch: true, ..previous.clone() });
        }
        let (owner, kept) = (link.owner(), link.current.id);
        self.links.put(link);

        let over = self.links_of(owner).into_iter().filter(|it| it.stage() == LinkStage::Over);
        let oldest = over.skip(LINK_LIMIT).map(|it| it.current.id).filter(|&id| id != kept);
        for id in oldest.collect::<Vec<_>>() {
            self.links.remove(id.0);
        }
    }
}
