//! The engine through its public interface. One binary, so that the tables are built once.

mod levels;
mod proofs;
mod search;

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sttt_rules::Position;

static GO_ON: AtomicBool = AtomicBool::new(false);

/// Every position of a random game, with the finished one last.
fn random_game(seed: u64) -> Vec<Position> {
    let mut rng = Pcg32::seed_from_u64(seed);
    let next = |position: &Position| position.play(*position.legal_moves().choose(&mut rng)?).ok();
    std::iter::successors(Some(Position::START), next).collect()
}
