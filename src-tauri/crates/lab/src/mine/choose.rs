//! Which of the candidates ship.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use sttt_coach::{Goal, Puzzle, Theme};
use sttt_rules::{Position, Symmetry};

use crate::games::marks;

/// How many puzzles of each kind to add.
#[derive(Clone, Copy, clap::Args)]
pub(super) struct Quotas {
    /// How many wins in one to add
    #[arg(long, default_value_t = 105)]
    pub(super) wins: usize,
    /// How many saved draws to add
    #[arg(long, default_value_t = 105)]
    pub(super) draws: usize,
    /// How many best moves to add, at least
    #[arg(long, default_value_t = 330)]
    pub(super) best: usize,
    /// How many of those are rated 600 or less
    #[arg(long, default_value_t = 105)]
    pub(super) easy: usize,
    /// How many of those to seek for each theme, and for each 200 points of rating above 600
    #[arg(long, default_value_t = 40)]
    pub(super) each: usize,
}

const EASY: u16 = 600;
const BAND: u16 = 200;
const BANDS: u16 = 7;

/// Adds to `kept` the least cluttered `candidates` that fill the quotas and pass `is_sound`, which
/// is asked about no more of them than it must be.
pub(super) fn choose(
    kept: Vec<Puzzle>,
    mut candidates: Vec<Puzzle>,
    quotas: Quotas,
    is_sound: impl FnMut(&Puzzle) -> Result<bool>,
) -> Result<Vec<Puzzle>> {
    candidates.sort_by_cached_key(|puzzle| (marks(&puzzle.position), puzzle.id));
    let seen = kept.iter().flat_map(|puzzle| images(&puzzle.position)).collect();
    let mut set = Set { candidates, chosen: Vec::new(), seen, is_sound };

    let is_best = |puzzle: &Puzzle| puzzle.goal == Goal::Best;
    set.require("wins in one", quotas.wins, |puzzle| puzzle.goal == Goal::Win)?;
    set.require("draws", quotas.draws, |puzzle| puzzle.goal == Goal::Draw)?;
    // A theme's lesson needs some that are about it above all.
    for &theme in Theme::ALL {
        set.fill(quotas.each / 3, |puzzle| is_best(puzzle) && puzzle.themes[0] == theme)?;
    }
    // The rarest first, as each of those may also have a common theme.
    for &theme in Theme::ALL.iter().rev() {
        set.fill(quotas.each, |puzzle| is_best(puzzle) && puzzle.themes.contains(&theme))?;
    }
    set.require("easy moves", quotas.easy, |puzzle| is_best(puzzle) && puzzle.rating <= EASY)?;
    for above in (0..BANDS).map(|band| EASY + band * BAND) {
        let ratings = above + 1..=above + BAND;
        set.fill(quotas.each, |puzzle| is_best(puzzle) && ratings.contains(&puzzle.rating))?;
    }
    set.require("best moves", quotas.best, is_best)?;
    Ok([kept, set.chosen].concat())
}

struct Set<F> {
    candidates: Vec<Puzzle>,
    chosen: Vec<Puzzle>,
    /// The positions that have been chosen or turned down, under every symmetry.
    seen: HashSet<Position>,
    is_sound: F,
}

impl<F: FnMut(&Puzzle) -> Result<bool>> Set<F> {
    /// Chooses until `wanted` are of this kind or none is left, and gives how many are.
    fn fill(&mut self, wanted: usize, is_of_kind: impl Fn(&Puzzle) -> bool) -> Result<usize> {
        let mut count = self.chosen.iter().filter(|puzzle| is_of_kind(puzzle)).count();
        for puzzle in self.candidates.iter().filter(|puzzle| is_of_kind(puzzle)) {
            if count < wanted && !self.seen.contains(&puzzle.position) {
                self.seen.extend(images(&puzzle.position));
                if (self.is_sound)(puzzle)? {
                    self.chosen.push(puzzle.clone());
                    count += 1;
                }
            }
        }
        Ok(count)
    }

    fn require(
        &mut self,
        kind: &str,
        wanted: usize,
        is_of_kind: impl Fn(&Puzzle) -> bool,
    ) -> Result<()> {
        let count = self.fill(wanted, is_of_kind)?;
        ensure!(count >= wanted, "the games gave only {count} {kind} of {wanted}: raise --games");
        Ok(())
    }
}

fn images(position: &Position) -> [Position; 8] {
    Symmetry::ALL.map(|symmetry| position.transformed(symmetry))
}
