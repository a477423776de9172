//! Matches, to and from the latest version. One is loaded by replaying it through the rules.

use std::ops::Range;
use std::time::Duration;

use sttt_rules::{ByPlayer, Move, Player, Position};

use super::{Flaw, v2};
use crate::history::Finished;
use crate::id::{MatchId, PersonId};
use crate::matches::by_link::LinkMatch;
use crate::matches::clocks::{Clocks, milliseconds};
use crate::matches::ending::{Cause, Ending};
use crate::matches::seats::{Cpu, Seat, Seats};
use crate::matches::{Help, Match, Mode};
use crate::transcript::Transcript;

/// The years 1 to 9999, in seconds since 1970: any of them can be shown as a date.
pub(super) const DATES: Range<i64> = -62_135_596_800..253_402_300_800;

impl From<&Seat> for v2::Seat {
    fn from(seat: &Seat) -> Self {
        match seat.clone() {
            Seat::Person(id) => Self::Person(id),
            Seat::Guest(name) => Self::Guest(name),
            Seat::Remote(name) => Self::Remote(name),
            Seat::Cpu(Cpu { strength, is_matched: false }) => Self::Cpu(strength),
            Seat::Cpu(Cpu { strength, is_matched: true }) => Self::Matched(strength),
        }
    }
}

impl From<v2::Seat> for Seat {
    fn from(seat: v2::Seat) -> Self {
        match seat {
            v2::Seat::Person(id) => Self::Person(id),
            v2::Seat::Guest(name) => Self::Guest(name),
            v2::Seat::Remote(name) => Self::Remote(name),
            v2::Seat::Cpu(strength) => Self::Cpu(Cpu { strength, is_matched: false }),
            v2::Seat::Matched(strength) => Self::Cpu(Cpu { strength, is_matched: true }),
        }
    }
}

pub(super) fn spell(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub(super) fn read(moves: &str) -> Result<Vec<Move>, Flaw> {
    moves.split_whitespace().map(|mv| mv.parse().map_err(|_| "a move is misspelt")).collect()
}

fn store(
    id: MatchId,
    seats: &Seats,
    Transcript { start, moves }: &Transcript,
    help: ByPlayer<Help>,
    clocks: Option<&Clocks>,
) -> v2::Match {
    let who =
        |took: fn(Help) -> bool| Player::ALL.into_iter().filter(|&it| took(help[it])).collect();
    v2::Match {
        id,
        seats: seats.pair.each_ref().map(Into::into),
        side: seats.side,
        start: Some(*start).filter(|&start| start != Position::START),
        moves: spell(moves),
        given: None,
        touched_at: None,
        hinted: who(|help| help.hint),
        undone: who(|help| help.undo),
        clocks: clocks.map(|clocks| v2::Clocks {
            control: clocks.control,
            after_moves: clocks.after_moves.iter().copied().map(milliseconds).collect(),
            spent: milliseconds(clocks.spent),
        }),
    }
}

/// One on the board follows from the moves.
fn store_ending(Ending { outcome, cause }: Ending) -> Option<v2::Ending> {
    let cause = match cause {
        Cause::Line | Cause::AllClosed => return None,
        Cause::NoLineLeft => v2::Cause::NoLineLeft,
        Cause::Agreement => v2::Cause::Agreement,
        Cause::Resignation => v2::Cause::Resignation,
        Cause::Time => v2::Cause::Time,
    };
    Some(v2::Ending { outcome, cause })
}

fn load_ending(v2::Ending { outcome, cause }: v2::Ending) -> Ending {
    let cause = match cause {
        v2::Cause::NoLineLeft => Cause::NoLineLeft,
        v2::Cause::Agreement => Cause::Agreement,
        v2::Cause::Resignation => Cause::Resignation,
        v2::Cause::Time => Cause::Time,
    };
    Ending { outcome, cause }
}

fn load(stored: v2::Match, ending: Option<v2::Ending>) -> Result<Match, Flaw> {
    let start = stored.start.unwrap_or(Position::START);
    let transcript = Transcript { start, moves: read(&stored.moves)? };
    let game = transcript.replay().map_err(|_| "a move is illegal")?;
    let time = |milliseconds: u32| Duration::from_millis(milliseconds.into());
    let loaded = Match {
        id: stored.id,
        seats: Seats { pair: stored.seats.map(Into::into), side: stored.side },
        given: stored.given,
        touched_at: stored.touched_at.unwrap_or(0),
        help: ByPlayer::from_fn(|player| Help {
            hint: stored.hinted.contains(&player),
            undo: stored.undone.contains(&player),
        }),
        clocks: stored.clocks.map(|clocks| Clocks {
            control: clocks.control,
            after_moves: clocks.after_moves.into_iter().map(time).collect(),
            spent: time(clocks.spent),
        }),
        ending: ending.map(load_ending).or(Ending::on_the_board(game.position())),
        game,
    };
    loaded.is_possible().then_some(loaded).ok_or("a match contradicts itself")
}

impl From<&Match> for v2::Match {
    fn from(Match { id, seats, game, given, help, clocks, touched_at, .. }: &Match) -> Self {
        let stored = store(*id, seats, &Transcript::of(game), *help, clocks.as_ref());
        Self { given: *given, touched_at: Some(*touched_at), ..stored }
    }
}

/// An unfinished one.
impl TryFrom<v2::Match> for Match {
    type Error = Flaw;

    fn try_from(stored: v2::Match) -> Result<Self, Flaw> {
        let loaded = load(stored, None)?;
        let has_a_player = loaded.mode() == Mode::TwoPlayer || loaded.keeper().is_some();
        (has_a_player && !loaded.is_over()).then_some(loaded).ok_or("a match cannot be played on")
    }
}

impl From<&Finished> for v2::Finished {
    fn from(finished: &Finished) -> Self {
        let Finished { id, seats, transcript, help, clocks, ending, .. } = finished;
        Self {
            played: store(*id, seats, transcript, *help, clocks.as_ref()),
            ended_at: finished.ended_at,
            owners: finished.owners.clone(),
            merged: finished.is_merged,
            ending: store_ending(*ending),
        }
    }
}

impl TryFrom<v2::Finished> for Finished {
    type Error = Flaw;

    fn try_from(stored: v2::Finished) -> Result<Self, Flaw> {
        if stored.owners.is_empty() || !DATES.contains(&stored.ended_at) {
            return Err("a finished match has no owner or no date");
        }
        let finished =
            Self::new(&load(stored.played, stored.ending)?, stored.ended_at, stored.owners);
        Ok(Self { is_merged: stored.merged, ..finished.ok_or("a finished match is not over")? })
    }
}

impl From<&LinkMatch> for v2::LinkMatch {
    fn from(
        &LinkMatch { ref current, draft, is_unsent, previous, has_rematch }: &LinkMatch,
    ) -> Self {
        let ending = current.ending.and_then(store_ending);
        Self { current: current.into(), ending, draft, unsent: is_unsent, previous, has_rematch }
    }
}

/// Its `owner` sits at it, whatever a mended file says.
pub(super) fn load_link(mut stored: v2::LinkMatch, owner: PersonId) -> Result<LinkMatch, Flaw> {
    stored.current.seats[0] = v2::Seat::Person(owner);
    let v2::LinkMatch { current, ending, draft, unsent: is_unsent, previous, has_rematch } = stored;
    let link =
        LinkMatch { current: load(current, ending)?, draft, is_unsent, previous, has_rematch };
    let is_possible = link.is_possible() && DATES.contains(&link.current.touched_at);
    is_possible.then_some(link).ok_or("a match by link contradicts itself")
}
