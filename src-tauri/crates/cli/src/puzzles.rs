//! `sttt puzzles`: the shipped puzzles as a table.

use std::io::{self, Write};
use std::iter;

use anyhow::Result;
use sttt_coach::Puzzle;

/// Without `--all`, a row stops before its goal, themes and rating.
const PLAIN_COLUMNS: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// List every kind of puzzle, with its goal, themes and rating
    #[arg(long)]
    all: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let (puzzles, columns) =
        if args.all { (Puzzle::all(), usize::MAX) } else { (Puzzle::forced_wins(), PLAIN_COLUMNS) };
    let mut out = io::stdout().lock();
    for row in iter::once(Puzzle::HEADER.to_owned()).chain(puzzles.iter().map(Puzzle::to_row)) {
        writeln!(out, "{}", row.split('\t').take(columns).collect::<Vec<_>>().join("\t"))?;
    }
    Ok(())
}
