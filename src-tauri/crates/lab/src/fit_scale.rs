//! `sttt-lab fit-scale`: fits the coach's scale from scores to expected points.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sttt_engine::{Engine, Limits, Score};
use sttt_rules::{Game, Outcome, Player};

use crate::journal::progress;

/// Each game opens with 4 to 19 random moves, so that lopsided positions are sampled too.
const OPENINGS: std::ops::Range<u64> = 4..20;

/// Fit the coach's scale from scores to expected points
#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games to play
    #[arg(long, default_value_t = 600)]
    games: usize,
    /// Nodes for each move
    #[arg(long, default_value_t = 4_000)]
    nodes: u64,
}

/// An estimate, and the points that X went on to score, both from X's side.
struct Sample {
    centi: f64,
    points: f64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    let games = (0..args.games).progress_with(progress(&(0..args.games)));
    let samples: Vec<_> =
        games.flat_map(|seed| play(&mut engine, seed as u64, args.nodes)).collect();
    let scale = fit(&samples).context("the games gave no estimates to fit")?;
    println!("{} estimates from {} games", samples.len(), args.games);
    println!("expected  scored  estimates");
    for tenth in 0..10 {
        let in_tenth = |sample: &&Sample| (10.0 * expected(sample, scale)).min(9.0) as u8 == tenth;
        let group: Vec<_> = samples.iter().filter(in_tenth).collect();
        let count = group.len() as f64;
        let expected = group.iter().map(|sample| expected(sample, scale)).sum::<f64>() / count;
        let scored = group.iter().map(|sample| sample.points).sum::<f64>() / count;
        if count > 0.0 {
            println!("{expected:8.2}  {scored:6.2}  {count:9}");
        }
    }
    println!("For src-tauri/crates/coach/src/outlook.rs:\nconst SCALE: f32 = {scale:.1};");
    Ok(())
}

fn play(engine: &mut Engine, seed: u64, nodes: u64) -> Vec<Sample> {
    let (mut rng, stop) = (Pcg32::seed_from_u64(seed), AtomicBool::new(false));
    let opening = OPENINGS.start + seed % (OPENINGS.end - OPENINGS.start);
    let (mut game, mut estimates) = (Game::default(), Vec::new());
    engine.clear();
    while let Some(&random) = game.position().legal_moves().choose(&mut rng) {
        let search = || engine.search(game.position(), Limits::nodes(nodes), &stop);
        let found = (game.moves().len() as u64 >= opening).then(search).flatten();
        if let Some(Score::Estimate { centi }) = found.as_ref().map(|found| found.score) {
            estimates.push(if game.position().turn() == Player::X { centi } else { -centi });
        }
        game.play(found.map_or(random, |found| found.best)).expect("the move is legal");
    }
    let points = match game.position().outcome() {
        Some(Outcome::Win(Player::X)) => 1.0,
        Some(Outcome::Win(Player::O)) => 0.0,
        _ => 0.5,
    };
    estimates.into_iter().map(|centi| Sample { centi: centi.into(), points }).collect()
}

fn expected(sample: &Sample, scale: f64) -> f64 {
    1.0 / (1.0 + (-sample.centi / scale).exp())
}

/// The scale, to the nearest 5, with the least squared error.
fn fit(samples: &[Sample]) -> Option<f64> {
    let error = |scale| {
        samples.iter().map(|sample| (expected(sample, scale) - sample.points).powi(2)).sum::<f64>()
    };
    let scales = (5..=2_000).step_by(5).map(f64::from).map(|scale| (error(scale), scale));
    let (_, scale) = scales.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (!samples.is_empty()).then_some(scale)
}

#[cfg(test)]
mod tests {
    use rand::Rng;

    use super::*;

    #[test]
    fn recovers_the_scale_that_results_were_drawn_from() {
        let mut rng = Pcg32::seed_from_u64(1);
        let mut draw = |centi: f64| {
            let won = rng.random_bool(1.0 / (1.0 + (-centi / 320.0).exp()));
            Sample { centi, points: f64::from(u8::from(won)) }
        };
        let samples: Vec<_> = (-8_000..8_000).map(|step| draw(f64::from(step) / 10.0)).collect();
        assert!((300.0..=340.0).contains(&fit(&samples).unwrap()));
        assert_eq!(fit(&[]), None);
    }
}
