//! Positions from the middle of a game that have one clearly best move.

use sttt_coach::{Goal, Puzzle};
use sttt_engine::{Engine, Limits, Score};
use sttt_rules::{Move, Position, Symmetry};

use crate::games::{NEVER_STOP, points};

/// Ever longer searches, and the lead that each must find. Most positions fail the first.
const SIEVES: [(u64, f32); 3] = [(2_000, 0.12), (15_000, 0.2), (150_000, 0.25)];

const DEEP_NODES: u64 = 3_000_000;

/// A little over the 0.2 that is promised, so that yet another search is likely to agree.
const DEEP_LEAD: f32 = 0.22;

/// With fewer expected points than this, even the best move leaves little to play for.
const LEAST_POINTS: f32 = 0.4;

/// The most of the search's line that is kept.
const LINE: usize = 6;

/// The puzzle here, if short searches find one. It has yet to pass [`is_clear`].
pub(super) fn candidate(
    engine: &mut Engine,
    position: &Position,
    last_move: Move,
) -> Option<Puzzle> {
    let mut line = Vec::new();
    for (nodes, lead) in SIEVES {
        line = leading_line(engine, position, nodes, lead)?;
    }
    line.truncate(LINE);
    Some(Puzzle::new(*position, last_move, Goal::Best, line))
}

/// Whether two deep searches each find its move far ahead. They share no memory, and the second
/// sees the grid turned, so it tries the moves in another order.
pub(super) fn is_clear(engine: &mut Engine, puzzle: &Puzzle) -> bool {
    [Symmetry::Identity, Symmetry::QuarterTurn].into_iter().all(|symmetry| {
        leading_line(engine, &puzzle.position.transformed(symmetry), DEEP_NODES, DEEP_LEAD)
            .is_some_and(|line| line[0] == puzzle.solution[0].transformed(symmetry))
    })
}

/// The best line, if the match is still open after it and it is `lead` points ahead of the next.
fn leading_line(
    engine: &mut Engine,
    position: &Position,
    nodes: u64,
    lead: f32,
) -> Option<Vec<Move>> {
    engine.clear();
    let lines = engine.search_lines(position, 2, Limits::nodes(nodes), &NEVER_STOP, |_| {});
    let [best, next] = <[_; 2]>::try_from(lines).ok()?;
    let is_open =
        matches!(best.score, Score::Estimate { .. }) && points(best.score) >= LEAST_POINTS;
    (is_open && points(best.score) - points(next.score) >= lead).then_some(best.pv)
}
