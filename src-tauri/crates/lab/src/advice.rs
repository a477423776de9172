//! `sttt-lab advice`: measures what the app tells people to do.

mod first_moves;
mod mean;
mod tips;
mod trials;

use anyhow::Result;
use sttt_engine::{Score, Strength};
use sttt_rules::{Outcome, Player, Position};

use crate::games::points;

/// Measure the first moves, and the tips that the app gives
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Measure only this
    part: Option<Part>,
    /// Games from each first move, and for each tip
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The strength of both sides in the CPU's games
    #[arg(long, default_value = "1190")]
    strength: Strength,
    /// Games whose positions are searched, to check the tips
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..))]
    searched: u64,
    /// Nodes for each of those positions. A first move gets 200 times as many
    #[arg(long, default_value_t = 50_000)]
    nodes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    FirstMoves,
    Tips,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    if args.part != Some(Part::Tips) {
        first_moves::report(args);
    }
    if args.part != Some(Part::FirstMoves) {
        trials::report(args);
    }
    Ok(())
}

/// The share of the points, in percent, that `player` took from a finished game.
fn scored(end: &Position, player: Player) -> f64 {
    match end.outcome() {
        Some(Outcome::Win(winner)) if winner == player => 100.0,
        Some(Outcome::Win(_)) => 0.0,
        _ => 50.0,
    }
}

/// The share of the points, in percent, that the side to move can expect.
fn expected(score: Score) -> f64 {
    100.0 * f64::from(points(score))
}
