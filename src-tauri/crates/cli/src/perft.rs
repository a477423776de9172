//! `sttt perft`: counts move sequences, to check a move generator against.

use std::io::{self, Write};

use anyhow::Result;
use sttt_rules::notation;
use sttt_rules::{Game, Move, Position};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many moves each sequence has
    depth: u32,
    /// Moves to play first, like 5-3
    #[arg(value_name = "MOVE")]
    moves: Vec<Move>,
    /// Where to start: a position, or the end of a game, in any notation
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
    /// Also print the count that follows each legal move
    #[arg(long)]
    divide: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let start = match args.position {
        Some(text) => *notation::read(&text)?.game.position(),
        None => Position::START,
    };
    let game = Game::replay(start, args.moves)?;
    let mut out = io::stdout().lock();
    let mut total = 0;
    if args.divide && args.depth > 0 {
        for (mv, next) in game.position().successors() {
            let count = next.perft(args.depth - 1);
            writeln!(out, "{mv} {count}")?;
            total += count;
        }
    } else {
        total = game.position().perft(args.depth);
    }
    Ok(writeln!(out, "{total}")?)
}
