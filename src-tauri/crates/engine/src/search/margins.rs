//! How far the search trusts the network. Each margin is a multiple of the network's own
//! uncertainty, so it is narrow in a quiet opening and wide in a sharp endgame.

use crate::network::{Eval, MAX_ESTIMATE};

/// Half the width of the root's first aspiration window.
pub(super) fn aspiration(eval: Eval) -> i32 {
    4 + eval.uncertainty * 3 / 8
}

/// A position this far above beta is not searched.
pub(super) fn futility(eval: Eval, depth: i32) -> i32 {
    (eval.uncertainty + 2) * (2 + depth) / 2
}

/// ProbCut: a search to a lesser depth that beats beta by a margin stands in for the full one.
/// Gives that depth and that margin, where it is worth trying.
pub(super) fn prob_cut(eval: Eval, depth: i32, beta: i32) -> Option<(i32, i32)> {
    (depth >= 5 && eval.value >= beta).then_some((depth - 3 - depth / 4, eval.uncertainty / 2))
}

/// Moves are tried from the highest rank down. `reply` is the evaluation after the move.
pub(super) fn rank(eval: Eval, reply: Eval, history: i32) -> i32 {
    history * eval.uncertainty / 128 - 16 * reply.value
}

/// How much less deeply a move is searched at first: more if it comes late, if it seems to fall far
/// short of alpha, or if it has failed before.
pub(super) fn reduction(
    reply: Eval,
    alpha: i32,
    depth: i32,
    tried: usize,
    history: i32,
    on_pv: bool,
) -> i32 {
    let lateness = LOG[depth as usize] * LOG[tried + 1] / 15;
    let shortfall = (alpha.min(MAX_ESTIMATE) + reply.value) * 28 / (reply.uncertainty + 4);
    let sixteenths = lateness + shortfall.max(-56) - history / 128 - 8 * i32::from(on_pv);
    (sixteenths / 16).clamp(0, depth - 1)
}

/// About `16 * ln(n)`.
static LOG: [i32; 82] = {
    let mut table = [0; 82];
    let (mut n, mut sum) = (2, 0.0);
    while n < table.len() {
        sum += 16.0 / (n as f64 - 0.5);
        table[n] = (sum + 0.5) as i32;
        n += 1;
    }
    table
};
