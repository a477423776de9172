//! `sttt-lab rivals`

pub(crate) mod advice;
mod mistakes;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use sttt_engine::{Level, Strength};

use self::mistakes::Mistakes;
use crate::arena::Match;
use crate::players::Entrant;

/// The share of the points, in percent, of a player who is within 50 of their opponent.
const WITHIN_50: f64 = 7.1;
/// The standard errors by which advice must help.
const CLEARLY: f64 = 3.0;

/// Check each rival's strengths, that their habit is real, and that their chapter's advice helps
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder for the results. Run the same command again to resume
    logs: PathBuf,
    /// Only these levels
    levels: Vec<Level>,
    /// Games in each match. Those for the advice have four times as many
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Positions in which the habit is a mistake, for each strength
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u32).range(1..))]
    positions: u32,
    /// Chooses the games
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Games played at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let play = |entrants, games| {
        Match::on_own_budgets(entrants, args.seed).play_in(&args.logs, games, args.threads)
    };
    let mut missed = 0;
    let mut report = |is_met: bool, line: String| {
        println!("{line}{}", if is_met { "" } else { "; MISSED" });
        missed += usize::from(!is_met);
    };
    for level in Level::ALL {
        let is_wanted = args.levels.is_empty() || args.levels.contains(&level);
        let Some(habit) = level.habit().filter(|_| is_wanted) else { continue };
        for strength in habit.strengths() {
            let rival = Entrant::Rival(level, strength);
            let tally = play([rival.clone(), Entrant::Cpu(strength)], args.games)?;
            let is_even = (tally.percent() - 50.0).abs() <= WITHIN_50;
            report(is_even, format!("{rival} against {strength}: {tally}"));

            let mistakes = Mistakes::count(level, habit, strength, args.positions, args.seed);
            report(mistakes.rival >= 2 * mistakes.plain.max(1), format!("  {mistakes}"));
        }

        // Someone who has just beaten the rival before meets this one for the first time.
        let before = Level::ALL.into_iter().rfind(|&it| it < level);
        let arriving = before.map_or(Strength::MIN, Level::strength);
        let rival = Entrant::Rival(level, habit.strengths().next().unwrap_or(level.strength()));
        let (with, variance) =
            play([Entrant::Advised(habit, arriving), rival.clone()], 4 * args.games)?.score();
        let (without, other) =
            play([Entrant::Cpu(arriving), rival.clone()], 4 * args.games)?.score();
        let errors = (with - without) / (variance + other).sqrt();
        let line = format!(
            "{arriving} against {rival}: {:.1}% with the advice, {:.1}% without; {errors:.1} standard errors",
            100.0 * with,
            100.0 * without
        );
        report(errors >= CLEARLY, line);
    }
    ensure!(missed == 0, "{missed} of the targets were missed");
    Ok(())
}
