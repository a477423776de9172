//! Two trials of each tip: by games, and by search.

use indicatif::ProgressIterator;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sttt_engine::{Analysis, Engine, Limits, Score};
use sttt_rules::{Move, Player, Position};

use super::mean::Mean;
use super::tips::{TIPS, Tip};
use super::{Args, expected, scored};
use crate::games::{NEVER_STOP, OPENING_MARKS, marks, play_out};
use crate::journal::progress;
use crate::players::novice_moves;

/// Parts of a game, and the marks on the grid in each.
const STAGES: [(&str, std::ops::RangeInclusive<usize>); 4] = [
    ("all", 0..=81),
    ("opening", 0..=OPENING_MARKS),
    ("middle", OPENING_MARKS + 1..=36),
    ("late", 37..=81),
];

/// A position, and what a search makes of each of its moves, best first.
type Searched = (Position, Vec<Analysis>);

pub(super) fn report(args: &Args) {
    let mut engine = Engine::with_hash(1);
    let seeds = (0..args.searched).progress_with(progress(&(0..args.searched as usize)));
    let games: Vec<_> = seeds.map(|seed| search_game(&mut engine, args, seed)).collect();
    for tip in &TIPS {
        let novice: Mean = (0..args.games).map(|seed| novice_game(tip, seed)).collect();
        println!(
            "\n{}\n  a novice that follows it scores {novice}% against one that does not",
            tip.name
        );
        println!("  stage    positions  best follows     by chance          gain");
        for (stage, marked) in STAGES {
            let found = |game: &Vec<Searched>| {
                let in_stage = game.iter().filter(|(at, _)| marked.contains(&marks(at)));
                Vec::from_iter(in_stage.filter_map(|searched| findings(tip, searched)))
            };
            let found: Vec<_> = games.iter().map(found).collect();
            // Positions of one game are alike, so a game is one sample.
            let [agrees, chance, gain] = [0, 1, 2].map(|column| {
                let of = |game: &Vec<[f64; 3]>| Mean::from_iter(game.iter().map(|it| it[column]));
                Mean::from_iter(found.iter().filter_map(|game| of(game).value()))
            });
            let count: usize = found.iter().map(Vec::len).sum();
            if count > 0 {
                println!("  {stage:8} {count:9}  {agrees:>12}  {chance:>12}  {gain:>12}");
            }
        }
    }
}

/// The positions of one game that are not proved won or lost.
fn search_game(engine: &mut Engine, args: &Args, seed: u64) -> Vec<Searched> {
    let game = play_out(engine, Position::START, |_| args.strength, seed);
    let search = |position: &Position| {
        engine.clear();
        let limits = Limits::nodes(args.nodes);
        let lines = engine.search_lines(position, usize::MAX, limits, &NEVER_STOP, |_| {});
        let is_open = matches!(lines.first()?.score, Score::Estimate { .. } | Score::Draw);
        is_open.then_some((*position, lines))
    };
    game.positions()[1..].iter().filter_map(search).collect()
}

/// Of the moves that `tip` speaks of, in percent: whether the best follows it, how many do, and how
/// many more of the points those expect than the others.
fn findings(tip: &Tip, (position, lines): &Searched) -> Option<[f64; 3]> {
    let [follow, against] = tip.split(position)?;
    let best = lines.iter().find(|it| follow.contains(&it.best) || against.contains(&it.best))?;
    let worth = |moves: &[Move]| {
        let lines = lines.iter().filter(|line| moves.contains(&line.best));
        Mean::from_iter(lines.map(|line| expected(line.score))).value()
    };
    Some([
        if follow.contains(&best.best) { 100.0 } else { 0.0 },
        100.0 * follow.len() as f64 / (follow.len() + against.len()) as f64,
        worth(&follow)? - worth(&against)?,
    ])
}

/// What a novice that never goes against `tip` scores against a plain one. They take turns to start.
fn novice_game(tip: &Tip, seed: u64) -> f64 {
    let (mut position, mut rng) = (Position::START, Pcg32::seed_from_u64(seed));
    let pupil = Player::ALL[seed as usize % 2];
    loop {
        let mut moves = position.legal_moves();
        if position.turn() == pupil
            && let Some([_, against]) = tip.split(&position)
        {
            moves.retain(|mv| !against.contains(mv));
        }
        let Some(&mv) = novice_moves(&position, moves).choose(&mut rng) else {
            return scored(&position, pupil);
        };
        position = position.play(mv).expect("the move is legal");
    }
}
