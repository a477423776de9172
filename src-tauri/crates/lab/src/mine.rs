//! `sttt-lab mine`: finds puzzles in self-play and writes the table that the coach ships.

mod find;

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use sttt_engine::{Engine, Limits};
use sttt_rules::{Game, Position, Symmetry};

use self::find::Find;
use crate::journal::{Journal, progress};

/// Wins in 2, 3, 4, 5, 6, and 7 or more.
const GROUPS: usize = 6;

/// Weak and careless play leaves wins lying in positions that are still open.
const NODES_PER_MOVE: u64 = 400;
const RANDOM_MOVE_CHANCE: f64 = 0.15;

/// Find puzzles in self-play, and write the table that the coach ships
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The table to write
    #[arg(long, default_value = "src-tauri/crates/coach/data/puzzles.tsv")]
    out: PathBuf,
    /// Records each game as it is searched; a second run carries on from it
    #[arg(long, default_value = "target/puzzle-journal.tsv")]
    journal: PathBuf,
    /// How many puzzles to find of each length: win in 2, 3, 4, 5, 6, and 7 or more
    #[arg(long, default_value_t = 110)]
    each: usize,
    /// Give up after this many games in all
    #[arg(long, default_value_t = 1_000_000)]
    games: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    // A line for each game, holding its puzzle or nothing.
    let (mut journal, earlier) = Journal::open(&args.journal, "mine")?;
    let mut set = Set { each: args.each, ..Set::default() };
    for line in earlier.iter().filter(|line| !line.is_empty()) {
        set.add(line.parse().with_context(|| format!("cannot read {}", args.journal.display()))?);
    }

    let (wanted, mut games) = (GROUPS * args.each, earlier.len() as u64);
    let progress = progress(&(set.len()..wanted));
    let mut engine = Engine::new();
    while set.len() < wanted && games < args.games {
        let game = self_play(&mut engine, games);
        let find = Find::in_game(&game, |win_in| set.wants(win_in));
        journal.append(&find.as_ref().map(Find::to_string).unwrap_or_default())?;
        games += 1;
        find.into_iter().for_each(|find| set.add(find));
        progress.set_position(set.len() as u64);
        progress.set_message(format!("{games} games"));
    }
    progress.finish_and_clear();

    let found = set.groups.each_ref().map(Vec::len);
    ensure!(set.len() == wanted, "{games} games gave only {found:?} of each length");
    fs::write(&args.out, set.table())
        .with_context(|| format!("cannot write {}", args.out.display()))?;
    println!("{wanted} puzzles from {games} games");
    Ok(())
}

fn self_play(engine: &mut Engine, seed: u64) -> Game {
    let (mut rng, stop) = (Pcg32::seed_from_u64(seed), AtomicBool::new(false));
    let mut game = Game::default();
    engine.clear();
    while let Some(&random) = game.position().legal_moves().choose(&mut rng) {
        let careful = game.moves().len() >= 4 && !rng.random_bool(RANDOM_MOVE_CHANCE);
        let search = || engine.search(game.position(), Limits::nodes(NODES_PER_MOVE), &stop);
        let mv = careful.then(search).flatten().map_or(random, |found| found.best);
        game.play(mv).expect("the move is legal");
    }
    game
}

/// The puzzles so far, by length.
#[derive(Default)]
struct Set {
    each: usize,
    groups: [Vec<Find>; GROUPS],
    /// Their positions, under every symmetry.
    seen: HashSet<Position>,
}

impl Set {
    fn group(win_in: u8) -> usize {
        usize::from(win_in).clamp(2, GROUPS + 1) - 2
    }

    fn len(&self) -> usize {
        self.groups.iter().map(Vec::len).sum()
    }

    fn wants(&self, win_in: u8) -> bool {
        self.groups[Self::group(win_in)].len() < self.each
    }

    fn add(&mut self, find: Find) {
        if self.wants(find.win_in()) && !self.seen.contains(&find.position) {
            self.seen.extend(Symmetry::ALL.map(|symmetry| find.position.transformed(symmetry)));
            self.groups[Self::group(find.win_in())].push(find);
        }
    }

    fn table(&self) -> String {
        let mut finds: Vec<_> = self.groups.iter().flatten().collect();
        finds.sort_by_cached_key(|find| (find.win_in(), find.difficulty()));
        let rows: String = finds.iter().map(|find| format!("{find}\n")).collect();
        format!("position\tlast_move\tsolution\n{rows}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interrupted_run_carries_on_to_the_same_table() {
        let dir = tempfile::tempdir().unwrap();
        let path = |name: &str| dir.path().join(name);
        let mine = |name: &str, games| {
            let journal = path(&format!("{name}.journal"));
            run(&Args { out: path(name), journal, each: 1, games })
        };
        mine("whole", u64::MAX).unwrap();

        assert!(mine("resumed", 3).unwrap_err().to_string().starts_with("3 games gave only"));
        assert!(!path("resumed").exists());
        let torn = fs::read_to_string(path("resumed.journal")).unwrap() + "xo.x";
        fs::write(path("resumed.journal"), torn).unwrap();
        mine("resumed", u64::MAX).unwrap();

        let table = fs::read_to_string(path("whole")).unwrap();
        assert_eq!(table.lines().count(), 1 + GROUPS);
        assert_eq!(fs::read_to_string(path("resumed")).unwrap(), table);
    }
}
