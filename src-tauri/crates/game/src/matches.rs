//! A match: who sits at it, its moves, its clocks and its ending.

pub(crate) mod clocks;
pub(crate) mod cpu;
mod deal;
pub(crate) mod ending;
pub(crate) mod finished;
pub(crate) mod link;
pub(crate) mod live;
pub(crate) mod seats;

use serde::{Deserialize, Serialize};
use sttt_rules::{ByPlayer, Game, Player};
use ts_rs::TS;

use self::clocks::Clocks;
use self::cpu::Cpu;
use self::ending::Ending;
use self::seats::{Seat, Seats};
use crate::id::{MatchId, PlayerId, TournamentId};
use crate::journey::Step;
use crate::now::DATES;
use crate::series::FirstTo;
use crate::tournament::Pairing;

/// After this many moves of one's own, abandoning a match is a loss for the rating.
const MOVES_TO_COMMIT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Mode {
    /// Against the CPU, from the empty grid or a deal.
    Cpu,
    /// Between two players at this device.
    TwoPlayer,
    /// Against the CPU from the middle of another game, outside the statistics.
    Practice,
    /// Against a friend elsewhere.
    Link,
}

/// The help that was taken in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Help {
    pub(crate) hint: bool,
    pub(crate) undo: bool,
    /// Whether the safety net warned of a move.
    pub(crate) net: bool,
}

impl Help {
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            hint: self.hint || other.hint,
            undo: self.undo || other.undo,
            net: self.net || other.net,
        }
    }

    pub(crate) fn of_either(help: ByPlayer<Self>) -> Self {
        help.x.or(help.o)
    }

    pub(crate) fn any(self) -> bool {
        self.hint || self.undo || self.net
    }
}

/// What a match counts towards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PartOf {
    Series(FirstTo),
    Journey(Step),
    Tournament { id: TournamentId, pairing: Pairing },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Match {
    pub(crate) id: MatchId,
    pub(crate) seats: Seats,
    #[serde(with = "crate::transcript")]
    pub(crate) game: Game,
    /// For practice: how many of the moves came from the game that it plays on from.
    pub(crate) given: Option<usize>,
    /// For a Quick match: how many of the first moves were dealt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dealt: usize,
    /// Whether its deal is that of the match before, with the sides swapped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_return: bool,
    /// Between two players: whether each seat has hints and undo.
    pub(crate) has_help: [bool; 2],
    /// Whether each seat has the safety net. Against the CPU, the person's own switch also gives it.
    pub(crate) has_net: [bool; 2],
    pub(crate) part_of: Option<PartOf>,
    pub(crate) help: ByPlayer<Help>,
    pub(crate) clocks: Option<Clocks>,
    /// Set once the match is over, whether on the board or off it.
    pub(crate) ending: Option<Ending>,
    /// Whether it has ever gone far enough to be rated if it is abandoned. Undo does not clear it.
    pub(crate) is_committed: bool,
    /// When it was begun or last moved in, in seconds since 1970.
    pub(crate) touched_at: i64,
}

