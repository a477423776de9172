//! Judges a move in a puzzle, and shows why a wrong one fails.

use std::sync::atomic::{AtomicBool, Ordering};

use sttt_engine::Engine;
use sttt_rules::{Move, Position};

use crate::comparison::{Comparison, SOLVER_NODES};
use crate::searcher::Searcher;
use crate::{Goal, Puzzle, Solver, Verdict};

/// For each of the two moves that are compared.
const NODES: u64 = 150_000;

/// The most moves of each side that a refutation shows.
const LONGEST: u8 = 3;

impl Puzzle {
    /// Judges `mv` in `position`, which must be one of the puzzle's [steps](Puzzle::steps).
    /// `None` if it is not, if the move is illegal, or if `stop` was set.
    pub fn judge(
        &self,
        position: &Position,
        mv: Move,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<Verdict> {
        let (made, (_, right)) = (1..).zip(self.steps()).find(|(_, (at, _))| at == position)?;
        let next = position.play(mv).ok().filter(|_| !stop.load(Ordering::Relaxed))?;
        let mut solver = Solver::new(stop);
        let proved = match self.goal {
            Goal::Win => match solver.verdict(mv, &next, self.win_in - made).ok()? {
                Verdict::Wrong { line } => Some(line),
                verdict => return Some(verdict),
            },
            Goal::Draw | Goal::Best if mv == right => return Some(Verdict::Solved),
            Goal::Draw | Goal::Best => None,
        };
        let line = match solver.quickest_line(&next, LONGEST).ok()? {
            Some(win) => [vec![mv], win].concat(),
            None => proved.or_else(|| expected_line(position, right, mv, engine, stop))?,
        };
        Some(Verdict::Wrong { line })
    }
}

/// `wrong` and what the engine expects next, as far as the first thing that tells it from `right`.
fn expected_line(
    position: &Position,
    right: Move,
    wrong: Move,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<Vec<Move>> {
    let mut searcher = Searcher::new(engine, stop);
    let (right, wrong) = (
        searcher.score_move(position, right, NODES)?,
        searcher.score_move(position, wrong, NODES)?,
    );
    let lines =
        Comparison::new(position, &right, &wrong, &mut Solver::with_budget(SOLVER_NODES, stop))?;
    let plies = lines.fault().line.len().clamp(2, usize::from(2 * LONGEST));
    Some(lines.worse.cut(plies))
}
