//! `sttt-lab deals`: finds even starts in the CPU's games, and writes the table that the rules ship.

pub(crate) mod check;
mod trial;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use sttt_coach::Solver;
use sttt_engine::{Engine, Limits, Score};
use sttt_rules::{Game, Player, Position, deal};

use self::trial::{Results, STRENGTHS, strength};
use crate::games::{NEVER_STOP, play_out, points};
use crate::journal::{self, Journal};

/// The strength whose games are cut short.
const DEALER: u16 = 800;
/// An even number, so X is to move. With fewer, strong players have too many moves left.
const MOVES: usize = 28;
/// Neither side can force a win within this many moves of its own.
const NEAR: u8 = 4;
/// A deal is judged after so many games at each strength. Most fail early, which is cheap.
const ROUNDS: [usize; 5] = [8, 16, 32, 64, 128];
/// At each strength: how far X's score may be from a half, and how many games may be drawn.
const UNEVEN_PERCENT: f64 = 9.0;
const DRAWN_PERCENT: f64 = 30.0;
const MEDIAN_LENGTH: usize = 25;
/// About one game in a hundred gives a deal.
const GAMES_PER_DEAL: usize = 1_000;

/// Find fair starts for Quick matches, and write the table that the rules ship
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The table to write
    #[arg(long, default_value = "src-tauri/crates/rules/data/deals.txt")]
    out: PathBuf,
    /// The file that records each game; a second run carries on from it
    #[arg(long, default_value = "target/deals.journal")]
    journal: PathBuf,
    /// How many deals to find
    #[arg(long, default_value_t = 500)]
    count: usize,
    /// How many threads play
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    // A game that gave no deal has an empty line.
    let (mut journal, mut rows) = Journal::open(&args.journal, "deals")?;
    let tried = rows.len();
    rows.retain(|row| !row.is_empty());
    if rows.len() < args.count {
        let new_worker = || {
            let mut engine = Engine::with_hash(1);
            Ok(move |seed| Ok(mine(&mut engine, seed as u64)))
        };
        let games = tried..args.count * GAMES_PER_DEAL;
        journal::run(games, args.threads, new_worker, |found: Option<Game>, bar| {
            let row = found.as_ref().map(deal::to_row);
            journal.append(row.as_deref().unwrap_or_default())?;
            rows.extend(row);
            bar.set_message(format!("{} deals", rows.len()));
            Ok(if rows.len() < args.count {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            })
        })?;
    }
    ensure!(rows.len() >= args.count, "only {} deals were found", rows.len());
    journal::replace(&args.out, rows[..args.count].join("\n") + "\n")?;
    println!("{} deals", args.count);
    Ok(())
}

/// The cheapest test comes first.
fn mine(engine: &mut Engine, seed: u64) -> Option<Game> {
    let mut game = play_out(engine, Position::START, |_| strength(DEALER), seed);
    game.truncate(MOVES);
    let start = game.position();
    let is_good = looks_even(start)
        && seems_even(engine, start)
        && plays_even(engine, start, seed)
        && has_no_win_near(start);
    is_good.then_some(game)
}

/// To someone who has just sat down to it.
fn looks_even(start: &Position) -> bool {
    let [x, o] = Player::ALL.map(|player| start.boards_won(player).len());
    x.abs_diff(o) <= 1
        && start.legal_moves().len() >= 3
        && Player::ALL.into_iter().all(|player| start.needed_boards(player).is_empty())
}

fn seems_even(engine: &mut Engine, start: &Position) -> bool {
    engine.clear();
    engine.search(start, Limits::nodes(2_000), &NEVER_STOP).is_some_and(|found| {
        matches!(found.score, Score::Estimate { .. }) && (points(found.score) - 0.5).abs() <= 0.12
    })
}

/// A search's "even" is often drawish, or uneven between weaker players.
fn plays_even(engine: &mut Engine, start: &Position, seed: u64) -> bool {
    let mut all = STRENGTHS.map(|number| (number, Results::default()));
    ROUNDS.into_iter().all(|games| {
        // Early rounds allow for chance, by more than the last does.
        let error = |games: usize| 44.0 / (games as f64).sqrt();
        let slack = 1.25 * (error(games) - error(ROUNDS[ROUNDS.len() - 1]));
        all.iter_mut().all(|(number, results)| {
            for game in results.games()..games {
                results.play(engine, start, (Player::X, *number, 0), seed << 16 | game as u64);
            }
            (results.score() - 50.0).abs() <= UNEVEN_PERCENT + slack
                && results.drawn() <= DRAWN_PERCENT + slack
                && results.median_length() <= MEDIAN_LENGTH + slack as usize / 4
        })
    })
}

fn has_no_win_near(start: &Position) -> bool {
    let mut solver = Solver::with_budget(u64::MAX, &NEVER_STOP);
    solver.quickest_win(start, NEAR) == Ok(None) && solver.loses(start, NEAR) == Ok(false)
}
