//! `sttt-lab check-deals`

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use indicatif::ProgressIterator;
use sttt_engine::Engine;
use sttt_rules::{Player, deal};

use super::has_no_win_near;
use super::trial::{Results, STRENGTHS};
use crate::journal::progress;

/// In percent: what X should score from all the deals, and from each.
const FAIR: RangeInclusive<f64> = 46.0..=54.0;
const FAIR_ALONE: RangeInclusive<f64> = 35.0..=65.0;
const MOST_DRAWN: f64 = 25.0;
const MOST_MOVES: usize = 24;
/// A lead in strength, and the least that it should score.
const LEAD: (u16, f64) = (200, 70.0);

/// Play the shipped deals out, and check that they are fair and short and that skill tells
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Games between equals, for each deal and strength. A tenth as many have a lead
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u16).range(10..))]
    games: u16,
    /// Chooses the games. None of them is one that chose a deal
    #[arg(long, default_value_t = 0)]
    seed: u16,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (deals, mut engine) = (Vec::from_iter(deal::all()), Engine::with_hash(1));
    // Mining's seeds all lack the top bit.
    let mut seeds = (1 << 63 | u64::from(args.seed) << 32)..;
    let (mut equals, mut leads) = (Vec::new(), Vec::new());
    for deal in deals.iter().progress_with(progress(&(0..deals.len()))) {
        ensure!(has_no_win_near(deal.position()), "a win is near in {}", deal::to_row(deal));
        let mut play = |games: u16, sides: &[Player], lead| {
            STRENGTHS.map(|number| {
                let mut results = Results::default();
                for (&side, seed) in sides.iter().cycle().take(games.into()).zip(&mut seeds) {
                    results.play(&mut engine, deal.position(), (side, number, lead), seed);
                }
                results
            })
        };
        equals.push(play(args.games, &[Player::X], 0));
        leads.push(play(args.games / 10, &Player::ALL, LEAD.0));
    }

    println!("strength  X scores  drawn  moves left  a lead scores  single deals");
    let mut is_good = true;
    for (place, number) in STRENGTHS.into_iter().enumerate() {
        let at = |all: &[[Results; 3]]| Vec::from_iter(all.iter().map(|it| it[place].clone()));
        is_good &= report(&number.to_string(), &at(&equals), &at(&leads));
    }
    let [equals, leads]: [Vec<_>; 2] =
        [equals, leads].map(|all| all.iter().map(Results::pooled).collect());
    is_good &= report("pooled", &equals, &leads);
    // At one strength, chance alone would put a few of so many deals outside their band.
    for ((line, deal), results) in (1..).zip(&deals).zip(&equals) {
        let score = results.score();
        if !FAIR_ALONE.contains(&score) {
            println!("X scores {score:.1}% from the deal on line {line}: {}", deal::to_row(deal));
            is_good = false;
        }
    }
    ensure!(is_good, "a result is outside its band");
    Ok(())
}

/// Prints a row, and says whether the deals are within their bands together.
fn report(name: &str, equals: &[Results], leads: &[Results]) -> bool {
    let (all, lead) = (Results::pooled(equals), Results::pooled(leads).score());
    let (score, drawn, moves) = (all.score(), all.drawn(), all.median_length());
    let scores = equals.iter().map(Results::score);
    let (least, most) = (scores.clone().fold(100.0, f64::min), scores.clone().fold(0.0, f64::max));
    let outside = scores.filter(|score| !FAIR_ALONE.contains(score)).count();
    println!(
        "{name:>8}  {score:7.1}%  {drawn:4.1}%  {moves:10}  {lead:12.1}%  \
         {least:.1} to {most:.1}%, {outside} outside"
    );
    FAIR.contains(&score) && drawn <= MOST_DRAWN && moves <= MOST_MOVES && lead >= LEAD.1
}
