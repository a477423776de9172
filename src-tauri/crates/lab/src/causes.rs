//! `sttt-lab causes`: how often a review finds a cause for a mistake, and how often by chance.

mod baseline;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use indicatif::ProgressIterator;
use sttt_coach::{Grade, MoveReview};
use sttt_engine::{Engine, Level, Strength};
use sttt_rules::{ByPlayer, Game, Outcome, Player, Position};

use crate::games::{NEVER_STOP, play_out};
use crate::journal::progress;

/// A move that is graded good and loses less than this many expected points lost almost nothing.
const ALMOST_NOTHING: f32 = 0.02;

/// Moments are picked for a player of this strength, who sees what a search of 300 nodes does.
const MIDDLING: Strength = Level::Hard.strength();

/// The baseline reviews one game in this many, which takes it through every pair of levels.
const TIMED_EVERY: usize = 11;

/// Measure how often reviews show the cause of a mistake, on games between neighbouring levels
#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games to play and review
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Chooses the games
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Another `sttt`, built in the same profile, to compare the time and the grades with
    #[arg(long)]
    baseline: Option<PathBuf>,
}

/// The faults of some moves.
#[derive(Default)]
struct Group {
    moves: usize,
    /// How many have each kind of visible cause.
    causes: BTreeMap<String, usize>,
}

impl Group {
    fn add(&mut self, review: &MoveReview) -> Result<()> {
        self.moves += 1;
        if let Some(fault) = review.fault.filter(|fault| fault.is_visible()) {
            let kind = serde_json::from_value(serde_json::to_value(fault)?["kind"].take())?;
            *self.causes.entry(kind).or_default() += 1;
        }
        Ok(())
    }

    fn percent(&self, kind: &str) -> f64 {
        percent(self.causes.get(kind).copied().unwrap_or(0), self.moves)
    }

    fn report(&self, name: &str) {
        report(&format!("{name} with a visible cause"), self.causes.values().sum(), self.moves);
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new();
    let [mut mistakes, mut harmless, mut good]: [Group; 3] = Default::default();
    let (mut lost, mut taught, mut seen_at_300) = (0, 0, 0);
    let (mut grading_nodes, mut explaining_nodes) = (0, 0);
    let (mut own_time, mut baseline_time) = (Duration::ZERO, Duration::ZERO);
    for number in (0..args.games).progress_with(progress(&(0..args.games))) {
        let game = play(&mut engine, number, args.seed);
        let (mut moves, start) = (Vec::new(), ThreadTime::now());
        sttt_coach::review(&mut engine, &game, &NEVER_STOP, |it| moves.insert(0, it));
        let (summary, time) = (sttt_coach::summarize(&moves), start.elapsed());
        grading_nodes += moves.iter().map(|review| review.effort.grading).sum::<u64>();
        explaining_nodes += moves.iter().map(|review| review.effort.explaining).sum::<u64>();

        for review in moves.iter().filter(|review| review.fault.is_some()) {
            match review.grade {
                Grade::Mistake | Grade::Blunder => mistakes.add(review)?,
                Grade::Good => good.add(review)?,
                Grade::Best | Grade::Inaccuracy => {}
            }
            if review.grade == Grade::Good && review.loss < ALMOST_NOTHING {
                harmless.add(review)?;
            }
        }
        if let Some(Outcome::Win(winner)) = game.position().outcome() {
            lost += 1;
            let moments = sttt_coach::moments(&moves, ByPlayer::from_fn(|_| Some(MIDDLING)));
            let losers = moments.iter().map(|&at| &moves[at]).filter(|it| it.player != winner);
            let least_budget = losers.flat_map(|moment| &moment.seen_with).min();
            taught += usize::from(least_budget.is_some());
            seen_at_300 += usize::from(least_budget.is_some_and(|&nodes| nodes <= 300));
        }
        if let Some(sttt) = args.baseline.as_ref().filter(|_| number % TIMED_EVERY == 0) {
            let theirs = baseline::review(sttt, &game)?;
            let same = theirs.grades.into_iter().eq(moves.iter().map(|review| review.grade))
                && theirs.turning_points == summary.turning_points;
            ensure!(same, "the baseline grades this game differently: {:?}", game.moves());
            (own_time, baseline_time) = (own_time + time, baseline_time + theirs.time);
        }
    }

    mistakes.report("Mistakes and blunders");
    report("Lost games with such a mistake of the loser's among the moments", taught, lost);
    report("  and with one that a search of 300 nodes sees", seen_at_300, lost);
    harmless.report(&format!("Moves that lost under {ALMOST_NOTHING}"));
    good.report("Moves that lost under 0.05");
    let ratio = 1.0 + explaining_nodes as f64 / grading_nodes as f64;
    println!("Nodes: {grading_nodes} to grade and {explaining_nodes} to explain, {ratio:.2} times");
    if !baseline_time.is_zero() {
        let ratio = own_time.div_duration_f64(baseline_time);
        println!("Processor time: {own_time:.1?} against {baseline_time:.1?}, {ratio:.2} times");
    }
    println!("\nCause             Mistakes  Under {ALMOST_NOTHING}");
    let kinds: BTreeSet<_> = mistakes.causes.keys().chain(harmless.causes.keys()).collect();
    for kind in kinds {
        println!("{kind:20}{:5.1}%{:11.1}%", mistakes.percent(kind), harmless.percent(kind));
    }
    Ok(())
}

/// The games go round the five pairs of neighbouring levels, and the sides swap each time round.
fn play(engine: &mut Engine, number: usize, seed: u32) -> Game {
    // Master thinks by the clock, so its games could not be played again.
    let strengths = Level::ALL.map(|level| level.strength().min(Strength::MAX));
    let (weaker, stronger_side) = (number % 5, Player::ALL[number / 5 % 2]);
    let strength = |side| strengths[weaker + usize::from(side == stronger_side)];
    play_out(engine, Position::START, strength, u64::from(seed) << 32 | number as u64)
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

fn report(what: &str, part: usize, whole: usize) {
    println!("{what}: {part} of {whole}, {:.1}%", percent(part, whole));
}
