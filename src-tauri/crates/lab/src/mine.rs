//! `sttt-lab mine`: finds puzzles in the CPU's games, and writes the table that the coach ships.

mod best;
mod choose;
mod find;
mod rating;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use sttt_coach::{Goal, Puzzle, Theme};
use sttt_engine::Engine;

use self::choose::{Quotas, choose};
use self::rating::rating;
use crate::journal::{self, Journal};

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

/// Find and rate puzzles, and write the table that the coach ships
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The table to write
    #[arg(long, default_value = "src-tauri/crates/coach/data/puzzles.txt")]
    out: PathBuf,
    /// The folder that records each step; a second run carries on from it
    #[arg(long, default_value = "target/mine")]
    journals: PathBuf,
    /// How many games to search
    #[arg(long, default_value_t = 4_000)]
    games: usize,
    /// How many threads play and rate
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[command(flatten)]
    quotas: Quotas,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let puzzles = mine(args, Puzzle::all())?;
    journal::replace(&args.out, puzzles.iter().map(|it| it.to_row() + "\n").collect::<String>())?;
    println!("{} puzzles from {} games", puzzles.len(), args.games);
    Ok(())
}

/// `kept`, rated and themed afresh, and then the new puzzles.
fn mine(args: &Args, kept: &[Puzzle]) -> Result<Vec<Puzzle>> {
    fs::create_dir_all(&args.journals)
        .with_context(|| format!("cannot make {}", args.journals.display()))?;
    let mut kept = stage(args, "rating", kept.len(), |engine, number| {
        let mut puzzle = kept[number].clone();
        puzzle.rating = rating(engine, &puzzle);
        vec![puzzle]
    })?;
    let mut candidates = stage(args, "playing", args.games, |engine, number| {
        find::candidates(engine, number as u64)
    })?;

    let mut engine = Engine::new();
    for puzzle in kept.iter_mut().chain(&mut candidates) {
        puzzle.themes = vec![match puzzle.goal {
            Goal::Win => Theme::Finishing,
            Goal::Draw => Theme::SavingDraw,
            _ => Theme::BadSend,
        }];
    }

    // A line for each best move that has been searched deeply: its id, and whether it passed.
    let (mut journal, lines) = Journal::open(&args.journals.join("checking"), "checking")?;
    let checked: HashMap<_, _> = lines.iter().filter_map(|line| line.split_once(' ')).collect();
    let spinner = ProgressBar::new_spinner();
    choose(kept, candidates, args.quotas, |puzzle| {
        if puzzle.goal != Goal::Best {
            return Ok(true);
        }
        spinner.inc(1);
        spinner.set_message(format!("checking best move {}", spinner.position()));
        let id = puzzle.id.0.to_string();
        if let Some(passed) = checked.get(id.as_str()) {
            return Ok(passed.parse()?);
        }
        let passed = best::is_clear(&mut engine, puzzle);
        journal.append(&format!("{id} {passed}"))?;
        Ok(passed)
    })
}

/// The puzzles that `work` gives for each of so many `tasks`. Its journal has their rows, on a line
/// for each task.
fn stage(
    args: &Args,
    name: &str,
    tasks: usize,
    work: impl Fn(&mut Engine, usize) -> Vec<Puzzle> + Sync,
) -> Result<Vec<Puzzle>> {
    let path = args.journals.join(name);
    let (mut journal, mut lines) = Journal::open(&path, name)?;
    lines.truncate(tasks);
    let hire = || {
        let (mut engine, work) = (Engine::new(), &work);
        Ok(move |task| Ok(work(&mut engine, task)))
    };
    journal::run(lines.len()..tasks, args.threads, hire, |puzzles: Vec<Puzzle>, bar| {
        let line = puzzles.iter().map(Puzzle::to_row).collect::<Vec<_>>().join(" ");
        journal.append(&line)?;
        lines.push(line);
        bar.set_message(name.to_owned());
        Ok(ControlFlow::Continue(()))
    })?;
    let rows = lines.iter().flat_map(|line| line.split_whitespace());
    let puzzles: Option<_> = rows.map(Puzzle::from_row).collect();
    puzzles.with_context(|| format!("cannot read {}", path.display()))
}
