use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::seq::IndexedRandom;
use sttt_engine::network::{CENTI_PER_LOGIT, ENCODER, HEAD, Network, PROJECTIONS};
use sttt_engine::{Engine, Limits, Score};
use sttt_rules::{Move, Position};

use super::model::CHUNK;
use super::samples::{add_game, sigmoid};
use super::*;

/// Twenty random moves, and a sample for the position before each, with a random label.
fn random_game(rng: &mut Pcg64Mcg) -> (Vec<Move>, Vec<Sample>) {
    let (mut position, mut moves, mut samples) = (Position::START, Vec::new(), Vec::new());
    for _ in 0..20 {
        moves.push(*position.legal_moves().choose(rng).unwrap());
        position = position.play(moves[moves.len() - 1]).unwrap();
    }
    let turns: Vec<_> =
        moves.iter().map(|mv| format!("{mv}:{}", rng.random_range(0..400))).collect();
    add_game(&turns.join(" "), 0.0, &mut samples).unwrap();
    (moves, samples)
}

#[test]
fn labels_blend_later_scores_but_not_across_a_random_move_or_into_a_proof() {
    let mut samples = Vec::new();
    add_game("5-5:0? 5-1:0 1-1:0 1-2:W 2-2:D", 0.5, &mut samples).unwrap();
    let targets: Vec<_> = samples.iter().map(|sample| sample.target).collect();
    assert_eq!(targets, [0.5, 0.625, 0.25, 1.0, 0.5]);
}

#[test]
fn the_engine_sees_what_the_trainer_does_in_every_symmetry() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut weights = random_weights(&mut rng);
    weights.0[HEAD[0].weights()].iter_mut().for_each(|weight| *weight *= 8.0);
    let mut engine = Engine::with_network(Arc::new(Network::new(&weights)), 1);
    let (mut model, mut gradient) = (Model::new(), vec![0.0; Weights::COUNT]);
    let (moves, samples) = random_game(&mut rng);
    let (mut batch, mut features, mut scores) = (Vec::new(), Vec::new(), Vec::new());
    for symmetry in Symmetry::ALL {
        let (view, mut position) = (View::new(symmetry), Position::START);
        for (mv, &after) in moves.iter().map(|mv| mv.transformed(symmetry)).zip(&samples[1..]) {
            let found =
                engine.search_among(&position, &[mv], Limits::nodes(0), &AtomicBool::new(false));
            let Score::Estimate { centi } = found.unwrap().score else { panic!("{position}") };
            let mut sample = after;
            sample.target = sigmoid(-f32::from(centi) / CENTI_PER_LOGIT as f32);
            features.push(view.features(&sample));
            batch.push(sample);
            scores.push(centi);
            position = position.play(mv).unwrap();
        }
    }
    assert!(scores.iter().max().unwrap() - scores.iter().min().unwrap() > 60);
    let (batch, features) = (&batch.repeat(2)[..CHUNK], &features.repeat(2)[..CHUNK]);
    let error = model.run(&weights.0, batch, features, &mut gradient).sqrt();
    assert!(error < 0.005, "they differ by {error} points");
}

#[test]
fn the_gradient_matches_finite_differences() {
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    let mut weights = random_weights(&mut rng);
    // Cuts the uncertainty off from the layers below, so that their gradient is the value's alone.
    weights.0[HEAD[2].weights()].iter_mut().skip(1).step_by(2).for_each(|weight| *weight = 0.0);
    let batch: Vec<_> = (0..20).flat_map(|_| random_game(&mut rng).1).take(CHUNK).collect();
    let view = View::new(Symmetry::ALL[0]);
    let features: Vec<_> = batch.iter().map(|sample| view.features(sample)).collect();
    let (mut model, mut gradient) = (Model::new(), vec![0.0; Weights::COUNT]);
    model.run(&weights.0, &batch, &features, &mut gradient);
    for layer in [ENCODER[0], PROJECTIONS[4], PROJECTIONS[22], HEAD[0]] {
        let slope = gradient[layer.weights()].iter().map(|g| g * g).sum::<f32>().sqrt();
        let [ahead, behind] = [0.001, -0.001].map(|step| {
            let mut moved = weights.clone();
            layer.weights().for_each(|at| moved.0[at] += step * gradient[at] / slope);
            model.run(&moved.0, &batch, &features, &mut vec![0.0; Weights::COUNT]) * CHUNK as f32
        });
        let measured = (ahead - behind) / 0.002;
        assert!((measured / slope - 1.0).abs() < 0.05, "{layer:?}: {measured}, not {slope}");
    }
}
