//! Self-play games turned into positions to learn from.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sttt_engine::network::{FORCED, Pattern};
use sttt_rules::{ByPlayer, Position, Slot, Symmetry};

use crate::journal;
use crate::record::{Label, Turn};

/// A position as the side to move sees it, and what it is worth to them.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    boards: [Pattern; 9],
    forced: Option<Slot>,
    /// The points to expect.
    pub(super) target: f32,
    /// The logit that the search gave this very position.
    pub(super) searched: f32,
}

pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Adds the positions of every game in the file at `path`.
pub(super) fn read(path: &Path, lambda: f32, samples: &mut Vec<Sample>) -> Result<()> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    for (index, game) in journal::tasks(&text).enumerate() {
        let added = add_game(game, lambda, samples);
        added.with_context(|| format!("{}, line {}", path.display(), index + 2))?;
    }
    Ok(())
}

pub(super) fn add_game(game: &str, lambda: f32, samples: &mut Vec<Sample>) -> Result<()> {
    let turns = game.split(' ').map(str::parse).collect::<Result<Vec<Turn>>>()?;
    let mut position = Position::START;
    let mut views = ByPlayer::from_fn(|side| Slot::ALL.map(|at| Pattern::of(&position, at, side)));
    for (turn, target) in turns.iter().zip(targets(&turns, lambda)) {
        let (mover, at) = (position.turn(), turn.played.board);
        let (forced, searched) = (position.forced_board(), turn.label.logit());
        position = position.play(turn.played)?;
        // The search never asks the network about a position that is won in one move.
        if position.winning_line().is_none() {
            samples.push(Sample { boards: views[mover], forced, target, searched });
        }
        let pattern = Pattern::of(&position, at, mover);
        views[mover][at.index()] = pattern;
        views[mover.opponent()][at.index()] = pattern.swapped();
    }
    Ok(())
}

/// Blends each score with those that follow it, which saw further, as TD(λ) does. A proven score
/// stands alone, and so does one before a random move.
fn targets(turns: &[Turn], lambda: f32) -> Vec<f32> {
    let mut targets: Vec<_> = turns.iter().map(|turn| sigmoid(turn.label.logit())).collect();
    for next in (1..turns.len()).rev() {
        if let Turn { label: Label::Estimate(_), random: false, .. } = turns[next - 1] {
            targets[next - 1] += lambda * (1.0 - targets[next] - targets[next - 1]);
        }
    }
    targets
}

/// A row of the network: a projection, and the pattern that it is applied to.
pub(super) type Feature = (usize, Pattern);

/// A symmetry, as tables.
pub(super) struct View {
    slots: [usize; 9],
    /// What each pattern becomes, for the side to move and for the other side.
    patterns: Vec<[Pattern; 2]>,
}

impl View {
    pub(super) fn new(symmetry: Symmetry) -> Self {
        let moved = Pattern::all().map(|pattern| pattern.transformed(symmetry));
        Self {
            slots: Slot::ALL.map(|slot| slot.transformed(symmetry).index()),
            patterns: moved.map(|pattern| [pattern, pattern.swapped()]).collect(),
        }
    }

    /// The rows that each side's accumulator sums, the mover's first.
    pub(super) fn features(&self, sample: &Sample) -> [[Feature; 10]; 2] {
        let board = |at: usize| (self.slots[at], self.patterns[sample.boards[at].index()]);
        let (sent, [pattern, _]) =
            sample.forced.map_or((0, [Pattern::DRAWN; 2]), |at| board(at.index()));
        let mut features = FORCED.map(|first| [(first + sent, pattern); 10]);
        for (projection, views) in (0..9).map(board) {
            features[0][projection] = (projection, views[0]);
            features[1][projection] = (projection, views[1]);
        }
        features
    }
}
