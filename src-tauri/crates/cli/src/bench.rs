//! `sttt bench`: a fixed search, whose node count changes whenever the engine's play does.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use sttt_engine::Engine;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many moves ahead to search each position
    #[arg(default_value_t = 24)]
    depth: u8,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let start = Instant::now();
    let mut engine = Engine::new();
    let ready = Instant::now();
    let nodes = engine.bench(args.depth);
    let nps = (nodes as f64 / ready.elapsed().as_secs_f64()) as u64;
    let mut out = io::stdout();
    writeln!(out, "tables built in {} ms", (ready - start).as_millis())?;
    Ok(writeln!(out, "{nodes} nodes {nps} nps")?)
}
