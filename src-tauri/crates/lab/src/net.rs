//! `sttt-lab net`

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sttt_coach::{Margin, Pitfall, pitfalls};
use sttt_engine::{Engine, Limits, Strength};
use sttt_game::MatchResult;
use sttt_rules::{Game, Move, Player, Position};

use crate::games::{NEVER_STOP, points};

/// The strength of the player who has the net, and that of their opponent.
const UNEVEN_PAIRS: [[u16; 2]; 3] = [[400, 900], [400, 1_200], [700, 1_200]];
const EVEN_PAIR: [u16; 2] = [900, 900];

/// The score is kept once the margin has had this many matches to find its level.
const SETTLING: usize = 6;
const EVEN_PERCENT: RangeInclusive<f64> = 35.0..=65.0;
const OUTGROWN_PERCENT: f64 = 90.0;

/// A move is good if a search of this many nodes puts it this near to the best.
const DEEP_NODES: u64 = 300_000;
const GOOD: f32 = 0.03;

/// Check that the safety net evens a pair's matches, and goes away once it is not needed
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Pairs of each kind
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..))]
    pairs: u16,
    /// Matches that each pair plays
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u16).range(7..))]
    matches: u16,
    /// Chooses the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let rng = Pcg64Mcg::seed_from_u64(args.seed);
    let mut table = Table { engine: Engine::new(), rng, warned_of: Vec::new() };
    let mut missed = 0;
    for pair in UNEVEN_PAIRS.into_iter().chain([EVEN_PAIR]) {
        let strengths = [Strength::new(pair[0])?, Strength::new(pair[1])?];
        let runs: Vec<_> = (0..args.pairs).map(|_| table.follow(strengths, args.matches)).collect();
        let percent = |sum: f64| 100.0 * sum / runs.len() as f64;
        let score = percent(runs.iter().map(|run| run.score).sum());
        let mut ends: Vec<_> = runs.iter().filter_map(|run| run.outgrown_after).collect();
        ends.sort_unstable();
        let outgrown = percent(ends.len() as f64);
        let is_met = match pair {
            EVEN_PAIR => outgrown >= OUTGROWN_PERCENT,
            _ => EVEN_PERCENT.contains(&score),
        };
        let median = ends.get(ends.len() / 2).map(|it| format!(", after a median of {it} matches"));
        println!(
            "{} against {}: scores {score:.1}% from match {}; the net went for {outgrown:.0}%{}{}",
            pair[0],
            pair[1],
            SETTLING + 1,
            median.unwrap_or_default(),
            if is_met { "" } else { "; MISSED" },
        );
        missed += usize::from(!is_met);
    }
    let (good, checked) = table.count_good_moves_held_back(25 * usize::from(args.pairs));
    println!("{good} of {checked} moves that were warned of are good, by a deeper search");
    ensure!(missed == 0, "{missed} of the pairs missed a target");
    Ok(())
}

/// What became of one pair.
struct Run {
    /// The netted player's share of the points.
    score: f64,
    outgrown_after: Option<usize>,
}

struct Table {
    engine: Engine,
    rng: Pcg64Mcg,
    warned_of: Vec<(Position, Move)>,
}

impl Table {
    /// They take turns to start. A net that has gone stays off, as in the app.
    fn follow(&mut self, strengths: [Strength; 2], matches: u16) -> Run {
        let (mut net, mut outgrown_after) = (Some(Margin::default()), None);
        let (mut points, matches) = (0.0, usize::from(matches));
        for (number, side) in (1..=matches).zip(Player::ALL.into_iter().cycle()) {
            let warnings = self.warned_of.len();
            let result = self.play(strengths, side, net);
            let was_warned = self.warned_of.len() > warnings;
            let (next, won) = match result {
                MatchResult::Win => (net.and_then(|margin| margin.looser(was_warned)), 1.0),
                MatchResult::Draw => (net, 0.5),
                MatchResult::Loss => (net.map(Margin::tighter), 0.0),
            };
            net = next;
            outgrown_after = outgrown_after.or(net.is_none().then_some(number));
            points += if number > SETTLING { won } else { 0.0 };
        }
        Run { score: points / (matches - SETTLING) as f64, outgrown_after }
    }

    fn play(&mut self, strengths: [Strength; 2], side: Player, net: Option<Margin>) -> MatchResult {
        let (mut game, seed) = (Game::default(), self.rng.random());
        loop {
            let position = *game.position();
            if let Some(outcome) = position.outcome() {
                return MatchResult::of(side, outcome);
            }
            let is_netted = position.turn() == side;
            let strength = strengths[usize::from(!is_netted)];
            let mv = self.engine.choose(&position, strength, seed, &NEVER_STOP).expect("a move");
            let mv = net.filter(|_| is_netted).map_or(mv, |it| self.heed(&position, mv, it));
            game.play(mv).expect("the move is legal");
        }
    }

    /// A player who is warned tries other cells at random, until one is let through.
    fn heed(&mut self, position: &Position, mv: Move, margin: Margin) -> Move {
        let found = pitfalls(&mut self.engine, position, margin, &NEVER_STOP).expect("no stop");
        let is_safe = |mv: &Move| found.iter().all(|Pitfall { mv: poor, .. }| poor != mv);
        if is_safe(&mv) {
            return mv;
        }
        self.warned_of.push((*position, mv));
        let safe: Vec<_> = position.legal_moves().into_iter().filter(is_safe).collect();
        *safe.choose(&mut self.rng).expect("the best move is safe")
    }

    /// Among a random `sample` of the warnings, and how many that came to.
    fn count_good_moves_held_back(&mut self, sample: usize) -> (usize, usize) {
        let Self { engine, rng, warned_of } = self;
        let checked: Vec<_> = warned_of.choose_multiple(rng, sample).collect();
        let mut worth = |position: &Position, moves: &[Move]| {
            engine.clear();
            let found =
                engine.search_among(position, moves, Limits::nodes(DEEP_NODES), &NEVER_STOP);
            points(found.expect("a move").score)
        };
        let good = checked.iter().filter(|(position, mv)| {
            worth(position, &position.legal_moves()) - worth(position, &[*mv]) <= GOOD
        });
        (good.count(), checked.len())
    }
}
