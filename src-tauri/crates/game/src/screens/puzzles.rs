//! How puzzles are grouped, and the screen that offers them.

use serde::Serialize;
use sttt_coach::{Puzzle, Theme};
use sttt_rules::Player;
use ts_rs::TS;

use super::players::RatingView;
use crate::board::Grid;
use crate::person::Person;
use crate::person::progress::{Problem, Progress, week_to};

/// The sets, by the moves needed to win. The last also holds every longer puzzle.
const LENGTHS: std::ops::RangeInclusive<u8> = 1..=7;

/// The problems of one set in order, each with whether it is solved.
#[derive(Default)]
pub(super) struct Set(Vec<(Problem, bool)>);

impl Set {
    fn of(puzzles: impl Iterator<Item = &'static Puzzle>, progress: &Progress) -> Self {
        Self(puzzles.map(|it| (Problem::Shipped(it), progress.puzzles.contains(&it.id))).collect())
    }

    pub(super) fn of_length(win_in: u8, progress: &Progress) -> Self {
        let table = if win_in == 1 { Puzzle::all() } else { Puzzle::forced_wins() };
        Self::of(table.iter().filter(|it| it.win_in.min(*LENGTHS.end()) == win_in), progress)
    }

    pub(super) fn of_theme(theme: Theme, progress: &Progress) -> Self {
        Self::of(Puzzle::all().iter().filter(|it| it.themes.contains(&theme)), progress)
    }

    /// Latest first, while the match is still in mind.
    pub(super) fn of_mistakes(progress: &Progress) -> Self {
        let mistakes = progress.mistakes.iter().rev();
        Self(mistakes.map(|own| (Problem::Own(own.exercise), own.solved)).collect())
    }

    /// The next unsolved problem other than `current`, going round; failing that, simply the next.
    pub(super) fn next(&self, current: Option<Problem>) -> Option<Problem> {
        let start = current.and_then(|problem| self.place_of(problem)).unwrap_or(0);
        let (before, after) = self.0.split_at(start);
        let mut others = after.iter().chain(before).filter(|(it, _)| Some(*it) != current);
        others.clone().find(|(_, solved)| !solved).or(others.next()).map(|&(it, _)| it)
    }

    /// The unsolved problems or, if there are none, all of them again.
    pub(super) fn left(&self) -> Vec<Problem> {
        let is_done = self.0.iter().all(|&(_, solved)| solved);
        self.0.iter().filter(|&&(_, solved)| is_done || !solved).map(|&(it, _)| it).collect()
    }

    pub(super) fn place_of(&self, problem: Problem) -> Option<usize> {
        self.0.iter().position(|&(other, _)| other == problem)
    }

    pub(super) fn tally(&self) -> SetProgress {
        let solved = self.0.iter().filter(|(_, solved)| *solved).count();
        SetProgress { solved, total: self.0.len() }
    }
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(super) struct SetProgress {
    solved: usize,
    total: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzlesView {
    daily: DailyPuzzle,
    week: Vec<Day>,
    /// Each with the moves needed to win; for the last, the least.
    sets: Vec<(u8, SetProgress)>,
    themes: Vec<(Theme, SetProgress)>,
    mistakes: SetProgress,
    /// How many missed puzzles and own mistakes have come back.
    due: usize,
    /// The puzzle rating.
    rating: Option<RatingView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct DailyPuzzle {
    /// Counted from 1970.
    day: i32,
    side: Player,
    win_in: u8,
    solved: bool,
    grid: Grid,
}

/// A day whose puzzle can be played.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Day {
    /// Counted from 1970.
    day: i32,
    win_in: u8,
    solved: bool,
}

impl Day {
    /// Ending with today.
    pub(super) fn week(progress: &Progress, today: i32) -> Vec<Self> {
        let view = |day| Self {
            day,
            win_in: Puzzle::daily(day).win_in,
            solved: progress.dailies.contains(&day),
        };
        week_to(today).map(view).collect()
    }
}

impl PuzzlesView {
    pub(super) fn of(person @ Person { progress, .. }: &Person, today: i32) -> Self {
        let daily = Puzzle::daily(today);
        Self {
            daily: DailyPuzzle {
                day: today,
                side: daily.position.turn(),
                win_in: daily.win_in,
                solved: progress.dailies.contains(&today),
                grid: Grid::of(&daily.position),
            },
            week: Day::week(progress, today),
            sets: LENGTHS.map(|it| (it, Set::of_length(it, progress).tally())).collect(),
            themes: Theme::ALL
                .iter()
                .map(|&it| (it, Set::of_theme(it, progress).tally()))
                .collect(),
            mistakes: Set::of_mistakes(progress).tally(),
            due: progress.due(today).count(),
            rating: RatingView::of_puzzles(person),
        }
    }
}
