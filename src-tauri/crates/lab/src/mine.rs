//! `sttt-lab mine`: finds puzzles in the CPU's games, and writes the table that the coach ships.

mod best;
mod choose;
mod explain;
mod find;
mod rating;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use sttt_coach::{Goal, Puzzle};
use sttt_engine::Engine;

use self::choose::{Quotas, choose};
use self::explain::{explain, explains_every_try};
use self::rating::rating;
use crate::journal::{self, Journal, progress};

/// Find and rate puzzles, and write the table that the coach ships
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The table to write
    #[arg(long, default_value = "src-tauri/crates/coach/data/puzzles.tsv")]
    out: PathBuf,
    /// The folder that records each step; a second run carries on from it
    #[arg(long, default_value = "target/mine")]
    journals: PathBuf,
    /// How many games to search
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// How many threads play and rate
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[command(flatten)]
    quotas: Quotas,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let puzzles = mine(args, Puzzle::forced_wins())?;
    let rows: String = puzzles.iter().map(|it| it.to_row() + "\n").collect();
    journal::replace(&args.out, format!("{}\n{rows}", Puzzle::HEADER))?;
    println!("{} puzzles from {} games", puzzles.len(), args.games);
    Ok(())
}

/// `kept`, rated and themed afresh, and then the new puzzles.
fn mine(args: &Args, kept: &[Puzzle]) -> Result<Vec<Puzzle>> {
    fs::create_dir_all(&args.journals)
        .with_context(|| format!("cannot make {}", args.journals.display()))?;
    let kept = stage(args, "rating", kept.len(), |engine, number| {
        let mut puzzle = kept[number].clone();
        puzzle.rating = rating(engine, &puzzle);
        vec![puzzle]
    })?;
    let found = stage(args, "playing", args.games, |engine, number| {
        find::candidates(engine, number as u64)
    })?;

    // Themes decide which best moves are chosen. The rest need none until they have been.
    let (best, proved): (Vec<_>, Vec<_>) = found.into_iter().partition(|it| it.goal == Goal::Best);
    let best = stage(args, "explaining", best.len(), |engine, number| {
        Vec::from_iter(explain(engine, &best[number]))
    })?;
    let chosen = choose_clear(args, kept, [proved, best].concat())?;
    let mut engine = Engine::new();
    let bar = progress(&(0..chosen.len())).with_message("finishing");
    let finish = |puzzle: Puzzle| match puzzle.goal {
        Goal::Best => Some(puzzle),
        _ => explain(&mut engine, &puzzle),
    };
    Ok(chosen.into_iter().progress_with(bar).filter_map(finish).collect())
}

/// Chooses, searching each best move deeply first. The journal has its id, and whether it passed.
fn choose_clear(args: &Args, kept: Vec<Puzzle>, candidates: Vec<Puzzle>) -> Result<Vec<Puzzle>> {
    let (mut journal, lines) = Journal::open(&args.journals.join("checking"), "checking")?;
    let checked: HashMap<_, _> = lines.iter().filter_map(|line| line.split_once(' ')).collect();
    let (mut engine, bar) =
        (Engine::new(), progress(&(0..args.quotas.best)).with_message("checking"));
    choose(kept, candidates, args.quotas, |puzzle| {
        if puzzle.goal != Goal::Best {
            return Ok(true);
        }
        let id = puzzle.id.0.to_string();
        let passed = match checked.get(id.as_str()) {
            Some(passed) => passed.parse()?,
            None => {
                let passed =
                    best::is_clear(&mut engine, puzzle) && explains_every_try(&mut engine, puzzle);
                journal.append(&format!("{id} {passed}"))?;
                passed
            }
        };
        bar.inc(passed.into());
        Ok(passed)
    })
}

/// The puzzles that `work` gives for each of so many `tasks`. Its journal has a line for each
/// task, with semicolons between the rows.
fn stage(
    args: &Args,
    name: &str,
    tasks: usize,
    work: impl Fn(&mut Engine, usize) -> Vec<Puzzle> + Sync,
) -> Result<Vec<Puzzle>> {
    let path = args.journals.join(name);
    let (mut journal, mut lines) = Journal::open(&path, name)?;
    lines.truncate(tasks);
    let new_worker = || {
        let (mut engine, work) = (Engine::new(), &work);
        Ok(move |task| Ok(work(&mut engine, task)))
    };
    journal::run(lines.len()..tasks, args.threads, new_worker, |puzzles: Vec<Puzzle>, bar| {
        let line = puzzles.iter().map(Puzzle::to_row).collect::<Vec<_>>().join(";");
        journal.append(&line)?;
        lines.push(line);
        bar.set_message(name.to_owned());
        Ok(ControlFlow::Continue(()))
    })?;
    let rows = lines.iter().flat_map(|line| line.split_terminator(';'));
    let puzzles: Option<_> = rows.map(Puzzle::from_row).collect();
    puzzles.with_context(|| format!("cannot read {}", path.display()))
}
