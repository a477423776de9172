//! Knowing a distant friend: by the signature of their links, and by their name only until one has
//! come.

use super::Household;
use crate::fact::{Role, What};
use crate::id::PlayerId;
use crate::matches::link::{Incoming, LinkMatch, Sender};
use crate::name::Name;

/// What the id of `person`'s friend follows from.
pub(crate) fn known_as(person: PlayerId, sender: &Sender) -> String {
    match sender {
        Sender::Id(signature) => format!("friend of {person} who signs {signature}"),
        Sender::Name(name) => format!("friend of {person} called {}", name.spelling()),
    }
}

impl Household {
    /// The friend whom `person` means by this name, who is new if they have none so called.
    pub(crate) fn friend_called(&mut self, person: PlayerId, name: Name) -> PlayerId {
        if !name.is_given() {
            return PlayerId::NOBODY;
        }
        let known = self.totals.friends_of(person).find(|(_, called, _)| called.reads_as(&name));
        known.map(|(id, ..)| id).unwrap_or_else(|| {
            let player = self.totals.unused_id(&known_as(person, &Sender::Name(name.clone())));
            self.record(What::Named {
                player,
                name,
                role: Role::Friend { of: person, signature: None },
            });
            player
        })
    }

    fn signature_of(&self, friend: PlayerId) -> Option<PlayerId> {
        match self.totals.others.get(&friend)?.role {
            Role::Friend { signature, .. } => signature,
            Role::Person { .. } | Role::Guest => None,
        }
    }

    /// The friend of `person` who sent `link`, where `supposed` is who was expected. They keep the
    /// name that `person` knows them by.
    pub(crate) fn friend_who_sent(
        &mut self,
        link: &Incoming,
        person: PlayerId,
        supposed: PlayerId,
    ) -> PlayerId {
        let own_name = link.name(link.to_play.sender);
        let Some(signature) = link.sender_id() else {
            return if supposed == PlayerId::NOBODY {
                self.friend_called(person, own_name)
            } else {
                supposed
            };
        };
        // A link that was agreed to, though it came from somebody else, changes nobody's identity.
        if self.signature_of(supposed).is_some() {
            return supposed;
        }
        let signer = self.totals.friends_of(person).find(|&(.., it)| it == Some(signature));
        let player =
            signer.map(|(id, ..)| id).or(Some(supposed).filter(|&id| id != PlayerId::NOBODY));
        let player =
            player.unwrap_or_else(|| self.totals.unused_id(&known_as(person, &link.sender())));
        let names = [self.totals.name_of(player), self.totals.name_of(supposed), own_name];
        let name = names.into_iter().find(Name::is_given).unwrap_or_default();
        if self.signature_of(player).is_none() || name != self.totals.name_of(player) {
            let role = Role::Friend { of: person, signature: Some(signature) };
            self.record(What::Named { player, name, role });
        }
        player
    }

    /// Whether the signature of `link` may be that of the friend who plays `kept`.
    pub(super) fn could_sign(&self, link: &Incoming, kept: &LinkMatch) -> bool {
        let known = self.signature_of(kept.friend());
        known.is_none() || known == link.sender_id() || kept.trusted.contains(&link.sender())
    }

    /// Whether `link` comes from the friend who plays `kept`. Whoever answers first is taken for them.
    pub(crate) fn is_from_friend(&self, link: &Incoming, kept: &LinkMatch) -> bool {
        let name = link.name(link.to_play.sender);
        let has_moved =
            kept.current.game.positions().iter().rev().skip(1).any(|it| it.turn() != kept.side());
        let has_signed = kept.trusted.iter().any(|sender| matches!(sender, Sender::Id(_)));
        match (link.sender_id(), self.signature_of(kept.friend())) {
            _ if link.to_play.sender == kept.side() => false,
            _ if kept.trusted.contains(&link.sender()) => true,
            (Some(signature), Some(friends)) => signature == friends,
            _ if has_signed => false,
            _ => {
                !has_moved && kept.trusted.is_empty()
                    || kept.trusted.contains(&Sender::Name(name.clone()))
                    || name.reads_as(&self.totals.name_of(kept.friend()))
            }
        }
    }
}
