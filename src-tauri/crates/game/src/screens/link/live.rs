//! What a live match adds to the screen of a match by link.

use serde::{Deserialize, Serialize};
use sttt_live::{Entropy, Identity, Table, Wish};
use sttt_rules::{Game, Player, deal};
use ts_rs::TS;

use super::LinkScreen;
use crate::cue;
use crate::household::Household;
use crate::id::{MatchId, PlayerId};
use crate::matches::link::{LinkMatch, LinkStage};
use crate::matches::live::{Live, LivePhase};
use crate::now::{DAY, Now};
use crate::refusal::Refusal;
use crate::screens::{Context, Go};
use crate::view::version::VersionView;

/// How long ntfy keeps a message, in seconds.
const RELAYS_MEMORY: i64 = DAY / 2;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum LiveAction {
    /// Offer a draw, or accept one.
    Draw,
    /// End a fork, by going on with the friend's version.
    TakeTheirs,
    /// Bring a restored match online.
    GoOn,
    Resign,
    /// Ask for one, or accept one.
    Rematch,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LiveView {
    phase: LivePhase,
    /// Whether the relay has taken all that has been done here.
    is_sent: bool,
    /// What each side has asked for, and has yet to get.
    own_wish: Option<Wish>,
    friends_wish: Option<Wish>,
    /// Whether the friend has been silent for so long that the relay may have forgotten it.
    is_overdue: bool,
    /// While it is forked: the version here, and the friend's.
    versions: Option<[VersionView; 2]>,
}

impl LiveView {
    pub(super) fn of(live: &Live, link: &LinkMatch, now: Now) -> Self {
        let (own, fork) = (live.table.side(), live.table.standing().fork);
        Self {
            phase: live.phase(),
            is_sent: live.table.is_sent(),
            own_wish: live.own_wish(),
            friends_wish: live.friends_wish(),
            is_overdue: link.stage() == LinkStage::Waiting
                && now.timestamp - link.current.touched_at >= RELAYS_MEMORY,
            versions: fork.map(|games| {
                [own, own.opponent()]
                    .map(|side| VersionView::of(&games[side], None, Some(&games[side.opponent()])))
            }),
        }
    }
}

pub(in crate::screens) fn identity(person: PlayerId, household: &Household) -> Identity {
    Identity { id: person.0, name: household.totals().name_of(person).given().unwrap_or_default() }
}

/// What a player would notice. An acknowledgement changes none of it.
fn gist(table: &Table) -> impl PartialEq + use<> {
    let (standing, wishes) = (table.standing(), Player::ALL.map(|side| table.wish(side)));
    (standing.round, standing.game, standing.finish, standing.fork, table.has_free_seat(), wishes)
}

impl LinkScreen {
    /// Invites the second of `players`.
    pub(in crate::screens) fn host(
        entropy: &Entropy,
        players: [PlayerId; 2],
        side: Player,
        is_quick: bool,
        cx: &mut Context,
    ) -> Self {
        let deal = if is_quick { deal::pick(cx.household.chance()) } else { Game::default() };
        let table = Table::host(entropy, side, &deal, identity(players[0], cx.household));
        Self::sit_at(table, players, cx)
    }

    /// Keeps a table that is new here, for the first of `players`.
    pub(in crate::screens) fn sit_at(
        table: Table,
        players: [PlayerId; 2],
        cx: &mut Context,
    ) -> Self {
        let (id, live) = (table.id_of(table.standing().round), Live::from(table));
        let blank = LinkMatch::new(id, players, live.table.side(), cx.now.timestamp);
        let blank = LinkMatch { is_unsent: live.phase() == LivePhase::Inviting, ..blank };
        Self::begin(cx.household.in_step(blank, live, cx.now), cx)
    }

    pub(crate) fn id(&self) -> MatchId {
        self.id
    }

    /// Takes its match's table, as a message has left it.
    pub(crate) fn hear(&mut self, table: Table, cx: &mut Context) {
        let Some(link) = cx.household.links.get(self.id.0).cloned() else { return };
        let Some(before) = link.live.clone() else { return };
        if gist(&table) == gist(&before.table) {
            return cx
                .household
                .links
                .put(LinkMatch { live: Some(Live { table, ..before }), ..link });
        }
        let [was, is] = [&before.table, &table].map(Table::standing);
        if is.round == was.round && is.game.moves().len() > was.game.moves().len() {
            cue::tell_last_move(&is.game, cx.cues);
        }
        self.follow(link, Live { table, has_news: true, ..before }, cx);
    }

    /// For a match that is not on the screen, and so makes no sound.
    pub(crate) fn hear_unseen(id: MatchId, table: Table, cx: &mut Context) {
        let mut quiet = Context { household: cx.household, cues: &mut Vec::new(), now: cx.now };
        Self::of(id).hear(table, &mut quiet);
    }

    pub(super) fn follow(&mut self, link: LinkMatch, live: Live, cx: &mut Context) {
        let link = cx.household.in_step(link, live, cx.now);
        if link.current.id == self.id {
            self.keep(link, cx);
        } else {
            *self = Self::begin(link, cx);
        }
    }

    pub(super) fn act_live(
        &mut self,
        link: LinkMatch,
        action: LiveAction,
        cx: &mut Context,
    ) -> Result<Go, Refusal> {
        let mut live = link.live.clone().ok_or(Refusal::NotAvailable)?;
        let done = match action {
            LiveAction::GoOn => std::mem::take(&mut live.is_restored).then_some(()),
            _ if live.is_restored => None,
            LiveAction::Rematch => {
                cx.household.require_room_for_link(link.owner())?;
                live.table.ask_rematch(&link.rematch(link.id_of_rematch(), cx.now).current.game)
            }
            _ if link.current.is_over() => None,
            LiveAction::Draw => live.table.offer_draw(),
            LiveAction::TakeTheirs => live.table.take_their_version(),
            LiveAction::Resign => live.table.resign(),
        };
        done.ok_or(Refusal::NotAvailable)?;
        self.follow(link, live, cx);
        Ok(Go::Stay)
    }
}
