//! The time that another build of `sttt` takes to review a game.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sttt_rules::{Game, Position};

/// Of the processor, less that of starting.
pub(super) fn review_time(sttt: &Path, game: &Game) -> Result<Duration> {
    let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    let start = time(sttt, &Position::START.to_string())?;
    Ok(time(sttt, &moves.join(" "))?.saturating_sub(start))
}

fn time(sttt: &Path, game: &str) -> Result<Duration> {
    // The last line that `times` prints is the user and system time of the shell's children.
    let script = r#"echo "$1" | "$0" review --json && times"#;
    let output = Command::new("sh").args(["-c", script]).arg(sttt).arg(game).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    let text = String::from_utf8(output.stdout)?;
    let times = text.lines().last().unwrap_or_default();
    let time = times.split(' ').map(duration).sum::<Option<_>>();
    time.with_context(|| format!("cannot read the times {times}"))
}

/// Reads `1m2.5s`.
fn duration(text: &str) -> Option<Duration> {
    let (minutes, seconds) = text.strip_suffix('s')?.split_once('m')?;
    let [minutes, seconds] = [minutes, seconds].map(|number| number.parse::<f64>().ok());
    Duration::try_from_secs_f64(60.0 * minutes? + seconds?).ok()
}
