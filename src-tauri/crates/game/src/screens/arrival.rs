//! What becomes of a link to play, and the questions that one can raise.

use serde::{Deserialize, Serialize};
use sttt_rules::Player;
use sttt_rules::notation::ReadError;
use ts_rs::TS;

use super::link::{Arrived, LinkNews, LinkScreen};
use super::review::ReviewScreen;
use super::{Context, Go, Lookup, Screen};
use crate::cue::Cue;
use crate::household::Household;
use crate::id::{MatchId, PlayerId};
use crate::matches::link::{Incoming, LinkMatch, Version};
use crate::name::Name;
use crate::refusal::Refusal;
use crate::view::version::VersionView;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum ArrivalAction {
    /// Say who is playing.
    JoinAs { id: PlayerId },
    /// Go on with the version that has arrived, or with the one that is kept.
    Choose { arrived: bool },
}

/// A link that waits for an answer. Leaving it changes nothing.
#[derive(Debug)]
pub(crate) struct ArrivalScreen {
    link: Incoming,
    question: ArrivalQuestion,
    /// The match that it would change, unless the question is who is playing.
    kept: Option<MatchId>,
}

/// All but the first are answered with `choose`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum ArrivalQuestion {
    Who,
    /// Its moves differ from those that are kept.
    Forked,
    /// It moves for the side that is played here, or ends the match for it.
    ActsForYou,
    /// It does not come from the friend who has been playing.
    Stranger,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct ArrivalView {
    question: ArrivalQuestion,
    /// What the link's sender calls themselves. This and the other names may be empty.
    sender: Name,
    friend: Name,
    /// The person here whose match it is, if it is somebody's yet.
    owner: Option<PlayerId>,
    /// The mark of whoever plays here.
    side: Player,
    arrived: VersionView,
    kept: Option<VersionView>,
}

pub(super) fn receive(link: Incoming, cx: &mut Context) -> Result<Go, Refusal> {
    if link.ending().is_some_and(|ending| !ending.fits(link.record.game.position())) {
        return Err(ReadError::DamagedLink.into());
    }
    let household = &*cx.household;
    if let Some(kept) = household.links.get(link.id_as_received().0) {
        return Ok(open_kept(link, kept.clone(), cx));
    }
    if let Some(sent) = household.links.get(link.id_as_sent().0) {
        // One person here has sent it, perhaps to the one who is opening it.
        let is_an_invitation = sent.owner() != household.device.current
            && !sent.current.is_over()
            && link.ending().is_none()
            && !household.has_ended(&link);
        return Ok(if is_an_invitation {
            ask(link, ArrivalQuestion::Who, None)
        } else {
            open_kept(link, sent.clone(), cx)
        });
    }
    if household.has_ended(&link) {
        return Ok(Go::Later(Lookup::ReviewLink(link.into())));
    }
    if link.ending().is_some() {
        cx.household.note_ending(&link);
        cx.cues.push(Cue::LinkIsOver);
        return Ok(Go::Afresh(ReviewScreen::of_record(link.record).into()));
    }
    if let Some(previous) = link.id_of_previous().and_then(|id| household.links.get(id.0)) {
        let rematch = previous.rematch(link.to_play.id, cx.now);
        // From anyone but the friend it is only an invitation, and replaces no rematch.
        if !household.is_from_friend(&link, &rematch) {
            return Ok(ask(link, ArrivalQuestion::Who, None));
        }
        return begin(link, rematch, LinkNews::Rematch, cx);
    }
    match &household.totals().people[..] {
        [only] => join(link, only.id, cx),
        _ => Ok(ask(link, ArrivalQuestion::Who, None)),
    }
}

fn ask(link: Incoming, question: ArrivalQuestion, kept: Option<MatchId>) -> Go {
    Go::Afresh(Screen::Arrival(Box::new(ArrivalScreen { link, question, kept })))
}

