//! The one rule: find the game's run, and refuse it if anything in or around it is in doubt.

use std::cmp::Reverse;

use super::error::ReadError;
use super::match_link::MatchLink;
use super::pattern::regex;
use super::record::{self, Record};
use super::run::{self, Run, Weight};
use super::text::{TAG, Text};
use super::token::{self, Kind, Token, is_signs};
use super::{doubt, leftover, variation};
use crate::{Game, Move, Outcome};

/// Like [`read`](super::read), with the game's variations: each from the start position to its
/// last move, in the order that their brackets open.
pub fn read_tree(raw: &str) -> Result<(Record, Vec<Vec<Move>>), ReadError> {
    // Its checksum vouches for a link, so the words around it need no weighing.
    if let Some(link) = MatchLink::find(raw)? {
        return Ok((link.record, Vec::new()));
    }
    let text = Text::new(raw)?;
    let tokens = variation::fold(&token::find(&text));
    let runs = run::find(&tokens);
    let is_game = |run: &&Run| run.weight > Weight::Aside && run.first().kind != Kind::Foreign;
    let Some(main) = runs.iter().filter(is_game).min_by_key(|run| Reverse(rank(run))) else {
        if raw.contains('{') {
            // A game that is all in braces is no comment.
            return read_tree(&raw.replace(['{', '}'], " "));
        }
        check_only_tags(&text, &tokens)?;
        return Ok((Record::from_tags(Game::default(), &text.tags, &[])?, Vec::new()));
    };
    doubt::check(main.tokens)?;
    let found = main.read()?;
    let (copies, rest): (Vec<Run>, Vec<Run>) =
        runs.iter().partition(|run| repeats(run, &found.game));
    let is_over = found.game.position().outcome().or(result(main, &tokens, &found.game)).is_some();
    rest.into_iter().try_for_each(|run| leftover::check(run, *main, &found, is_over))?;

    let results = copies.iter().filter_map(|copy| result(copy, &tokens, &found.game));
    let variations = variation::lines(&found.game, main.tokens)?;
    Ok((Record::from_tags(found.game.clone(), &text.tags, &Vec::from_iter(results))?, variations))
}

/// With no run that could be a game, tags alone are a game with no moves.
fn check_only_tags(text: &Text, tokens: &[Token]) -> Result<(), ReadError> {
    if let Some(first_move) = regex!(r"(?m)^ \d-\d [^\w\n]+").find(&text.plain) {
        return Err(text.error_at(first_move.end()));
    }
    let has_more = tokens.iter().any(|token| token.kind != Kind::Result)
        || token::words(&text.plain).any(|word| word.contains(char::is_alphabetic));
    if has_more || !text.plain.contains(TAG) { Err(ReadError::NothingFound) } else { Ok(()) }
}

/// Moves come before a position, and that before mere numbers. Among words, the longest run leads.
fn rank(run: &Run) -> (bool, Weight, usize) {
    let is_certain = run.weight == Weight::Certain;
    let looks_like_moves = is_certain || run.first().kind == Kind::Move;
    let has_moves = run.read().map_or(looks_like_moves, |own| !own.game.moves().is_empty());
    (has_moves, run.weight, if is_certain { 0 } else { run.last().end - run.first().start })
}

/// Whether `run` is the game, its first or last position, or a remark that quotes its moves.
fn repeats(run: &Run, game: &Game) -> bool {
    let quote: Vec<_> = run.tokens.iter().filter_map(|token| token.mv).collect();
    let is_quote = game.moves().windows(quote.len().max(1)).any(|moves| moves == quote);
    let is_end = |own: &Game| [game.start(), game.position()].contains(&own.start());
    let agrees = |own: &Game| own == game || own.moves().is_empty() && is_end(own);
    let is_copy = || run.read().is_ok_and(|own| agrees(&own.game));
    run.weight < Weight::Certain && is_quote || run.weight > Weight::Aside && is_copy()
}

/// The result after a list of moves, unless it is the score of something else.
fn result(run: &Run, tokens: &[Token], game: &Game) -> Option<Outcome> {
    let next = tokens.get(tokens.partition_point(|token| token.start < run.last().end))?;
    let (gap, outcome) = (run.last().gap_to(next), record::read_result(next.text)?);
    // `1-0 to me` is a score. But `½-½` beside the moves is hardly one.
    let after = next.after().trim_start_matches([' ', ',', ':', '-']);
    let is_score = after.starts_with(char::is_alphabetic)
        && (outcome != Outcome::Draw || gap.contains('\n'))
        || next.line().is_sentence && game.position().outcome().is_some();
    let is_list = run.weight > Weight::Aside && run.first().kind != Kind::Whole;
    (is_list && is_signs(gap) && !is_score).then_some(outcome)
}
