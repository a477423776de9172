//! The one rule: find the game's span, and refuse it if anything left over could belong to it.

use std::cmp::Reverse;

use super::ReadError::{IllegalGame, Unreadable};
use super::error::Candidate;
use super::grammar::Form::*;
use super::list::{BOARD_CELL, ROW_COLUMN, read_pair};
use super::run::{self, Run, Weight, Weight::*};
use super::text::{MESSAGE, TAG, Text};
use super::{ReadError, Record, match_link, regex, utn, uttt_ai};
use crate::{Game, Move, Outcome};

pub(super) fn read(raw: &str) -> Result<Record, ReadError> {
    // Its checksum vouches for a link, so the words around it need no weighing.
    if let Some(link) = match_link::find(raw)? {
        return Ok(link.record);
    }
    let text = Text::new(raw)?;
    let runs = run::find(&text);
    let could_be_game = |run: &&Run<'_>| run.weight > Aside && !matches!(run.form, Foreign);
    let Some(span) = runs.iter().filter(could_be_game).min_by_key(|run| Reverse(rank(run))) else {
        let only_tags = regex!(r"^ GAP? \x01 (?: \x01 | GAP | RESULT )* $").is_match(&text.plain);
        return match regex!(r"(?m)^ MOVE SIGNS").find(&text.plain) {
            // A game that is all in braces is no comment.
            _ if raw.contains('{') => read(&raw.replace(['{', '}'], " ")),
            Some(first_move) => Err(text.fault(first_move.end())),
            None if only_tags => Record::tagged(Game::default(), text.tags, &[]),
            None => Err(ReadError::NothingFound),
        };
    };
    let found = span.read()?;
    let (copies, rest): (Vec<_>, Vec<_>) = runs.iter().partition(|run| repeats(run, &found.game));
    let results: Vec<_> = copies.iter().filter_map(|copy| result(copy, &found.game)).collect();
    let is_over = found.game.position().outcome().or(result(span, &found.game)).is_some();
    for run in rest {
        let is_after = run.at.start > span.at.start;
        let between = &text.plain[run.at.end.min(span.at.end)..run.at.start.max(span.at.start)];
        let has_end = if is_after { is_over } else { span.begins_game() };
        // In `8- 3-8`, the `8- 3` may only seem to be the last move.
        let is_open = !has_end && !between.contains(TAG) || between == "-";
        Leftover { run, span, found: &found, between, is_after, is_open }.check()?;
    }
    Record::tagged(found.game, text.tags, &results)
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
    utn::read_result(&found[1]).filter(|_| !is_score && run.weight > Aside && !run.is_whole())
}

/// A run outside the span in which the game was found.
struct Leftover<'a> {
    run: &'a Run<'a>,
    span: &'a Run<'a>,
    found: &'a Candidate,
    between: &'a str,
    is_after: bool,
    /// The game could go on at the end that faces it.
    is_open: bool,
}

