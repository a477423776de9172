//! `sttt-lab selfplay`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sttt_engine::network::{Network, Weights};
use sttt_engine::{Engine, Limits};
use sttt_rules::Position;

use crate::journal::{self, Journal};
use crate::record::Turn;
use crate::weights;

/// A game starts with up to this many random moves.
const RANDOM_OPENING: usize = 10;
pub(crate) const EXPLORE: u32 = 6;

/// Play games against itself, and keep each move's score to train on
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where the games go. Run the same command again to resume
    pub(crate) out: PathBuf,
    /// The network to play with. Without one, it knows only the rules
    #[arg(long)]
    pub(crate) network: Option<PathBuf>,
    /// How many games the file should hold
    #[arg(long)]
    pub(crate) games: usize,
    /// Nodes for each move
    #[arg(long, default_value_t = 3_000)]
    pub(crate) nodes: u64,
    /// How many moves in a hundred are random, so that it also learns what follows a mistake
    #[arg(long, default_value_t = EXPLORE, value_parser = clap::value_parser!(u32).range(..=100))]
    pub(crate) explore: u32,
    /// Chooses the games. Give each file a different seed
    #[arg(long)]
    pub(crate) seed: u32,
    #[arg(long, default_value_t = 1)]
    pub(crate) threads: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let weights = args.network.as_deref().map_or_else(|| Ok(Weights::zero()), weights::read)?;
    let network = Arc::new(Network::new(&weights));
    let Args { nodes, explore, seed, .. } = args;
    let job = format!("selfplay --nodes {nodes} --explore {explore} --seed {seed}");
    let (mut journal, done) = Journal::open(&args.out, &job)?;
    let new_worker = || {
        let mut engine = Engine::with_network(Arc::clone(&network), 1);
        Ok(move |game| play(&mut engine, args, game))
    };
    journal::run(done.len()..args.games, args.threads, new_worker, |line, _| {
        journal.append(&line).map(ControlFlow::Continue)
    })
}

fn play(engine: &mut Engine, args: &Args, game: usize) -> Result<String> {
    let mut rng = Pcg64Mcg::seed_from_u64(u64::from(args.seed) << 32 | game as u64);
    let opening = rng.random_range(1..=RANDOM_OPENING);
    let (mut position, mut turns) = (Position::START, Vec::new());
    let stop = AtomicBool::new(false);
    engine.clear();
    while let Some(found) = engine.search(&position, Limits::nodes(args.nodes), &stop) {
        let explores = turns.len() < opening || rng.random_ratio(args.explore, 100);
        let random = position.legal_moves().choose(&mut rng).copied().filter(|_| explores);
        let played = random.unwrap_or(found.best);
        turns.push(
            Turn { played, label: found.score.into(), random: played != found.best }.to_string(),
        );
        position = position.play(played)?;
    }
    Ok(turns.join(" "))
}
