//! `sttt puzzles`: the shipped puzzles as a table.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};
use sttt_coach::Puzzle;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// List every kind of puzzle, with its goal, themes and rating
    #[arg(long)]
    all: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let (puzzles, more_columns) = if args.all {
        (Puzzle::all(), "\tgoal\tthemes\trating")
    } else {
        (Puzzle::forced_wins(), "")
    };
    let mut out = io::stdout().lock();
    writeln!(out, "id\twin_in\tposition\tlast_move\tsolution{more_columns}")?;
    for Puzzle { id, win_in, position, last_move, solution, goal, themes, rating, .. } in puzzles {
        write!(out, "{}\t{win_in}\t{position}\t{last_move}\t{}", id.0, words(&json!(solution)))?;
        if args.all {
            write!(out, "\t{}\t{}\t{rating}", words(&json!([goal])), words(&json!(themes)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// A list's items, spelt as in JSON, with spaces between.
fn words(list: &Value) -> String {
    let items = list.as_array().into_iter().flatten();
    items.filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
}
