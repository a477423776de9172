//! `sttt convert`: rewrites a game or a position in another notation.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use sttt_rules::notation::{self, Format};

use crate::input;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The notation to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    /// A game or position in any notation; - or nothing for standard input
    file: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// A UTN game: tags, moves and result
    Game,
    /// The last position, in UTN
    Position,
    /// A link to uttt.ai
    #[value(name = "uttt.ai")]
    UtttAi,
    /// A link that shows the game in the app
    Link,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let format = match args.to {
        Target::Game => Format::Game,
        Target::Position => Format::Position,
        Target::UtttAi => Format::UtttAi,
        Target::Link => Format::Link,
    };
    let record = input::read_record(args.file.as_deref())?;
    Ok(writeln!(io::stdout(), "{}", notation::write(&record, format))?)
}
