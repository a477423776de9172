//! Whether a run outside the game is only talk, or could belong to the game.

use super::clean::has_words;
use super::error::{Candidate, ReadError};
use super::pattern::regex;
use super::run::{Run, Weight};
use super::sheet::{BOARD_CELL, ROW_COLUMN};
use super::text::TAG;
use super::token::{self, Kind, Token};
use super::uttt_ai;
use crate::{Game, Move};

/// Refuses the game that was `found` in `main`, unless `run` cannot belong to it. `is_over`: the
/// board or a result has ended that game.
pub(super) fn check(
    run: Run,
    main: Run,
    found: &Candidate,
    is_over: bool,
) -> Result<(), ReadError> {
    let is_after = run.first().start > main.first().start;
    let (near, end) =
        if is_after { (run.first(), main.last()) } else { (run.last(), main.first()) };
    let gap = if is_after { end.gap_to(near) } else { near.gap_to(end) };
    let is_closed = gap.contains(TAG) || if is_after { is_over } else { end.begins_game() };
    // In `8- 3-8`, the `8- 3` may only seem to be the last move.
    let is_open = !is_closed || gap == "-";
    let edge = Edge { near, end, gap, is_after, game: &found.game };

    let longer = edge.longer_game().filter(|_| is_open && !is_title(run, main));
    let word = edge.lone_word().filter(|_| is_open && !run.first().begins_game());
    let hides_move = word.is_some() && end.kind != Kind::Whole && !gap.contains(['\n', '(', ':']);
    // Among words, what cannot be played is a remark, unless the game could go on there.
    let could_be_ours = is_open && near.kind == Kind::Move && end.kind != Kind::Whole;
    let is_remark =
        || matches!(run.read(), Err(ReadError::IllegalGame(_) | ReadError::Unreadable { .. }));
    let is_other_game = match run.weight {
        Weight::Aside => false,
        Weight::Possible => could_be_ours || !is_remark(),
        Weight::Certain => true,
    };
    let is_refused =
        longer.is_some() || hides_move || is_other_game || is_open && edge.is_remnant(main);
    let line = near.line().number.max(found.line);
    match (word, longer.map(|game| Candidate { game, line, ..*found })) {
        _ if !is_refused => Ok(()),
        (Some(word), _) => Err(near.source.error_at(word)),
        (_, Some(longer)) if near.kind == Kind::Move => Err(ReadError::ambiguous(found, &longer)),
        (_, Some(_)) => Err(near.source.error_at(run.first().start)),
        _ => Err(ReadError::ambiguous(found, &run.read()?)),
    }
}

/// A blank line sets a title apart, unless the moves have such lines too.
fn is_title(run: Run, main: Run) -> bool {
    let skips_line = |above: &Token, below: &Token| below.line().number > above.line().number + 1;
    let is_spaced = matches!(main.tokens, [only] if only.mv.is_some() && !only.is_numbered())
        || main.tokens.windows(2).any(|two| skips_line(&two[0], &two[1]));
    let is_introduced = run.first().before().trim_end().ends_with(':');
    skips_line(run.first(), main.first()) && !is_spaced && !is_introduced
}

/// Where a leftover's `near` token faces the `end` of the game, across a `gap`.
struct Edge<'a> {
    near: &'a Token<'a>,
    end: &'a Token<'a>,
    gap: &'a str,
    is_after: bool,
    game: &'a Game,
}

