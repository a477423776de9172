//! What becomes of a link to play, and the questions that one can raise.

use serde::{Deserialize, Serialize};
use sttt_rules::Player;
use sttt_rules::notation::ReadError;
use ts_rs::TS;

use super::link::{Arrived, LinkNews, LinkScreen};
use super::players::VersionView;
use super::review::ReviewScreen;
use super::{Context, Go, Screen, Task};
use crate::cue::Cue;
use crate::fact::What;
use crate::household::Household;
use crate::id::{MatchId, PlayerId};
use crate::matches::ending::Ending;
use crate::matches::link::{Incoming, LinkMatch, Version, own_id};
use crate::name::Name;
use crate::refusal::Refusal;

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
    let (household, sender) = (&*cx.household, link.to_play.sender);
    let [theirs, ours] = [sender, sender.opponent()].map(|side| own_id(link.to_play.id, side));
    let [sent, received] = [theirs, ours].map(|id| household.links.get(id.0).cloned());
    let has_ended = |id| household.totals().ended_links.contains(&id);
    let may_be_ours = link
        .sender_id()
        .is_none_or(|id| household.totals().person(household.totals().resolve(id)).is_some());
    match (received, sent) {
        (Some(kept), _) => Ok(open_kept(link, kept, cx)),
        // It may be meant for the person who is playing now.
        (None, Some(kept))
            if kept.owner() != household.device.current
                && !kept.current.is_over()
                && link.ending().is_none()
                && !has_ended(ours) =>
        {
            Ok(ask(link, ArrivalQuestion::Who, None))
        }
        (None, Some(kept)) => Ok(open_kept(link, kept, cx)),
        _ if has_ended(ours) || (has_ended(theirs) && may_be_ours) => {
            Ok(Go::Later(Task::ReviewLink(link.into())))
        }
        _ if link.ending().is_some() => {
            if link.ending() != Some(Ending::resigned(sender.opponent())) {
                cx.household.record(What::LinkEnded { id: ours });
            }
            cx.cues.push(Cue::LinkIsOver);
            Ok(Go::Afresh(ReviewScreen::of_record(link.record).into()))
        }
        _ => invite(link, cx),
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
        Version::Newer if !cx.household.is_from_friend(&link, &kept) => {
            return ask(link, ArrivalQuestion::Stranger, Some(id));
        }
        Version::Newer => return take(link, kept, cx),
        _ if link.to_play.sender == kept.side() => LinkNews::Own,
        Version::Same => LinkNews::Same,
        Version::Older => LinkNews::Older,
    };
    let has_switched = switch_to(kept.owner(), cx);
    Go::Afresh(LinkScreen::of(id).opened_by(Arrived { link, news, moves: 0, has_switched }).into())
}

/// Says whether that was a change.
fn switch_to(person: PlayerId, cx: &mut Context) -> bool {
    std::mem::replace(&mut cx.household.device.current, person) != person
}

/// Puts the link's version in place of the one that is kept.
fn take(link: Incoming, kept: LinkMatch, cx: &mut Context) -> Go {
    let moves = link.record.game.moves().len() - link.shared_moves(&kept.current.game);
    let has_switched = switch_to(kept.owner(), cx);
    let screen = LinkScreen::begin(cx.household.accept(&link, kept), cx);
    Go::Afresh(
        screen.opened_by(Arrived { link, news: LinkNews::Newer, moves, has_switched }).into(),
    )
}

fn invite(link: Incoming, cx: &mut Context) -> Result<Go, Refusal> {
    let rematched = cx.household.match_before(&link).map(LinkMatch::owner);
    match (rematched, &cx.household.totals().people[..]) {
        (Some(person), _) => join(link, person, cx),
        (None, [only]) => join(link, only.id, cx),
        _ => Ok(ask(link, ArrivalQuestion::Who, None)),
    }
}

fn join(link: Incoming, person: PlayerId, cx: &mut Context) -> Result<Go, Refusal> {
    let sent = cx.household.links.get(own_id(link.to_play.id, link.to_play.sender).0).cloned();
    if let Some(kept) = sent.clone().filter(|kept| kept.owner() == person) {
        return Ok(open_kept(link, kept, cx));
    }
    cx.household.totals().person(person).ok_or(Refusal::NotAvailable)?;
    cx.household.require_room_for_link(person)?;
    let is_own = sent.is_none()
        && link.sender_id().map(|id| cx.household.totals().resolve(id)) == Some(person);
    let is_rematch = cx.household.match_before(&link).is_some();
    let (joined, news, moves) = match is_own {
        true => (cx.household.join_as_sender(&link, person, cx.now), LinkNews::Own, 0),
        false if is_rematch => {
            (cx.household.join_as_receiver(&link, person, cx.now), LinkNews::Rematch, 1)
        }
        false => (cx.household.join_as_receiver(&link, person, cx.now), LinkNews::New, 1),
    };
    let has_switched = switch_to(person, cx);
    Ok(Go::Afresh(
        LinkScreen::begin(joined, cx).opened_by(Arrived { link, news, moves, has_switched }).into(),
    ))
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
                kept if !arrived => {
                    switch_to(kept.owner(), cx);
                    Go::Across(LinkScreen::of(kept.current.id).into())
                }
                // A result that has been counted stands, so the other version is only looked at.
                kept if kept.current.is_over() => {
                    Go::Across(ReviewScreen::of_record(link.record).into())
                }
                kept => take(link, kept, cx),
            }),
        }
    }

    pub(super) fn view(&self, household: &Household) -> ArrivalView {
        let (Self { link, question, .. }, kept) = (self, self.kept(household));
        let (game, sender) = (&link.record.game, link.name(link.to_play.sender));
        ArrivalView {
            question: *question,
            friend: kept
                .map_or_else(|| sender.clone(), |it| household.totals().name_of(it.friend())),
            sender,
            owner: kept.map(LinkMatch::owner),
            side: kept.map_or(link.to_play.sender.opponent(), LinkMatch::side),
            arrived: VersionView::of(game, link.ending(), kept.map(|it| &it.current.game)),
            kept: kept.map(|it| VersionView::of(&it.current.game, it.current.ending, Some(game))),
        }
    }
}
