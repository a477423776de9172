//! The match that two statements come to.
//!
//! Only the side to move can end a match. The other's resignation, or consent to a draw, waits until
//! that side has signed it. So two endings can never cross.

use sttt_rules::{ByPlayer, Game, Player};

use crate::statement::{Finish, Pair, Stance, Statement, replay};

/// Where a table's latest match stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// How many matches came before it.
    pub round: u16,
    /// Its moves. If it has forked, those before the fork.
    pub game: Game,
    /// How many of them were dealt.
    pub dealt: usize,
    /// Set once it is over.
    pub finish: Option<Finish>,
    /// Each side's version, while they differ.
    pub fork: Option<ByPlayer<Game>>,
    pub(crate) hosts_side: Player,
    /// Those that still hold.
    pub(crate) stances: ByPlayer<Stance>,
}

impl Standing {
    /// `None` if the pair breaks a rule. `first_side` is the host's in the first match.
    pub(crate) fn of(pair: &Pair, first_side: Player) -> Option<Self> {
        let host = &pair.host.said;
        let guest = pair.guest.as_ref().map(|it| &it.said);
        let (round, deal) = round_and_deal(host, guest)?;
        let hosts_side = if round % 2 == 0 { first_side } else { first_side.opponent() };

        // A seat that has yet to speak in this match stands at its deal.
        let said = ByPlayer::from_fn(|side| {
            if side == hosts_side { Some(host) } else { guest }.filter(|it| it.round == round)
        });
        let moves = ByPlayer::from_fn(|side| said[side].map_or(deal, |it| &it.moves));
        let is_dealt = |it: &Statement| it.moves.get(..it.dealt.into()) == Some(deal);
        let mut deals = [Some(deal), host.rematch()].into_iter().flatten();
        if !deals.all(can_be_dealt) || ![said.x, said.o].into_iter().flatten().all(is_dealt) {
            return None;
        }
        let (game, fork) = agree(ByPlayer { x: replay(moves.x)?, o: replay(moves.o)? })?;

        let stances = ByPlayer::from_fn(|side| match said[side].map(|it| &it.stance) {
            Some(Stance::WantsDraw) if moves[side].len() < game.moves().len() => Stance::Playing,
            stance => stance.cloned().unwrap_or_default(),
        });
        let finish = finish(&game, &stances).filter(|_| fork.is_none());
        Some(Self { round, game, dealt: deal.len(), finish, fork, hosts_side, stances })
    }

    pub(crate) fn to_move(&self) -> Player {
        self.game.position().turn()
    }

    /// The ending that the side to move has only to sign.
    pub(crate) fn wished_finish(&self) -> Option<Finish> {
        let waiter = self.to_move().opponent();
        match (&self.stances[self.to_move()], &self.stances[waiter]) {
            _ if self.fork.is_some() => None,
            (_, Stance::Resigns) => Some(Finish::Resigned(waiter)),
            (Stance::WantsDraw, Stance::WantsDraw) => Some(Finish::Agreed),
            _ => None,
        }
    }
}

fn can_be_dealt(moves: &[u8]) -> bool {
    replay(moves).is_some_and(|game| game.position().outcome().is_none())
}

/// A rematch begins when both have asked for it.
fn round_and_deal<'a>(host: &'a Statement, guest: Option<&Statement>) -> Option<(u16, &'a [u8])> {
    let reach = |it: &Statement| it.round.checked_add(it.rematch().is_some().into());
    let round = reach(host)?.min(guest.map_or(Some(0), reach)?);
    if host.round > round || guest.is_some_and(|it| it.round > round) {
        return None;
    }
    let deal =
        if host.round < round { host.rematch() } else { host.moves.get(..host.dealt.into()) };
    Some((round, deal?))
}

/// One version may go beyond the other only by its signer's own move.
fn agree(versions: ByPlayer<Game>) -> Option<(Game, Option<ByPlayer<Game>>)> {
    let ByPlayer { x, o } = &versions;
    let shared = x.moves().iter().zip(o.moves()).take_while(|(a, b)| a == b).count();
    let mover = x.positions()[shared].turn();
    match [mover, mover.opponent()].map(|side| versions[side].moves().len() - shared) {
        [0 | 1, 0] => Some((versions[mover].clone(), None)),
        [0, _] | [_, 0] => None,
        _ => {
            let mut game = x.clone();
            game.truncate(shared);
            Some((game, Some(versions)))
        }
    }
}

fn finish(game: &Game, stances: &ByPlayer<Stance>) -> Option<Finish> {
    use Finish::{Agreed, OnTheBoard, Resigned};
    use Stance::{Finished, Resigns, WantsDraw};
    let mover = game.position().turn();
    match (&stances[mover], &stances[mover.opponent()]) {
        _ if game.position().outcome().is_some() => Some(OnTheBoard),
        (Resigns, _) => Some(Resigned(mover)),
        (&Finished { how, .. }, waiter) => {
            let has_consent = match (how, waiter) {
                (OnTheBoard, _) => false,
                (_, Resigns) | (Agreed, WantsDraw) => true,
                _ if how == Resigned(mover) => true,
                _ => matches!(waiter, Finished { how: theirs, .. } if *theirs == how),
            };
            has_consent.then_some(how)
        }
        _ => None,
    }
}
