//! `sttt-lab match-me`

use std::fs;
use std::ops::{ControlFlow, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sttt_engine::{Engine, Strength};
use sttt_game::{MatchResult, Rating};
use sttt_rules::{Game, Outcome};

use crate::journal::{self, Journal};
use crate::players::{Allowance, Entrant, Player};

/// Who stands in for a person, with their true rating: the outsiders' is from `fit-strengths`.
const STAND_INS: [(&str, u16); 11] = [
    ("400", 400),
    ("600", 600),
    ("800", 800),
    ("1000", 1_000),
    ("1200", 1_200),
    ("1400", 1_400),
    ("1600", 1_600),
    ("1800", 1_800),
    ("novice", 594),
    ("uct:300", 913),
    ("uct:2000", 1_178),
];

/// The rating is read after this many matches, and the score is kept over as many again.
const MATCHES: usize = 12;
const NEAR: u16 = 200;
const FOUND_PERCENT: f64 = 90.0;
const EVEN_PERCENT: RangeInclusive<f64> = 40.0..=60.0;

/// Check that Match me finds a newcomer's strength, and then gives them even matches
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder for the results. Run the same command again to resume
    logs: PathBuf,
    /// Newcomers of each strength
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Chooses the games
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Newcomers played at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

/// What became of one newcomer.
struct Run {
    rating: u16,
    /// In the matches after that rating was read.
    half_points: u16,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let logs = &args.logs;
    fs::create_dir_all(logs).with_context(|| format!("cannot make {}", logs.display()))?;
    let mut missed = 0;
    for (name, truth) in STAND_INS {
        let runs = runs_of(&name.parse()?, &logs.join(name.replace(':', "")), args)?;
        let mean = |of: &dyn Fn(&Run) -> f64| runs.iter().map(of).sum::<f64>() / runs.len() as f64;
        let found = mean(&|run| if run.rating.abs_diff(truth) <= NEAR { 100.0 } else { 0.0 });
        let score = mean(&|run| f64::from(run.half_points) * 50.0 / MATCHES as f64);
        let is_met = found >= FOUND_PERCENT && EVEN_PERCENT.contains(&score);
        println!(
            "{name}: rated {:.0} on average, within {NEAR} of {truth} in {found:.1}% of runs; \
             then scores {score:.1}%{}",
            mean(&|run| run.rating.into()),
            if is_met { "" } else { "; MISSED" },
        );
        missed += usize::from(!is_met);
    }
    ensure!(missed == 0, "{missed} of the stand-ins missed a target");
    Ok(())
}

fn runs_of(stand_in: &Entrant, log: &Path, args: &Args) -> Result<Vec<Run>> {
    let (mut journal, done) = Journal::open(log, &format!("match-me --seed {}", args.seed))?;
    let read = |line: &String| {
        let (rating, half_points) = line.split_once(' ').context("a line of the log is cut")?;
        Ok(Run { rating: rating.parse()?, half_points: half_points.parse()? })
    };
    let mut runs: Vec<_> = done.iter().take(args.runs.into()).map(read).collect::<Result<_>>()?;
    let new_worker = || {
        let (mut person, mut engine) = (stand_in.start()?, Engine::new());
        Ok(move |number| {
            let rng = Pcg64Mcg::seed_from_u64(u64::from(args.seed) << 32 | number as u64);
            Table { person: &mut *person, engine: &mut engine, rng }.follow_newcomer()
        })
    };
    journal::run(runs.len()..args.runs.into(), args.threads, new_worker, |run, _| {
        journal.append(&format!("{} {}", run.rating, run.half_points))?;
        runs.push(run);
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(runs)
}

struct Table<'a> {
    person: &'a mut dyn Player,
    engine: &'a mut Engine,
    rng: Pcg64Mcg,
}

impl Table<'_> {
    /// They take turns to start, since the scale is calibrated over both sides.
    fn follow_newcomer(&mut self) -> Result<Run> {
        let (mut rating, mut run) = (Rating::default(), Run { rating: 0, half_points: 0 });
        let sides = sttt_rules::Player::ALL.into_iter().cycle();
        for (number, side) in (1..=2 * MATCHES).zip(sides) {
            let opponent = rating.opponent();
            let result = MatchResult::of(side, self.play(side, opponent)?);
            rating.add(opponent, result);
            match result {
                _ if number <= MATCHES => run.rating = rating.value().unwrap_or_default(),
                MatchResult::Win => run.half_points += 2,
                MatchResult::Draw => run.half_points += 1,
                MatchResult::Loss => {}
            }
        }
        Ok(run)
    }

    fn play(&mut self, side: sttt_rules::Player, opponent: Strength) -> Result<Outcome> {
        self.person.new_game(self.rng.random())?;
        let (mut game, seed, stop) = (Game::default(), self.rng.random(), AtomicBool::new(false));
        loop {
            let position = game.position();
            let mv = match position.outcome() {
                Some(outcome) => return Ok(outcome),
                None if position.turn() == side => {
                    self.person.choose(&game, Allowance::Nodes(0))?.0
                }
                None => self.engine.choose(position, opponent, seed, &stop).context("no move")?,
            };
            game.play(mv)?;
        }
    }
}
