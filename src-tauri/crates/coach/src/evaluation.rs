//! Every legal move's worth, for an analysis board.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::{Analysis, Engine, Limits};
use sttt_rules::{Move, Position};
use ts_rs::TS;

use crate::Outlook;

const NODES: u64 = 10_000_000;
/// A shallower search would be replaced before it was seen.
const FIRST_REPORT: u64 = NODES / 256;

/// What the engine makes of each move in a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Evaluation {
    /// One for every legal move, best first.
    pub lines: Vec<Line>,
    /// How many moves ahead it has looked, counting both sides'.
    pub depth: u8,
    /// Whether the search has ended.
    pub is_final: bool,
}

/// A move, and where it leads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "EvaluatedLine")]
#[non_exhaustive]
pub struct Line {
    /// The move, and then the play that the engine expects.
    pub moves: Vec<Move>,
    /// How the position would stand if that move were the only one.
    pub outlook: Outlook,
}

/// Searches every legal move, until all are proven or it has visited ten million positions.
///
/// It calls `report` as it deepens, at most ten times, and always with the same evaluations for one
/// position. The last is final, unless `stop` was set. A finished game's has no lines.
pub fn evaluate(
    engine: &mut Engine,
    position: &Position,
    stop: &AtomicBool,
    mut report: impl FnMut(Evaluation),
) {
    let mut tell = |found: &[Analysis], is_final| {
        let line = |one: &Analysis| Line {
            moves: one.pv.clone(),
            outlook: Outlook::new(one.score, position.turn()),
        };
        if !stop.load(Ordering::Relaxed) {
            let depth = found.first().map_or(0, |best| best.depth);
            report(Evaluation { lines: found.iter().map(line).collect(), depth, is_final });
        }
    };
    let mut due = FIRST_REPORT;
    engine.clear();
    let found = engine.search_lines(position, usize::MAX, Limits::nodes(NODES), stop, |so_far| {
        if (due..NODES).contains(&so_far[0].nodes) {
            due = 2 * so_far[0].nodes;
            tell(so_far, false);
        }
    });
    tell(&found, true);
}
