//! Lessons taken and puzzles solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sttt_coach::{Exercise, Lesson, PuzzleId};

/// Past this many of the player's own mistakes, the oldest go.
const MISTAKE_LIMIT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Progress {
    pub(crate) lessons: BTreeSet<Lesson>,
    pub(crate) puzzles: BTreeSet<PuzzleId>,
    /// The last day whose puzzle was solved, counted from 1970.
    pub(crate) daily_solved: Option<i32>,
    /// Oldest first.
    mistakes: Vec<OwnMistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnMistake {
    pub(crate) exercise: Exercise,
    pub(crate) solved: bool,
}

impl Progress {
    pub(crate) fn mistakes(&self) -> &[OwnMistake] {
        &self.mistakes
    }

    /// Adds a mistake, unless an earlier review of the same game already has.
    pub(crate) fn add_mistake(&mut self, exercise: Exercise) {
        if self.mistakes.iter().all(|known| known.exercise.position() != exercise.position()) {
            self.mistakes.push(OwnMistake { exercise, solved: false });
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MISTAKE_LIMIT));
        }
    }

    pub(crate) fn solve_mistake(&mut self, exercise: &Exercise) {
        for known in self.mistakes.iter_mut().filter(|known| known.exercise == *exercise) {
            known.solved = true;
        }
    }
}
