//! The ideas that faults, puzzles and lessons are sorted by.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::{Engine, Limits, Score};
use sttt_rules::{Move, Position};
use ts_rs::TS;

use crate::Solver;
use crate::comparison::{Against, Comparison, SOLVER_NODES, reason_for_best};
use crate::searcher::Searcher;
use crate::tactics::Play;

/// For each move that [`themes`] searches.
const NODES: u64 = 60_000;

/// The best other move by a search of this many nodes counts as a tempting one.
const GLANCE: u64 = 30;

/// Something to get better at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    /// The first moves of a match. No fault has it.
    Opening,
    /// Winning the match by force.
    Finishing,
    /// Stopping the opponent from winning the match.
    Defence,
    /// Taking a board.
    WinningBoards,
    /// Blocking the opponent's line in a board.
    Blocking,
    /// Not sending the opponent where they gain something.
    BadSend,
    /// Not giving a free move, and getting one.
    FreeMove,
    /// Keeping a cell that sends the opponent somewhere harmless.
    SafeCells,
    /// Sending the opponent where every cell gives something away.
    NoSafeMove,
    /// Telling the boards that can decide the match from those that cannot.
    BoardsThatMatter,
    /// Giving a board to get a better one.
    Sacrifice,
    /// Having two boards that would each win the match.
    TwoThreats,
    /// Leaving a board that can be taken later.
    Waiting,
    /// Drawing a match that could be lost.
    SavingDraw,
}

impl Theme {
    /// Every theme, the plainest first.
    pub const ALL: &[Self] = &[
        Self::Opening,
        Self::Finishing,
        Self::Defence,
        Self::WinningBoards,
        Self::Blocking,
        Self::BadSend,
        Self::FreeMove,
        Self::SafeCells,
        Self::NoSafeMove,
        Self::BoardsThatMatter,
        Self::Sacrifice,
        Self::TwoThreats,
        Self::Waiting,
        Self::SavingDraw,
    ];
}

impl fmt::Display for Theme {
    /// Its name in JSON.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// What it takes to find `best` in `position`, the main theme first, and the line that shows it.
/// For the puzzle miner.
///
/// They are the themes of its reason and of the faults of the tempting moves: the one that looks
/// best at a glance, one that takes a board, and the runner-up. There are none if no cause is
/// visible. `None` if `best` is illegal or `stop` was set.
pub fn themes(
    engine: &mut Engine,
    position: &Position,
    best: Move,
    stop: &AtomicBool,
) -> Option<(Vec<Theme>, Vec<Move>)> {
    let others: Vec<_> = Play::all(position).filter(|play| play.mv != best).collect();
    let moves: Vec<_> = others.iter().map(|play| play.mv).collect();
    engine.clear();
    let glance = engine.search_among(position, &moves, Limits::nodes(GLANCE), stop);
    let greedy = others.iter().find(|play| play.wins_board()).map(|play| play.mv);

    let (mut searcher, solver) =
        (Searcher::new(engine, stop), || Solver::with_budget(SOLVER_NODES, stop));
    let best = searcher.score_move(position, best, NODES)?;
    let runner_up = searcher.search(position, Some(best.clone()), NODES)?.best_other;
    let reason = reason_for_best(position, &best, runner_up.as_ref(), &mut solver())?;
    let mut tempting = Vec::from_iter(runner_up);
    for mv in greedy.into_iter().chain(glance.map(|found| found.best)) {
        if tempting.iter().all(|choice| choice.mv != mv) {
            tempting.push(searcher.score_move(position, mv, NODES)?);
        }
    }

    let (mut themes, mut line) = (Vec::from_iter(reason.fact.theme()), reason.line);
    for choice in &tempting {
        let lines = Comparison::new(position, &best, choice, &mut solver())?;
        if !lines.is_clear() {
            continue;
        }
        if themes.is_empty() {
            line = lines.reason(Against::Played, false).line;
        }
        if best.score == Score::Draw && choice.loses() {
            themes.push(Theme::SavingDraw);
        }
        // After the first cause, only the subtler themes add anything.
        let mut found = lines.causes().filter_map(|cause| cause.fault.theme());
        themes.extend(found.next());
        themes.extend(found.filter(|&theme| theme >= Theme::SafeCells));
    }
    let mut met = BTreeSet::new();
    themes.retain(|&theme| met.insert(theme));
    (!stop.load(Ordering::Relaxed)).then_some((themes, line))
}
