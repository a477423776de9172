//! A game as its moves alone, which is far smaller than a [`Game`] with its every position.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sttt_rules::{Game, IllegalGame, Move, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transcript {
    #[serde(default = "empty_grid", skip_serializing_if = "is_empty_grid")]
    pub(crate) start: Position,
    pub(crate) moves: Moves,
}

/// Written as UTN: "5-5 5-1".
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Moves(pub(crate) Vec<Move>);

impl Transcript {
    pub(crate) fn of(game: &Game) -> Self {
        Self { start: *game.start(), moves: Moves(game.moves().to_vec()) }
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves.0
    }

    pub(crate) fn replay(&self) -> Result<Game, IllegalGame> {
        Game::replay(self.start, self.moves().iter().copied())
    }

    /// The last position, unless a move is illegal.
    pub(crate) fn end(&self) -> Option<Position> {
        self.moves().iter().try_fold(self.start, |position, &mv| position.play(mv).ok())
    }

    /// Whether it is `game`, or goes on from it.
    pub(crate) fn follows(&self, game: &Game) -> bool {
        self.start == *game.start() && self.moves().starts_with(game.moves())
    }
}

/// How many of their first moves two games have in common.
pub(crate) fn shared_moves(one: &Game, other: &Game) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(a, b)| a == b).count()
}

fn empty_grid() -> Position {
    Position::START
}

fn is_empty_grid(position: &Position) -> bool {
    *position == Position::START
}

/// A restore writes millions of moves, so none gets a string or a formatter of its own.
impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut text = String::with_capacity(4 * self.0.len());
        for mv in &self.0 {
            text.extend(mv.letters());
            text.push(' ');
        }
        serializer.serialize_str(text.trim_end())
    }
}

impl TryFrom<String> for Moves {
    type Error = <Move as std::str::FromStr>::Err;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.split_whitespace().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

/// With [`deserialize`], stores a [`Game`] as its transcript.
pub(crate) fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    Transcript::of(game).serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    Transcript::deserialize(deserializer)?.replay().map_err(de::Error::custom)
}
