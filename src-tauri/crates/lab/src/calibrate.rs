//! `sttt-lab calibrate`

use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use sttt_engine::Level;

use crate::arena::Match;
use crate::players::{Allowance, Entrant};

/// The share of the points, in percent, that each level should take from a reference player.
const BANDS: [(Level, Entrant, RangeInclusive<f64>); 6] = [
    (Level::Beginner, Entrant::Random, 70.0..=100.0),
    (Level::Beginner, Entrant::Novice, 15.0..=30.0),
    (Level::Easy, Entrant::Novice, 40.0..=60.0),
    (Level::Medium, Entrant::Uct { playouts: Some(300) }, 40.0..=60.0),
    (Level::Hard, Entrant::Uct { playouts: Some(2_000) }, 40.0..=60.0),
    (Level::Expert, Entrant::Uct { playouts: Some(20_000) }, 40.0..=60.0),
];

/// Check that each level scores as it should against the reference players
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only these levels
    levels: Vec<Level>,
    /// Games in each match
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Keep the results in this folder. Run the same command again to resume
    #[arg(long)]
    logs: Option<PathBuf>,
    /// Chooses the players' seeds
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Games played at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub(crate) fn run(args: Args) -> Result<()> {
    if let Some(folder) = &args.logs {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let mut missed = 0;
    for (index, (level, reference, band)) in BANDS.into_iter().enumerate() {
        if !args.levels.is_empty() && !args.levels.contains(&level) {
            continue;
        }
        let log = args.logs.as_ref().map(|folder| folder.join(format!("{index}-{level}.log")));
        let entrants = [Entrant::Level(level), reference];
        // Both players have budgets of their own, and both vary from the first move.
        let contest =
            Match { entrants, allowance: Allowance::Nodes(0), opening: 0, seed: args.seed };
        let tally = contest.play(args.games, None, log, args.threads)?;
        let inside = band.contains(&tally.percent());
        missed += usize::from(!inside);
        let verdict = if inside { "inside" } else { "OUTSIDE" };
        println!(
            "{level} against {}: {tally}; {verdict} {} to {}%",
            contest.entrants[1],
            band.start(),
            band.end()
        );
    }
    ensure!(missed == 0, "{missed} of the results are outside their bands");
    Ok(())
}
