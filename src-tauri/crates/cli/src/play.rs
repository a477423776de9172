//! `sttt play`: the game in a terminal.

mod grid;
mod prompt;

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sttt_engine::{Engine, Level, Strength};
use sttt_rules::notation::{self, Format, Record};
use sttt_rules::{BoardState, Game, Move, Outcome, Player, Position};

use crate::deal;
use grid::{FAINT, Grid, STRONG, mark};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("chance").args(["cpu", "quick"]).multiple(true))]
pub(crate) struct Args {
    /// Play the CPU at a level (beginner, easy, medium, hard, expert or master), or at a strength
    /// from 300 to 2000
    #[arg(long, value_name = "LEVEL|STRENGTH", value_parser = level_or_strength)]
    #[arg(allow_negative_numbers = true)]
    cpu: Option<(Option<Level>, Strength)>,
    /// Your side against the CPU; X always starts
    #[arg(long, requires = "cpu", default_value = "x")]
    #[arg(ignore_case = true, value_parser = side_parser())]
    side: Player,
    /// Start halfway, from an even deal
    #[arg(long)]
    quick: bool,
    /// Make the deal and the CPU's choices repeatable
    #[arg(long, requires = "chance")]
    seed: Option<u64>,
}

fn level_or_strength(text: &str) -> Result<(Option<Level>, Strength)> {
    match (text.parse::<Level>(), text.parse()) {
        (Ok(level), _) => Ok((Some(level), level.strength())),
        (_, Ok(strength)) => Ok((None, strength)),
        (Err(levels), Err(range)) => Err(anyhow!("{levels}, and {range}")),
    }
}

fn side_parser() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(["x", "o"])
        .map(|side| if side.eq_ignore_ascii_case("x") { Player::X } else { Player::O })
}

struct Cpu {
    engine: Engine,
    level: Option<Level>,
    strength: Strength,
    side: Player,
    seed: u64,
}

impl Cpu {
    fn choose(&mut self, position: &Position) -> Result<Move> {
        let stop = &AtomicBool::new(false);
        let choice = match self.level {
            Some(level) => self.engine.choose_as(position, level, self.strength, self.seed, stop),
            None => self.engine.choose(position, self.strength, self.seed, stop),
        };
        choice.context("The CPU found no move")
    }
}

pub(crate) fn run(args: Args) -> Result<()> {
    let seed = deal::seed_or_random(args.seed);
    let mut cpu = args.cpu.map(|(level, strength)| Cpu {
        engine: Engine::new(),
        level,
        strength,
        side: args.side.opponent(),
        seed,
    });
    let (mut input, mut out) = (io::stdin().lock(), anstream::stdout().lock());
    let mut record = if args.quick { deal::record(seed) } else { Record::new(Game::default()) };
    let game = &mut record.game;

    welcome(&mut out, cpu.as_ref())?;
    if args.quick {
        writeln!(out, "Quick match: the first {} moves were dealt.", record.dealt)?;
    }
    while game.position().outcome().is_none() {
        let position = game.position();
        let mv = match &mut cpu {
            Some(cpu) if cpu.side == position.turn() => cpu.choose(position)?,
            _ => {
                writeln!(out, "\n{}", Grid(game))?;
                let Some(mv) = prompt::ask(&mut input, &mut out, position)? else { break };
                mv
            }
        };
        game.play(mv)?;
        announce(&mut out, mv, game.position())?;
    }
    Ok(conclude(&mut out, &record)?)
}

fn welcome(out: &mut impl Write, cpu: Option<&Cpu>) -> io::Result<()> {
    writeln!(out, "{STRONG}Super Tic-Tac-Toe{STRONG:#}")?;
    writeln!(out, "Win three boards in a line. The cell you play picks your opponent's board.")?;
    writeln!(out, "Type a row and a column (4 4), a board and a cell (5-5), or quit.")?;
    if let Some(Cpu { side, level, strength, .. }) = cpu {
        let skill = match level {
            Some(level) => format!("{level} level"),
            None => format!("strength {strength}"),
        };
        writeln!(
            out,
            "You are {}. The CPU is {}, at {skill}.",
            mark(side.opponent()),
            mark(*side)
        )?;
    }
    Ok(())
}

fn announce(out: &mut impl Write, mv: Move, after: &Position) -> io::Result<()> {
    let (mover, (row, column)) = (mark(after.turn().opponent()), mv.row_column());
    writeln!(out, "{mover} plays {row} {column} {FAINT}({mv}){FAINT:#}.")?;
    match after.board_state(mv.board) {
        BoardState::Open => {}
        BoardState::Won(_) => {
            writeln!(out, "{mover} {STRONG}claims board {}!{STRONG:#}", mv.board)?
        }
        BoardState::Drawn => writeln!(out, "Board {} is drawn, and counts for nobody.", mv.board)?,
    }
    if after.outcome().is_none() && after.forced_board().is_none() {
        writeln!(out, "Board {} is closed, so {} has a free move.", mv.cell, mark(after.turn()))?;
    }
    Ok(())
}

/// Leaves the moves on the screen, for `sttt review` or the app, and the result as the last line.
fn conclude(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let game = &record.game;
    let end = *game.position();
    if end.outcome().is_some() {
        write!(out, "\n{}", Grid(game))?;
    }
    if !game.moves().is_empty() {
        let text = notation::write(record, Format::Game);
        writeln!(out, "\n{FAINT}{text}{FAINT:#}\n")?;
    }
    match (end.outcome(), end.winning_line()) {
        (Some(Outcome::Win(winner)), Some(line)) => {
            let boards: Vec<_> = line.iter().map(|board| board.to_string()).collect();
            writeln!(out, "Three in a line: boards {}.", boards.join(", "))?;
            writeln!(out, "{} {STRONG}wins{STRONG:#}", mark(winner))
        }
        (Some(_), _) => {
            writeln!(out, "Every board is closed, and only three in a line would win.")?;
            writeln!(out, "{STRONG}Draw{STRONG:#}")
        }
        (None, _) => writeln!(out, "Left unfinished."),
    }
}
