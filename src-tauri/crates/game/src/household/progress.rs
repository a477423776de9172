//! Lessons taken and puzzles solved.

use std::collections::BTreeSet;

use sttt_coach::{Exercise, Lesson, PuzzleId};

/// Past this many of the player's own mistakes, the oldest go.
const MISTAKE_LIMIT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub(crate) lessons: BTreeSet<Lesson>,
    pub(crate) puzzles: BTreeSet<PuzzleId>,
    /// The last day whose puzzle was solved, counted from 1970.
    pub(crate) daily_solved: Option<i32>,
    /// Oldest first.
    pub(crate) mistakes: Vec<OwnMistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OwnMistake {
    pub(crate) exercise: Exercise,
    pub(crate) solved: bool,
}

impl Progress {
    /// Adds a mistake, unless an earlier review of the same game already has.
    pub(crate) fn add_mistake(&mut self, exercise: Exercise) {
        if !self.has_mistake(&exercise) {
            self.mistakes.push(OwnMistake { exercise, solved: false });
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MISTAKE_LIMIT));
        }
    }

    pub(crate) fn solve_mistake(&mut self, exercise: &Exercise) {
        for known in self.mistakes.iter_mut().filter(|known| known.exercise == *exercise) {
            known.solved = true;
        }
    }

    fn has_mistake(&self, exercise: &Exercise) -> bool {
        self.mistakes.iter().any(|known| known.exercise.position() == exercise.position())
    }

    /// How many lessons, puzzles and mistakes it holds.
    pub(super) fn size(&self) -> usize {
        self.lessons.len() + self.puzzles.len() + self.mistakes.len()
    }

    /// Adds what `other` has, pushing nothing out, and says how many mistakes did not fit.
    pub(super) fn absorb(&mut self, other: &Self) -> usize {
        self.lessons.extend(&other.lessons);
        self.puzzles.extend(&other.puzzles);
        self.daily_solved = self.daily_solved.max(other.daily_solved);
        let latest = &other.mistakes[other.mistakes.len().saturating_sub(MISTAKE_LIMIT)..];
        let (known, new): (Vec<OwnMistake>, _) =
            latest.iter().partition(|it| self.has_mistake(&it.exercise));
        known.iter().filter(|it| it.solved).for_each(|it| self.solve_mistake(&it.exercise));
        let left_out = new.len().saturating_sub(MISTAKE_LIMIT.saturating_sub(self.mistakes.len()));
        self.mistakes.splice(..0, new.into_iter().skip(left_out));
        left_out
    }
}
