//! Judges a move in a puzzle, and shows why a wrong one fails.

use std::sync::atomic::{AtomicBool, Ordering};

use sttt_engine::Engine;
use sttt_rules::{Move, Position};

use crate::searcher::Searcher;
use crate::tactics::{Play, plays};
use crate::verdict::LONGEST;
use crate::{Fault, Finish, Goal, Puzzle, Solver, Verdict};

/// For each of the two moves that are compared.
const NODES: u64 = 150_000;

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
                wrong @ Verdict::Wrong { .. } => Some(wrong),
                verdict => return Some(verdict),
            },
            Goal::Draw | Goal::Best if mv == right => return Some(Verdict::Solved),
            Goal::Draw | Goal::Best => None,
        };
        if let Some(win) = solver.quickest_line(&next, LONGEST).ok()? {
            let (moves, line) = (win.len().div_ceil(2) as u8, [vec![mv], win].concat());
            let finish = Finish::of(&plays(position, &line), moves);
            return Some(Verdict::Wrong { line, fault: Fault::AllowsWin { moves, finish } });
        }
        proved.or_else(|| {
            let mut searcher = Searcher::new(engine, stop);
            let [right, wrong] = [right, mv].map(|mv| searcher.score_move(position, mv, NODES));
            Some(match Verdict::wrong(position, &right?, &wrong?, stop)? {
                Verdict::Wrong { line, fault: Fault::NoCrispFault } => {
                    let reason = self.reason(&[Play::new(position, mv)?]);
                    Verdict::Wrong { line, fault: Fault::MissedPoint { reason } }
                }
                verdict => verdict,
            })
        })
    }
}
