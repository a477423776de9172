//! The ways into a match, a lesson, a puzzle or a pasted game, which work on any screen.

use serde::Deserialize;
use sttt_live::{Entropy, Table};
use sttt_rules::Player;
use sttt_rules::notation::{self, MatchLink};
use ts_rs::TS;

use super::link::LinkScreen;
use super::r#match::MatchScreen;
use super::puzzle::{PuzzleChoice, PuzzleScreen};
use super::review::ReviewScreen;
use super::{Context, Go, Screen, arrival, invitation, journey};
use crate::cue::Cue;
use crate::household::next_step::NextStep;
use crate::id::MatchId;
use crate::journey::Step;
use crate::matches::Mode;
use crate::matches::link::{Incoming, LinkMatch};
use crate::move_tree::MoveTree;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Start {
    /// A match against the CPU, in place of the latest unfinished one.
    Cpu,
    /// A match between the line-up, likewise.
    TwoPlayer,
    /// A match by link, against a friend whose name may be empty.
    Link {
        side: Player,
        friend: String,
        #[serde(default)]
        quick: bool,
        /// With this it is live, and its keys come from it.
        live: Option<Entropy>,
    },
    /// One of the current person's unfinished matches, or of their matches by link.
    Resume {
        id: MatchId,
    },
    /// Any step of the journey.
    Step {
        step: Step,
    },
    /// The step of the journey that Continue leads to.
    Onward,
    Puzzle {
        puzzle: PuzzleChoice,
    },
    /// What the menu's card holds.
    NextStep,
}

/// What to do with an imported game.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Purpose {
    Review,
    /// Practise from its last position.
    PlayOn,
    Analyse,
}

pub(crate) fn start(what: Start, cx: &mut Context) -> Result<Go, Refusal> {
    Ok(match what {
        Start::Cpu => Go::Afresh(MatchScreen::against_cpu(cx).into()),
        Start::TwoPlayer => Go::Afresh(MatchScreen::two_player(cx).into()),
        Start::Link { side, friend, quick, live } => {
            let (name, me) = (friend.try_into()?, cx.household.device.current);
            cx.household.require_room_for_link(me)?;
            let players = [me, cx.household.friend_called(me, name)];
            if let Some(entropy) = live {
                return Ok(Go::Deeper(LinkScreen::host(&entropy, players, side, quick, cx).into()));
            }
            let link = LinkMatch::new(cx.household.chance(), players, side, cx.now.timestamp);
            let link = if quick { link.with_deal() } else { link };
            Go::Deeper(LinkScreen::begin(link, cx).into())
        }
        Start::Resume { id } if cx.household.my_link(id).is_some() => {
            Go::Deeper(LinkScreen::of(id).into())
        }
        Start::Resume { id } => {
            let open = cx.household.resumable().into_iter().find(|it| it.id == id);
            let mut open = open.ok_or(Refusal::NotAvailable)?.clone();
            if open.mode() == Mode::TwoPlayer {
                open.seats = cx.household.name_guests(open.seats);
            }
            Go::Afresh(MatchScreen::open(open, cx).into())
        }
        Start::Step { step } => Go::Deeper(journey::take(step, cx)?),
        Start::Onward => return journey::go_on(cx),
        Start::Puzzle { puzzle } => {
            Go::Deeper(PuzzleScreen::open(puzzle, cx).ok_or(Refusal::NotAvailable)?.into())
        }
        Start::NextStep => return take_next_step(cx),
    })
}

fn take_next_step(cx: &mut Context) -> Result<Go, Refusal> {
    match cx.household.next_step(cx.now) {
        NextStep::Resume(open) => start(Start::Resume { id: open.id }, cx),
        NextStep::Tournament(_) => Ok(Go::Deeper(Screen::Tournament)),
        NextStep::Moment(_) => start(Start::Puzzle { puzzle: PuzzleChoice::Moment }, cx),
        NextStep::Journey => journey::go_on(cx),
    }
}

pub(crate) fn import(text: &str, purpose: Purpose, cx: &mut Context) -> Result<Go, Refusal> {
    match MatchLink::find(text)? {
        Some(MatchLink { live: Some(bytes), .. }) => {
            return invitation::receive(Table::of_link(&bytes)?, cx);
        }
        Some(MatchLink { record, to_play: Some(to_play), .. }) => {
            return arrival::receive(Incoming { record, to_play }, cx);
        }
        _ => {}
    }
    let (record, variations) = notation::read_tree(text)?;
    Ok(match purpose {
        Purpose::Review => Go::Deeper(ReviewScreen::of_record(record).into()),
        Purpose::PlayOn => Go::Deeper(MatchScreen::practice(record.game, None, cx)?.into()),
        Purpose::Analyse => {
            let tree = MoveTree::with_variations(record.game, &variations)?;
            cx.cues.push(Cue::Imported);
            cx.analyse(tree)
        }
    })
}
