//! A few problems in a row, with an end.

use sttt_coach::{Puzzle, Theme};

use crate::id::FactId;
use crate::person::Person;
use crate::person::progress::Problem;
use crate::person::reviews::Moment;
use crate::screens::puzzles::has_length;

const LENGTH: usize = 5;
/// A puzzle that is rated this far below a player is solved three times in four.
const MARGIN: u16 = 190;

/// What a round draws on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pool {
    /// What was missed, and their own mistakes.
    Again,
    /// Any puzzle, at the person's strength.
    Rated,
    Theme(Theme),
    /// The wins in this many moves.
    Length(u8),
    /// A strategy lesson: one puzzle that is shown, and then those to solve.
    Lesson(Theme),
    /// Where a match turned.
    Moment(FactId, Moment),
}

#[derive(Clone, Debug)]
pub(super) struct Round {
    pub(super) pool: Pool,
    pub(super) length: usize,
    /// Those before the one that is showing, each with whether it was solved at the first attempt.
    pub(super) behind: Vec<(Problem, bool)>,
}

impl Round {
    pub(super) fn new(pool: Pool, person: &Person, today: i32) -> Self {
        Self { pool, length: pool.problems(person, today).len().min(LENGTH), behind: Vec::new() }
    }

    /// It is chosen afresh each time, so that it follows the rating.
    pub(super) fn problem(&self, person: &Person, today: i32) -> Option<Problem> {
        let is_new = |problem: &Problem| self.behind.iter().all(|(seen, _)| seen != problem);
        self.pool.problems(person, today).into_iter().find(is_new).filter(|_| !self.is_over())
    }

    pub(super) fn is_over(&self) -> bool {
        self.behind.len() >= self.length
    }
}

impl Pool {
    /// The most fitting first.
    fn problems(self, person: &Person, today: i32) -> Vec<Problem> {
        match self {
            Self::Again => person.progress.to_try_again(today).collect(),
            Self::Length(win_in) => at_strength(person, |puzzle| has_length(puzzle, win_in)),
            Self::Rated => at_strength(person, |_| true),
            Self::Theme(theme) => at_strength(person, |puzzle| puzzle.themes.contains(&theme)),
            Self::Lesson(theme) => theme.lesson().into_iter().map(Problem::Shipped).collect(),
            Self::Moment(_, moment) => vec![Problem::Own(moment.exercise)],
        }
    }
}

/// Until there is a puzzle rating, the match rating stands in for it.
fn at_strength(person: &Person, is_wanted: impl Fn(&&Puzzle) -> bool) -> Vec<Problem> {
    let (progress, guess) = (&person.progress, person.statistics.ratings.current.value());
    let aim = progress.rating.strength_below(guess.unwrap_or(0), MARGIN).get();
    let mut puzzles: Vec<_> = Puzzle::all().iter().filter(is_wanted).collect();
    puzzles.sort_by_cached_key(|it| (progress.has_met(it.id), it.rating.abs_diff(aim)));
    puzzles.into_iter().map(Problem::Shipped).collect()
}
