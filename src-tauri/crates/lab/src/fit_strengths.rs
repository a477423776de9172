//! `sttt-lab fit-strengths`

mod ratings;

use std::path::PathBuf;

use anyhow::Result;
use ratings::Pairing;
use sttt_engine::{Level, Strength};

use crate::arena::Match;
use crate::players::Entrant;

/// Players that share nothing with the engine. A ladder of its own styles alone would flatter them.
const REFERENCES: [Entrant; 6] = [
    Entrant::Random,
    Entrant::Novice,
    Entrant::Uct { playouts: Some(50) },
    Entrant::Uct { playouts: Some(300) },
    Entrant::Uct { playouts: Some(2_000) },
    Entrant::Uct { playouts: Some(20_000) },
];

/// A match ends after this many games if either side has more than this share of the points, since
/// more of them would say little.
const TRIAL_GAMES: u32 = 10;
const ONE_SIDED: f64 = 90.0;

/// Rate the calibrated strengths and the reference players, in a round robin
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder for the results. Run the same command again to resume
    logs: PathBuf,
    /// Games in each match that is not one-sided. Quick players play five times as many
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Chooses the openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Games played at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    // The fit anchors the ratings on the first player.
    let easy = Level::Easy.strength();
    let others = Strength::calibrated().filter(|&strength| strength != easy);
    let entrants: Vec<_> =
        [easy].into_iter().chain(others).map(Entrant::Cpu).chain(REFERENCES).collect();

    let mut pairings = Vec::new();
    let pairs = (0..entrants.len()).flat_map(|first| (0..first).map(move |second| [first, second]));
    for (index, players) in (0..).zip(pairs) {
        let seed = args.seed.wrapping_mul(1_000).wrapping_add(index);
        let contest = Match::on_own_budgets(players.map(|at| entrants[at].clone()), seed);
        let play = |games| contest.play_in(&args.logs, games, args.threads);
        let mut tally = play(TRIAL_GAMES.min(args.games))?;
        if tally.percent().max(100.0 - tally.percent()) <= ONE_SIDED {
            tally = play(contest.affordable(args.games))?;
        }
        let games = tally.games() as f64;
        pairings.push(Pairing { players, games, points: games * tally.percent() / 100.0 });
    }

    let mut rated: Vec<_> = ratings::fit(entrants.len(), &pairings).into_iter().zip(0..).collect();
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    println!("player     strength  games");
    for (lead, player) in rated {
        let played = pairings.iter().filter(|pairing| pairing.players.contains(&player));
        let games: f64 = played.map(|pairing| pairing.games).sum();
        let (name, strength) = (entrants[player].to_string(), f64::from(easy.get()) + lead);
        println!("{name:10} {strength:8.0} {games:6}");
    }
    Ok(())
}
