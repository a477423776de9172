//! One device's part in an invitation: its matches, one after another.

mod merge;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};
use sttt_rules::notation::{ReadError, clean_name};
use sttt_rules::{Game, Move, Player};
use ts_rs::TS;

use crate::invitation::{Invitation, derive};
use crate::standing::Standing;
use crate::statement::{
    Identity, Key, Pair, Signed, Stance, Statement, VERSION, encode, indices, public_key,
};

/// Bytes from the system's secure source of randomness.
pub type Entropy = [u8; 32];

/// What a device is to a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It made the invitation.
    Host,
    /// The host has seated it.
    Guest,
    /// It has asked for the seat, and has had no answer.
    Asking,
    /// It can only look.
    Watcher,
}

/// What a side has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "they are named for what is asked")]
pub enum Wish {
    Draw,
    Resignation,
    Rematch,
}

/// The latest that a device has heard from both seats, and its key to one of them. A method that
/// gives `None` was not allowed, and has changed nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Table {
    invitation: Invitation,
    pair: Pair,
    keys: Option<Keys>,
    /// Whether the relay has taken this device's latest statement.
    pub(crate) is_sent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Keys {
    private: Key,
    public: Key,
}

impl Keys {
    fn from(entropy: &Entropy) -> Self {
        let private = derive("seat", entropy);
        Self { private, public: public_key(&private) }
    }
}

impl Table {
    /// A new invitation, to a match that starts from `deal`.
    pub fn host(entropy: &Entropy, side: Player, deal: &Game, signer: Identity) -> Self {
        let (keys, secret) = (Keys::from(entropy), derive("secret", entropy));
        let invitation = Invitation { secret, host: keys.public, hosts_side: side };
        let (moves, dealt) = (indices(deal), deal.moves().len() as u8);
        let first = Statement { signer: cleaned(signer), moves, dealt, ..Statement::default() };
        let pair = Pair { host: first.sign(&keys.private, &invitation), guest: None };
        // The link carries the first statement, so the relay need not.
        Self { invitation, pair, keys: Some(keys), is_sent: true }
    }

    /// What a link carries: the invitation, and the latest message.
    pub fn link(&self) -> Vec<u8> {
        self.link_of(&self.pair)
    }

    pub(crate) fn link_of(&self, pair: &Pair) -> Vec<u8> {
        encode(&(VERSION, &self.invitation, pair))
    }

    /// The table of a link, as a watcher has it.
    pub fn of_link(bytes: &[u8]) -> Result<Self, ReadError> {
        let [VERSION, rest @ ..] = bytes else { return Err(ReadError::NewerLink) };
        let (invitation, pair) = postcard::from_bytes(rest).or(Err(ReadError::DamagedLink))?;
        let table = Self { invitation, pair, keys: None, is_sent: true };
        table.checked().ok_or(ReadError::DamagedLink)
    }

    fn checked(self) -> Option<Self> {
        let side = self.invitation.hosts_side;
        Standing::of(&self.pair, side)?;
        let Pair { host, guest } = &self.pair;
        let has_its_guest = match self.pair.seated() {
            Some(key) => guest.as_ref().is_some_and(|it| it.said.guest == Some(key)),
            // It must stand up with anyone else who asks, too.
            None => Standing::of(&Pair { host: host.clone(), guest: None }, side).is_some(),
        };
        (has_its_guest && self.pair.is_signed(&self.invitation)).then_some(self)
    }

    /// Asks for the seat, if it is still free.
    pub fn join(mut self, entropy: &Entropy, signer: Identity) -> Self {
        if self.has_free_seat() {
            let (keys, host) = (Keys::from(entropy), &self.pair.host.said);
            let request = Statement {
                guest: Some(keys.public),
                signer: cleaned(signer),
                moves: host.moves[..host.dealt.into()].to_vec(),
                dealt: host.dealt,
                ..Statement::default()
            };
            self.pair.guest = Some(request.sign(&keys.private, &self.invitation));
            (self.keys, self.is_sent) = (Some(keys), false);
        }
        self
    }

