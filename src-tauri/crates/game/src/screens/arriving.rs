//! What becomes of a link to play, and the questions that one can raise.

use serde::Serialize;
use sttt_rules::notation::ReadError;
use sttt_rules::{Game, Move, Player};
use ts_rs::TS;

use super::corresponding::{Arrival, Arrived, Corresponding};
use super::reviewing::Reviewing;
use super::{Context, Go, Screen};
use crate::action::Action;
use crate::board::BoardView;
use crate::cue::Cue;
use crate::id::PersonId;
use crate::matches::Match;
use crate::matches::by_link::{Incoming, LinkMatch, Version, is_named_by};
use crate::matches::ending::Ending;
use crate::name::Name;
use crate::refusal::Refusal;

/// A link that waits for an answer. Leaving it changes nothing.
#[derive(Debug)]
pub(crate) struct Arriving {
    link: Incoming,
    /// The version that it differs from. With none, the question is who is playing.
    pub(super) kept: Option<LinkMatch>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct ArrivalView {
    /// The friend's name, which may be empty.
    friend: Name,
    /// The mark of whoever plays here.
    side: Player,
    arrived: VersionView,
    /// The version that it differs from, to be answered with `chooseVersion`. With none, the
    /// question is who is playing, and the answer `joinAs`.
    kept: Option<VersionView>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct VersionView {
    board: BoardView,
    moves: usize,
    /// The number of the first move that differs from the other version, from 1, and that move.
    differs: Option<(usize, Move)>,
    ending: Option<Ending>,
}

impl Incoming {
    /// Refuses an ending that the game could not have had.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        let position = self.record.game.position();
        let is_possible = Ending::of(&self.record).is_none_or(|ending| ending.fits(position));
        if is_possible { Ok(()) } else { Err(ReadError::DamagedLink.into()) }
    }

    /// Opens the match that somebody here keeps, as them. `None` if nobody does.
    pub(crate) fn open_kept(&self, cx: &mut Context) -> Option<Go> {
        // A backup can bring both sides of a match onto one device.
        let kept = cx.household.links_named(self.to_play.id);
        let (owner, kept) = kept.min_by_key(|(_, link)| link.side() == self.to_play.sender)?;
        let (kept, link) = (kept.clone(), self.clone());
        cx.household.current = owner;
        let arrival = match kept.compare(&self.seating(owner, kept.side(), 0).current) {
            Version::Newer => return Some(Go::Afresh(take(link, kept, cx).into())),
            Version::Forked => return Some(Go::Afresh(Arriving { link, kept: Some(kept) }.into())),
            _ if self.to_play.sender == kept.side() => Arrival::Own,
            Version::Same => Arrival::Same,
            Version::Older => Arrival::Older,
        };
        let arrived = Arrived { link, arrival, moves: 0 };
        Some(Go::Afresh(Corresponding::of(kept.current.id).opened_by(arrived).into()))
    }

    /// Opens a match that nobody keeps. The history must have been read, so that a match which has
    /// been counted is not played again.
    pub(crate) fn open_new(self, cx: &mut Context) -> Result<Go, Refusal> {
        let history = cx.history().map(|all| all.latest_first()).unwrap_or_default();
        let counted = history.into_iter().find(|it| is_named_by(it.id, self.to_play.id));
        let review = match counted {
            Some(finished) => Reviewing::of_match(finished.replay(), cx.household),
            None if Ending::of(&self.record).is_some() => Reviewing::of_record(self.record),
            None => return self.invite(cx),
        };
        cx.cues.push(Cue::LinkIsOver);
        Ok(Go::Afresh(review.into()))
    }

    fn invite(self, cx: &mut Context) -> Result<Go, Refusal> {
        let mut before =
            self.to_play.previous.into_iter().flat_map(|id| cx.household.links_named(id));
        let rematched = before.find(|(_, link)| link.side() == self.to_play.sender).map(|it| it.0);
        drop(before);
        match (rematched, &cx.household.people[..]) {
            (Some(person), _) => join(self, person, Arrival::Rematch, cx),
            (None, [only]) => join(self, only.id, Arrival::New, cx),
            _ => Ok(Go::Afresh(Arriving { link: self, kept: None }.into())),
        }
    }
}

fn join(link: Incoming, id: PersonId, arrival: Arrival, cx: &mut Context) -> Result<Go, Refusal> {
    let joined = link.seating(id, link.to_play.sender.opponent(), cx.now.timestamp);
    let screen = Corresponding::of(joined.current.id);
    cx.household.person_mut(id).ok_or(Refusal::NotAvailable)?.add_link(joined)?;
    cx.household.current = id;
    Ok(Go::Afresh(screen.opened_by(Arrived { link, arrival, moves: 1 }).into()))
}

/// Puts the link's version in place of the one that is kept, but for a friend's name that it has.
fn take(link: Incoming, kept: LinkMatch, cx: &mut Context) -> Corresponding {
    let theirs = link.seating(cx.household.current, kept.side(), cx.now.timestamp).current;
    let moves = theirs.game.moves().len() - shared_moves(&theirs.game, &kept.current.game);
    let (id, is_named) = (kept.current.id, kept.friend().is_given());
    let seats = if is_named { kept.current.seats } else { theirs.seats };
    let current = Match { id, seats, ..theirs };
    let mut screen = Corresponding::of(id);
    screen.keep(LinkMatch { current, draft: None, is_unsent: false, ..kept }, cx);
    screen.opened_by(Arrived { link, arrival: Arrival::Newer, moves })
}

fn shared_moves(one: &Game, other: &Game) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(one, other)| one == other).count()
}

impl From<Arriving> for Screen {
    fn from(arriving: Arriving) -> Self {
        Self::Arrival(Box::new(arriving))
    }
}

impl Arriving {
    pub(super) fn act(&self, action: &Action, cx: &mut Context) -> Result<Go, Refusal> {
        let link = self.link.clone();
        let kept = self.kept.as_ref().map(|kept| cx.household.me().link(kept.current.id).cloned());
        Ok(Go::Across(match (action, kept) {
            (&Action::JoinAs { id }, None) => return join(link, id, Arrival::New, cx),
            (Action::ChooseVersion { arrived: false }, Some(Some(kept))) => {
                Corresponding::of(kept.current.id).into()
            }
            // A result that has been counted stands, so the other version is only looked at.
            (Action::ChooseVersion { .. }, Some(Some(kept))) if kept.current.is_over() => {
                Reviewing::of_record(link.record).into()
            }
            (Action::ChooseVersion { .. }, Some(Some(kept))) => take(link, kept, cx).into(),
            _ => return Err(Refusal::NotAvailable),
        }))
    }

    pub(super) fn view(&self) -> ArrivalView {
        let (Self { link, kept }, sender) = (self, self.link.to_play.sender);
        let shared = kept.as_ref().map(|kept| shared_moves(&link.record.game, &kept.current.game));
        let version = |game: &Game, ending| VersionView {
            board: BoardView::playable_if(false, game),
            moves: game.moves().len(),
            differs: shared.and_then(|shared| Some((shared + 1, *game.moves().get(shared)?))),
            ending,
        };
        ArrivalView {
            friend: kept.as_ref().map_or_else(|| link.name(sender), LinkMatch::friend),
            side: kept.as_ref().map_or(sender.opponent(), LinkMatch::side),
            arrived: version(&link.record.game, Ending::of(&link.record)),
            kept: kept.as_ref().map(|kept| version(&kept.current.game, kept.current.ending)),
        }
    }
}
