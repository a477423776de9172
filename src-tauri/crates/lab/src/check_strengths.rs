//! `sttt-lab check-strengths`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use sttt_engine::Strength;

use crate::arena::Match;
use crate::players::Entrant;

/// A lead in strength, and the share of the points, in percent, that it should take.
const BANDS: [(u16, RangeInclusive<f64>); 2] = [(100, 58.0..=70.0), (200, 70.0..=82.0)];

/// Check that a lead of 100 or 200 in strength scores as it should, all along the scale
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder for the results. Run the same command again to resume
    logs: PathBuf,
    /// The first strength to take the lead over a weaker one
    #[arg(long, default_value_t = Strength::MIN)]
    from: Strength,
    /// The last
    #[arg(long, default_value_t = Strength::MAX)]
    to: Strength,
    /// From one to the next
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u16).range(1..))]
    step: u16,
    /// Games in each match. Quick players play five times as many
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Chooses the openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Games played at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut checks = Vec::new();
    for (lead, band) in BANDS {
        for number in (args.from.get()..=args.to.get()).step_by(args.step.into()) {
            if let Ok(weaker) = Strength::new(number - lead) {
                checks.push(([Strength::new(number)?, weaker].map(Entrant::Cpu), band.clone()));
            }
        }
    }
    let mut missed = 0;
    for (index, (entrants, band)) in (1..).zip(checks) {
        let seed = args.seed.wrapping_mul(1_000).wrapping_add(index);
        let contest = Match::on_own_budgets(entrants, seed);
        let tally = contest.play_in(&args.logs, contest.affordable(args.games), args.threads)?;
        missed += usize::from(!contest.report(&tally, &band));
    }
    ensure!(missed == 0, "{missed} of the results are outside their bands");
    Ok(())
}
