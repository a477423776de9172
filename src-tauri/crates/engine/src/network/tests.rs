use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::pattern::PATTERNS;
use crate::testing::random_turns;

#[test]
fn updated_accumulators_match_fresh_ones() {
    let network = Network::built_in();
    for (position, mv) in random_turns(20) {
        let [before, after] =
            [position, position.play(mv).unwrap()].map(|at| Board::new(&at, &PATTERNS));
        let updated =
            network.update(&network.accumulate(&before), mv.board.index(), &before, &after);
        assert_eq!(updated, network.accumulate(&after));
    }
}

#[test]
fn the_vector_kernel_matches_the_scalar_one_bit_for_bit() {
    let mut rng = Pcg32::seed_from_u64(0);
    // From gentle values to those that clip every activation and wrap every accumulator.
    for (weight, lane) in
        [(0.2, 400), (1.0, 1_000), (WEIGHT_LIMIT, 2_000), (WEIGHT_LIMIT, i16::MAX)]
    {
        let mut weights = Weights::zero();
        weights.0[HEAD[0].weights().start..].fill_with(|| rng.random_range(-weight..=weight));
        let head = Head::new(&weights);
        for count in (1..=9).cycle().take(90) {
            let rows: [Row; 40] = std::array::from_fn(|_| {
                Row(std::array::from_fn(|_| rng.random_range(-lane..=lane)))
            });
            let four = |at: usize| {
                [[&rows[4 * at], &rows[4 * at + 1]], [&rows[4 * at + 2], &rows[4 * at + 3]]]
            };
            let changes: Vec<_> = (1..=count).map(four).collect();
            let [scalar, vector] = [Kernel::Scalar, Kernel::fastest()].map(|kernel| {
                let updated =
                    kernel.update(&Accumulators([rows[39], rows[38]]), four(0)[0], four(0)[1]);
                (updated, kernel.forward(&head, four(0), &changes))
            });
            assert_eq!(scalar, vector);
        }
    }
}

#[test]
fn the_tables_and_the_default_hash_fit_a_phone() {
    let tables = size_of_val(&Network::built_in().rows[..])
        + Pattern::all().len() * size_of::<PatternInfo>();
    assert!(tables + (crate::Engine::DEFAULT_HASH << 20) < 60_000_000, "{tables}");
    assert!(Weights::zero().to_bytes().len() <= 1_000_000);
}

#[test]
fn a_file_keeps_each_weight_to_within_a_step() {
    let mut weights = Weights::zero();
    weights.0[..4].copy_from_slice(&[WEIGHT_LIMIT, -WEIGHT_LIMIT, 0.123_456, -1.987_654]);
    let read = Weights::from_bytes(&weights.to_bytes()).unwrap();
    assert!(weights.0.iter().zip(&read.0).all(|(a, b)| (a - b).abs() < 1e-4));
}

#[test]
fn bytes_of_another_length_are_not_a_network() {
    let bytes = Weights::zero().to_bytes();
    assert!(Weights::from_bytes(&bytes[1..]).is_err());
    assert!(Weights::from_bytes(&bytes.repeat(2)).is_err());
}
