//! The one rule: find the game's span, and refuse it if anything left over could belong to it.

use std::cmp::Reverse;

use super::run::{self, BOARD_CELL, ROW_COLUMN, Run};
use super::text::Text;
use super::{ReadError, Record, regex, utn};
use crate::{Game, Move, Outcome};

pub(super) fn read(raw: &str) -> Result<Record, ReadError> {
    let text = Text::new(raw)?;
    let runs = run::runs(&text);
    let span = runs.iter().filter(|run| !is_aside(run)).min_by_key(|run| Reverse(rank(run)));
    let Some(span) = span else {
        let only_tags = regex!(r"^\s*t[tr\s]*$").is_match(&text.shape);
        return match regex!("\nM.").find(&text.shape) {
            // A game that is all in braces is no comment.
            _ if raw.contains('{') => read(&raw.replace(['{', '}'], " ")),
            Some(after_move) => Err(text.fault(after_move.end() - 1)),
            None if only_tags => Record::tagged(Game::default(), text.tags, &[]),
            None => Err(ReadError::NothingFound),
        };
    };
    if let Some(foreign) = regex!(r"(?i)[bn]f|f\n?f").find(&text.shape) {
        return Err(text.fault(foreign.end() - 1));
    }
    let (_, game, _) = span.reading.clone()?;
    let (copies, rest) = runs.iter().partition::<Vec<_>, _>(|run| is_copy(&text, run, &game));
    rest.into_iter().try_for_each(|other| check(&text, span, other))?;
    let results: Vec<_> = copies.iter().filter_map(|copy| result(&text, copy, &game)).collect();
    Record::tagged(game, text.tags, &results)
}

/// A single token, which is likelier a score or a count than a game.
fn is_aside(run: &Run<'_>) -> bool {
    run.shape.len() == 1 && !run.is_certain && !run.shape.contains(['b', 'n'])
}

/// Moves come before a position, and that before mere numbers. Among words, the longest run leads.
fn rank(run: &Run<'_>) -> (bool, bool, usize) {
    let looks_like_moves = run.is_certain || run.shape.contains('m');
    let has_moves = run.reading.as_ref().map_or(looks_like_moves, |own| !own.1.moves().is_empty());
    (has_moves, run.is_certain, if run.is_certain { 0 } else { run.at.len() })
}

/// Whether `run` is the game, its first or last position, or some of its moves quoted in a remark.
fn is_copy(text: &Text, run: &Run<'_>, game: &Game) -> bool {
    let moves = run.at.clone().zip(run.shape.chars()).filter(|&(_, it)| "mMpdx".contains(it));
    let quote: Vec<_> = moves.map(|(at, _)| text.token(at).parse::<Move>().ok()).collect();
    let matches = |moves: &[Move]| moves.iter().copied().map(Some).eq(quote.iter().copied());
    let is_quote = !run.is_certain && game.moves().windows(quote.len().max(1)).any(matches);
    let is_end = |own: &Game| [game.start(), game.position()].contains(&own.start());
    let agrees = |own: &Game| own == game || own.moves().is_empty() && is_end(own);
    is_quote || run.reading.as_ref().is_ok_and(|own| agrees(&own.1))
}

/// The result after `run`. One that opens a sentence may be a score, so it contradicts no board.
fn result(text: &Text, run: &Run<'_>, game: &Game) -> Option<Outcome> {
    let found = regex!(r"^(?:\n*r\n|r|(\n+r))").captures(&text.shape[run.at.end..])?;
    let is_score = found.get(1).is_some() && game.position().outcome().is_some();
    let result = utn::read_result(text.token(run.at.end + found[0].find('r')?));
    result.filter(|_| !is_score && run.shape.contains(['m', 'p', 'd']))
}

