//! `sttt puzzles`: the shipped puzzles as a table.

use std::io::{self, Write};

use anyhow::Result;
use sttt_coach::Puzzle;
use sttt_rules::Move;

pub(crate) fn run() -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "id\twin_in\tposition\tlast_move\tsolution")?;
    for Puzzle { id, win_in, position, last_move, solution, .. } in Puzzle::all() {
        let solution: Vec<_> = solution.iter().map(Move::to_string).collect();
        writeln!(out, "{}\t{win_in}\t{position}\t{last_move}\t{}", id.0, solution.join(" "))?;
    }
    Ok(())
}
