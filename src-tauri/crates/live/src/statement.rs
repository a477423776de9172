//! What a seat signs. These types are also their bytes, as postcard writes them: a change to one
//! needs a new [`VERSION`].

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sttt_rules::{Game, Move, Player, Position};

use crate::invitation::Invitation;

pub(crate) const VERSION: u8 = 1;

/// An Ed25519 key, public or private.
pub(crate) type Key = [u8; 32];

/// Who a player says they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    /// What a friend's device knows them by, from one invitation to the next.
    pub id: u64,
    /// It may be empty.
    pub name: String,
}

/// How a match has ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finish {
    /// By the rules.
    OnTheBoard,
    /// This side gave up.
    Resigned(Player),
    /// Both wanted a draw.
    Agreed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stance {
    #[default]
    Playing,
    /// It lapses with the other side's next move.
    WantsDraw,
    Resigns,
    Finished {
        how: Finish,
        /// Asks for another match, from this deal. The host's is the one that is played.
        rematch: Option<Vec<u8>>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Statement {
    /// How many matches came before this one.
    pub(crate) round: u16,
    /// How many statements its seat made before this one.
    pub(crate) count: u32,
    /// From the host, who has been seated. From a guest, their own key.
    pub(crate) guest: Option<Key>,
    pub(crate) signer: Identity,
    /// Each move as its index, from the empty grid.
    pub(crate) moves: Vec<u8>,
    pub(crate) dealt: u8,
    pub(crate) stance: Stance,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signed {
    pub(crate) said: Statement,
    signature: [[u8; 32]; 2],
}

/// The latest statement of each seat. It is all that a message holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pair {
    pub(crate) host: Signed,
    /// Until the host has seated someone, this is whoever asks.
    pub(crate) guest: Option<Signed>,
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data")
}

pub(crate) fn public_key(private: &Key) -> Key {
    SigningKey::from_bytes(private).verifying_key().to_bytes()
}

pub(crate) fn indices(game: &Game) -> Vec<u8> {
    game.moves().iter().map(|mv| mv.index() as u8).collect()
}

pub(crate) fn replay(indices: &[u8]) -> Option<Game> {
    let moves: Option<Vec<_>> = indices.iter().map(|&it| Move::from_index(it.into())).collect();
    Game::replay(Position::START, moves?).ok()
}

impl Statement {
    /// The signature covers the invitation too, so it is good for no other.
    pub(crate) fn sign(self, private: &Key, invitation: &Invitation) -> Signed {
        let signature = SigningKey::from_bytes(private).sign(&encode(&(invitation, &self)));
        Signed { said: self, signature: [*signature.r_bytes(), *signature.s_bytes()] }
    }

    pub(crate) fn rematch(&self) -> Option<&[u8]> {
        match &self.stance {
            Stance::Finished { rematch, .. } => rematch.as_deref(),
            _ => None,
        }
    }
}

impl Signed {
    fn is_by(&self, public: &Key, invitation: &Invitation) -> bool {
        let ([r, s], content) = (self.signature, encode(&(invitation, &self.said)));
        VerifyingKey::from_bytes(public)
            .and_then(|key| key.verify_strict(&content, &Signature::from_components(r, s)))
            .is_ok()
    }

    /// Of two statements from one seat, every device keeps the one that is greater by this.
    pub(crate) fn rank(&self) -> impl Ord + use<> {
        (self.said.round, self.said.count, self.signature)
    }

    /// Tells it from any other statement.
    pub(crate) fn stamp(&self) -> [u8; 32] {
        self.signature[0]
    }
}

impl Pair {
    pub(crate) fn is_signed(&self, invitation: &Invitation) -> bool {
        let is_its_own = |guest: &Signed| {
            guest
                .said
                .guest
                .is_some_and(|key| key != invitation.host && guest.is_by(&key, invitation))
        };
        self.host.is_by(&invitation.host, invitation) && self.guest.as_ref().is_none_or(is_its_own)
    }

    pub(crate) fn seated(&self) -> Option<Key> {
        self.host.said.guest
    }
}
