//! `sttt analyse`: every legal move of a position, best first.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use sttt_coach::{Evaluation, Line, Outlook};
use sttt_engine::Engine;
use sttt_rules::{Outcome, Player};

use crate::input::{Question, read_record};
use crate::json;

/// As many moves of a line as fit a terminal of 80 columns.
const MOVES_SHOWN: usize = 14;

pub(crate) fn run(args: Question) -> Result<()> {
    let game = read_record(args.file.as_deref())?.game;
    let (position, stop, mut last) = (game.position(), AtomicBool::new(false), None);
    sttt_coach::evaluate(&mut Engine::new(), position, &stop, |so_far| last = Some(so_far));
    let evaluation = last.context("The search found nothing")?;

    let mut out = io::stdout().lock();
    if args.json {
        writeln!(
            out,
            "{}",
            serde_json::to_string(&json::Analysis::new(position.turn(), &evaluation))?
        )?;
    } else if evaluation.lines.is_empty() {
        writeln!(out, "The game is over, so there are no moves to analyse.")?;
    } else {
        write_table(&mut out, position.turn(), &evaluation)?;
    }
    Ok(())
}

fn write_table(out: &mut impl Write, player: Player, evaluation: &Evaluation) -> io::Result<()> {
    writeln!(out, "{player} to move, searched to depth {}.\n", evaluation.depth)?;
    writeln!(out, "Move  Value for {player}  Then")?;
    for Line { moves, outlook, .. } in &evaluation.lines {
        let then: String =
            moves.iter().take(MOVES_SHOWN).skip(1).map(|mv| format!(" {mv}")).collect();
        let row = format!("{}   {:<11} {then}", moves[0], describe(outlook, player));
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}

fn describe(outlook: &Outlook, player: Player) -> String {
    match (outlook.proven, outlook.win_within) {
        (Some(Outcome::Win(winner)), Some(moves)) if winner == player => format!("wins in {moves}"),
        (Some(Outcome::Win(_)), Some(moves)) => format!("loses in {moves}"),
        (Some(Outcome::Draw), _) => "draws".into(),
        _ => format!("{:.0}%", 100.0 * outlook.chances(player)),
    }
}