/// Such a value is left out of a saved file.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Match {
    pub(crate) fn new(id: MatchId, seats: Seats, now: i64) -> Self {
        Self {
            id,
            seats,
            game: Game::default(),
            given: None,
            dealt: 0,
            is_return: false,
            has_help: [true; 2],
            has_net: [false; 2],
            part_of: None,
            help: ByPlayer::default(),
            clocks: None,
            ending: None,
            is_committed: false,
            touched_at: now,
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        match (self.seats.pair[1], self.given) {
            (Seat::Friend(_), _) => Mode::Link,
            (Seat::Local(_), _) => Mode::TwoPlayer,
            (Seat::Cpu(_), None) => Mode::Cpu,
            (Seat::Cpu(_), Some(_)) => Mode::Practice,
        }
    }

    /// The person who has it to finish. A two-player match is the device's, and so nobody's.
    pub(crate) fn owner(&self) -> Option<PlayerId> {
        self.seats.pair[0].id().filter(|_| self.mode() != Mode::TwoPlayer)
    }

    pub(crate) fn is_in_a_tournament(&self) -> bool {
        matches!(self.part_of, Some(PartOf::Tournament { .. }))
    }

    /// Whether a new match from the menu takes its place.
    pub(crate) fn is_replaceable(&self) -> bool {
        matches!(self.part_of, None | Some(PartOf::Series(_)))
    }

    /// Who meet in it, if it is a match of that `tournament`.
    pub(crate) fn pairing_in(&self, tournament: TournamentId) -> Option<Pairing> {
        match self.part_of? {
            PartOf::Tournament { id, pairing } if id == tournament => Some(pairing),
            _ => None,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub(crate) fn to_move(&self) -> Player {
        self.game.position().turn()
    }

    /// The CPU, if it is its turn.
    pub(crate) fn cpu_to_move(&self) -> Option<Cpu> {
        self.seats[self.to_move()].cpu().filter(|_| !self.is_over())
    }

    /// The index of the first move that was neither dealt nor given.
    pub(crate) fn first_chosen(&self) -> usize {
        self.given.unwrap_or(self.dealt)
    }

    /// The index and the side of each move that a player chose in this very match.
    pub(crate) fn own_moves(&self) -> impl DoubleEndedIterator<Item = (usize, Player)> {
        (self.first_chosen()..self.game.moves().len())
            .map(|index| (index, self.game.positions()[index].turn()))
            .filter(|&(_, player)| self.seats[player].is_local())
    }

    /// Whether a player here has moved. Until then there is nothing to save, resume or count.
    pub(crate) fn has_started(&self) -> bool {
        self.is_committed || self.own_moves().next().is_some()
    }

    pub(crate) fn commit_if_far_enough(&mut self) {
        self.is_committed |=
            self.mode() == Mode::Cpu && self.own_moves().count() >= MOVES_TO_COMMIT;
    }

    /// Whether it has clocks that have started, and is not over.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        !self.is_over() && self.clocks.as_ref().is_some_and(Clocks::have_started)
    }

    /// Whether it is `other`, or goes on from it.
    pub(crate) fn follows(&self, other: &Self) -> bool {
        let (game, others) = (&self.game, &other.game);
        (game.start(), self.dealt) == (others.start(), other.dealt)
            && game.moves().starts_with(others.moves())
            && (!other.is_over() || (game, self.ending) == (others, other.ending))
    }

    /// Goes back to how things were after this many moves.
    pub(crate) fn rewind(&mut self, moves: usize) {
        self.game.truncate(moves);
        self.clocks.iter_mut().for_each(|clocks| clocks.rewind(moves - self.dealt));
    }

    /// Two players change places at the device, and each keeps their mark, time and help.
    pub(crate) fn swap_places(&mut self) {
        self.seats.pair.reverse();
        self.seats.side = self.seats.side.opponent();
        self.has_help.reverse();
        self.has_net.reverse();
        self.clocks.iter_mut().for_each(|clocks| clocks.control.seconds.reverse());
    }

    /// Whether play could have led to it. Saved files are checked with this.
    pub(crate) fn is_possible(&self) -> bool {
        let (position, moves) = (self.game.position(), self.game.moves().len());
        self.seats.pair[0].is_local()
            && DATES.contains(&self.touched_at)
            && (self.part_of.is_none() || self.step().is_some() == self.seats.cpu().is_some())
            && self.given.is_none_or(|given| self.seats.cpu().is_some() && given <= moves)
            && self.dealt <= self.given.map_or(moves, |_| 0)
            && self.ending.map_or(position.outcome().is_none(), |ending| ending.fits(position))
            && self.clocks.as_ref().is_none_or(|clocks| {
                let is_in_step = clocks.after_moves.len() == self.moves_made()
                    && (self.is_over() || clocks.to_move() == self.to_move());
                self.mode() == Mode::TwoPlayer && is_in_step && clocks.control.is_possible()
            })
    }
}
