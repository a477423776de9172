//! A match by link on the screen. It is the current person's, and is saved as it changes.

use serde::Serialize;
use sttt_rules::{IllegalMove, Position};
use ts_rs::TS;

use super::players::record;
use super::playing::MatchView;
use super::reviewing::Reviewing;
use super::{Context, Go, Screen};
use crate::action::Action;
use crate::cue::{self, Cue};
use crate::household::Household;
use crate::household::person::Reward;
use crate::id::{MatchId, PersonId};
use crate::line::LineView;
use crate::matches::Match;
use crate::matches::by_link::{Incoming, LinkMatch, Stage};
use crate::matches::ending::Ending;
use crate::move_tree::MoveTree;
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) struct Corresponding {
    id: MatchId,
    /// The link that opened it, until the player does something.
    arrived: Option<Arrived>,
    rewards: Vec<(PersonId, Reward)>,
}

#[derive(Debug)]
pub(super) struct Arrived {
    pub(super) link: Incoming,
    pub(super) arrival: Arrival,
    /// How many of the last moves it brought.
    pub(super) moves: usize,
}

/// What a link was to this device.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) enum Arrival {
    /// The person sits on the side that did not send it, unless they send `claimLink`.
    New,
    Rematch,
    /// It brought moves, or an ending.
    Newer,
    Same,
    Older,
    /// It was sent from this side.
    Own,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct LinkView {
    #[serde(flatten)]
    shown: MatchView,
    id: MatchId,
    stage: Stage,
    /// What follows `#m=` in the link that `send` commits to.
    payload: String,
    arrival: Option<Arrival>,
    /// The moves that the link brought, to be played out.
    fresh: Option<LineView>,
}

impl From<Corresponding> for Screen {
    fn from(corresponding: Corresponding) -> Self {
        Self::Link(Box::new(corresponding))
    }
}

impl Corresponding {
    pub(crate) fn of(id: MatchId) -> Self {
        Self { id, arrived: None, rewards: Vec::new() }
    }

    pub(super) fn opened_by(self, arrived: Arrived) -> Self {
        Self { arrived: Some(arrived), ..self }
    }

    /// Adds a match to the current person's.
    pub(crate) fn begin(link: LinkMatch, cx: &mut Context) -> Result<Self, Refusal> {
        let id = link.current.id;
        cx.household.me_mut().add_link(link).map(|()| Self::of(id))
    }

    pub(super) fn position(&self, household: &Household) -> Option<Position> {
        Some(*household.me().link(self.id)?.showing().position())
    }

    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Go, Refusal> {
        let mut link = cx.household.me().link(self.id).ok_or(Refusal::NotAvailable)?.clone();
        match (action, link.current.is_over()) {
            (&Action::Export { format }, _) => {
                cx.export(&record(&link.current, cx.household), format);
                return Ok(Go::Stay);
            }
            (Action::Review, true) => {
                return Ok(Go::Deeper(Reviewing::of_match(link.current, cx.household).into()));
            }
            (Action::Analyse, true) => return Ok(cx.analyse(MoveTree::of(link.current.game))),
            (Action::PlayAgain { .. }, true) => return Ok(Go::Across(rematch(&link, cx)?.into())),
            (Action::ClaimLink, false) => return self.claim(cx),
            (Action::Play { .. }, true) => return Err(IllegalMove::GameOver.into()),
            (&Action::Play { mv, .. }, false) if link.stage() == Stage::YourMove => {
                cue::play(&mut link.showing(), mv, cx.cues)?;
                link.draft = Some(mv);
            }
            (Action::Play { .. }, false) => return Err(Refusal::NotYourTurn),
            (Action::Undo, _) => {
                link.draft.take().ok_or(Refusal::NothingToUndo)?;
                cx.cues.push(Cue::Undone);
            }
            (Action::Send, _) => {
                let (game, ending) = (link.showing(), link.current.ending);
                link.current.ending = ending.or(Ending::on_the_board(game.position()));
                (link.current.game, link.draft, link.is_unsent) = (game, None, false);
            }
            (Action::Resign, false) => {
                link.current.ending = Some(Ending::resigned(link.side()));
                (link.draft, link.is_unsent) = (None, true);
            }
            _ => return Err(Refusal::NotAvailable),
        }
        self.arrived = None;
        self.keep(link, cx);
        Ok(Go::Stay)
    }

    /// Counts the match, if this is the version that ends it.
    pub(super) fn keep(&mut self, mut link: LinkMatch, cx: &mut Context) {
        let was_open = cx.household.me().link(self.id).is_some_and(|it| !it.current.is_over());
        if let Some(ending) = link.current.ending.filter(|_| was_open) {
            self.rewards = cx.household.finish(&link.current, cx.now);
            cx.cues.push(Cue::of_ending(ending.outcome, &link.current.seats));
        }
        link.current.touched_at = cx.now.timestamp;
        cx.household.me_mut().keep_link(link);
    }

    /// The new link was the person's own, from another device: they change sides.
    fn claim(&self, cx: &mut Context) -> Result<Go, Refusal> {
        let arrived = self.arrived.as_ref().filter(|it| it.arrival == Arrival::New);
        let link = arrived.ok_or(Refusal::NotAvailable)?.link.clone();
        let own = link.seating(cx.household.current, link.to_play.sender, cx.now.timestamp);
        cx.household.me_mut().remove_link(self.id);
        let arrived = Arrived { link, arrival: Arrival::Own, moves: 0 };
        Ok(Go::Across(Self::begin(own, cx)?.opened_by(arrived).into()))
    }

    /// `None` if the match has been removed.
    pub(super) fn view(&self, household: &Household) -> Option<LinkView> {
        let link = household.me().link(self.id)?;
        let game = &link.current.game;
        let known =
            game.moves().len().saturating_sub(self.arrived.as_ref().map_or(0, |it| it.moves));
        let shown = Match { game: link.showing(), ..link.current.clone() };
        Some(LinkView {
            shown: MatchView::by_link(shown, &self.rewards, household),
            id: self.id,
            stage: link.stage(),
            payload: link.link(&household.me().name).payload(),
            arrival: self.arrived.as_ref().map(|it| it.arrival),
            fresh: LineView::of(&game.positions()[known], &game.moves()[known..]),
        })
    }
}

/// The one that has been begun already, or else a new one with the sides swapped.
fn rematch(ended: &LinkMatch, cx: &mut Context) -> Result<Corresponding, Refusal> {
    let (me, previous) = (cx.household.me(), Some(MatchId(ended.id_of_links())));
    if let Some(begun) = me.links.iter().find(|link| link.previous == previous) {
        return Ok(Corresponding::of(begun.current.id));
    }
    let (person, side) = (me.id, ended.side().opponent());
    // One that was begun and then removed may have been counted under the usual id.
    let id = if ended.has_rematch { cx.fresh_id().0 } else { ended.id_of_rematch() };
    let next = LinkMatch::new(id, person, side, ended.friend(), cx.now.timestamp);
    Corresponding::begin(LinkMatch { previous, ..next }, cx)
}
