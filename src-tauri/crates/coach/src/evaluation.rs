//! Every legal move's worth, for an analysis board.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::{Analysis, Engine, Limits};
use sttt_rules::{Move, Outcome, Player, Position, Symmetry};
use ts_rs::TS;

use crate::Outlook;

const NODES: u64 = 10_000_000;
/// No report comes before this many nodes, since the next would replace it too soon to be read.
const FIRST_REPORT: u64 = NODES / 256;

/// What the engine makes of each move in a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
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
pub struct Line {
    /// The move, and then the play that the engine expects.
    pub moves: Vec<Move>,
    /// How the position would stand if that move were the only one.
    pub outlook: Outlook,
    /// How it compares with the best move.
    pub standing: Standing,
}

/// How a move compares with the best one, in whole percentage points of its player's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    /// The best move, its mirror image, or one that is proven to have the same result as soon.
    Best,
    /// At most 3 points behind.
    Close,
    /// From 4 to 9 points behind.
    Fair,
    /// At least 10 points behind, or proven to lose.
    Poor,
}

impl Standing {
    /// The standing of a move of `player`'s other than the first in rank, whose outlook is `best`.
    pub(crate) fn beside(best: Outlook, outlook: Outlook, player: Player) -> Self {
        let percent = |outlook: Outlook| (100.0 * outlook.chances(player)).round() as i32;
        match percent(best) - percent(outlook) {
            _ if outlook.proven.is_some() && outlook == best => Self::Best,
            _ if outlook.proven == Some(Outcome::Win(player.opponent())) => Self::Poor,
            ..=3 => Self::Close,
            4..=9 => Self::Fair,
            10.. => Self::Poor,
        }
    }
}

/// Searches every legal move, until all are proven or it has visited ten million positions.
///
/// It calls `report` as it deepens, at most ten times, and always with the same evaluations for one
/// position. Mirror images get one value. The last is final, unless `stop` was set. A finished game's has no lines.
pub fn evaluate(
    engine: &mut Engine,
    position: &Position,
    stop: &AtomicBool,
    mut report: impl FnMut(Evaluation),
) {
    // Of the position's eight images the same one is always searched.
    let images = Symmetry::ALL.map(|symmetry| position.transformed(symmetry));
    let image = images.into_iter().min_by_key(Position::to_string).unwrap_or(*position);
    let ways_back: Vec<_> =
        Symmetry::ALL.into_iter().filter(|&way| image.transformed(way) == *position).collect();
    let mut tell = |found: &[Analysis], is_final| {
        if !stop.load(Ordering::Relaxed) {
            let depth = found.first().map_or(0, |best| best.depth);
            report(Evaluation {
                lines: lines(found, &ways_back, position.turn()),
                depth,
                is_final,
            });
        }
    };
    let mut due = FIRST_REPORT;
    engine.clear();
    let found = engine.search_lines(&image, usize::MAX, Limits::nodes(NODES), stop, |so_far| {
        if (due..NODES).contains(&so_far[0].nodes) {
            due = 2 * so_far[0].nodes;
            tell(so_far, false);
        }
    });
    tell(&found, true);
}

/// `found` is ranked, best first. Where there are several `ways_back`, moves that mirror each other
/// all take the line of the first.
fn lines(found: &[Analysis], ways_back: &[Symmetry], player: Player) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (rank, one) in found.iter().enumerate() {
        let [best, outlook] = [&found[0], one].map(|it| Outlook::new(it.score, player));
        let standing =
            if rank == 0 { Standing::Best } else { Standing::beside(best, outlook, player) };
        for &way in ways_back {
            if lines.iter().all(|line| line.moves[0] != one.best.transformed(way)) {
                let moves = one.pv.iter().map(|mv| mv.transformed(way)).collect();
                lines.push(Line { moves, outlook, standing });
            }
        }
    }
    lines
}
