//! A game as its moves alone, which is far smaller than a [`Game`] with its every position.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sttt_rules::{Game, IllegalGame, Move, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transcript {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Move>,
}

impl Transcript {
    pub(crate) fn of(game: &Game) -> Self {
        Self { start: *game.start(), moves: game.moves().to_vec() }
    }

    pub(crate) fn is_of(&self, game: &Game) -> bool {
        self.start == *game.start() && self.moves == game.moves()
    }

    pub(crate) fn replay(&self) -> Result<Game, IllegalGame> {
        Game::replay(self.start, self.moves.iter().copied())
    }
}

pub(crate) fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
    Transcript::of(game).serialize(to)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
    Transcript::deserialize(from)?.replay().map_err(Error::custom)
}
