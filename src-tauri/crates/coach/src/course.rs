//! The strategy course: a lesson on each theme, made of its puzzles.

use crate::{Puzzle, Theme};

impl Theme {
    /// The puzzles of its lesson: one to be shown, and then three to solve.
    pub fn lesson(self) -> Vec<&'static Puzzle> {
        Puzzle::every().iter().filter(|puzzle| puzzle.themes.contains(&self)).take(4).collect()
    }
}
