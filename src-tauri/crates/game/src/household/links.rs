//! Each person's matches by link.

use std::cmp::Reverse;

use super::Household;
use crate::id::{MatchId, PlayerId};
use crate::matches::link::{Incoming, LinkMatch, LinkStage, own_id};
use crate::matches::seats::Seat;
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

    /// The match that `link` is a rematch of, as its receiver keeps it.
    pub(crate) fn match_before(&self, link: &Incoming) -> Option<&LinkMatch> {
        self.links.get(own_id(link.to_play.previous?, link.to_play.sender).0)
    }

    /// The match of a new link, as `person` keeps it on the side that did not send it.
    pub(crate) fn join_as_receiver(
        &mut self,
        link: &Incoming,
        person: PlayerId,
        now: Now,
    ) -> LinkMatch {
        let mut joined =
            link.seating([person, PlayerId::NOBODY], link.to_play.sender.opponent(), now);
        // The same friend may start the rematch under any name.
        if let Some(before) = self.match_before(link).filter(|it| it.owner() == person) {
            joined.signature = before.signature;
            if link.sender_id().is_none() || self.could_sign(link, before) {
                joined.current.seats.pair[1] = before.current.seats.pair[1];
            }
        }
        self.accept(link, joined)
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
        let joined = link.seating([person, friend], side, now);
        LinkMatch { signature: link.sender_id().unwrap_or(person), ..joined }
    }

    /// `kept` with the moves of `link`, whose sender is from now on taken for the friend.
    pub(crate) fn accept(&mut self, link: &Incoming, mut kept: LinkMatch) -> LinkMatch {
        if link.to_play.sender != kept.side() {
            kept.current.seats.pair[1] =
                Seat::Friend(self.friend_who_sent(link, kept.owner(), kept.friend()));
            if !kept.trusted.contains(&link.sender()) {
                kept.trusted.push(link.sender());
            }
        }
        link.replacing(kept)
    }

    /// In place of any earlier version.
    pub(crate) fn keep_link(&mut self, link: LinkMatch) {
        let (owner, key, previous) = (link.owner(), link.current.id, link.previous);
        self.links.put(link);
        let links = self.links_of(owner);
        let rematched = links.iter().find(|it| Some(MatchId(it.id_of_links())) == previous);
        let rematched = rematched.map(|&it| LinkMatch { has_rematch: true, ..it.clone() });
        let over = links.iter().filter(|it| it.stage() == LinkStage::Over).map(|it| it.current.id);
        let oldest: Vec<_> = over.skip(LINK_LIMIT).filter(|&id| id != key).collect();
        rematched.into_iter().for_each(|link| self.links.put(link));
        oldest.into_iter().for_each(|id| self.links.remove(id.0));
    }
}
