//! The other end of live matches, with no device of its own.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::IndexedRandom;
use sttt_live::{Identity, Table};
use sttt_rules::Game;

use crate::matches::live::Live;

/// Their table for each invitation, by its topic.
#[derive(Clone, Default)]
pub(crate) struct LiveFriend(BTreeMap<String, Table>);

impl LiveFriend {
    /// Their table, once they have heard `ours`. They join an invitation that is new to them.
    pub(crate) fn hear(&mut self, ours: &Table) -> &mut Table {
        let heard = Table::of_link(&ours.link()).unwrap();
        let join = || heard.clone().join(&[7; 32], Identity { id: 9, name: "Lea".into() });
        let theirs = self.0.entry(ours.topic()).or_insert_with(join);
        theirs.take_link(&heard);
        theirs
    }

    /// Likewise, and then they move, resign, offer a draw or ask for a rematch, if they may.
    pub(crate) fn answer(&mut self, ours: &Table, random: &mut impl Rng) -> &Table {
        let theirs = self.hear(ours);
        let legal = theirs.standing().game.position().legal_moves();
        let done = match random.random_range(0..8) {
            0 => theirs.resign(),
            1 => theirs.offer_draw(),
            _ => legal.choose(random).and_then(|&mv| theirs.play(mv)),
        };
        done.or_else(|| theirs.ask_rematch(&Game::default()));
        theirs
    }
}

/// The link that carries a table's latest message by hand.
pub(crate) fn link_to(table: &Table) -> String {
    format!("#m={}", Live::from(table.clone()).link().payload())
}
