//! `sttt deal`: the start of a Quick match.

use std::io::{self, Write};

use anyhow::Result;
use rand::rngs::OsRng;
use rand::{RngCore, TryRngCore};
use sttt_rules::deal;
use sttt_rules::notation::{self, Format, Record};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Choose the deal by a number, instead of at random
    #[arg(long)]
    seed: Option<u64>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let record = record(seed_or_random(args.seed));
    Ok(writeln!(io::stdout(), "{}", notation::write(&record, Format::Game))?)
}

pub(crate) fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| OsRng.unwrap_err().next_u64())
}

pub(crate) fn record(seed: u64) -> Record {
    let mut record = Record::new(deal::pick(seed));
    record.dealt = record.game.moves().len();
    record
}
