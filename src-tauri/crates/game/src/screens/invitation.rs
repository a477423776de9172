//! What becomes of a live link. A new one waits here, and nothing connects until Join is pressed.

use serde::{Deserialize, Serialize};
use sttt_live::{Entropy, Table};
use sttt_rules::Player;
use ts_rs::TS;

use super::link::LinkScreen;
use super::link::live::identity;
use super::{Context, Go, Screen, arrival};
use crate::household::Household;
use crate::id::PlayerId;
use crate::matches::link::Incoming;
use crate::name::Name;
use crate::refusal::Refusal;
use crate::view::version::VersionView;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum InvitationAction {
    /// Ask for the seat for this person, or else watch.
    Join { id: PlayerId, entropy: Entropy },
}

#[derive(Debug)]
pub(crate) struct InvitationScreen(Table);

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct InvitationView {
    /// It may be empty.
    host: Name,
    /// The mark of whoever joins.
    side: Player,
    has_free_seat: bool,
    is_quick: bool,
    shown: VersionView,
}

pub(super) fn receive(link: Table, cx: &mut Context) -> Result<Go, Refusal> {
    let (topic, me) = (link.topic(), cx.household.device.current);
    let kept = cx.household.live_matches().filter(|(_, live)| live.table.topic() == topic);
    let kept: Vec<_> =
        kept.map(|(it, live)| (it.current.id, it.owner(), live.table.clone())).collect();
    let Some((id, owner, table)) = kept.iter().max_by_key(|(_, owner, _)| *owner == me).cloned()
    else {
        return receive_new(link, cx);
    };
    // One person here may have invited another.
    if owner != me && table.has_free_seat() && table.side() != link.side() && kept.len() == 1 {
        return Ok(ask(Table::of_link(&table.link())?));
    }
    let (mut screen, mut heard) = (LinkScreen::of(id), table);
    heard.take_link(&link);
    screen.hear(heard, cx);
    Ok(screen.show(None, cx))
}

/// A match whose keys have gone is now an ordinary match by link.
fn receive_new(link: Table, cx: &mut Context) -> Result<Go, Refusal> {
    let is_known = |it: &Incoming| {
        let id = it.id_as_received();
        cx.household.links.get(id.0).is_some() || cx.household.totals().ended_links.contains(&id)
    };
    match Player::ALL.map(|side| Incoming::of_table(&link, side)).into_iter().find(is_known) {
        Some(known) => arrival::receive(known, cx),
        None => Ok(ask(link)),
    }
}

fn ask(link: Table) -> Go {
    Go::Afresh(Screen::Invitation(Box::new(InvitationScreen(link))))
}

impl InvitationScreen {
    pub(super) fn act(&self, action: InvitationAction, cx: &mut Context) -> Result<Go, Refusal> {
        let InvitationAction::Join { id, entropy } = action;
        cx.household.known(id)?;
        if let Some(own) = self.kept_by(id, cx.household) {
            return Ok(own.show(None, cx));
        }
        cx.household.require_room_for_link(id)?;
        let table = self.0.clone().join(&entropy, identity(id, cx.household));
        Ok(LinkScreen::sit_at(table, [id, PlayerId::NOBODY], cx).show(None, cx))
    }

    fn kept_by(&self, person: PlayerId, household: &Household) -> Option<LinkScreen> {
        let mut theirs = household.live_matches().filter(|(link, _)| link.owner() == person);
        let (link, _) = theirs.find(|(_, live)| live.table.topic() == self.0.topic())?;
        Some(LinkScreen::of(link.current.id))
    }

    pub(super) fn view(&self) -> InvitationView {
        let link = Incoming::of_table(&self.0, self.0.side().opponent());
        InvitationView {
            host: link.senders_name(),
            side: self.0.side(),
            has_free_seat: self.0.has_free_seat(),
            is_quick: link.record.dealt > 0,
            shown: VersionView::of(&link.record.game, link.ending(), None),
        }
    }
}
