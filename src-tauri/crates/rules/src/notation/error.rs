use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::{IllegalGame, ImpossiblePosition, Move, Outcome, Player};

/// Why text could not be read as a game. Lines and moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum ReadError {
    #[error("The input is over the limit of {limit_kib} KiB")]
    TooLarge { limit_kib: usize },
    #[error("No game found: expected moves like 5-5 5-1, a position or a uttt.ai link")]
    NothingFound,
    #[error("Line {line}: \"{text}\" is not a valid move, tag, position or link")]
    Unreadable { line: usize, text: String },
    #[error("Line {line}: some moves are missing before number {number}")]
    MissingMoves { line: usize, number: usize },
    #[error("This could mean two different games: {first}, or {second}")]
    Ambiguous { first: Reading, second: Reading },
    #[error(transparent)]
    IllegalGame(#[from] IllegalGame),
    #[error("Move {number}, {played}: it was {expected}'s turn")]
    OutOfTurn { number: usize, played: Move, expected: Player },
    #[error("Impossible position: {why}")]
    ImpossiblePosition { why: ImpossiblePosition },
    #[error("The result given is wrong: the moves end in {}", describe(*actual))]
    WrongResult { actual: Outcome },
}

impl ReadError {
    /// Quotes the start of `text`, which may be as long as the whole input.
    pub(super) fn unreadable(line: usize, text: &str) -> Self {
        let text = text.trim();
        let text = match text.char_indices().nth(32) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        };
        Self::Unreadable { line, text }
    }
}

impl From<ImpossiblePosition> for ReadError {
    fn from(why: ImpossiblePosition) -> Self {
        Self::ImpossiblePosition { why }
    }
}

fn describe(outcome: Outcome) -> String {
    match outcome {
        Outcome::Draw => "a draw".to_owned(),
        Outcome::Win(winner) => format!("a win for {winner}"),
    }
}

/// One of the games that ambiguous text could mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Reading {
    /// The notation that gives this game.
    pub notation: Notation,
    /// The line where it begins.
    pub line: usize,
    /// The game in UTN: its position, or its moves around where the two readings part.
    pub text: String,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}, line {})", self.text, self.notation, self.line)
    }
}

/// Whose notation some text is in. Shown and serialised as its name, the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub enum Notation {
    /// Board, then cell.
    #[serde(rename = "UTN")]
    Utn,
    /// Links and 93-digit positions.
    #[serde(rename = "uttt.ai")]
    UtttAi,
    /// Positions with semicolons.
    #[serde(rename = "ultimattt")]
    Ultimattt,
    /// Row, then column.
    CodinGame,
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
