//! A hint: the best move, and why.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::Engine;
use sttt_rules::{Move, Position};
use ts_rs::TS;

use crate::comparison::{Explanation, SOLVER_NODES, reason_for_best};
use crate::searcher::Searcher;
use crate::tactics::Play;
use crate::{Highlight, Idea, Outlook, Reason, Solver};

const NODES: u64 = 1_200_000;

/// The engine's view of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Advice {
    /// The move to play.
    pub best: Move,
    /// Why.
    pub reason: Reason,
    /// What the reason mentions. The cells always include `best`.
    pub highlight: Highlight,
    /// How the position stands.
    pub outlook: Outlook,
    /// `best` and what follows it, as far as it takes to show the reason.
    pub line: Vec<Move>,
    /// What to look for: the first step of a hint.
    pub idea: Idea,
    /// What the idea mentions. It never singles out `best`.
    pub idea_highlight: Highlight,
}

/// The best move and its reason, always the same for one position.
/// `None` if the game is over or `stop` was set.
pub fn advise(engine: &mut Engine, position: &Position, stop: &AtomicBool) -> Option<Advice> {
    let mut searcher = Searcher::new(engine, stop);
    let best = searcher.search(position, None, NODES)?.best_other?;
    let searched = searcher.search(position, Some(best.clone()), NODES / 8)?;
    let runner_up = searched.best_other.as_ref();
    let solver = &mut Solver::with_budget(SOLVER_NODES, stop);
    let Explanation { fact: reason, highlight, line } =
        reason_for_best(position, &best, runner_up, solver)?;
    let play = Play::new(position, best.mv)?;
    let (idea, idea_highlight) =
        Idea::behind(reason, &play, runner_up.map(|best_other| best_other.mv));
    let outlook = Outlook::new(best.score, position.turn());
    let advice = Advice { best: best.mv, reason, highlight, outlook, line, idea, idea_highlight };
    (!stop.load(Ordering::Relaxed)).then_some(advice)
}
