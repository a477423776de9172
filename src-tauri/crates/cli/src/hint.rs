//! `sttt hint`: the app's hint for the last position.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use sttt_coach::Remark;
use sttt_engine::Engine;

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
    // The idea has just been printed.
    let remarks = advice.remarks.iter().filter(|&&it| it != Remark::Warning(advice.idea));
    let said = remarks.map(|&it| format!(" {}", words::remark(it, &opponent)));
    writeln!(out, "Play {}.{}", advice.best, said.collect::<String>())?;
    for (label, moves) in [("As good", &advice.as_good), ("Avoid", &advice.avoid)] {
        if !moves.is_empty() {
            writeln!(out, "{label}: {}", words::line(moves))?;
        }
    }
    Ok(())
}
