//! A match by link on the screen. It is the current person's, and is saved as it changes.

pub(super) mod live;

use serde::{Deserialize, Serialize};
use sttt_rules::notation::Format;
use sttt_rules::{IllegalMove, Move};
use ts_rs::TS;

use self::live::{LiveAction, LiveView};
use super::r#match::MatchView;
use super::players::record;
use super::review::ReviewScreen;
use super::{Context, Go, Screen};
use crate::cue::{self, Cue};
use crate::household::{Household, Reward};
use crate::id::MatchId;
use crate::line::LineView;
use crate::matches::Match;
use crate::matches::ending::Ending;
use crate::matches::link::{Incoming, LinkMatch, LinkStage};
use crate::matches::live::{Live, record_of};
use crate::move_tree::MoveTree;
use crate::now::Now;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum LinkAction {
    /// Take back the move that has yet to be sent.
    Undo,
    /// Its link is being sent, so its move can no longer be taken back.
    Send,
    Resign,
    /// The new link that has just opened was the person's own: put them on its sender's side.
    Claim,
    /// Forget it. If it is over, it stays in History.
    Remove,
    Export {
        format: Format,
    },
    Live {
        action: LiveAction,
    },

    /// These are for once it is over.
    Rematch,
    Review,
    Analyse,
}

#[derive(Debug)]
pub(crate) struct LinkScreen {
    id: MatchId,
    /// The link that opened it, until the player does something.
    arrived: Option<Arrived>,
    /// Likewise: whether opening it made another person the current one.
    has_switched: bool,
    rewards: Vec<Reward>,
}

#[derive(Debug)]
pub(super) struct Arrived {
    pub(super) link: Incoming,
    pub(super) news: LinkNews,
    /// How many of the last moves it brought.
    pub(super) moves: usize,
}

/// What the link that opened a match turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) enum LinkNews {
    /// The person sits on the side that did not send it, unless they send `claim`.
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
    stage: LinkStage,
    /// What follows `#m=` in the link that `send` commits to.
    payload: String,
    news: Option<LinkNews>,
    /// Whether the link has just made its owner the current person.
    switched: bool,
    /// The moves that the link brought, to be played out.
    fresh: Option<LineView>,
    live: Option<LiveView>,
}

impl From<LinkScreen> for Screen {
    fn from(screen: LinkScreen) -> Self {
        Self::Link(Box::new(screen))
    }
}

impl LinkScreen {
    pub(super) fn of(id: MatchId) -> Self {
        Self { id, arrived: None, has_switched: false, rewards: Vec::new() }
    }

    /// Goes to it as its owner, whoever was current.
    pub(super) fn show(self, arrived: Option<Arrived>, cx: &mut Context) -> Go {
        let (Household { links, device, .. }, id) = (&mut *cx.household, self.id);
        let owner = links.get(id.0).map_or(device.current, LinkMatch::owner);
        let has_switched = std::mem::replace(&mut device.current, owner) != owner;
        Go::Afresh(Self { arrived, has_switched, ..self }.into())
    }

    /// Keeps this version of a match, and counts it if it has just ended.
    pub(super) fn begin(link: LinkMatch, cx: &mut Context) -> Self {
        let mut screen = Self::of(link.current.id);
        let is_new = cx.household.links.get(screen.id.0).is_none();
        cx.cues.extend((is_new && link.current.is_quick()).then_some(Cue::Dealt));
        screen.keep(link, cx);
        screen
    }

    fn keep(&mut self, mut link: LinkMatch, cx: &mut Context) {
        let was_open = cx.household.links.get(self.id.0).is_some_and(|it| !it.current.is_over());
        if let Some(ending) = link.current.ending.filter(|_| was_open) {
            self.rewards = cx.household.finish_link(&link, cx.now);
            cx.cues.push(Cue::of_ending(ending.outcome, &link.current.seats));
        }
        link.current.touched_at = cx.now.timestamp;
        (self.arrived, self.has_switched) = (None, false);
        cx.household.keep_link(link);
    }

    pub(super) fn is_valid(&self, household: &Household) -> bool {
        household.my_link(self.id).is_some()
    }

