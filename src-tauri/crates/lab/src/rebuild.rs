//! `sttt-lab rebuild`

mod meter;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use meter::Meter;

use crate::arena::{Match, OPENING};
use crate::journal::Journal;
use crate::players::{Allowance, Entrant};
use crate::{selfplay, train};

/// The last network plays some games, and is then trained further on the newest.
struct Generation {
    games: u32,
    /// For each move of those games.
    nodes: u64,
    /// It learns from the games of this many generations, its own included.
    window: usize,
    epochs: usize,
    rate: f32,
}

/// What the endgame teaches reaches only some ten moves further back in each generation, so there
/// are many cheap ones first. Most of the time goes to the last three, whose games are worth it.
const SCHEDULE: [Generation; 12] = [
    Generation { games: 10_000, nodes: 300, window: 1, epochs: 2, rate: 0.005 },
    Generation { games: 10_000, nodes: 500, window: 1, epochs: 3, rate: 0.005 },
    Generation { games: 15_000, nodes: 1_000, window: 1, epochs: 4, rate: 0.005 },
    Generation { games: 20_000, nodes: 1_000, window: 2, epochs: 4, rate: 0.005 },
    Generation { games: 30_000, nodes: 1_000, window: 2, epochs: 4, rate: 0.005 },
    Generation { games: 45_000, nodes: 1_500, window: 2, epochs: 5, rate: 0.004 },
    Generation { games: 60_000, nodes: 1_500, window: 2, epochs: 5, rate: 0.004 },
    Generation { games: 80_000, nodes: 2_000, window: 2, epochs: 6, rate: 0.003 },
    Generation { games: 110_000, nodes: 2_000, window: 3, epochs: 6, rate: 0.003 },
    Generation { games: 130_000, nodes: 3_000, window: 3, epochs: 7, rate: 0.003 },
    Generation { games: 150_000, nodes: 3_000, window: 3, epochs: 8, rate: 0.002 },
    Generation { games: 150_000, nodes: 4_000, window: 4, epochs: 14, rate: 0.002 },
];

/// Each network plays the shipped one for this many games, at this many nodes a move.
const MATCH_GAMES: u32 = 2_000;
const MATCH_NODES: u64 = 5_000;

/// Train a network from nothing, and measure each generation against the shipped one
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where the games, the networks and the report go. Run the same command again to resume
    folder: PathBuf,
    /// Stop after this generation
    #[arg(long, default_value_t = SCHEDULE.len())]
    generations: usize,
    /// Play this many times fewer games, for a trial
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=30))]
    shrink: u32,
    /// Games played at once. Training uses one thread
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

/// One part of a generation. It resumes by itself, and says what it did.
type Step = fn(&Args, usize, &Generation) -> Result<String>;

pub(crate) fn run(args: &Args) -> Result<()> {
    // The journals name their files, and bare names still hold when the folder has moved.
    let entered =
        fs::create_dir_all(&args.folder).and_then(|()| env::set_current_dir(&args.folder));
    entered.with_context(|| format!("cannot work in {}", args.folder.display()))?;
    let job = format!("rebuild --shrink {}", args.shrink);
    let (mut report, done) = Journal::open("report".as_ref(), &job)?;
    done.iter().for_each(|line| println!("{line}"));
    let meter = Meter::start("seconds".as_ref())?;

    let generations = (1..=args.generations).zip(&SCHEDULE);
    let steps = generations.flat_map(|each| [play, learn, measure].map(|step: Step| (each, step)));
    for ((number, generation), step) in steps.skip(done.len()) {
        let did = step(args, number, generation)?;
        let line = format!("{:>6.0} s  generation {number} {did}", meter.seconds());
        report.append(&line)?;
        println!("{line}");
    }
    Ok(())
}

fn play(args: &Args, number: usize, generation: &Generation) -> Result<String> {
    let (games, nodes) = ((generation.games / args.shrink) as usize, generation.nodes);
    selfplay::run(&selfplay::Args {
        out: games_of(number),
        network: network_before(number),
        games,
        nodes,
        explore: selfplay::EXPLORE,
        seed: number as u32,
        threads: args.threads,
    })?;
    Ok(format!("played {games} games at {nodes} nodes"))
}

fn learn(_: &Args, number: usize, generation: &Generation) -> Result<String> {
    let &Generation { window, epochs, rate, .. } = generation;
    train::run(&train::Args {
        out: network_of(number),
        games: (number + 1 - window..=number).map(games_of).collect(),
        from: network_before(number),
        epochs,
        rate,
        lambda: train::LAMBDA,
    })?;
    Ok(format!("trained for {epochs} epochs"))
}

fn measure(args: &Args, number: usize, _: &Generation) -> Result<String> {
    let entrants = [Some(network_of(number)), None].map(|network| Entrant::Engine { network });
    let contest =
        Match { entrants, allowance: Allowance::Nodes(MATCH_NODES), opening: OPENING, seed: 0 };
    let log = format!("{number}.match").into();
    let tally = contest.play(MATCH_GAMES / args.shrink, None, Some(log), args.threads)?;
    Ok(format!("against the shipped network: {tally}"))
}

fn games_of(generation: usize) -> PathBuf {
    format!("{generation}.games").into()
}

fn network_of(generation: usize) -> PathBuf {
    format!("{generation}.net").into()
}

fn network_before(generation: usize) -> Option<PathBuf> {
    (generation > 1).then(|| network_of(generation - 1))
}
