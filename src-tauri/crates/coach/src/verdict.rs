//! The answer to a move that is tried in a puzzle or an exercise.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Position};

use crate::comparison::{Comparison, SOLVER_NODES};
use crate::searcher::ScoredMove;
use crate::{Fault, Solver};

/// The most moves of each side that a refutation shows.
pub(crate) const LONGEST: u8 = 3;

/// How a move was judged. A `line` begins with the move, so `line[1]` is the reply, if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Verdict {
    /// "Solved!"
    Solved,
    /// "Right. Keep going."
    Correct {
        /// The defence that holds out longest.
        reply: Move,
    },
    /// "That wins too, but there is a quicker way."
    Slower {
        /// The move, and a reply that delays the win.
        line: Vec<Move>,
    },
    /// "Better, and there is more." In an exercise, the move beats the mistake clearly, and leaves
    /// a fair chance.
    Better,
    /// "Not that one."
    Wrong {
        /// The move and what follows, as far as it takes to show why it fails: six moves at most.
        line: Vec<Move>,
        /// Why it fails.
        fault: Fault,
    },
}

impl Verdict {
    /// That of `wrong`, with the first thing that tells it from `right`.
    pub(crate) fn wrong(
        position: &Position,
        right: &ScoredMove,
        wrong: &ScoredMove,
        stop: &AtomicBool,
    ) -> Option<Self> {
        let solver = &mut Solver::with_budget(SOLVER_NODES, stop);
        let lines = Comparison::new(position, right, wrong, solver)?;
        let told = lines.any_fault();
        let plies = told.line.len().clamp(2, usize::from(2 * LONGEST));
        Some(Self::Wrong { line: lines.worse.cut(plies), fault: told.fact })
    }
}