    /// Whether the host has yet to seat anyone.
    pub fn has_free_seat(&self) -> bool {
        self.pair.seated().is_none()
    }

    /// Its topic at the relay, which is the same on every device.
    pub fn topic(&self) -> String {
        self.invitation.topic()
    }

    /// Names one of its matches, on every device alike.
    pub fn id_of(&self, round: u16) -> u64 {
        u64::from_le_bytes(derive("match", &(&self.invitation, round)))
    }

    /// What this device is to it.
    pub fn role(&self) -> Role {
        match (self.keys.map(|it| it.public), self.pair.seated()) {
            (Some(key), _) if key == self.invitation.host => Role::Host,
            (Some(_), None) => Role::Asking,
            (Some(key), Some(seated)) if key == seated => Role::Guest,
            _ => Role::Watcher,
        }
    }

    /// Its latest match.
    pub fn standing(&self) -> Standing {
        Standing::of(&self.pair, self.invitation.hosts_side).expect("only a legal pair is kept")
    }

    /// This device's mark in the latest match. A watcher looks on from the guest's.
    pub fn side(&self) -> Player {
        let hosts = self.standing().hosts_side;
        if self.role() == Role::Host { hosts } else { hosts.opponent() }
    }

    /// Who sits at `side`, if anyone does.
    pub fn player(&self, side: Player) -> Option<Identity> {
        let guest = self.pair.guest.as_ref().filter(|_| !self.has_free_seat());
        let seat = if side == self.standing().hosts_side { &self.pair.host } else { guest? };
        Some(cleaned(seat.said.signer.clone()))
    }

    /// What `side` has asked for, and has yet to get.
    pub fn wish(&self, side: Player) -> Option<Wish> {
        let standing = self.standing();
        match (&standing.stances[side], standing.finish) {
            (Stance::WantsDraw, None) => Some(Wish::Draw),
            (Stance::Resigns, None) => Some(Wish::Resignation),
            (Stance::Finished { rematch: Some(_), .. }, Some(_)) => Some(Wish::Rematch),
            _ => None,
        }
    }

    /// Whether the relay has taken all that this device has said.
    pub fn is_sent(&self) -> bool {
        self.is_sent || self.own().is_none()
    }

    /// Whether this device may make a move. The host may before anyone has joined.
    pub fn can_move(&self) -> bool {
        self.in_play().is_some_and(|it| it.to_move() == self.side())
    }

    /// An offer of a draw that is standing goes with the move.
    pub fn play(&mut self, mv: Move) -> Option<()> {
        let Standing { mut game, stances, .. } = self.in_play().filter(|_| self.can_move())?;
        game.play(mv).ok()?;
        self.say(&game, stances[self.side()].clone());
        Some(())
    }

    /// Offers a draw, or accepts one.
    pub fn offer_draw(&mut self) -> Option<()> {
        self.take_stance(Stance::WantsDraw)
    }

    /// Out of turn, it ends the match only once the friend's device has heard it.
    pub fn resign(&mut self) -> Option<()> {
        self.take_stance(Stance::Resigns)
    }

    fn take_stance(&mut self, stance: Stance) -> Option<()> {
        let is_new = |it: &Standing| it.stances[self.side()] != stance && !self.has_free_seat();
        let standing = self.in_play().filter(is_new)?;
        self.say(&standing.game, stance);
        Some(())
    }

    /// Asks for a rematch, or accepts one. It starts from the host's `deal`.
    pub fn ask_rematch(&mut self, deal: &Game) -> Option<()> {
        let Standing { game, finish, round, .. } = self.standing();
        let may_ask = self.is_seated() && self.wish(self.side()).is_none() && round < u16::MAX;
        let how = finish.filter(|_| may_ask)?;
        self.say(&game, Stance::Finished { how, rematch: Some(indices(deal)) });
        Some(())
    }

