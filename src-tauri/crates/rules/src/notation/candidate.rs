//! Chooses among the games that one text holds.

use super::{Notation, ReadError, Reading};
use crate::{Game, Move};

/// One way to read one part of the text.
pub(super) struct Candidate {
    pub(super) notation: Notation,
    pub(super) line: usize,
    pub(super) game: Result<Game, ReadError>,
}

impl Candidate {
    /// Its moves; none for a position, or if it could not be read.
    pub(super) fn moves(&self) -> &[Move] {
        self.game.as_ref().map_or(&[], Game::moves)
    }
}

/// The game that all the candidates stand for, if there are any.
///
/// A position agrees with a game that starts or ends there.
pub(super) fn agree(mut candidates: Vec<Candidate>) -> Result<Option<Game>, ReadError> {
    candidates.sort_by_key(|candidate| candidate.line);
    let games = candidates.iter().map(|candidate| candidate.game.as_ref().map_err(Clone::clone));
    let games = games.collect::<Result<Vec<_>, _>>()?;
    let Some(&first) = games.first() else { return Ok(None) };
    let chosen = games.iter().position(|game| !game.moves().is_empty());
    let (chosen, game) = chosen.map_or((0, first), |index| (index, games[index]));

    let agrees = |other: &Game| match other.moves() {
        [] => [game.start(), game.position()].contains(&other.start()),
        _ => other == game,
    };
    let Some(rival) = games.iter().position(|other| !agrees(other)) else {
        return Ok(Some(game.clone()));
    };
    let reading = |this: usize, other: usize| Reading {
        notation: candidates[this].notation,
        line: candidates[this].line,
        text: contrast(games[this], games[other]),
    };
    let (first, second) = (chosen.min(rival), chosen.max(rival));
    Err(ReadError::Ambiguous { first: reading(first, second), second: reading(second, first) })
}

/// Enough of `game` to tell it from `other`.
fn contrast(game: &Game, other: &Game) -> String {
    const CONTEXT: usize = 3;
    let moves = game.moves();
    if moves.is_empty() || moves == other.moves() {
        return game.start().to_string();
    }
    let shared =
        moves.iter().zip(other.moves()).take_while(|(ours, theirs)| ours == theirs).count();
    let (from, to) = (shared.saturating_sub(CONTEXT), moves.len().min(shared + CONTEXT));
    let gap = |left_out: bool| left_out.then(|| "…".to_owned());
    let shown = moves[from..to].iter().map(Move::to_string);
    let words: Vec<_> =
        gap(from > 0).into_iter().chain(shown).chain(gap(to < moves.len())).collect();
    words.join(" ")
}
