//! `sttt review`: grades each move of a game, and says where it turned.

mod words;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use sttt_coach::{Fault, Grade, MoveReview, Summary};
use sttt_engine::{Engine, Level, Strength};
use sttt_rules::{ByPlayer, Player};

use crate::input::read_record;
use crate::json;

/// The players are unknown, so moments are picked for one who sees what a search of 300 nodes does.
const ASSUMED_STRENGTH: Strength = Level::Hard.strength();

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print JSON instead of text
    #[arg(long)]
    json: bool,
    /// The game, in any notation; standard input if `-` or left out
    file: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let game = read_record(args.file.as_deref())?.game;
    let mut moves = Vec::new();
    let stop = AtomicBool::new(false);
    sttt_coach::review(&mut Engine::new(), &game, &stop, |review| moves.push(review));
    moves.reverse();
    let summary = &sttt_coach::summarize(&moves);
    let moments = &sttt_coach::moments(&moves, ByPlayer::from_fn(|_| Some(ASSUMED_STRENGTH)));

    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&json::Review::new(&moves, summary, moments))?)?;
    } else if moves.is_empty() {
        writeln!(out, "There are no moves to review.")?;
    } else {
        write_moves(&mut out, &moves)?;
        write_summary(&mut out, &moves, summary, moments)?;
    }
    Ok(())
}

fn write_moves(out: &mut impl Write, moves: &[MoveReview]) -> io::Result<()> {
    writeln!(out, "Move       Grade       Best  X's chances")?;
    for review in moves {
        let MoveReview { index, player, played, best, grade, .. } = review;
        let (name, chances) = (words::grade(*grade), words::percent(review.after.x_chances));
        write!(out, "{:>2}  {player} {played}  {name:<10}  {best}   {chances:>4}", index + 1)?;
        match review.fault.filter(|_| *grade >= Grade::Inaccuracy) {
            Some(fault) => writeln!(out, "  {}", words::fault(fault, player.opponent()))?,
            None => writeln!(out)?,
        }
    }
    Ok(())
}

fn write_summary(
    out: &mut impl Write,
    moves: &[MoveReview],
    summary: &Summary,
    moments: &[usize],
) -> io::Result<()> {
    let [x, o] = Player::ALL
        .map(|player| summary.accuracy[player].map_or("none".into(), |value| format!("{value}%")));
    writeln!(out, "\nAccuracy: X {x}, O {o}")?;
    let indexes: BTreeSet<_> = summary.turning_points.iter().chain(moments).collect();
    for review in indexes.into_iter().map(|&index| &moves[index]) {
        let MoveReview { index, player, played, best, .. } = review;
        let title = if summary.turning_points.contains(index) { "Turning point" } else { "Moment" };
        let [from, to] =
            [review.before, review.after].map(|at| words::percent(at.chances(*player)));
        let number = index + 1;
        writeln!(out, "\n{title}: move {number}, {played}, took {player} from {from} to {to}.")?;
        if let Some(fault) = review.fault {
            writeln!(out, "  {}", words::fault(fault, player.opponent()))?;
        }
        writeln!(out, "  Better was {best}. {}", words::reason(review.reason, player.opponent()))?;
        if review.fault.is_some_and(Fault::is_visible) {
            let [worse, better] =
                [&review.refutation, &review.best_line].map(|line| words::line(line));
            writeln!(out, "  Compare {worse} with {better}.")?;
        }
    }
    Ok(())
}
