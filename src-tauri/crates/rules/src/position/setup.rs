//! Positions that are given rather than played.

use serde::Serialize;
use ts_rs::TS;

use super::{Outcome, Position};
use crate::{ByPlayer, Move, Player, Slot, SlotSet};

/// Why no game can lead to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum ImpossiblePosition {
    #[error("the marks number {x} for X and {o} for O, but X must have as many as O or one more")]
    MarkCounts { x: usize, o: usize },
    #[error("the side to move is wrong: by the marks it is {expected}'s turn")]
    WrongTurn { expected: Player },
    #[error("both players have a line in board {board}")]
    TwoBoardWinners { board: Slot },
    #[error("board {board} was played in after it was won")]
    PlayAfterBoardWon { board: Slot },
    #[error("both players have a line of boards")]
    TwoWinners,
    #[error("play went on after {winner} had won the game")]
    PlayAfterEnd { winner: Player },
    #[error("the forced board, {board}, is closed")]
    ForcedBoardClosed { board: Slot },
    #[error("no last move by {player} could have left this choice of boards")]
    NoLastMove { player: Player },
    #[error("the state given for board {board} does not match its cells")]
    WrongBoardState { board: Slot },
    #[error("the result given does not match the boards")]
    WrongResult,
}

impl Position {
    /// The position with these marks, in the order of [`Move::all`], or what is impossible in it.
    ///
    /// Every position that a game can reach is accepted. The checks look back one move, so a
    /// composed position needs no whole game behind it. A finished game may still name the board
    /// that its last move pointed to.
    pub fn from_marks(
        cells: [Option<Player>; 81],
        turn: Player,
        forced: Option<Slot>,
    ) -> Result<Self, ImpossiblePosition> {
        let marks = ByPlayer::from_fn(|player| {
            Slot::ALL.map(|board| {
                slots_where(|cell| cells[Move { board, cell }.index()] == Some(player))
            })
        });
        let position = Self::unchecked(marks, turn, forced);
        position.check_turn()?;
        position.check_lines()?;
        position.check_last_move(forced)?;
        Ok(position)
    }

    /// Works out everything that follows from the marks.
    pub(super) fn unchecked(
        marks: ByPlayer<[SlotSet; 9]>,
        turn: Player,
        forced: Option<Slot>,
    ) -> Self {
        let won = ByPlayer::from_fn(|player| {
            slots_where(|board| marks[player][board.index()].line().is_some())
        });
        let full = slots_where(|at| marks.x[at.index()] | marks.o[at.index()] == SlotSet::FULL);
        let closed = won.x | won.o | full;
        let winner = Player::ALL.into_iter().find(|&player| won[player].line().is_some());
        let outcome =
            winner.map(Outcome::Win).or((closed == SlotSet::FULL).then_some(Outcome::Draw));
        Self { marks, won, closed, turn, forced: forced.filter(|_| outcome.is_none()), outcome }
    }

    fn check_turn(&self) -> Result<(), ImpossiblePosition> {
        let ByPlayer { x, o } = ByPlayer::from_fn(|player| {
            self.marks[player].iter().map(|set| set.len()).sum::<usize>()
        });
        let expected = match x.checked_sub(o) {
            Some(0) => Player::X,
            Some(1) => Player::O,
            _ => return Err(ImpossiblePosition::MarkCounts { x, o }),
        };
        if self.turn == expected { Ok(()) } else { Err(ImpossiblePosition::WrongTurn { expected }) }
    }

    fn check_lines(&self) -> Result<(), ImpossiblePosition> {
        if let Some(board) = (self.won.x & self.won.o).iter().next() {
            return Err(ImpossiblePosition::TwoBoardWinners { board });
        }
        for player in Player::ALL {
            let overplayed = |&board: &Slot| could_be_last(self.marks(player, board)).is_empty();
            if let Some(board) = self.won[player].iter().find(overplayed) {
                return Err(ImpossiblePosition::PlayAfterBoardWon { board });
            }
        }
        match self.outcome {
            Some(Outcome::Win(winner)) if self.won[winner.opponent()].line().is_some() => {
                Err(ImpossiblePosition::TwoWinners)
            }
            Some(Outcome::Win(winner))
                if winner == self.turn || could_be_last(self.won[winner]).is_empty() =>
            {
                Err(ImpossiblePosition::PlayAfterEnd { winner })
            }
            _ => Ok(()),
        }
    }

    fn check_last_move(&self, forced: Option<Slot>) -> Result<(), ImpossiblePosition> {
        let player = self.turn.opponent();
        let sending_cells = match forced {
            Some(board) if self.closed.contains(board) => {
                return Err(ImpossiblePosition::ForcedBoardClosed { board });
            }
            Some(board) => board.into(),
            None if self.outcome.is_some() => SlotSet::FULL,
            None => self.closed,
        };
        let boards = match self.outcome {
            Some(Outcome::Win(_)) => could_be_last(self.won[player]),
            _ => !self.won[self.turn],
        };
        let sent = |board| !(could_be_last(self.marks(player, board)) & sending_cells).is_empty();
        if *self == Self::START || boards.iter().any(sent) {
            Ok(())
        } else {
            Err(ImpossiblePosition::NoLastMove { player })
        }
    }
}

fn slots_where(mut holds: impl FnMut(Slot) -> bool) -> SlotSet {
    Slot::ALL.into_iter().filter(|&slot| holds(slot)).collect()
}

/// The slots of `set` that could have come last. A line ends play, so the rest must hold none.
fn could_be_last(set: SlotSet) -> SlotSet {
    set.iter().filter(|&slot| (set & !SlotSet::from(slot)).line().is_none()).collect()
}
