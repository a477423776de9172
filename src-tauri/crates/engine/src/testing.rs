//! Positions for tests.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sttt_rules::{Move, Position};

/// Every position of `games` random games, with the move that was played in it.
pub(crate) fn random_turns(games: u64) -> impl Iterator<Item = (Position, Move)> {
    (0..games).flat_map(|seed| {
        let (mut rng, mut position) = (Pcg32::seed_from_u64(seed), Position::START);
        std::iter::from_fn(move || {
            let mv = *position.legal_moves().choose(&mut rng)?;
            let after = position.play(mv).unwrap();
            Some((std::mem::replace(&mut position, after), mv))
        })
    })
}
