//! The runs of a text: its links, its positions, and its moves wherever nothing interrupts them.

use super::error::{self, Candidate, ReadError};
use super::list::{self, Start};
use super::text::TAG;
use super::token::{Kind, Token, is_signs};
use super::whole;
use crate::Position;

#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    /// All of one kind.
    pub(super) tokens: &'a [Token<'a>],
    pub(super) weight: Weight,
    start: Start,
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

pub(super) fn find<'a>(tokens: &'a [Token<'a>]) -> Vec<Run<'a>> {
    let (mut runs, mut start) = (Vec::new(), Start { position: Position::START, is_tagged: false });
    for tokens in tokens.chunk_by(|a, b| goes_on(a, b) && !a.gap_to(b).contains('\n')) {
        let first = &tokens[0];
        let weight = match first.kind {
            Kind::Whole => Weight::Certain,
            Kind::Move | Kind::Pair if !first.line().is_sentence => Weight::Certain,
            Kind::Move | Kind::Pair if tokens.len() == 1 && !first.is_numbered() => Weight::Aside,
            Kind::Move | Kind::Pair | Kind::JoinedPairs | Kind::Foreign => Weight::Possible,
            Kind::Result | Kind::Ellipsis | Kind::Bracket | Kind::Scrap => Weight::Aside,
        };
        let run = Run { tokens, weight, start };
        if first.kind == Kind::Whole
            && let Ok(Candidate { game, .. }) = run.read()
            && game.moves().is_empty()
        {
            start = Start { position: *game.start(), is_tagged: first.before().ends_with(TAG) };
        }
        runs.push(run);
    }
    join(tokens, &mut runs, |above, below, _| above.weight.min(below.weight) > Weight::Aside);
    // A move that ends a title is the game's first, if the game cannot be played without it.
    join(tokens, &mut runs, |above, below, both| {
        above.weight == Weight::Aside && below.read().is_err() && both.read().is_ok()
    });
    runs
}

/// Makes one run of a list and the next, if only a line break parts them and `should_join` agrees.
fn join<'a>(all: &'a [Token<'a>], runs: &mut Vec<Run<'a>>, should_join: fn(Run, Run, Run) -> bool) {
    runs.dedup_by(|below, above| {
        let from = all.partition_point(|token| token.start < above.first().start);
        let tokens = &all[from..][..above.tokens.len() + below.tokens.len()];
        let both = Run { tokens, weight: above.weight.max(below.weight), ..*above };
        let joins = goes_on(above.last(), below.first()) && should_join(*above, *below, both);
        joins.then(|| *above = both).is_some()
    });
}

/// Whether `next` follows `last` in one list.
fn goes_on(last: &Token, next: &Token) -> bool {
    let gap = last.gap_to(next);
    let is_list = matches!(last.kind, Kind::Move | Kind::Pair | Kind::JoinedPairs);
    // Some write `1. 5-5 1. 5-1`.
    let begins_again = next.begins_game() && (!last.begins_game() || gap.contains('\n'));
    is_list && last.kind == next.kind && is_signs(gap) && !begins_again
}

impl<'a> Run<'a> {
    pub(super) fn first(&self) -> &'a Token<'a> {
        &self.tokens[0]
    }

    pub(super) fn last(&self) -> &'a Token<'a> {
        &self.tokens[self.tokens.len() - 1]
    }

    pub(super) fn read(&self) -> Result<Candidate, ReadError> {
        let (first, line) = (self.first(), self.first().line());
        match first.kind {
            Kind::Whole => whole::read(first.text, line.number),
            Kind::Move => list::read_moves(self.tokens, self.start),
            Kind::Pair | Kind::JoinedPairs => list::read_pairs(self.tokens, self.start),
            Kind::Foreign => {
                Err(ReadError::OtherNotation { line: line.number, text: error::quote(&line.text) })
            }
            _ => Err(first.source.error_at(first.start)),
        }
    }
}
