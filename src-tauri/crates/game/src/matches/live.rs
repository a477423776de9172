//! A live match is a match by link whose moves come from a table, in place of links.

use serde::{Deserialize, Serialize};
use sttt_live::{Finish, Role, Standing, Table, Wish};
use sttt_rules::notation::{MatchLink, Record, ToPlay};
use sttt_rules::{ByPlayer, Player};
use ts_rs::TS;

use super::Match;
use super::ending::{Cause, Ending};
use super::link::{Incoming, LinkMatch};
use crate::now::Now;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Live {
    pub(crate) table: Table,
    /// It came in a backup, and stays offline until its player chooses to go on here.
    pub(crate) is_restored: bool,
    /// Whether the friend has done something since it was last on the screen.
    pub(crate) has_news: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum LivePhase {
    Restored,
    Watching,
    /// Nobody has joined yet.
    Inviting,
    /// The inviter's device has yet to give the seat.
    Joining,
    /// The two ends have different moves.
    Forked,
    Playing,
}

impl From<Table> for Live {
    fn from(table: Table) -> Self {
        Self { table, is_restored: false, has_news: false }
    }
}

impl Live {
    pub(crate) fn phase(&self) -> LivePhase {
        match self.table.role() {
            _ if self.is_restored => LivePhase::Restored,
            Role::Watcher => LivePhase::Watching,
            Role::Asking => LivePhase::Joining,
            _ if self.table.has_free_seat() => LivePhase::Inviting,
            _ if self.table.standing().fork.is_some() => LivePhase::Forked,
            _ => LivePhase::Playing,
        }
    }

    pub(crate) fn can_move(&self) -> bool {
        !self.is_restored && self.table.can_move()
    }

    pub(crate) fn is_watching(&self) -> bool {
        self.table.role() == Role::Watcher
    }

    pub(crate) fn own_wish(&self) -> Option<Wish> {
        self.table.wish(self.table.side())
    }

    pub(crate) fn friends_wish(&self) -> Option<Wish> {
        self.table.wish(self.table.side().opponent())
    }

    /// The link that invites a friend, and that carries the latest message by hand.
    pub(crate) fn link(&self) -> MatchLink {
        // The message has the names already.
        let mut record = record_of(&self.table);
        record.names = ByPlayer::default();
        MatchLink { record, to_play: None, live: Some(self.table.link()) }
    }

    /// Signs again whatever this side did to end the match, if a crash kept that from being saved.
    pub(crate) fn catch_up_with(&mut self, ended: &Match) {
        let (table, made) = (&mut self.table, ended.game.moves());
        if let Some(&mv) = made.get(table.standing().game.moves().len()) {
            table.play(mv);
        }
        match ended.ending {
            Some(ending) if ending == Ending::resigned(table.side()) => table.resign(),
            Some(Ending { cause: Cause::Agreement | Cause::NoLineLeft, .. }) => table.offer_draw(),
            _ => None,
        };
    }
}

/// A table's latest match.
pub(crate) fn record_of(table: &Table) -> Record {
    let Standing { game, dealt, finish, .. } = table.standing();
    let mut record = Record::new(game);
    record.dealt = dealt;
    record.names =
        ByPlayer::from_fn(|side| Some(table.player(side)?.name).filter(|it| !it.is_empty()));
    match finish {
        Some(Finish::Resigned(side)) => Ending::resigned(side).write_to(&mut record),
        Some(Finish::Agreed) => Ending::agreed(record.game.position()).write_to(&mut record),
        Some(Finish::OnTheBoard) | None => {}
    }
    record
}

impl Incoming {
    /// A table's latest match, as a link from `sender` would have it.
    pub(crate) fn of_table(table: &Table, sender: Player) -> Self {
        let (id, sender_id) = (table.id_of(table.standing().round), table.player(sender));
        let to_play = ToPlay { id, previous: None, sender, sender_id: sender_id.map(|it| it.id) };
        Self { record: record_of(table), to_play }
    }
}

impl LinkMatch {
    pub(crate) fn watched(&self) -> Option<&Table> {
        self.live.as_ref().filter(|it| it.is_watching()).map(|it| &it.table)
    }

    /// This match, or else the rematch that `table` has gone on to.
    pub(crate) fn at(self, table: &Table, now: Now) -> Self {
        let id = table.id_of(table.standing().round);
        if id == self.id_of_links() {
            return self;
        }
        let next = self.rematch(id, now);
        // A restored match may be several rematches behind.
        if next.side() == table.side() {
            next
        } else {
            Self { previous: next.previous, ..next.rematch(id, now) }
        }
    }
}
