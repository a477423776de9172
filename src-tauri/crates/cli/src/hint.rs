//! `sttt hint`: the app's hint for the last position.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use sttt_engine::Engine;
use sttt_rules::ByPlayer;

use crate::input::{Question, read_record};
use crate::{json, words};

pub(crate) fn run(args: Question) -> Result<()> {
    let position = *read_record(args.file.as_deref())?.game.position();
    let advice = sttt_coach::advise(&mut Engine::new(), &position, &AtomicBool::new(false))
        .context("The game is over, so there is no move to hint at")?;

    let mut out = io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&json::Hint::from(&advice))?)?);
    }
    let opponent = position.turn().opponent().to_string();
    writeln!(out, "{}", words::idea(advice.idea, &advice.idea_highlight.cells, &opponent))?;
    let reasons = [advice.reason].into_iter().chain(advice.start);
    let said: Vec<_> = (reasons.map(|reason| words::reason(reason, &opponent)))
        .chain(advice.price.map(|price| words::price(price, &opponent)))
        .chain(advice.worth.map(|it| words::worth(it, &ByPlayer::from_fn(|side| side.to_string()))))
        .collect();
    writeln!(out, "Play {}. {}", advice.best, said.join(" "))?;
    if !advice.as_good.is_empty() {
        writeln!(out, "As good: {}", words::line(&advice.as_good))?;
    }
    Ok(())
}
