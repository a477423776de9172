//! Whether a run outside the game's span is only talk, or could belong to the game.

use super::ReadError::{IllegalGame, Unreadable};
use super::error::Candidate;
use super::grammar::Form::*;
use super::list::{BOARD_CELL, ROW_COLUMN, read_pair};
use super::run::{Run, Weight::*};
use super::text::{MESSAGE, TAG};
use super::{ReadError, regex, uttt_ai};
use crate::{Game, Move};

pub(super) struct Leftover<'a> {
    run: &'a Run<'a>,
    /// The run in which the game was `found`.
    span: &'a Run<'a>,
    found: &'a Candidate,
    /// The text that parts the two runs.
    between: &'a str,
    /// Whether it comes after the span.
    is_after: bool,
    /// Whether the game could go on at the end that faces it.
    is_open: bool,
}

impl<'a> Leftover<'a> {
    /// `is_over`: the board or a result has ended the game.
    pub(super) fn new(
        run: &'a Run<'a>,
        span: &'a Run<'a>,
        found: &'a Candidate,
        is_over: bool,
    ) -> Self {
        let is_after = run.at.start > span.at.start;
        let (first, second) = if is_after { (span, run) } else { (run, span) };
        let between = &run.text.plain[first.at.end..second.at.start];
        let is_closed =
            between.contains(TAG) || if is_after { is_over } else { span.begins_game() };
        // In `8- 3-8`, the `8- 3` may only seem to be the last move.
        let is_open = !is_closed || between == "-";
        Self { run, span, found, between, is_after, is_open }
    }

    /// Refuses the game, unless the leftover is talk that cannot belong to it.
    pub(super) fn check(&self) -> Result<(), ReadError> {
        let Self { run, span, found, between, is_open, .. } = *self;
        let longer = self.longer_game().filter(|_| is_open && !self.is_title());
        let word = self.word_between_moves();
        let hides_move = word.is_some() && !span.is_whole() && !between.contains(['\n', '(', ':']);
        if longer.is_none() && !hides_move && !self.is_remnant() && !self.is_other_game() {
            return Ok(());
        }
        Err(match (word, longer) {
            (Some(word), _) => run.text.error_at(word),
            (_, Some(longer)) if matches!(run.form, Moves) => ReadError::ambiguous(found, &longer),
            (_, Some(_)) => run.text.error_at(run.at.start),
            _ => ReadError::ambiguous(found, &run.read()?),
        })
    }

    /// Where a single word stands between the game and more moves. It may have been a move itself,
    /// as in `5-5 5-1 oops 9-5`.
    fn word_between_moves(&self) -> Option<usize> {
        let Self { run, span, between, is_open, .. } = *self;
        let could_go_on = is_open && matches!(run.form, Moves | Pairs) && !run.begins_game();
        let one_word = regex!(r"^ (GAP?) (?: \w+ | LETTER | \(MOVE\) ) GAP? $");
        let gap = one_word.captures(between).filter(|_| could_go_on)?[1].len();
        Some(run.at.end.min(span.at.end) + gap)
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
        let begins_next_move =
            game.position().legal_moves().iter().any(|mv| number.starts_with(&board(mv)));
        let leads_to_first = game.moves().first().is_some_and(|mv| number.ends_with(&board(mv)));
        let ends_in_a_dash = regex!(r"-\D?$").is_match(number);
        let is_score_or_name = regex!(r"^ (?: \d-\d+ | WORD\w* ) $").is_match(number);
        let ends_in_an_action = regex!(r"[xo]\d+$").is_match(span.as_str());
        // A `Position` tag promises moves, whatever words come with them.
        let is_talk = run.line.has_words && !span.before().ends_with(TAG);
        let line_breaks = between.matches('\n').count();
        match line_breaks {
            // A blank line sets talk apart.
            2.. if is_talk => true,
            // `actions=X7 6` may be a link that was broken.
            _ if ends_in_an_action => !uttt_ai::could_end(game, number),
            _ if !is_talk => false,
            // A `3` beside a position that forces board 3 may be what is left of a move.
            _ if span.is_whole() => !begins_next_move,
            // After the moves, on their line.
            0 if is_after => false,
            // Before them, on their line: `Game 3` and `Ana 3-0:` are titles.
            0 => run.follows_word() && (!number.contains('-') || between.contains(':')),
            // On the line below: `3-0 to me` and `Ana99` are talk.
            _ if is_after => !begins_next_move && is_score_or_name,
            // On the line above: `Look: 5` over `5-1` may have lost a move, and so may `Look: 5-q`.
            _ => run.follows_word() || !(leads_to_first || ends_in_a_dash),
        }
    }
}
