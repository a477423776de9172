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
    /// A UTN game: tags, moves, variations and result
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
    let (record, variations) = notation::read_tree(&input::read_text(args.file.as_deref())?)?;
    let text = match args.to {
        Target::Game => notation::write_tree(&record, &variations),
        Target::Position => notation::write(&record, Format::Position),
        Target::UtttAi => notation::write(&record, Format::UtttAi),
        Target::Link => notation::write(&record, Format::Link),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
