//! A review by another build of `sttt`.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, from_value};
use sttt_coach::Grade;
use sttt_rules::Game;

pub(super) struct Review {
    pub(super) grades: Vec<Grade>,
    pub(super) turning_points: Vec<usize>,
    /// Of the processor.
    pub(super) time: Duration,
}

pub(super) fn review(sttt: &Path, game: &Game) -> Result<Review> {
    let moves = game.moves().iter().map(ToString::to_string);
    // The last line that `times` prints is the user and system time of the shell's children.
    let script = r#"echo "$@" | "$0" review --json && times"#;
    let output = Command::new("sh").args(["-c", script]).arg(sttt).args(moves).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    let text = String::from_utf8(output.stdout)?;
    let (json, times) = text.lines().next().zip(text.lines().last()).context("no review came")?;

    let mut report: Value = json.parse()?;
    let moves: Vec<Value> = from_value(report["moves"].take())?;
    let grades = moves.into_iter().map(|mut review| from_value(review["grade"].take()));
    let time = times.split(' ').map(duration).sum::<Option<_>>();
    Ok(Review {
        grades: grades.collect::<Result<_, _>>()?,
        turning_points: from_value(report["turningPoints"].take())?,
        time: time.with_context(|| format!("cannot read the times {times}"))?,
    })
}

/// Reads `1m2.5s`.
fn duration(text: &str) -> Option<Duration> {
    let (minutes, seconds) = text.strip_suffix('s')?.split_once('m')?;
    let [minutes, seconds] = [minutes, seconds].map(|number| number.parse::<f64>().ok());
    Duration::try_from_secs_f64(60.0 * minutes? + seconds?).ok()
}