impl Leftover<'_> {
    /// Refuses the game, unless the leftover is talk that cannot belong to it.
    fn check(&self) -> Result<(), ReadError> {
        let Self { run, span, found, between, is_open, .. } = *self;
        let longer = self.longer_game().filter(|_| is_open && !self.is_title());
        // One word between two moves may have been a move itself.
        let one_word = regex!(r"^ (GAP?) (?: \w+ | LETTER | \(MOVE\) ) GAP? $");
        let could_go_on = is_open && matches!(run.form, Moves | Pairs) && !run.begins_game();
        let word = one_word.captures(between).filter(|_| could_go_on);
        let hides_move = word.is_some() && !span.is_whole() && !between.contains(['\n', '(', ':']);
        if longer.is_none() && !hides_move && !self.is_remnant() && !self.is_other_game() {
            return Ok(());
        }
        Err(match (word, longer) {
            (Some(word), _) => run.text.fault(run.at.end.min(span.at.end) + word[1].len()),
            (_, Some(longer)) if matches!(run.form, Moves) => ReadError::ambiguous(found, &longer),
            (_, Some(_)) => run.text.fault(run.at.start),
            _ => ReadError::ambiguous(found, &run.read()?),
        })
    }

    /// Among words, what cannot be played is a remark, unless the game could go on there.
    fn is_other_game(&self) -> bool {
        let could_be_ours = self.is_open && matches!(self.run.form, Moves) && !self.span.is_whole();
        let is_unplayable = || matches!(self.run.read(), Err(IllegalGame(_) | Unreadable { .. }));
        match self.run.weight {
            Aside => false,
            Possible => could_be_ours || !is_unplayable(),
            Certain => true,
        }
    }

    /// The game with one more move, if that is what the leftover's near end could be.
    fn longer_game(&self) -> Option<Candidate> {
        let (pattern, layouts) = match self.run.form {
            Moves => (regex!("MOVE"), &[BOARD_CELL][..]),
            Pairs => (regex!("PAIR"), &[BOARD_CELL, ROW_COLUMN][..]),
            _ => return None,
        };
        let mut moves = pattern.find_iter(self.run.as_str());
        let near = if self.is_after { moves.next() } else { moves.last() }?;
        let game = layouts.iter().find_map(|&layout| {
            let (game, mv) = (&self.found.game, [read_pair(near.as_str(), layout)?]);
            let parts = if self.is_after { [game.moves(), &mv] } else { [&mv, game.moves()] };
            Game::replay(*game.start(), parts.concat()).ok()
        })?;
        Some(Candidate { game, line: self.run.line.number.max(self.found.line), ..*self.found })
    }

    /// A blank line sets a title apart, unless the moves have such lines too.
    fn is_title(&self) -> bool {
        let is_spaced = regex!(r"^MOVE$ | \n\W*\n").is_match(self.span.as_str());
        let is_introduced = self.run.before().trim_end().ends_with(':');
        self.found.line > self.run.line.number + 1 && !is_spaced && !is_introduced
    }

    /// It touches the span, and could be what is left of a move that was cut or damaged.
    fn is_remnant(&self) -> bool {
        let Self { run, span, between, is_after, .. } = *self;
        let touches = self.is_open && regex!(r"^ \)? GAP? LETTER? GAP? $").is_match(between);
        let is_message = || span.before().trim_end().ends_with(MESSAGE);
        let is_column = || regex!(r"^ MOVE SIGNS? \n").is_match(span.as_str());
        match run.form {
            _ if !touches => false,
            Whole(..) | Foreign => false,
            Ellipsis => true,
            Moves if regex!(r"^COUNT | ^\d-\s").is_match(run.as_str()) => !self.is_count(),
            // Above a chat, even a pair that could not begin the game was one of its messages.
            Moves | Pairs if between.contains('\n') => !is_after && is_message(),
            Moves | Pairs => !span.is_whole(),
            // Above one move a line, `1-0` may be a damaged move.
            GameResult => !is_after && !run.line.has_words && is_column(),
            Scrap | JoinedPairs => !self.is_count(),
        }
    }

    /// Whether a number that touches the span is only a count, a score or part of a name.
    fn is_count(&self) -> bool {
        let Self { run, span, between, is_after, .. } = *self;
        let (number, game) = (run.as_str(), &self.found.game);
        let board = |mv: &Move| mv.board.to_string();
        let begins_next =
            game.position().legal_moves().iter().any(|mv| number.starts_with(&board(mv)));
        let leads_to_first = game.moves().first().is_some_and(|mv| number.ends_with(&board(mv)));
        // A `Position` tag promises moves, whatever words come with them.
        let is_talk = run.line.has_words && !span.before().ends_with(TAG);
        match between.matches('\n').count() {
            2.. if is_talk => true,
            _ if regex!(r"[xo]\d+$").is_match(span.as_str()) => !uttt_ai::could_end(game, number),
            _ if !is_talk => false,
            _ if span.is_whole() => !begins_next,
            0 if is_after => false,
            0 => run.follows_word() && (!number.contains('-') || between.contains(':')),
            _ if is_after => !begins_next && regex!(r"^ (?: \d-\d+ | WORD\w* ) $").is_match(number),
            _ => run.follows_word() || !leads_to_first && !regex!(r"-\D?$").is_match(number),
        }
    }
}