fn open_kept(link: Incoming, kept: LinkMatch, cx: &mut Context) -> Go {
    let id = kept.current.id;
    let news = match link.compare(&kept.current) {
        Version::Forked => return ask(link, ArrivalQuestion::Forked, Some(id)),
        Version::Newer if link.acts_for(&kept) => {
            return ask(link, ArrivalQuestion::ActsForYou, Some(id));
        }
        // Only a signature shows who a move in a live match is from.
        Version::Newer if kept.live.is_some() || !cx.household.is_from_friend(&link, &kept) => {
            return ask(link, ArrivalQuestion::Stranger, Some(id));
        }
        Version::Newer => return update(link, kept, cx),
        _ if link.to_play.sender == kept.side() => LinkNews::Own,
        Version::Same => LinkNews::Same,
        Version::Older => LinkNews::Older,
    };
    LinkScreen::of(id).show(Some(Arrived { link, news, moves: 0 }), cx)
}

/// Puts the link's version in place of the one that is kept.
fn update(link: Incoming, kept: LinkMatch, cx: &mut Context) -> Go {
    let moves = link.record.game.moves().len() - link.shared_moves(&kept.current.game);
    let screen = LinkScreen::begin(cx.household.accept(&link, kept), cx);
    screen.show(Some(Arrived { link, news: LinkNews::Newer, moves }), cx)
}

/// Seats `person` opposite the link's sender, unless they are its sender.
fn join(link: Incoming, person: PlayerId, cx: &mut Context) -> Result<Go, Refusal> {
    cx.household.known(person)?;
    match cx.household.links.get(link.id_as_sent().0) {
        Some(sent) if sent.owner() == person => Ok(open_kept(link, sent.clone(), cx)),
        None if cx.household.signer_of(&link) == Some(person) => {
            cx.household.require_room_for_link(person)?;
            let screen = LinkScreen::begin(cx.household.join_as_sender(&link, person, cx.now), cx);
            Ok(screen.show(Some(Arrived { link, news: LinkNews::Own, moves: 0 }), cx))
        }
        _ => {
            let side = link.to_play.sender.opponent();
            let blank = link.blank_match([person, PlayerId::NOBODY], side, cx.now);
            begin(link, blank, LinkNews::New, cx)
        }
    }
}

/// Keeps a match that is new here, with the link's moves.
fn begin(
    link: Incoming,
    blank: LinkMatch,
    news: LinkNews,
    cx: &mut Context,
) -> Result<Go, Refusal> {
    cx.household.require_room_for_link(blank.owner())?;
    let screen = LinkScreen::begin(cx.household.accept(&link, blank), cx);
    Ok(screen.show(Some(Arrived { link, news, moves: 1 }), cx))
}

impl ArrivalScreen {
    fn kept<'a>(&self, household: &'a Household) -> Option<&'a LinkMatch> {
        household.links.get(self.kept?.0)
    }

    pub(super) fn is_valid(&self, household: &Household) -> bool {
        self.kept.is_none() || self.kept(household).is_some()
    }

    pub(super) fn act(&self, action: ArrivalAction, cx: &mut Context) -> Result<Go, Refusal> {
        let (link, kept) = (self.link.clone(), self.kept(cx.household).cloned());
        match action {
            ArrivalAction::JoinAs { id } if kept.is_none() => join(link, id, cx),
            ArrivalAction::JoinAs { .. } => Err(Refusal::NotAvailable),
            ArrivalAction::Choose { arrived } => Ok(match kept.ok_or(Refusal::NotAvailable)? {
                kept if !arrived => LinkScreen::of(kept.current.id).show(None, cx),
                // A result that has been counted stands, so the other version is only looked at.
                kept if kept.current.is_over() => {
                    Go::Across(ReviewScreen::of_record(link.record).into())
                }
                kept => update(link, kept, cx),
            }),
        }
    }

    pub(super) fn view(&self, household: &Household) -> ArrivalView {
        let (Self { link, question, .. }, kept) = (self, self.kept(household));
        let (game, friend) = (&link.record.game, kept.map(LinkMatch::friend));
        ArrivalView {
            question: *question,
            sender: link.senders_name(),
            friend: friend.map_or_else(|| link.senders_name(), |id| household.totals().name_of(id)),
            owner: kept.map(LinkMatch::owner),
            side: kept.map_or(link.to_play.sender.opponent(), LinkMatch::side),
            arrived: VersionView::of(game, link.ending(), kept.map(|it| &it.current.game)),
            kept: kept.map(|it| VersionView::of(&it.current.game, it.current.ending, Some(game))),
        }
    }
}
