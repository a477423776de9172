//! The network in floating point: its loss on a batch, and the gradient of that.

use std::array::from_fn;

use sttt_engine::network::{ENCODER, HEAD, LANES, Pattern};

use super::layers::{Stack, add};
use super::rows::Rows;
use super::samples::{Feature, Sample, sigmoid};

/// Samples go through the head this many at a time, which keeps them in the cache.
pub(super) const CHUNK: usize = 256;
const HALF: usize = LANES / 2;
/// How much learning the uncertainty counts beside learning the value.
const UNCERTAINTY_WEIGHT: f32 = 0.002;
/// Beyond this logit a game is as good as decided, so a larger one is no error.
const DECISIVE: f32 = 4.0;

pub(super) struct Model {
    encoder: Stack,
    rows: Rows,
    head: Stack,
    /// For each sample of a chunk and each side: the places of its rows, and their sum.
    sums: Vec<([usize; 10], [f32; LANES])>,
    head_gradient: Vec<f32>,
}

impl Model {
    pub(super) fn new() -> Self {
        let mut encoder = Stack::new(ENCODER, Pattern::all().len(), false);
        encoder.values[0] = Pattern::all().flat_map(Pattern::inputs).collect();
        Self {
            encoder,
            rows: Rows::new(),
            head: Stack::new(HEAD, CHUNK, true),
            sums: vec![([0; 10], [0.0; LANES]); 2 * CHUNK],
            head_gradient: vec![0.0; HEAD[2].biases().end],
        }
    }

    /// The mean squared error, in points, over whole chunks of `samples`, which have those
    /// `features`. Writes the gradient of the summed loss.
    pub(super) fn run(
        &mut self,
        weights: &[f32],
        samples: &[Sample],
        features: &[[[Feature; 10]; 2]],
        gradient: &mut [f32],
    ) -> f32 {
        let head = HEAD[0].weights().start..HEAD[2].biases().end;
        gradient[head.clone()].fill(0.0);
        self.encoder.forward(weights);
        self.rows.forward(
            weights,
            self.encoder.values[3].as_chunks().0,
            features.as_flattened().as_flattened(),
        );
        let mut error = 0.0;
        for (samples, features) in samples.chunks_exact(CHUNK).zip(features.chunks_exact(CHUNK)) {
            self.gate(features.as_flattened());
            self.head.forward(weights);
            error += self.compare(samples);
            self.head.backward(weights, &mut self.head_gradient, true);
            add(&mut gradient[head.clone()], &self.head_gradient[head.clone()]);
            self.ungate();
        }
        self.rows.backward(weights, gradient, self.encoder.slopes[3].as_chunks_mut().0);
        self.encoder.backward(weights, gradient, false);
        error / samples.len() as f32
    }

    fn gate(&mut self, features: &[[Feature; 10]]) {
        for ((places, _), features) in self.sums.iter_mut().zip(features) {
            *places = features.map(|feature| self.rows.place(feature));
        }
        for ((places, sum), gated) in
            self.sums.iter_mut().zip(self.head.values[0].as_chunks_mut::<HALF>().0)
        {
            let mut total = [0.0; LANES];
            places.iter().for_each(|&place| add(&mut total, &self.rows.values[place]));
            *sum = total.map(|lane| lane.clamp(0.0, 1.0));
            *gated = from_fn(|lane| sum[lane] * sum[HALF + lane]);
        }
    }

    fn ungate(&mut self) {
        for ((places, sum), gated) in
            self.sums.iter().zip(self.head.slopes[0].as_chunks::<HALF>().0)
        {
            let mut slope = [0.0; LANES];
            for lane in 0..HALF {
                let through = |own: f32, other: f32| {
                    if own > 0.0 && own < 1.0 { gated[lane] * other } else { 0.0 }
                };
                slope[lane] = through(sum[lane], sum[HALF + lane]);
                slope[HALF + lane] = through(sum[HALF + lane], sum[lane]);
            }
            places.iter().for_each(|&place| add(&mut self.rows.slopes[place], &slope));
        }
    }

    /// Sets the slopes of the outputs, and gives the sum of the squared errors.
    fn compare(&mut self, samples: &[Sample]) -> f32 {
        let (outputs, slopes) =
            (self.head.values[3].as_chunks().0, self.head.slopes[3].as_chunks_mut().0);
        let mut total = 0.0;
        for ((sample, &[logit, log_uncertainty]), slope) in samples.iter().zip(outputs).zip(slopes)
        {
            let points = sigmoid(logit);
            let error = points - sample.target;
            total += error * error;
            // The uncertainty is the scale of a Laplace distribution of the search's corrections.
            let [guessed, searched] =
                [logit, sample.searched].map(|x| x.clamp(-DECISIVE, DECISIVE));
            let miss = (guessed - searched).abs() + 0.1 * guessed.abs() + 0.01;
            let uncertainty_slope = (1.0 - miss * (-log_uncertainty).exp()).max(-8.0);
            *slope =
                [2.0 * error * points * (1.0 - points), UNCERTAINTY_WEIGHT * uncertainty_slope];
        }
        total
    }
}
