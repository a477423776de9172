//! How puzzles are grouped, and which one comes next.

use serde::Serialize;
use sttt_coach::{Exercise, Puzzle};
use sttt_rules::Player;
use ts_rs::TS;

use crate::board::Grid;
use crate::household::progress::Progress;

/// The sets, by the moves needed to win. The last also holds every longer puzzle.
const LENGTHS: std::ops::RangeInclusive<u8> = 2..=7;

/// One puzzle, and where it came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Shipped(&'static Puzzle),
    Daily(&'static Puzzle, i32),
    Mistake(Exercise),
    /// A move of the game under review.
    Retry(Exercise),
}

/// The tasks of one set in order, each with whether it is solved.
pub(super) struct Set(Vec<(Task, bool)>);

impl Set {
    pub(super) fn of_length(win_in: u8, progress: &Progress) -> Self {
        let members = Puzzle::all().iter().filter(|it| length_of(it) == win_in);
        Self(members.map(|it| (Task::Shipped(it), progress.puzzles.contains(&it.id))).collect())
    }

    /// Latest first, while the match is still in mind.
    pub(super) fn of_mistakes(progress: &Progress) -> Self {
        let mistakes = progress.mistakes.iter().rev();
        Self(mistakes.map(|own| (Task::Mistake(own.exercise), own.solved)).collect())
    }

    /// The set that `task` was opened from.
    pub(super) fn around(task: Task, progress: &Progress) -> Self {
        match task {
            Task::Shipped(puzzle) => Self::of_length(length_of(puzzle), progress),
            Task::Mistake(_) => Self::of_mistakes(progress),
            Task::Daily(..) | Task::Retry(_) => Self(Vec::new()),
        }
    }

    /// The next unsolved task other than `current`, going round; failing that, simply the next.
    pub(super) fn next(&self, current: Option<Task>) -> Option<Task> {
        let start = current.and_then(|task| self.place_of(task)).unwrap_or(0);
        let (before, after) = self.0.split_at(start);
        let mut others = after.iter().chain(before).filter(|(task, _)| Some(*task) != current);
        others.clone().find(|(_, solved)| !solved).or(others.next()).map(|&(task, _)| task)
    }

    /// The unsolved tasks or, if there are none, all of them again.
    pub(super) fn sitting(&self) -> Vec<Task> {
        let is_done = self.0.iter().all(|&(_, solved)| solved);
        self.0.iter().filter(|&&(_, solved)| is_done || !solved).map(|&(task, _)| task).collect()
    }

    pub(super) fn place_of(&self, task: Task) -> Option<usize> {
        self.0.iter().position(|&(other, _)| other == task)
    }

    pub(super) fn tally(&self) -> SetProgress {
        let solved = self.0.iter().filter(|(_, solved)| *solved).count();
        SetProgress { solved, total: self.0.len() }
    }
}

fn length_of(puzzle: &Puzzle) -> u8 {
    puzzle.win_in.min(*LENGTHS.end())
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(super) struct SetProgress {
    solved: usize,
    total: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct PuzzlesView {
    daily: DailyPuzzle,
    /// Each with the moves needed to win; for the last, the least.
    sets: Vec<(u8, SetProgress)>,
    mistakes: SetProgress,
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

impl PuzzlesView {
    pub(super) fn of(progress: &Progress, today: i32) -> Self {
        let daily = Puzzle::daily(today);
        Self {
            daily: DailyPuzzle {
                day: today,
                side: daily.position.turn(),
                win_in: daily.win_in,
                solved: progress.daily_solved == Some(today),
                grid: Grid::of(&daily.position),
            },
            sets: LENGTHS.map(|it| (it, Set::of_length(it, progress).tally())).collect(),
            mistakes: Set::of_mistakes(progress).tally(),
        }
    }
}
