//! `sttt-lab calibrate`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use sttt_engine::Level;

use crate::arena::Match;
use crate::players::Entrant;

/// The share of the points, in percent, that each level should take from a reference player.
const BANDS: [(Level, Entrant, RangeInclusive<f64>); 6] = [
    (Level::Beginner, Entrant::Random, 70.0..=100.0),
    (Level::Beginner, Entrant::Novice, 15.0..=30.0),
    (Level::Easy, Entrant::Novice, 40.0..=60.0),
    (Level::Medium, Entrant::Uct { playouts: Some(300) }, 40.0..=60.0),
    (Level::Hard, Entrant::Uct { playouts: Some(2_000) }, 40.0..=60.0),
    (Level::Expert, Entrant::Uct { playouts: Some(20_000) }, 40.0..=60.0),
];

/// Check the plain style at each level's strength against the reference players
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
    let mut missed = 0;
    for (level, reference, band) in BANDS {
        if !args.levels.is_empty() && !args.levels.contains(&level) {
            continue;
        }
        // Both players vary from the first move.
        let entrants = [Entrant::Cpu(level.strength()), reference];
        let contest = Match { opening: 0, ..Match::on_own_budgets(entrants, args.seed) };
        let tally = match &args.logs {
            Some(folder) => contest.play_in(folder, args.games, args.threads)?,
            None => contest.play(args.games, None, None, args.threads)?,
        };
        missed += usize::from(!contest.report(&tally, &band));
    }
    ensure!(missed == 0, "{missed} of the results are outside their bands");
    Ok(())
}