    /// Ends a fork, by going on with the friend's version.
    pub fn take_their_version(&mut self) -> Option<()> {
        let versions = self.standing().fork.filter(|_| self.is_seated())?;
        self.say(&versions[self.side().opponent()], Stance::Playing);
        Some(())
    }

    fn is_seated(&self) -> bool {
        matches!(self.role(), Role::Host | Role::Guest)
    }

    /// The match, if this device can act in it.
    fn in_play(&self) -> Option<Standing> {
        let standing = self.standing();
        let is_open = standing.finish.is_none() && standing.fork.is_none();
        let is_in = matches!(standing.stances[self.side()], Stance::Playing | Stance::WantsDraw);
        (self.is_seated() && is_open && is_in).then_some(standing)
    }

    /// This device's latest statement, if the relay should have it.
    pub(crate) fn own(&self) -> Option<&Signed> {
        match self.role() {
            Role::Host => Some(&self.pair.host).filter(|it| it.said.count > 0),
            Role::Guest | Role::Asking => self.pair.guest.as_ref(),
            Role::Watcher => None,
        }
    }

    fn say(&mut self, game: &Game, stance: Stance) {
        self.sign(game, stance, self.pair.seated());
        self.sign_any_finish();
    }

    /// This both grants what the friend has wished for, and acknowledges a result.
    fn sign_any_finish(&mut self) {
        let (standing, side) = (self.standing(), self.side());
        let granted = standing.wished_finish().filter(|_| standing.to_move() == side);
        if let Some(how) = standing.finish.or(granted)
            && !matches!(standing.stances[side], Stance::Finished { .. })
            && self.is_seated()
        {
            self.sign(&standing.game, Stance::Finished { how, rematch: None }, self.pair.seated());
        }
    }

    /// Puts a new statement in place of this device's last. It must have a seat.
    fn sign(&mut self, game: &Game, stance: Stance, guest: Option<Key>) {
        let (Standing { round, dealt, .. }, is_host) = (self.standing(), self.role() == Role::Host);
        let own = if is_host { Some(&mut self.pair.host) } else { self.pair.guest.as_mut() };
        let (own, keys) = own.zip(self.keys).expect("a seated device has signed before");
        let (count, signer) = (own.said.count.saturating_add(1), own.said.signer.clone());
        let (moves, dealt) = (indices(game), dealt as u8);
        let next = Statement { round, count, guest, signer, moves, dealt, stance };
        (*own, self.is_sent) = (next.sign(&keys.private, &self.invitation), false);
    }

    /// The message for the relay.
    pub fn message(&self) -> String {
        self.invitation.seal(&encode(&self.pair))
    }
}

#[cfg(any(test, feature = "fuzz"))]
impl Table {
    /// Its pair, with its own statement changed and signed again.
    pub(crate) fn tampered(&self, change: impl FnOnce(&mut Statement)) -> Pair {
        let (mut pair, keys) = (self.pair.clone(), self.keys.expect("a key"));
        let own =
            pair.guest.as_mut().filter(|_| self.role() != Role::Host).unwrap_or(&mut pair.host);
        change(&mut own.said);
        *own = own.said.clone().sign(&keys.private, &self.invitation);
        pair
    }
}

fn cleaned(identity: Identity) -> Identity {
    Identity { name: clean_name(&identity.name), ..identity }
}

impl From<Table> for String {
    fn from(table: Table) -> Self {
        BASE64.encode(encode(&(table.link(), table.keys.map(|it| it.private), table.is_sent)))
    }
}

impl TryFrom<String> for Table {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = || {
            let (link, private, is_sent): (Vec<u8>, Option<Key>, _) =
                postcard::from_bytes(&BASE64.decode(&text).ok()?).ok()?;
            let keys = private.map(|private| Keys { private, public: public_key(&private) });
            Some(Self { keys, is_sent, ..Self::of_link(&link).ok()? })
        };
        read().ok_or("not a live match")
    }
}
