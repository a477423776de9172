//! `sttt-lab train`

mod layers;
mod model;
mod optimiser;
mod rows;
mod samples;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use model::Model;
use optimiser::{Optimiser, random_weights};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use samples::{Sample, View};
use sttt_engine::network::Weights;
use sttt_rules::Symmetry;

use crate::journal::{self, Journal};
use crate::weights;

const BATCH: usize = 32 * model::CHUNK;
pub(crate) const LAMBDA: f32 = 0.6;

/// Fit a network to self-play games
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Where the network goes after each epoch, with a log beside it. Run the same command again
    /// to resume
    pub(crate) out: PathBuf,
    /// Files from `selfplay`. The last hundredth of the positions is held out
    #[arg(required = true)]
    pub(crate) games: Vec<PathBuf>,
    /// The network to start from, instead of random weights
    #[arg(long)]
    pub(crate) from: Option<PathBuf>,
    /// Passes over the positions, each in a random one of its eight symmetries
    #[arg(long, default_value_t = 8)]
    pub(crate) epochs: usize,
    /// The first learning rate, which falls steadily to zero
    #[arg(long, default_value_t = 0.005)]
    pub(crate) rate: f32,
    /// How much of a position's label comes from the later scores of its game, from 0 to 1
    #[arg(long, default_value_t = LAMBDA)]
    pub(crate) lambda: f32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut samples = Vec::new();
    args.games.iter().try_for_each(|path| samples::read(path, args.lambda, &mut samples))?;
    let count = samples.len();
    ensure!(
        count >= 2 * BATCH,
        "training needs {} positions, and these games have {count}",
        2 * BATCH
    );
    let (training, held_out) = samples.split_at_mut(count - (count / 100).max(BATCH));

    let (mut log, done) = Journal::open(&args.out.with_extension("log"), &format!("{args:?}"))?;
    let mut rng = Pcg64Mcg::seed_from_u64(done.len() as u64);
    let start = if done.is_empty() { args.from.as_ref() } else { Some(&args.out) };
    let mut weights =
        start.map_or_else(|| Ok(random_weights(&mut rng)), |path| weights::read(path))?;
    let (mut batches, mut optimiser) = (Batches::new(), Optimiser::new());

    let per_epoch = training.len() / BATCH;
    let steps = done.len() * per_epoch..args.epochs * per_epoch;
    let bar = journal::progress(&steps);
    for epoch in done.len()..args.epochs {
        training.shuffle(&mut rng);
        let mut error = 0.0;
        for (step, batch) in (epoch * per_epoch..).zip(training.chunks_exact(BATCH)) {
            error += batches.run(&weights, batch, &mut rng) / per_epoch as f32;
            let rate = args.rate * (1.0 - step as f32 / steps.end as f32);
            optimiser.step(&mut weights, &batches.gradient, rate);
            bar.inc(1);
        }
        let tests =
            held_out.chunks_exact(BATCH).map(|batch| batches.run(&weights, batch, &mut rng));
        let test_error = tests.sum::<f32>() / (held_out.len() / BATCH) as f32;
        let line = format!(
            "epoch {}: error {error:.6} on {} positions, {test_error:.6} held out",
            epoch + 1,
            training.len()
        );
        journal::replace(&args.out, weights.to_bytes())?;
        log.append(&line)?;
        bar.suspend(|| println!("{line}"));
    }
    Ok(())
}

/// Runs the model on batches, with each sample in a random symmetry.
struct Batches {
    model: Model,
    views: [View; 8],
    features: Vec<[[samples::Feature; 10]; 2]>,
    gradient: Vec<f32>,
}

impl Batches {
    fn new() -> Self {
        let gradient = vec![0.0; Weights::COUNT];
        Self {
            model: Model::new(),
            views: Symmetry::ALL.map(View::new),
            features: Vec::new(),
            gradient,
        }
    }

    fn run(&mut self, weights: &Weights, batch: &[Sample], rng: &mut impl Rng) -> f32 {
        self.features.clear();
        self.features
            .extend(batch.iter().map(|sample| self.views[rng.random_range(0..8)].features(sample)));
        self.model.run(&weights.0, batch, &self.features, &mut self.gradient)
    }
}
