//! `sttt-lab endgames`

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail, ensure};
use sttt_engine::{Engine, Score};
use sttt_rules::Position;

use crate::journal;
use crate::players::Allowance;

/// Count the solved positions in which the engine finds a right move
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A table with the columns moves, playable, value and best
    #[arg(default_value = "tests/data/endgames.tsv")]
    table: PathBuf,
    /// Milliseconds for each position
    #[arg(long, default_value_t = 100)]
    movetime: u32,
    /// Nodes for each position, instead of time
    #[arg(long, conflicts_with = "movetime")]
    nodes: Option<u64>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let text = fs::read_to_string(&args.table)
        .with_context(|| format!("cannot read {}", args.table.display()))?;
    let rows: Vec<_> = text.lines().skip(1).collect();
    let limits = args.nodes.map_or(Allowance::Millis(args.movetime), Allowance::Nodes).limits();
    let mut engine = Engine::new();
    let (mut right, mut proven, mut false_proofs) = (0, 0, 0);
    for row in journal::progress(&(0..rows.len())).wrap_iter(rows.iter()) {
        let [moves, _, value, best] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("this row does not have four columns: {row}");
        };
        let position =
            moves.split(' ').try_fold(Position::START, |at, mv| anyhow::Ok(at.play(mv.parse()?)?));
        let position = position.with_context(|| format!("this is not a game: {moves}"))?;
        engine.clear();
        let found = engine.search(&position, limits, &AtomicBool::new(false));
        let found = found.with_context(|| format!("this game is over: {moves}"))?;
        right += usize::from(best.split(' ').any(|mv| mv.parse() == Ok(found.best)));
        let claim = match found.score {
            Score::Win { .. } => "win",
            Score::Draw => "draw",
            Score::Loss { .. } => "loss",
            Score::Estimate { .. } => continue,
        };
        proven += 1;
        false_proofs += usize::from(claim != value);
    }
    println!("{right} of {} right; {proven} proven, {false_proofs} of them falsely", rows.len());
    ensure!(false_proofs == 0, "the engine claimed a result that is not true");
    Ok(())
}
