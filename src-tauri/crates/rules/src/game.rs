use serde::Serialize;
use ts_rs::TS;

use crate::{IllegalMove, Move, Position, Symmetry};

/// A starting position and the legal moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Move>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
}

/// The first move of a game that breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("Move {number}, {played}: {why}")]
pub struct IllegalGame {
    /// Its place in the game, counting both sides' moves from 1.
    pub number: usize,
    /// The move.
    pub played: Move,
    /// The rule that it breaks.
    pub why: IllegalMove,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { moves: Vec::new(), positions: vec![start] }
    }

    /// Plays `moves` from `start`.
    pub fn replay(
        start: Position,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, IllegalGame> {
        let mut game = Self::new(start);
        for (number, played) in (1..).zip(moves) {
            game.play(played).map_err(|why| IllegalGame { number, played, why })?;
        }
        Ok(game)
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, then the position after each move: `moves()[n]` was played in `positions()[n]`.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Adds a move, or changes nothing and says why not.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.positions.push(self.position().play(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    /// The same game, turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self {
            moves: self.moves.iter().map(|mv| mv.transformed(symmetry)).collect(),
            positions: self.positions.iter().map(|it| it.transformed(symmetry)).collect(),
        }
    }

    /// Keeps only the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.positions.truncate(self.moves.len() + 1);
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::START)
    }
}
