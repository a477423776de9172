//! Why a text is refused.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::{Game, IllegalGame, ImpossiblePosition, Move, Outcome, Player};

/// The longest text that is read.
pub const MAX_INPUT_BYTES: usize = 64 * 1024;

/// Why text could not be read as a game. Lines and moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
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
    #[error("Line {line}: the game may have been cut short here")]
    CutShort { line: usize },
    #[error("Line {line}: \"{text}\" looks like moves in a notation that cannot be read")]
    OtherNotation { line: usize, text: String },
    #[error("Line {line}: \"{text}\" could be a date, a score or a move that was taken back")]
    Doubtful { line: usize, text: String },
    #[error("Line {line}: {played} cannot be played in its variation")]
    IllegalVariation { line: usize, played: Move },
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
    #[error("The link has been cut short or altered")]
    DamagedLink,
    #[error("The link was made by a newer version")]
    NewerLink,
}

/// One way to read one part of a text.
#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) notation: Notation,
    pub(super) line: usize,
    pub(super) game: Game,
}

impl ReadError {
    pub(super) fn ambiguous(a: &Candidate, b: &Candidate) -> Self {
        let (a, b) = if a.line <= b.line { (a, b) } else { (b, a) };
        Self::Ambiguous { first: contrast(a, &b.game), second: contrast(b, &a.game) }
    }

    pub(super) fn doubtful(line: usize, text: &str) -> Self {
        Self::Doubtful { line, text: quote(text) }
    }

    pub(super) fn unreadable(line: usize, text: &str) -> Self {
        Self::Unreadable { line, text: quote(text) }
    }
}

/// The start of `text`, which may be as long as the whole input.
pub(super) fn quote(text: &str) -> String {
    let mut rest = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = rest.by_ref().take(32).collect();
    start + rest.next().map_or("", |_| "…")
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
pub struct Reading {
    /// The notation that gives this game.
    pub notation: Notation,
    /// The line where it begins.
    pub line: usize,
    /// The game in UTN: its position, or its moves around where the two readings part.
    pub text: String,
}

/// Enough of a candidate's game to tell it from `other`.
fn contrast(&Candidate { notation, line, ref game }: &Candidate, other: &Game) -> Reading {
    const CONTEXT: usize = 3;
    let moves = game.moves();
    if moves.is_empty() || moves == other.moves() {
        return Reading { notation, line, text: game.start().to_string() };
    }
    let shared = moves.iter().zip(other.moves()).take_while(|(a, b)| a == b).count();
    let (from, to) = (shared.saturating_sub(CONTEXT), moves.len().min(shared + CONTEXT));
    let shown: Vec<_> = moves[from..to].iter().map(Move::to_string).collect();
    let (before, after) =
        (if from > 0 { "… " } else { "" }, if to < moves.len() { " …" } else { "" });
    Reading { notation, line, text: format!("{before}{}{after}", shown.join(" ")) }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}, line {})", self.text, self.notation, self.line)
    }
}

/// Whose notation some text is in. Shown and serialised as its name, the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[allow(missing_docs, reason = "docs/notation.md describes each")]
pub enum Notation {
    #[serde(rename = "UTN")]
    Utn,
    #[serde(rename = "uttt.ai")]
    UtttAi,
    #[serde(rename = "ultimattt")]
    Ultimattt,
    CodinGame,
    #[serde(rename = "uttt.org")]
    UtttOrg,
    #[serde(rename = "sttt")]
    Sttt,
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
