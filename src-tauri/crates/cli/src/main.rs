//! `sttt`: the game and its engine in a terminal.
//!
//! Each subcommand is a module with a `run`. They print with `writeln!`, not
//! `println!`, so that a closed pipe arrives here as an error instead of a panic.

mod analyse;
mod bench;
mod convert;
mod deal;
mod hint;
mod input;
mod json;
mod perft;
mod play;
mod puzzles;
mod review;
mod ugi;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Super Tic-Tac-Toe in a terminal
#[derive(Parser)]
#[command(name = "sttt", version)]
enum Command {
    /// Play a match, against a friend or the CPU
    Play(play::Args),
    /// Print the start of a Quick match, as a UTN game
    Deal(deal::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Rewrite a game or position in another notation
    Convert(convert::Args),
    /// Grade each move of a game, and tell its story
    Review(input::Question),
    /// Give a hint for the last position: what to look for, the move and why
    Hint(input::Question),
    /// Give every legal move of a position its value and its line
    Analyse(input::Question),
    /// List the puzzles and their solutions, as tab-separated values
    Puzzles(puzzles::Args),
    /// Run the engine over the Universal Game Interface
    Ugi,
    /// Time a fixed search
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Play(args) => play::run(args),
        Command::Deal(args) => deal::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Review(args) => review::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Analyse(args) => analyse::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Ugi => ugi::run(),
        Command::Bench(args) => bench::run(args),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            // With standard error closed too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Whether the reader has seen enough, as in `sttt puzzles | head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
