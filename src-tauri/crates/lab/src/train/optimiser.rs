//! Starting weights, and the steps from them: Muon for the hidden layers' matrices, and Adam for
//! the biases and the output layer.

use rand::Rng;
use sttt_engine::network::{ENCODER, HEAD, Layer, PROJECTIONS, WEIGHT_LIMIT, Weights};

use super::layers::{Matrix, multiply};

/// The rate rises from zero over this many steps.
const WARM_UP: f32 = 30.0;
const DECAY: f32 = 0.01;
const MOMENTUM: [f32; 2] = [0.9, 0.99];

pub(super) fn random_weights(rng: &mut impl Rng) -> Weights {
    let mut weights = Weights::zero();
    for (layers, gain) in [(&ENCODER[..], 1.7), (&PROJECTIONS, 0.25), (&HEAD, 1.7)] {
        for layer in layers {
            let bound = gain / (layer.inputs as f32).sqrt();
            weights.0[layer.weights()].fill_with(|| rng.random_range(-bound..bound));
        }
    }
    // Ten rows are summed, so each lane starts well inside its range, where it has a gradient.
    PROJECTIONS.iter().for_each(|layer| weights.0[layer.biases()].fill(0.04));
    HEAD[..2].iter().for_each(|layer| weights.0[layer.biases()].fill(0.2));
    weights
}

pub(super) struct Optimiser {
    /// Running means of each weight's gradient, and of its square.
    means: Vec<[f32; 2]>,
    steps: i32,
}

impl Optimiser {
    pub(super) fn new() -> Self {
        Self { means: vec![[0.0; 2]; Weights::COUNT], steps: 0 }
    }

    pub(super) fn step(&mut self, weights: &mut Weights, gradient: &[f32], rate: f32) {
        self.steps += 1;
        let unbias = MOMENTUM.map(|momentum| 1.0 / (1.0 - momentum.powi(self.steps)));
        let adam = |([mean, square], slope): (&mut [f32; 2], &f32)| {
            // The tiny term keeps an idle weight's means out of the slow subnormal range.
            let slope = slope + 1e-12;
            *mean += (1.0 - MOMENTUM[0]) * (slope - *mean);
            *square += (1.0 - MOMENTUM[1]) * (slope * slope - *square);
            *mean * unbias[0] / ((*square * unbias[1]).sqrt() + 1e-6)
        };
        let mut steps: Vec<_> = self.means.iter_mut().zip(gradient).map(adam).collect();
        for &layer in ENCODER.iter().chain(&PROJECTIONS).chain(&HEAD[..2]) {
            for at in layer.weights() {
                steps[at] = MOMENTUM[0] * self.means[at][0] + (1.0 - MOMENTUM[0]) * gradient[at];
            }
            orthogonalise(&mut steps[layer.weights()], layer);
        }
        let rate = rate * (self.steps as f32 / WARM_UP).min(1.0);
        for (weight, step) in weights.0.iter_mut().zip(steps) {
            *weight =
                (*weight - rate * (step + DECAY * *weight)).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
    }
}

/// Evens out the singular values of a step by Newton-Schulz iteration, so that rare directions are
/// learnt as fast as common ones, and sizes it like one of Adam's.
fn orthogonalise(step: &mut [f32], Layer { inputs, outputs, .. }: Layer) {
    let scale = |values: &mut [f32], by: f32| values.iter_mut().for_each(|value| *value *= by);
    let norm = step.iter().map(|value| value * value).sum::<f32>().sqrt();
    scale(step, 1.0 / (norm + 1e-6));
    for _ in 0..5 {
        // X = aX + (bG + cGG)X, where G is X times its transpose.
        let (old, mut gram) = (step.to_vec(), vec![0.0; inputs * inputs]);
        let old = Matrix::new(&old, outputs);
        multiply(old, old.transposed(), 0.0, &mut gram);
        let mut blend = gram.clone();
        multiply(
            Matrix::new(&gram, inputs),
            Matrix::new(&gram, inputs),
            -4.775 / 2.0315,
            &mut blend,
        );
        scale(&mut blend, 2.0315);
        multiply(Matrix::new(&blend, inputs), old, 3.4445, step);
    }
    scale(step, 0.2 * (inputs.max(outputs) as f32).sqrt());
}
