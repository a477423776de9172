//! The runs of a text: its links, its positions, and its moves wherever nothing interrupts them.

use std::mem::discriminant;
use std::ops::Range;

use super::error::{self, Candidate};
use super::grammar::{self, Form, Form::*};
use super::text::{Line, TAG, Text};
use super::{ReadError, regex};
use crate::Position;

#[derive(Clone)]
pub(super) struct Run<'a> {
    pub(super) text: &'a Text,
    pub(super) line: &'a Line,
    pub(super) form: Form,
    pub(super) at: Range<usize>,
    pub(super) weight: Weight,
    /// The position above it, from which it is played.
    pub(super) start: Position,
    /// With no tag, that position may instead be where it leads.
    pub(super) start_is_tagged: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// No game by itself. One move among words is likelier a score.
    Aside,
    /// Moves among words, or mere numbers: a game or a remark.
    Possible,
    /// A link, a position, or moves on a line with no words.
    Certain,
}

pub(super) fn find(text: &Text) -> Vec<Run<'_>> {
    let one_move = regex!(r"^ (?: COUNT? MOVE | PAIR ) $");
    let (mut runs, mut start, mut start_is_tagged) = (Vec::new(), Position::START, false);
    for (form, at) in grammar::find(&text.plain) {
        let line = text.line(at.start);
        let weight = match form {
            Whole(..) => Weight::Certain,
            Moves | Pairs if !line.has_words => Weight::Certain,
            Moves | Pairs if one_move.is_match(&text.plain[at.clone()]) => Weight::Aside,
            Moves | Pairs | JoinedPairs | Foreign => Weight::Possible,
            GameResult | Ellipsis | Scrap => Weight::Aside,
        };
        let run = Run { text, line, form, at, weight, start, start_is_tagged };
        let whole = run.is_whole().then(|| run.read().ok()).flatten();
        if let Some(position) = whole.filter(|whole| whole.game.moves().is_empty()) {
            (start, start_is_tagged) = (*position.game.start(), run.before().ends_with(TAG));
        }
        runs.push(run);
    }
    join_lines(&mut runs, |above, below, _| above.weight.min(below.weight) > Weight::Aside);
    // A move that ends a title is the game's first, if the game cannot be played without it.
    join_lines(&mut runs, |above, below, both| {
        above.weight == Weight::Aside && below.read().is_err() && both.read().is_ok()
    });
    runs
}

/// Makes one run of a list and the next, if only a line break parts them and `should_join` agrees.
fn join_lines(runs: &mut Vec<Run<'_>>, should_join: fn(&Run<'_>, &Run<'_>, &Run<'_>) -> bool) {
    runs.dedup_by(|below, above| {
        let (at, weight) = (above.at.start..below.at.end, above.weight.max(below.weight));
        let both = Run { at, weight, ..*above };
        let between = &above.text.plain[above.at.end..below.at.start];
        let joins = matches!(above.form, Moves | Pairs | JoinedPairs)
            && discriminant(&above.form) == discriminant(&below.form)
            && regex!(r"^ GAP? \n GAP? $").is_match(between)
            && !below.begins_game()
            && should_join(above, below, &both);
        if joins {
            *above = both;
        }
        joins
    });
}

impl Run<'_> {
    pub(super) fn as_str(&self) -> &str {
        &self.text.plain[self.at.clone()]
    }

    pub(super) fn before(&self) -> &str {
        &self.text.plain[..self.at.start]
    }

    pub(super) fn is_whole(&self) -> bool {
        matches!(self.form, Whole(..))
    }

    /// No move can come before it: it is a link or a position, or it opens with `1.` or `1)`.
    pub(super) fn begins_game(&self) -> bool {
        self.is_whole() || regex!(r"^ 1[.)] \ *[^.\ ]").is_match(self.as_str())
    }

    /// A number that does, as in `Game 3`, belongs to that word.
    pub(super) fn follows_word(&self) -> bool {
        let word = self.before().strip_suffix(' ').and_then(|it| it.rsplit([' ', '\n']).next());
        word.is_some_and(|word| regex!("WORD $").is_match(word))
    }

    pub(super) fn read(&self) -> Result<Candidate, ReadError> {
        let (text, at, line) = (self.text, self.at.start, self.line.number);
        match self.form {
            Whole(notation, read) => {
                Ok(Candidate { notation, line, game: read(self.as_str(), line)? })
            }
            Moves => self.read_moves(),
            Pairs | JoinedPairs => self.read_pairs(),
            Foreign => {
                Err(ReadError::OtherNotation { line, text: error::quote(text.whole_line(at)) })
            }
            GameResult | Ellipsis | Scrap => Err(text.error_at(at)),
        }
    }
}
