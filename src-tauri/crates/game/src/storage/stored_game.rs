//! A game is stored as its moves, and loaded by replaying them through the rules.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sttt_rules::{Game, IllegalGame, Move, ParseMoveError, Position};

/// A game that has yet to be checked. Far smaller than a [`Game`], which holds every position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredGame {
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Position>,
    moves: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadGame {
    #[error(transparent)]
    NotMoves(#[from] ParseMoveError),
    #[error(transparent)]
    Illegal(#[from] IllegalGame),
}

impl StoredGame {
    pub(crate) fn of(game: &Game) -> Self {
        let moves: Vec<_> = game.moves().iter().map(Move::to_string).collect();
        Self {
            start: Some(*game.start()).filter(|&start| start != Position::START),
            moves: moves.join(" "),
        }
    }

    pub(crate) fn replay(&self) -> Result<Game, BadGame> {
        let moves: Result<Vec<Move>, _> = self.moves.split_whitespace().map(str::parse).collect();
        Ok(Game::replay(self.start.unwrap_or(Position::START), moves?)?)
    }
}

pub(crate) fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
    StoredGame::of(game).serialize(to)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
    StoredGame::deserialize(from)?.replay().map_err(Error::custom)
}
