//! The screen that offers puzzles, and today's three.

use std::ops::RangeInclusive;

use serde::Serialize;
use sttt_coach::{Puzzle, Theme};
use ts_rs::TS;

use crate::board::Grid;
use crate::person::Person;
use crate::person::progress::Progress;
use crate::view::person::RatingView;

/// The wins by the moves that they need. The last also stands for every longer one.
pub(super) const LENGTHS: RangeInclusive<u8> = 1..=7;

const WEEK: i32 = 7;
/// 1 January 1970 came this many days after a Monday.
const FIRST_WEEKDAY: i32 = 3;

pub(super) fn has_length(puzzle: &Puzzle, win_in: u8) -> bool {
    win_in > 0 && puzzle.win_in.min(*LENGTHS.end()) == win_in
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzlesView {
    today: Today,
    /// The board of each of today's three.
    grids: [Grid; 3],
    /// Whether each day of this week is filled, from Monday.
    week: Vec<bool>,
    /// Today's place among them.
    weekday: i32,
    /// How many weeks they have filled.
    stamps: usize,
    /// How many missed puzzles and own mistakes wait for another try.
    again: usize,
    lengths: Vec<(u8, SetProgress)>,
    themes: Vec<(Theme, SetProgress)>,
    /// The puzzle rating.
    rating: Option<RatingView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Today {
    /// Counted from 1970.
    day: i32,
    /// The easy one first.
    solved: [bool; 3],
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
struct SetProgress {
    solved: usize,
    total: usize,
}

impl Today {
    pub(super) fn of(progress: &Progress, day: i32) -> Self {
        // Until one is solved, the menu need not wait for the puzzles to be read.
        let solved = match progress.latest_daily.0 == day {
            true => Puzzle::dailies(day).map(|it| progress.has_solved_daily(day, it.id)),
            false => [false; 3],
        };
        Self { day, solved }
    }
}

impl SetProgress {
    fn of(progress: &Progress, is_in_set: impl Fn(&Puzzle) -> bool) -> Self {
        let set = Puzzle::all().iter().filter(|it| is_in_set(it));
        Self {
            solved: set.clone().filter(|it| progress.puzzles.contains(&it.id)).count(),
            total: set.count(),
        }
    }
}

fn weekday_of(day: i32) -> i32 {
    (day.rem_euclid(WEEK) + FIRST_WEEKDAY) % WEEK
}

impl PuzzlesView {
    pub(super) fn of(person @ Person { progress, .. }: &Person, today: i32) -> Self {
        let week_from = |monday: i32| {
            (0..WEEK).map(move |it| progress.dailies.contains(&monday.saturating_add(it)))
        };
        let mondays = progress.dailies.iter().filter(|&&day| weekday_of(day) == 0);
        let length = |win_in| (win_in, SetProgress::of(progress, |it| has_length(it, win_in)));
        let theme = |&theme| (theme, SetProgress::of(progress, |it| it.themes.contains(&theme)));
        Self {
            today: Today::of(progress, today),
            grids: Puzzle::dailies(today).map(|it| Grid::of(&it.position)),
            week: week_from(today - weekday_of(today)).collect(),
            weekday: weekday_of(today),
            stamps: mondays.filter(|&&monday| week_from(monday).all(|is_filled| is_filled)).count(),
            again: progress.to_try_again(today).count(),
            lengths: LENGTHS.map(length).collect(),
            themes: Theme::ALL.iter().map(theme).collect(),
            rating: RatingView::of_puzzles(person),
        }
    }
}
