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

/// Refuses the game that was `found` in `main`, unless `run` cannot belong to it.
pub(super) fn check(run: Run, main: Run, found: &Candidate, ended: bool) -> Result<(), ReadError> {
    let is_after = run.first().start > main.first().start;
    let (near, end, gap) = match is_after {
        true => (run.first(), main.last(), main.last().gap_to(run.first())),
        false => (run.last(), main.first(), run.last().gap_to(main.first())),
    };
    let is_closed = gap.contains(TAG) || if is_after { ended } else { end.begins_game() };
    // In `8- 3-8`, the `8- 3` may only seem to be the last move.
    let is_open = !is_closed || gap == "-";
    let edge = Edge { near, end, gap, is_after, main, game: &found.game };

    let longer = edge.longer_game().filter(|_| is_open && !edge.is_title());
    let word = edge.lone_word().filter(|_| is_open && !run.first().begins_game());
    let hides_move = word.is_some() && end.kind != Kind::Whole && !gap.contains(['\n', '(', ':']);
    // Among words, what cannot be played is a remark, unless the game could go on there.
    let could_be_ours = is_open && near.kind == Kind::Move && end.kind != Kind::Whole;
    let is_other_game = match run.weight {
        Weight::Possible if !could_be_ours => {
            !matches!(run.read(), Err(ReadError::IllegalGame(_) | ReadError::Unreadable { .. }))
        }
        weight => weight > Weight::Aside,
    };
    if !(longer.is_some() || hides_move || is_other_game || is_open && edge.is_remnant()) {
        return Ok(());
    }
    let line = near.line().number.max(found.line);
    Err(match (word, longer.map(|game| Candidate { game, line, ..*found })) {
        (Some(word), _) => near.source.error_at(word),
        (_, Some(longer)) if near.kind == Kind::Move => ReadError::ambiguous(found, &longer),
        (_, Some(_)) => near.source.error_at(run.first().start),
        _ => ReadError::ambiguous(found, &run.read()?),
    })
}

/// Where a leftover's `near` token faces the `end` of the game, across a `gap`.
struct Edge<'a> {
    near: &'a Token<'a>,
    end: &'a Token<'a>,
    gap: &'a str,
    is_after: bool,
    main: Run<'a>,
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

    /// A blank line sets a title apart, unless the moves have such lines too.
    fn is_title(&self) -> bool {
        let skips_line = |a: &Token, b: &Token| b.line().number > a.line().number + 1;
        let moves = self.main.tokens;
        let is_spaced = matches!(moves, [only] if only.mv.is_some() && !only.is_numbered())
            || moves.windows(2).any(|two| skips_line(&two[0], &two[1]));
        skips_line(self.near, self.end) && !is_spaced && !self.near.before().trim().ends_with(':')
    }

    /// Where one word stands between moves. It may have been a move itself: `5-5 5-1 oops 9-5`.
    fn lone_word(&self) -> Option<usize> {
        let [word] = token::words(self.gap).take(2).collect::<Vec<_>>()[..] else { return None };
        let is_list = matches!(self.near.kind, Kind::Move | Kind::Pair);
        let at = self.near.end.min(self.end.end) + self.gap.find(word)?;
        (is_list && (word.is_ascii() || !has_words(word))).then_some(at)
    }

    /// It touches the game, and could be what is left of a move that was cut or damaged.
    fn is_remnant(&self) -> bool {
        let Self { near, end, gap, is_after, game, .. } = *self;
        let breaks = gap.matches('\n').count();
        // A `Position` tag promises moves, whatever words come with them.
        let in_sentence = near.line().is_sentence && !end.before().ends_with(TAG);
        match near.kind {
            _ if gap.contains(|c: char| c.is_numeric() || c == '(') || has_words(gap) => false,
            Kind::Whole | Kind::Foreign => false,
            Kind::Ellipsis => true,
            // Above one move a line, `1-0` may be a damaged move.
            Kind::Result => !is_after && !in_sentence && end.line().text.matches('-').count() == 1,
            _ if in_sentence && breaks > 1 => false,
            // `actions=X7 6` may be a link that was broken.
            _ if regex!(r"[xo]\d+$").is_match(end.text) => uttt_ai::could_end(game, near.text),
            _ if !in_sentence => true,
            _ if end.kind == Kind::Whole => self.could_go_on(),
            // Below the game, `10 minutes`, `3-0 to me` and `Ana99` are talk.
            _ if is_after => {
                let talk = regex!(r"^ [>\s]* (?: \d+\ \w | \d (?:-|\ -\ ) \d | [a-z]{2} )");
                breaks == 0 || self.could_go_on() || !talk.is_match(&near.line().text)
            }
            Kind::Move | Kind::Pair if breaks == 0 => true,
            // Before it, so are `Game 3` and `Ana 3-0:`.
            _ if breaks == 0 => {
                !near.follows_word() || near.text.contains('-') && !gap.contains(':')
            }
            _ => !near.follows_word() && self.could_lead_in(),
        }
    }

    /// Whether it could be the next move or its number: `4` and `45` could be `4-5`, but not `40`.
    fn could_go_on(&self) -> bool {
        let text = self.near.text;
        let spells = |mv: &Move| match text.parse() {
            Ok(pair @ 10..100) => pair == 10 * mv.board.number() + mv.cell.number(),
            _ => text.starts_with(&mv.board.to_string()),
        };
        let number = self.main.tokens.iter().rev().find_map(|token| token.numbers.last());
        number.is_some_and(|number| (number + 1).to_string().starts_with(text))
            || self.game.position().legal_moves().iter().any(spells)
    }

    /// Whether it could be a move before the first, as in `Look: 5` over `5-1`, or a chat's message.
    fn could_lead_in(&self) -> bool {
        let is_board = |mv: &Move| self.near.text.ends_with(&mv.board.to_string());
        self.game.moves().first().is_some_and(is_board)
            || regex!(r"-\D?$").is_match(self.near.text)
            || self.near.mv.is_some() && self.end.line().speaker.is_some()
    }
}
