//! A game as its moves alone, which is far smaller than a [`Game`] with its every position.

use serde::{Deserialize, Serialize};
use sttt_rules::{Game, IllegalGame, Move, Position};

/// Public only because a [`Job`](crate::job::Job) holds one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Move>,
}

impl Transcript {
    pub(crate) fn of(game: &Game) -> Self {
        Self { start: *game.start(), moves: game.moves().to_vec() }
    }

    pub(crate) fn replay(&self) -> Result<Game, IllegalGame> {
        Game::replay(self.start, self.moves.iter().copied())
    }
}
