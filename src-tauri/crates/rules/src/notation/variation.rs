//! Variations: moves in round brackets, which replace the move before them.

use super::error::ReadError;
use super::token::{Kind, Token, is_signs};
use crate::{Game, Move};

/// No game has so many moves, so no variation is as long, or as deep in others.
const LIMIT: usize = 100;

/// Hands each variation to the move that it replaces, and drops all other brackets.
pub(super) fn fold<'a>(mut rest: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut folded: Vec<Token> = Vec::new();
    while let Some(token) = rest.first() {
        let taken = folded.last_mut().and_then(|replaced| attach(replaced, rest));
        folded.extend((taken.is_none() && token.kind != Kind::Bracket).then(|| token.clone()));
        rest = &rest[taken.unwrap_or(1)..];
    }
    folded
}

/// If `tokens` begin with a variation on `replaced`, adds it there, and says how many it took.
fn attach(replaced: &mut Token, tokens: &[Token]) -> Option<usize> {
    let [Token { text: "(", .. }, first, ..] = tokens else { return None };
    // Neither the score in `1-9 (2-1)` nor the game in `2-1 (1. 5-5 5-1)` is one.
    let is_numbered = first.is_numbered() && (replaced.begins_game() || !first.begins_game());
    if replaced.mv?.board != first.mv?.board && !is_numbered {
        return None;
    }
    let (mut lines, mut open, mut previous) = (vec![Vec::new()], vec![0], &*replaced);
    for (count, token) in (1..).zip(tokens) {
        let line = &mut lines[*open.last()?];
        match token.text {
            _ if !is_signs(previous.gap_to(token)) || line.len().max(open.len()) > LIMIT => break,
            "(" if count == 1 => {}
            "(" => {
                let branch = line.split_last()?.1.to_vec();
                open.push(lines.len());
                lines.push(branch);
            }
            ")" if open.len() == 1 => {
                replaced.variations.extend(lines);
                replaced.end = token.end;
                return Some(count);
            }
            ")" => drop(open.pop()),
            _ => line.push(token.mv?),
        }
        previous = token;
    }
    None
}

/// The variations of `game`, whose moves are `tokens`. Each runs from the start.
pub(super) fn lines(game: &Game, tokens: &[Token]) -> Result<Vec<Vec<Move>>, ReadError> {
    let mut lines = Vec::new();
    for (ply, token) in tokens.iter().enumerate() {
        for variation in &token.variations {
            let (line, moves) = (token.line().number, [&game.moves()[..ply], variation].concat());
            Game::replay(*game.start(), moves.clone())
                .map_err(|illegal| ReadError::IllegalVariation { line, played: illegal.played })?;
            lines.push(moves);
        }
    }
    Ok(lines)
}
