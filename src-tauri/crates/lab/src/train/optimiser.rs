//! Starting weights, and AdamW.

use rand::Rng;
use sttt_engine::network::{ENCODER, HEAD, PROJECTIONS, WEIGHT_LIMIT, Weights};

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

pub(super) struct AdamW {
    /// Running means of each weight's gradient, and of its square.
    means: Vec<[f32; 2]>,
    steps: i32,
}

impl AdamW {
    pub(super) fn new() -> Self {
        Self { means: vec![[0.0; 2]; Weights::COUNT], steps: 0 }
    }

    pub(super) fn step(&mut self, weights: &mut Weights, gradient: &[f32], rate: f32) {
        self.steps += 1;
        let rate = rate * (self.steps as f32 / 100.0).min(1.0);
        let unbias = MOMENTUM.map(|momentum| 1.0 / (1.0 - momentum.powi(self.steps)));
        for ((weight, [mean, square]), slope) in
            weights.0.iter_mut().zip(&mut self.means).zip(gradient)
        {
            // The tiny term keeps an idle weight's means out of the slow subnormal range.
            let slope = slope + 1e-12;
            *mean += (1.0 - MOMENTUM[0]) * (slope - *mean);
            *square += (1.0 - MOMENTUM[1]) * (slope * slope - *square);
            let step = *mean * unbias[0] / ((*square * unbias[1]).sqrt() + 1e-6) + DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
    }
}
