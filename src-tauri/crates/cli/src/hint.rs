//! `sttt hint`: the app's hint for the last position.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use sttt_engine::Engine;

use crate::input::read_record;
use crate::{json, words};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print JSON instead of text
    #[arg(long)]
    json: bool,
    /// The game or position, in any notation; standard input if `-` or left out
    file: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let position = *read_record(args.file.as_deref())?.game.position();
    let advice = sttt_coach::advise(&mut Engine::new(), &position, &AtomicBool::new(false))
        .context("The game is over, so there is no move to hint at")?;

    let mut out = io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&json::Hint::from(&advice))?)?);
    }
    let opponent = position.turn().opponent().to_string();
    writeln!(out, "{}", words::idea(advice.idea, &advice.idea_highlight.cells, &opponent))?;
    let price = advice.price.map_or(String::new(), |price| format!(" {}", words::price(price)));
    writeln!(out, "Play {}. {}{price}", advice.best, words::reason(advice.reason, &opponent))?;
    if !advice.as_good.is_empty() {
        writeln!(out, "As good: {}", words::line(&advice.as_good))?;
    }
    Ok(())
}
