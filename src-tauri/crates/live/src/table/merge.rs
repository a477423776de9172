//! Taking in a message, which is a stranger's text until its signatures and its moves are checked.

use std::cmp::max_by_key;

use super::{Role, Table};
use crate::standing::Standing;
use crate::statement::{Pair, Signed, Stance};

impl Table {
    /// Takes what is new in a message from the relay, and ignores one that breaks any rule.
    /// True if it shows that the relay has this device's latest statement.
    pub fn hear(&mut self, message: &str) -> bool {
        self.invitation.open(message).is_some_and(|content| self.read(&content))
    }

    /// [`Self::hear`], once the message has been decrypted.
    pub(crate) fn read(&mut self, content: &[u8]) -> bool {
        let Ok(heard) = postcard::from_bytes::<Pair>(content) else { return false };
        self.merge(&heard);
        let is_echo =
            self.own().is_some_and(|it| *it == heard.host || Some(it) == heard.guest.as_ref());
        self.is_sent |= is_echo;
        is_echo
    }

    /// Takes what is new in a link that was carried by hand.
    pub fn take_link(&mut self, link: &Self) {
        if link.invitation == self.invitation {
            self.merge(&link.pair);
        }
    }

    /// Most messages bring nothing new, so the signatures are checked last.
    fn merge(&mut self, heard: &Pair) {
        if let Some(next) = self.merged(heard)
            && next != *self
            && heard.is_signed(&self.invitation)
        {
            *self = next;
        }
    }

    fn merged(&self, heard: &Pair) -> Option<Self> {
        let (pair, before) = (self.latest(heard)?, self.standing());
        let after = Standing::of(&pair, self.invitation.hosts_side)?;
        if !may_follow(&before, &after) {
            return None;
        }
        let mut next = Self { pair, ..self.clone() };
        match (next.role(), next.pair.guest.as_ref()) {
            (Role::Host, Some(request)) if next.has_free_seat() => {
                let is_fresh = request.said.stance == Stance::Playing && after.game == before.game;
                let guest = request.said.guest.filter(|_| is_fresh)?;
                next.sign(&after.game, Stance::Playing, Some(guest));
            }
            (Role::Host | Role::Guest, _) => next.expose_fork([&self.pair, heard]),
            _ => {}
        }
        next.sign_any_finish();
        Some(next)
    }

    /// The later statement of each seat. A seat that has been given is never given again.
    fn latest(&self, heard: &Pair) -> Option<Pair> {
        let host = max_by_key(&self.pair.host, &heard.host, |it| it.rank()).clone();
        if self.pair.seated().is_some_and(|seated| host.said.guest != Some(seated)) {
            return None;
        }
        let guests = [&self.pair.guest, &heard.guest].into_iter().flatten();
        let guest = match (host.said.guest, self.role()) {
            (Some(key), _) => {
                Some(guests.filter(|it| it.said.guest == Some(key)).max_by_key(|it| it.rank())?)
            }
            (None, Role::Host) => heard.guest.as_ref(),
            (None, _) => self.pair.guest.as_ref(),
        };
        Some(Pair { host, guest: guest.cloned() })
    }

    /// If the friend has signed two moves for one turn, only one of them has been kept. Signing the
    /// other makes the two seats differ, so that both ends are shown both.
    fn expose_fork(&mut self, pairs: [&Pair; 2]) {
        let (kept, is_host) = (self.standing(), self.role() == Role::Host);
        let is_seated = |it: &&Signed| it.said.guest == self.pair.seated();
        let with_friend_of = |pair: &Pair| match is_host {
            true => Some(Pair {
                guest: Some(pair.guest.as_ref().filter(is_seated)?.clone()),
                ..self.pair.clone()
            }),
            false => Some(Pair { host: pair.host.clone(), ..self.pair.clone() }),
        };
        let rival = pairs
            .into_iter()
            .filter_map(|pair| Standing::of(&with_friend_of(pair)?, self.invitation.hosts_side))
            .filter(|it| it.round == kept.round && it.fork.is_none())
            .find(|it| it.game.moves().len() == kept.game.moves().len() && it.game != kept.game);
        if let Some(rival) = rival.filter(|_| kept.fork.is_none() && kept.finish.is_none()) {
            self.sign(&rival.game, Stance::Playing, self.pair.seated());
        }
    }
}

/// No result is changed, no deal is swapped, and no move is taken back.
fn may_follow(before: &Standing, after: &Standing) -> bool {
    let (was, is) = (before.game.moves(), after.game.moves());
    if after.round != before.round {
        after.round > before.round
    } else if before.finish.is_some() {
        (after.finish, is) == (before.finish, was)
    } else {
        is[..after.dealt] == was[..before.dealt] && (is.len() >= was.len() || after.fork.is_some())
    }
}
