//! Knowing a distant friend. A link of version 2 is signed with its sender's id, and a friend is
//! known by that once one has come. Until then there is only their name to go by.

use super::Household;
use crate::fact::{Role, What};
use crate::id::PlayerId;
use crate::matches::link::{Incoming, LinkMatch, Sender};
use crate::matches::seats::Seat;
use crate::name::Name;

/// The text that a new friend's id is a hash of, so that two devices give them the same one.
pub(crate) fn known_as(person: PlayerId, sender: &Sender) -> String {
    match sender {
        Sender::Id(signature) => format!("friend of {person} who signs {signature}"),
        Sender::Name(name) => format!("friend of {person} called {}", name.spelling()),
    }
}

impl Household {
    /// The friend whom `person` means by this name: of several, the one they last played, and with
    /// none, a new one.
    pub(crate) fn friend_called(&mut self, person: PlayerId, name: Name) -> PlayerId {
        if !name.is_given() {
            return PlayerId::NOBODY;
        }
        let namesakes =
            self.totals.friends_of(person).filter(|(_, called, _)| called.reads_as(&name));
        let namesakes: Vec<_> = namesakes.map(|(id, ..)| id).collect();
        let opponents = self.totals.scores.of(person).map(|pair| pair.players[1]);
        let known = opponents.chain(namesakes.clone()).find(|id| namesakes.contains(id));
        if let Some(known) = known {
            return known;
        }
        let player = self.totals.unused_id(&known_as(person, &Sender::Name(name.clone())));
        self.record(What::Named {
            player,
            name,
            role: Role::Friend { of: person, signature: None },
        });
        player
    }

    fn signature_of(&self, friend: PlayerId) -> Option<PlayerId> {
        match self.totals.others.get(&friend)?.role {
            Role::Friend { signature, .. } => signature,
            Role::Person { .. } | Role::Guest => None,
        }
    }

    /// Whether `link` comes from the friend who plays `kept`.
    pub(crate) fn is_from_friend(&self, link: &Incoming, kept: &LinkMatch) -> bool {
        if link.to_play.sender == kept.side() {
            return false;
        } else if kept.trusted.contains(&link.sender()) {
            return true;
        } else if let Some((signature, friends)) =
            link.signature().zip(self.signature_of(kept.friend()))
        {
            return signature == friends;
        }
        // With no signatures to compare, it is whoever answers first, and from then on their name.
        let is_first = kept.trusted.is_empty()
            && kept.current.game.moves().len() < kept.moves_to_first_answer();
        let name = link.senders_name();
        let has_their_name = name.reads_as(&self.totals.name_of(kept.friend()))
            || kept.trusted.contains(&Sender::Name(name));
        is_first || (has_their_name && !kept.trusted.iter().any(Sender::is_signed))
    }

    /// Takes the sender of `link` for the friend who plays `kept`, from now on.
    pub(super) fn trust_sender(&mut self, link: &Incoming, kept: &mut LinkMatch) {
        let (owner, mut expected) = (kept.owner(), kept.friend());
        // Whoever was known only from their first answer is forgotten when another's replaces it.
        let is_replaced = link.shared_moves(&kept.current.game) < kept.moves_to_first_answer()
            && kept.moves_to_first_answer() <= kept.current.game.moves().len();
        let has_no_score = self.totals.scores.between([owner, expected]).score.matches() == 0;
        if is_replaced && has_no_score && !self.is_from_friend(link, kept) {
            (expected, kept.trusted) = (PlayerId::NOBODY, Vec::new());
        }
        let friend = match link.signature() {
            Some(signature) => {
                self.friend_who_signs(signature, link.senders_name(), owner, expected)
            }
            None if expected == PlayerId::NOBODY => self.friend_called(owner, link.senders_name()),
            None => expected,
        };
        kept.current.seats.pair[1] = Seat::Friend(friend);
        if !kept.trusted.contains(&link.sender()) {
            kept.trusted.push(link.sender());
        }
    }

    /// The friend of `person` who has this signature, or else is given it: the one who was
    /// `expected`, or a new one. They are called by their `own_name` only if they have no other.
    fn friend_who_signs(
        &mut self,
        signature: PlayerId,
        own_name: Name,
        person: PlayerId,
        expected: PlayerId,
    ) -> PlayerId {
        // Agreeing to a third person's link does not change who the match is against.
        if self.signature_of(expected).is_some() {
            return expected;
        }
        let signer = self.totals.friends_of(person).find(|&(.., it)| it == Some(signature));
        let player = match signer {
            Some((id, ..)) => id,
            None if expected != PlayerId::NOBODY => expected,
            None => self.totals.unused_id(&known_as(person, &Sender::Id(signature))),
        };
        let names = [self.totals.name_of(player), self.totals.name_of(expected), own_name];
        let name = names.into_iter().find(Name::is_given).unwrap_or_default();
        if self.signature_of(player).is_none() || name != self.totals.name_of(player) {
            let role = Role::Friend { of: person, signature: Some(signature) };
            self.record(What::Named { player, name, role });
        }
        player
    }
}
