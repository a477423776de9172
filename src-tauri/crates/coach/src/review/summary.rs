//! A whole review in a few figures.

use sttt_rules::{ByPlayer, Outcome, Player};

use super::{Grade, MoveReview};

/// A move's accuracy halves with each loss of this many expected points.
const HALVING_LOSS: f32 = 0.1;

/// What a review comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// From 0 to 100; `None` for a player who never had a choice that mattered.
    pub accuracy: ByPlayer<Option<u8>>,
    /// The [`MoveReview::index`] of the two or three costliest moves, in game order. The loser's
    /// worst move and last mistake are always among them. Each has a fault, so a flawless game has
    /// fewer.
    pub turning_points: Vec<usize>,
}

/// Sums up the moves of one review, given in any order.
pub fn summarize(moves: &[MoveReview]) -> Summary {
    let accuracy = ByPlayer::from_fn(|player| accuracy(moves, player));
    Summary { accuracy, turning_points: turning_points(moves) }
}

fn accuracy(moves: &[MoveReview], player: Player) -> Option<u8> {
    // Nothing can be lost in a lost position, so counting those moves would flatter the loser.
    let lost = Some(Outcome::Win(player.opponent()));
    let scores: Vec<f64> = moves
        .iter()
        .filter(|review| review.player == player && !review.forced && review.before.proven != lost)
        .map(|review| 100.0 * 0.5_f64.powf((review.loss / HALVING_LOSS).into()))
        .collect();
    (!scores.is_empty()).then(|| (scores.iter().sum::<f64>() / scores.len() as f64).round() as u8)
}

fn turning_points(moves: &[MoveReview]) -> Vec<usize> {
    let mut errors = faults_by_cost(moves);

    // The loser wants to know where they lost, however badly the winner played.
    let loser = loser(moves);
    let mut losers = errors.iter().filter(|error| Some(error.player) == loser);
    let serious = losers.clone().filter(|error| error.grade >= Grade::Mistake);
    let pinned = [losers.next().map(|worst| worst.index), serious.map(|error| error.index).max()];
    errors.sort_by_key(|error| !pinned.contains(&Some(error.index)));

    let third_matters = errors.get(2).is_some_and(|error| error.grade >= Grade::Inaccuracy);
    errors.truncate(if third_matters { 3 } else { 2 });
    let mut indices: Vec<_> = errors.iter().map(|error| error.index).collect();
    indices.sort_unstable();
    indices
}

/// The moves that have a fault, the costliest first, and of two equals the later.
pub(super) fn faults_by_cost(moves: &[MoveReview]) -> Vec<&MoveReview> {
    let mut faults: Vec<_> = moves.iter().filter(|review| review.fault.is_some()).collect();
    faults.sort_by(|a, b| b.loss.total_cmp(&a.loss).then(b.index.cmp(&a.index)));
    faults
}

/// The side that is behind after the last move.
pub(super) fn loser(moves: &[MoveReview]) -> Option<Player> {
    let end = moves.iter().max_by_key(|review| review.index)?;
    Player::ALL.into_iter().find(|&player| end.after.chances(player) < 0.5)
}
