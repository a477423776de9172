//! The one rule: find the game's span, and refuse it if anything left over could belong to it.

use std::cmp::Reverse;

use super::grammar::Form::{Foreign, Moves};
use super::leftover::Leftover;
use super::list::{BOARD_CELL, read_pair};
use super::run::{self, Run, Weight, Weight::*};
use super::text::Text;
use super::{ReadError, Record, match_link, record, regex};
use crate::{Game, Outcome};

pub(super) fn read(raw: &str) -> Result<Record, ReadError> {
    // Its checksum vouches for a link, so the words around it need no weighing.
    if let Some(link) = match_link::find(raw)? {
        return Ok(link.record);
    }
    let text = Text::new(raw)?;
    let runs = run::find(&text);
    let could_be_game = |run: &&Run<'_>| run.weight > Aside && !matches!(run.form, Foreign);
    let Some(span) = runs.iter().filter(could_be_game).min_by_key(|run| Reverse(rank(run))) else {
        return read_without_a_span(raw, text);
    };
    let found = span.read()?;
    let (copies, rest): (Vec<_>, Vec<_>) = runs.iter().partition(|run| repeats(run, &found.game));
    let is_over = found.game.position().outcome().or(result(span, &found.game)).is_some();
    for run in rest {
        Leftover::new(run, span, &found, is_over).check()?;
    }
    let results: Vec<_> = copies.iter().filter_map(|copy| result(copy, &found.game)).collect();
    Record::from_tags(found.game, text.tags, &results)
}

/// No run could be a game. But tags alone are a game with no moves.
fn read_without_a_span(raw: &str, text: Text) -> Result<Record, ReadError> {
    if raw.contains('{') {
        // A game that is all in braces is no comment.
        read(&raw.replace(['{', '}'], " "))
    } else if let Some(first_move) = regex!(r"(?m)^ MOVE SIGNS").find(&text.plain) {
        Err(text.error_at(first_move.end()))
    } else if regex!(r"^ GAP? \x01 (?: \x01 | GAP | RESULT )* $").is_match(&text.plain) {
        Record::from_tags(Game::default(), text.tags, &[])
    } else {
        Err(ReadError::NothingFound)
    }
}

/// Moves come before a position, and that before mere numbers. Among words, the longest run leads.
fn rank(run: &Run<'_>) -> (bool, Weight, usize) {
    let looks_like_moves = run.weight == Certain || matches!(run.form, Moves);
    let has_moves = run.read().map_or(looks_like_moves, |own| !own.game.moves().is_empty());
    (has_moves, run.weight, if run.weight == Certain { 0 } else { run.at.len() })
}

/// Whether `run` is the game, its first or last position, or a remark that quotes its moves.
fn repeats(run: &Run<'_>, game: &Game) -> bool {
    let quoted = regex!("MOVE").find_iter(run.as_str());
    let quote: Vec<_> = quoted.filter_map(|it| read_pair(it.as_str(), BOARD_CELL)).collect();
    let is_quote = game.moves().windows(quote.len().max(1)).any(|moves| moves == quote);
    let is_end = |own: &Game| [game.start(), game.position()].contains(&own.start());
    let agrees = |own: &Game| own == game || own.moves().is_empty() && is_end(own);
    let is_copy = || run.read().is_ok_and(|own| agrees(&own.game));
    run.weight < Certain && is_quote || run.weight > Aside && is_copy()
}

/// The result after a list of moves. In a sentence it may be a score, so it contradicts no board.
fn result(run: &Run<'_>, game: &Game) -> Option<Outcome> {
    let found = regex!(r"^ GAP? (RESULT)").captures(&run.text.plain[run.at.end..])?;
    let in_sentence = run.text.line(run.at.end + found[0].len()).has_words;
    let is_score = in_sentence && game.position().outcome().is_some();
    record::read_result(&found[1]).filter(|_| !is_score && run.weight > Aside && !run.is_whole())
}