    pub(super) fn link<'a>(&self, household: &'a Household) -> &'a LinkMatch {
        household.my_link(self.id).expect("a screen whose match has gone is left")
    }

    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        let link = self.link(cx.household).clone();
        if link.current.is_over() {
            return Err(IllegalMove::GameOver.into());
        } else if link.stage() != LinkStage::YourMove {
            return Err(Refusal::NotYourTurn);
        }
        cue::play(&mut link.showing(), mv, cx.cues)?;
        if let Some(mut live) = link.live.clone() {
            live.table.play(mv).expect("a legal move, in turn");
            self.follow(link, live, cx);
            return Ok(());
        }
        self.keep(LinkMatch { draft: Some(mv), ..link }, cx);
        Ok(())
    }

    pub(super) fn act(&mut self, action: LinkAction, cx: &mut Context) -> Result<Go, Refusal> {
        let mut link = self.link(cx.household).clone();
        let ended = Some(link.current.clone()).filter(Match::is_over).ok_or(Refusal::NotAvailable);
        let watched = link.watched().map(record_of);
        match action {
            LinkAction::Live { action } => return self.act_live(link, action, cx),
            LinkAction::Resign if link.live.is_some() => {
                return self.act_live(link, LiveAction::Resign, cx);
            }
            LinkAction::Rematch if link.live.is_some() => {
                return self.act_live(link, LiveAction::Rematch, cx);
            }
            LinkAction::Send if link.live.is_some() => link.is_unsent = false,
            LinkAction::Undo => {
                link.draft.take().ok_or(Refusal::NothingToUndo)?;
                cx.cues.push(Cue::Undone);
            }
            LinkAction::Send => {
                let (game, ending) = (link.showing(), link.current.ending);
                link.current.ending = ending.or(Ending::on_the_board(game.position()));
                (link.current.game, link.draft, link.is_unsent) = (game, None, false);
            }
            LinkAction::Resign if ended.is_ok() => return Err(Refusal::NotAvailable),
            LinkAction::Resign => {
                link.current.ending = Some(Ending::resigned(link.side()));
                (link.draft, link.is_unsent) = (None, true);
            }
            LinkAction::Claim => return self.claim(cx),
            LinkAction::Remove => {
                cx.household.links.remove(self.id.0);
                return Ok(Go::Back);
            }
            LinkAction::Export { format } => {
                let played = || record(&link.current, cx.household.totals());
                cx.export(&watched.unwrap_or_else(played), format);
                return Ok(Go::Stay);
            }
            LinkAction::Rematch => {
                return Ok(Go::Across(ended.and_then(|_| rematch(&link, cx))?.into()));
            }
            LinkAction::Review => {
                return Ok(match watched.filter(|it| Ending::of(it).is_some()) {
                    Some(watched) => Go::Deeper(ReviewScreen::of_record(watched).into()),
                    None => Go::Review(ended?.into()),
                });
            }
            LinkAction::Analyse => return Ok(cx.analyse(MoveTree::of(ended?.game))),
        }
        self.keep(link, cx);
        Ok(Go::Stay)
    }

    fn claim(&self, cx: &mut Context) -> Result<Go, Refusal> {
        let arrived = self.arrived.as_ref().filter(|it| it.news == LinkNews::New);
        let link = arrived.ok_or(Refusal::NotAvailable)?.link.clone();
        cx.household.links.remove(self.id.0);
        let own = cx.household.join_as_sender(&link, cx.household.device.current, cx.now);
        let arrived = Arrived { link, news: LinkNews::Own, moves: 0 };
        Ok(Self::begin(own, cx).show(Some(arrived), cx))
    }

    pub(super) fn view(&self, household: &Household, now: Now) -> LinkView {
        let (link, arrived) = (self.link(household), self.arrived.as_ref());
        let game = &link.current.game;
        let known = game.moves().len().saturating_sub(arrived.map_or(0, |it| it.moves));
        let known = known.max(link.current.dealt);
        let (friend, live) = (household.totals().name_of(link.friend()), link.live.as_ref());
        LinkView {
            shown: MatchView::by_link(link, &self.rewards, household),
            id: self.id,
            stage: link.stage(),
            payload: live
                .map_or_else(|| link.link(&household.me().name, &friend), Live::link)
                .payload(),
            news: arrived.map(|it| it.news),
            switched: self.has_switched,
            fresh: LineView::of(&game.positions()[known], &game.moves()[known..]),
            live: live.map(|live| LiveView::of(live, link, now)),
        }
    }
}

/// The one that has been begun already, or else a new one with the sides swapped.
fn rematch(ended: &LinkMatch, cx: &mut Context) -> Result<LinkScreen, Refusal> {
    let me = ended.owner();
    if let Some(begun) = cx.household.links_of(me).into_iter().find(|it| it.is_rematch_of(ended)) {
        return Ok(LinkScreen::of(begun.current.id));
    }
    cx.household.require_room_for_link(me)?;
    // One that was begun and then removed may have been counted under the usual id.
    let id = if ended.has_rematch { cx.household.chance() } else { ended.id_of_rematch() };
    Ok(LinkScreen::begin(ended.rematch(id, cx.now), cx))
}