impl Edge<'_> {
    /// The game with one more move, if the leftover could be that move.
    fn longer_game(&self) -> Option<Game> {
        let moves = match (self.near.kind, &self.near.digits()[..]) {
            (Kind::Pair, &[a, b]) => [BOARD_CELL.1(a, b), ROW_COLUMN.1(a, b)],
            _ => [self.near.mv, None],
        };
        moves.into_iter().flatten().find_map(|mv| {
            let mut moves = self.game.moves().to_vec();
            moves.insert(if self.is_after { moves.len() } else { 0 }, mv);
            Game::replay(*self.game.start(), moves).ok()
        })
    }

    /// Where one word stands between moves. It may have been a move itself: `5-5 5-1 oops 9-5`.
    fn lone_word(&self) -> Option<usize> {
        let [word] = token::words(self.gap).take(2).collect::<Vec<_>>()[..] else { return None };
        let is_list = matches!(self.near.kind, Kind::Move | Kind::Pair);
        let at = self.near.end.min(self.end.end) + self.gap.find(word)?;
        (is_list && (word.is_ascii() || !has_words(word))).then_some(at)
    }

    /// It touches the game, and could be what is left of a move that was cut or damaged.
    fn is_remnant(&self, main: Run) -> bool {
        let Self { near, end, gap, is_after, .. } = *self;
        match near.kind {
            _ if gap.contains(|c: char| c.is_numeric() || c == '(') || has_words(gap) => false,
            Kind::Whole | Kind::Foreign | Kind::Bracket => false,
            Kind::Ellipsis => true,
            Kind::Move
                if regex!(r"^ \d+ \W+ \d-\d | ^\d-\s").is_match(near.text)
                    && !near.is_numbered() =>
            {
                !self.is_talk(main)
            }
            // Above a chat, even a pair that could not begin the game was one of its messages.
            Kind::Move | Kind::Pair if gap.contains('\n') => {
                !is_after && end.line().speaker.is_some()
            }
            Kind::Move | Kind::Pair => end.kind != Kind::Whole,
            // Alone above a move that is alone, `1-0` may be a damaged move.
            Kind::Result => {
                !is_after
                    && !near.line().is_sentence
                    && regex!(r"^\D*\d-\d\D*$").is_match(&end.line().text)
            }
            Kind::Scrap | Kind::JoinedPairs => !self.is_talk(main),
        }
    }

    /// Whether a number that touches the game is only a count, a score or part of a name.
    fn is_talk(&self, main: Run) -> bool {
        let Self { near, end, gap, is_after, game } = *self;
        let (number, digits) = (near.text, near.digits());
        // `4` and `45` could be what is left of `4-5`, but `40` could not.
        let spells = |mv: &Move| {
            mv.to_string().replace('-', "").starts_with(number)
                || number.len() > 2 && number.starts_with(&mv.board.to_string())
        };
        let next_number = main.tokens.iter().rev().find_map(|it| it.numbers.last()).map(|n| n + 1);
        let goes_on = game.position().legal_moves().iter().any(spells)
            || next_number.is_some_and(|next| next.to_string().starts_with(number));
        let leads_in =
            game.moves().first().map(|mv| mv.board.index() + 1) == digits.last().copied();
        // A `Position` tag promises moves, whatever words come with them.
        let in_sentence = near.line().is_sentence && !end.before().ends_with(TAG);
        match gap.matches('\n').count() {
            2.. if in_sentence => true,
            // `actions=X7 6` may be a link that was broken.
            _ if regex!(r"[xo]\d+$").is_match(end.text) => !uttt_ai::could_end(game, number),
            _ if !in_sentence => false,
            _ if end.kind == Kind::Whole => !goes_on,
            // On the game's own line, only a title's number is: `Game 3` or `Ana 3-0:`.
            0 => !is_after && near.follows_word() && (!number.contains('-') || gap.contains(':')),
            // On the line below: `10 minutes`, `3-0 to me` and `Ana99`.
            _ if is_after => {
                !goes_on
                    && regex!(r"^ [>\s]* (?: \d+\ \w | \d-\d | [a-z]{2} )")
                        .is_match(&near.line().text)
            }
            // On the line above: `Look: 5` over `5-1` may have lost a move, and so may `Look: 5-q`.
            _ => near.follows_word() || !(leads_in || regex!(r"-\D?$").is_match(number)),
        }
    }
}
