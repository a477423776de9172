//! A match: who sits at it, its moves, its clocks and its ending.

pub(crate) mod by_link;
pub(crate) mod clocks;
pub(crate) mod ending;
pub(crate) mod seats;

use serde::{Deserialize, Serialize};
use sttt_rules::{ByPlayer, Game, Player};
use ts_rs::TS;

use self::clocks::{Clocks, TimeControl};
use self::ending::Ending;
use self::seats::{Cpu, Seats};
use crate::id::{MatchId, PersonId};

/// After this many moves of one's own, dropping a match is a loss for the rating.
const MOVES_TO_COMMIT: usize = 10;

/// The kinds of match. Each keeps one unfinished match of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Mode {
    /// Against the CPU, from the empty grid.
    Cpu,
    /// Between two players at this device.
    TwoPlayer,
    /// Against the CPU from the middle of another game, outside the statistics.
    Practice,
    /// Against a friend elsewhere. These are kept apart, and many can be unfinished.
    #[serde(skip)]
    Link,
}

/// The help that was taken in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct Help {
    pub(crate) hint: bool,
    pub(crate) undo: bool,
}

impl Help {
    pub(crate) fn of_either(ByPlayer { x, o }: ByPlayer<Self>) -> Self {
        Self { hint: x.hint || o.hint, undo: x.undo || o.undo }
    }

    pub(crate) fn any(self) -> bool {
        self.hint || self.undo
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Match {
    pub(crate) id: MatchId,
    pub(crate) seats: Seats,
    pub(crate) game: Game,
    /// For practice: how many of the moves came from the game that it plays on from.
    pub(crate) given: Option<usize>,
    pub(crate) help: ByPlayer<Help>,
    pub(crate) clocks: Option<Clocks>,
    /// Only this says that the match is over.
    pub(crate) ending: Option<Ending>,
    /// When it was begun or last moved in, in seconds since 1970.
    pub(crate) touched_at: i64,
}

impl Match {
    pub(crate) fn new(id: MatchId, seats: Seats) -> Self {
        let (game, help) = Default::default();
        Self { id, seats, game, given: None, help, clocks: None, ending: None, touched_at: 0 }
    }

    pub(crate) fn timed(self, control: Option<TimeControl>) -> Self {
        Self { clocks: control.map(Clocks::new), ..self }
    }

    /// Practice from the end of `game`.
    pub(crate) fn playing_on_from(self, game: Game) -> Self {
        Self { given: Some(game.moves().len()), game, ..self }
    }

    pub(crate) fn mode(&self) -> Mode {
        match (self.seats.cpu(), self.given) {
            _ if self.is_by_link() => Mode::Link,
            (None, _) => Mode::TwoPlayer,
            (_, None) => Mode::Cpu,
            _ => Mode::Practice,
        }
    }

    pub(crate) fn is_by_link(&self) -> bool {
        self.seats.pair[1].remote().is_some()
    }

    /// Who has it to finish. A two-player match is the device's, and so nobody's.
    pub(crate) fn keeper(&self) -> Option<PersonId> {
        self.seats.cpu().and(self.seats.pair[0].person())
    }

    /// Whether the two cannot both be unfinished.
    pub(crate) fn displaces(&self, other: &Self) -> bool {
        (self.mode(), self.keeper()) == (other.mode(), other.keeper())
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

    /// The index and the side of each move that a player chose in this very match.
    pub(crate) fn own_moves(&self) -> impl DoubleEndedIterator<Item = (usize, Player)> {
        (self.given.unwrap_or(0)..self.game.moves().len())
            .map(|index| (index, self.game.positions()[index].turn()))
            .filter(|&(_, player)| self.seats[player].is_here())
    }

    pub(crate) fn has_started(&self) -> bool {
        self.own_moves().next().is_some()
    }

    /// Whether restarting or replacing it would be a loss for the rating.
    pub(crate) fn is_rated_if_dropped(&self) -> bool {
        self.mode() == Mode::Cpu && !self.is_over() && self.own_moves().count() >= MOVES_TO_COMMIT
    }

    /// Whether it has clocks that have started, and is not over.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        !self.is_over() && self.clocks.as_ref().is_some_and(Clocks::have_started)
    }

    /// Goes back to how things were after this many moves.
    pub(crate) fn rewind(&mut self, moves: usize) {
        self.game.truncate(moves);
        self.clocks.iter_mut().for_each(|clocks| clocks.rewind(moves));
    }

    /// Finds what play could never have led to.
    pub(crate) fn is_possible(&self) -> bool {
        let (position, moves) = (self.game.position(), self.game.moves().len());
        let is_two_player = self.mode() == Mode::TwoPlayer;
        self.seats.is_possible()
            && self.given.is_none_or(|given| self.seats.cpu().is_some() && given <= moves)
            && self.ending.map_or(position.outcome().is_none(), |ending| ending.fits(position))
            && self.clocks.as_ref().is_none_or(|clocks| {
                let is_in_step = clocks.after_moves.len() == moves
                    && (self.is_over() || clocks.to_move() == self.to_move());
                is_two_player && is_in_step && clocks.control.is_possible()
            })
    }
}
