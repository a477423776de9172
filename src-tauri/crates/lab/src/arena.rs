//! `sttt-lab arena`

mod tally;

use std::fs;
use std::ops::{ControlFlow, RangeInclusive};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sttt_rules::{Game, Outcome, Position};
use tally::{Pair, Tally};

use crate::journal::{self, Journal};
use crate::players::{Allowance, Entrant, Player};

/// The random moves that a game usually starts with.
pub(crate) const OPENING: u8 = 4;

/// Play a match, with each random opening from both sides
#[derive(clap::Args)]
pub(crate) struct Args {
    /// random, novice, uct, uct:PLAYOUTS, crate, a level, LEVEL:STRENGTH, a strength, engine, engine:NETWORK or ugi:COMMAND
    first: Entrant,
    /// Its opponent
    second: Entrant,
    /// How many games, rounded up to whole pairs
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    movetime: u32,
    /// Nodes for each move, instead of time
    #[arg(long, conflicts_with = "movetime")]
    nodes: Option<u64>,
    /// Random moves at the start of each game
    #[arg(long, default_value_t = OPENING, value_parser = clap::value_parser!(u8).range(..=16))]
    opening: u8,
    /// Stop as soon as it is clear whether the first player leads by LOW Elo or by HIGH
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Keep the results in this file. Run the same command again to resume
    #[arg(long)]
    log: Option<PathBuf>,
    /// Chooses the openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Games played at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let Args { first, second, opening, seed, .. } = args;
    let allowance = args.nodes.map_or(Allowance::Millis(args.movetime), Allowance::Nodes);
    let sprt = args.sprt.and_then(|bounds| bounds.try_into().ok());
    let contest = Match { entrants: [first, second], allowance, opening, seed };
    let tally = contest.play(args.games, sprt, args.log, args.threads)?;
    println!("{} against {}: {tally}", contest.entrants[0], contest.entrants[1]);
    for (index, entrant) in contest.entrants.iter().enumerate() {
        println!("  {entrant}: {}", tally.effort(index));
    }
    if let Some(bounds @ [low, high]) = sprt {
        match tally.verdict(bounds) {
            Some(true) => println!("SPRT: {high:+} Elo, not {low:+}"),
            Some(false) => println!("SPRT: {low:+} Elo, not {high:+}"),
            None => println!("SPRT: undecided"),
        }
    }
    Ok(())
}

#[derive(Debug)]
pub(crate) struct Match {
    pub(crate) entrants: [Entrant; 2],
    pub(crate) allowance: Allowance,
    pub(crate) opening: u8,
    pub(crate) seed: u32,
}

impl Match {
    /// Between players that need no allowance.
    pub(crate) fn on_own_budgets(entrants: [Entrant; 2], seed: u32) -> Self {
        Self { entrants, allowance: Allowance::Nodes(0), opening: OPENING, seed }
    }

    /// Five times `games` where they cost little.
    pub(crate) fn affordable(&self, games: u32) -> u32 {
        if self.entrants.iter().all(Entrant::is_quick) { games.saturating_mul(5) } else { games }
    }

    /// Plays with a log in `folder`, which is named after the players.
    pub(crate) fn play_in(&self, folder: &Path, games: u32, threads: usize) -> Result<Tally> {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        // Windows allows no colon in a name.
        let name = format!("{}-{}.log", self.entrants[0], self.entrants[1]).replace(':', "");
        self.play(games, None, Some(folder.join(name)), threads)
    }

    /// Prints the result, and says whether the first player's percentage is inside `band`.
    pub(crate) fn report(&self, tally: &Tally, band: &RangeInclusive<f64>) -> bool {
        let ([first, second], inside) = (&self.entrants, band.contains(&tally.percent()));
        let verdict = if inside { "inside" } else { "OUTSIDE" };
        println!(
            "{first} against {second}: {tally}; {verdict} {} to {}%",
            band.start(),
            band.end()
        );
        inside
    }

    pub(crate) fn play(
        &self,
        games: u32,
        sprt: Option<[f64; 2]>,
        log: Option<PathBuf>,
        threads: usize,
    ) -> Result<Tally> {
        let opened = log.map(|path| Journal::open(&path, &format!("{self:?}"))).transpose()?;
        let (mut journal, done) = opened.unzip();
        let pairs = games.div_ceil(2) as usize;
        let done = done.iter().flatten().take(pairs);
        let mut tally = Tally(done.map(|line| line.parse()).collect::<Result<_>>()?);
        let decided = |tally: &Tally| sprt.and_then(|bounds| tally.verdict(bounds)).is_some();
        if decided(&tally) {
            return Ok(tally);
        }
        let new_worker = || {
            let start = |entrant: &Entrant| entrant.start().with_context(|| entrant.to_string());
            let mut players = [start(&self.entrants[0])?, start(&self.entrants[1])?];
            Ok(move |number| self.play_pair(&mut players, number))
        };
        journal::run(tally.0.len()..pairs, threads, new_worker, |pair, bar| {
            journal.iter_mut().try_for_each(|journal| journal.append(&pair.to_string()))?;
            tally.0.push(pair);
            bar.set_message(tally.to_string());
            Ok(if decided(&tally) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(tally)
    }

    fn play_pair(&self, players: &mut [Box<dyn Player>; 2], number: usize) -> Result<Pair> {
        let mut rng = Pcg64Mcg::seed_from_u64(u64::from(self.seed) << 32 | number as u64);
        let mut opening = Game::new(Position::START);
        for _ in 0..self.opening {
            let moves = opening.position().legal_moves();
            opening.play(*moves.choose(&mut rng).context("the opening ended the game")?)?;
        }
        let mut pair = Pair::default();
        for (result, first_plays) in pair.results.iter_mut().zip(sttt_rules::Player::ALL) {
            for (player, entrant) in players.iter_mut().zip(&self.entrants) {
                player.new_game(rng.random()).with_context(|| entrant.to_string())?;
            }
            let mut game = opening.clone();
            *result = loop {
                let mover = match game.position().outcome() {
                    Some(Outcome::Draw) => break 1,
                    Some(Outcome::Win(winner)) => break if winner == first_plays { 2 } else { 0 },
                    None => usize::from(game.position().turn() != first_plays),
                };
                let (entrant, effort, start) =
                    (&self.entrants[mover], &mut pair.efforts[mover], Instant::now());
                let (mv, nodes) = players[mover]
                    .choose(&game, self.allowance)
                    .with_context(|| entrant.to_string())?;
                effort.moves += 1;
                effort.micros += start.elapsed().as_micros() as u64;
                effort.nodes += nodes;
                game.play(mv)
                    .with_context(|| format!("{entrant} played {mv} in {}", game.position()))?;
            };
        }
        Ok(pair)
    }
}