/// Refuses the game of `span`, unless `other` is talk that cannot belong to it.
fn check(text: &Text, span: &Run<'_>, other: &Run<'_>) -> Result<(), ReadError> {
    let ours @ (notation, game, line) = span.reading.as_ref().map_err(Clone::clone)?;
    let after = other.at.start > span.at.start;
    let gap = if after { span.at.end..other.at.start } else { other.at.end..span.at.start };
    let (between, begins) = (&text.shape[gap.clone()], ['l', 's', 'b']);
    let is_over = game.position().outcome().is_some() || regex!(r"^\n*r.*\n").is_match(between);
    let has_end = if after { is_over } else { span.shape.starts_with(begins) };
    let is_closed = has_end || between.contains('t');
    let could_be = |&mv: &Move| !is_closed && could_be(text, span, other, between, mv);
    let longer = Move::all().filter(could_be).find_map(|mv| {
        let parts = if after { [game.moves(), &[mv]] } else { [&[mv], game.moves()] };
        Game::replay(*game.start(), parts.concat()).ok()
    });

    // One word between two moves may have been a move itself, and so may a chat's message.
    let hides_move = between == "w" && other.shape.contains(['M', 'X']) && span.shape.len() > 1
        || other.shape == "m" && span.shape.contains('h');
    // Such as a telephone number.
    let is_numbers = !other.shape.contains(['m', 'b', 'n']) && span.shape.contains(['m', 's']);
    let is_apart = is_closed || is_numbers || span.shape == "l" && !game.moves().is_empty();
    let is_talk = is_aside(other) || !other.is_certain && other.reading.is_err() && is_apart;
    let interrupts = !is_closed && !other.shape.starts_with(begins);
    let word = regex!(r"^\n*([wr]|\(.\()\n*$").captures(between).and_then(|found| found.get(1));
    Err(match (word.filter(|_| interrupts), longer, &other.reading) {
        (_, None, _) if is_talk && (is_closed || !hides_move) => return Ok(()),
        (Some(word), ..) => text.fault(gap.start + word.start()),
        (_, Some(longer), _) if other.shape.starts_with(['m', 'M', 'P']) => {
            ReadError::ambiguous(ours, &(*notation, longer, text.line(other.at.start).max(*line)))
        }
        (.., Ok(theirs)) if after => ReadError::ambiguous(ours, theirs),
        (.., Ok(theirs)) => ReadError::ambiguous(theirs, ours),
        (.., Err(error)) => error.clone(),
    })
}

/// Whether the near end of `other` is `mv` or, if it touches the span, could be what is left of it.
fn could_be(text: &Text, span: &Run<'_>, other: &Run<'_>, between: &str, mv: Move) -> bool {
    let after = other.at.start > span.at.start;
    let at = if after { other.at.start } else { other.at.end - 1 };
    let (token, touches) = (text.token(at), regex!(r"^c?\n?h?$").is_match(between));
    let slot = if after { mv.board } else { mv.cell };
    let end = if after { token.chars().next() } else { token.chars().last() };
    let fits = end.and_then(|end| end.to_digit(10)).is_none_or(|end| end == slot.number().into());
    let is = |layout| run::read_pair(token, layout) == Some(mv);
    // A blank line sets a title apart, unless the moves have such lines too.
    let is_apart = || between.contains("\n\n") && !regex!("^.$|\n\n").is_match(span.shape);
    match &text.shape[at..=at] {
        "M" if is(BOARD_CELL) => after || text.shape[..at].ends_with(':') || !is_apart(),
        "m" | "M" => is(BOARD_CELL),
        "p" | "P" => is(BOARD_CELL) || is(ROW_COLUMN),
        "." | "N" if token.ends_with("...") => touches || between.trim().is_empty(),
        "x" | "X" if span.shape == "l" && token.contains(['X', 'O']) => true,
        // A title, as in `Ultimate 9x9`.
        "X" if !after && between == "\n" && text.shape[..at].ends_with('w') => false,
        "x" | "X" => touches && (fits || span.shape.contains('p')),
        "d" | "D" | "n" | "N" if span.shape == "l" => touches && text.number(at) == mv.index(),
        "B" | "N" | "d" | "D" if text.shape[..at].trim_end().ends_with("ts") => true,
        "B" | "N" | "D" if after => touches && span.shape.contains(['m', 'p']),
        _ => fits && (between.is_empty() || touches && (after || span.shape.contains('h'))),
    }
}
