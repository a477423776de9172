//! A puzzle as a row of tab-separated values. The shipped table holds these, and
//! `sttt puzzles --all` prints them, so scripts rely on the columns.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use crate::{Puzzle, PuzzleId};

impl Puzzle {
    /// The names of a row's columns.
    pub const HEADER: &str = "id\twin_in\tposition\tlast_move\tsolution\tgoal\tthemes\trating";

    /// Reads what [`Puzzle::to_row`] wrote.
    pub fn from_row(row: &str) -> Option<Self> {
        let [id, win_in, position, last_move, solution, goal, themes, rating] =
            row.split('\t').collect::<Vec<_>>().try_into().ok()?;
        Some(Self {
            id: PuzzleId(id.parse().ok()?),
            win_in: win_in.parse().ok()?,
            position: position.parse().ok()?,
            last_move: last_move.parse().ok()?,
            solution: solution.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?,
            goal: variant(goal)?,
            themes: themes.split_whitespace().map(variant).collect::<Option<_>>()?,
            rating: rating.parse().ok()?,
        })
    }

    /// Its row, with no line break.
    pub fn to_row(&self) -> String {
        let Self { id: PuzzleId(id), win_in, position, last_move, goal, rating, .. } = self;
        let (solution, themes) = (spaced(&self.solution), spaced(&self.themes));
        format!("{id}\t{win_in}\t{position}\t{last_move}\t{solution}\t{goal}\t{themes}\t{rating}")
    }
}

/// The variant of an enum that has this name in JSON.
fn variant<T: DeserializeOwned>(name: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(name)).ok()
}

fn spaced(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
