//! Alpha-beta below the root.
//!
//! A value beyond `DECIDED` is always proven: a move that is pruned or reduced still counts, with
//! an estimate. And once the depth covers every empty cell nothing is pruned or reduced at all,
//! which proves draws too.

use arrayvec::ArrayVec;

use super::budget::Aborted;
use super::node::{Node, value_bounds};
use super::table::{Bound, Entry};
use super::value::{DECIDED, INFINITY, Window, rebased};
use super::{Search, margins};
use crate::board::{Square, bits};
use crate::network::Eval;

/// A move, with the static evaluation for the opponent after it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) square: Square,
    pub(super) reply: Eval,
}

impl Search<'_> {
    /// The value of a move for the side that plays it, looking `depth` moves ahead from `node`.
    /// Outside `window` it is only a bound.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        depth: i32,
        window: Window,
    ) -> Result<i32, Aborted> {
        let Candidate { square, reply } = candidate;
        if reply.uncertainty == 0 || depth <= 1 {
            return Ok(-reply.value);
        }
        if may_prune(node, depth, window)
            && margins::futility(reply, depth - 1) - reply.value <= window.alpha
        {
            return Ok((window.alpha - reply.value) / 2);
        }
        let child = self.child(node, square);
        match (depth - 1).min(child.board.empty_count()) {
            1 => Ok(-self.horizon(&child, -window.alpha)),
            depth => Ok(-self.alpha_beta(&child, reply, depth, window.flipped())?),
        }
    }

    /// Principal variation search: a reduced null-window search, repeated in full if it beats alpha.
    #[inline(always)]
    pub(super) fn try_later_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Result<i32, Aborted> {
        let narrow = Window::above(window.alpha);
        let mut value = self.try_move(node, candidate, depth - reduction, narrow)?;
        if value > window.alpha && reduction > 0 {
            value = self.try_move(node, candidate, depth, narrow)?;
        }
        if value > window.alpha && value < window.beta {
            value = self.try_move(node, candidate, depth, window)?;
        }
        Ok(value)
    }

    /// Looks one move ahead. That is quicker than asking the table.
    fn horizon(&mut self, node: &Node, beta: i32) -> i32 {
        let mut best = -INFINITY;
        for at in bits(node.board.playable_boards()) {
            self.evaluate_moves(node, at, node.board.safe_cells(at), false, |one| {
                best = best.max(-one.reply.value)
            });
            if best >= beta {
                break;
            }
        }
        best
    }

    fn alpha_beta(
        &mut self,
        node: &Node,
        eval: Eval,
        depth: i32,
        window: Window,
    ) -> Result<i32, Aborted> {
        self.budget.check()?;
        let (lowest, highest) = value_bounds(&node.board, node.ply);
        if highest <= window.alpha {
            return Ok(highest);
        }
        if lowest >= window.beta {
            return Ok(lowest);
        }

        let key = node.board.key();
        let entry = self.table.get(key);
        if let Some(value) = entry.and_then(|entry| table_cutoff(entry, node.ply, depth, window)) {
            return Ok(value);
        }
        if may_prune(node, depth, window)
            && let Some((shallow, margin)) = margins::prob_cut(eval, depth, window.beta)
        {
            let value =
                self.alpha_beta(node, eval, shallow, Window::above(window.alpha + margin))?;
            if value >= window.beta + margin {
                return Ok(if value > DECIDED { value } else { value - margin });
            }
        }

        let first = entry.map_or(Square::NONE, |entry| entry.best);
        let (value, best) = self.try_moves(node, eval, first, depth, window)?;
        let bound = window.bound(value);
        if let Some(error) = shown_error(eval, value, bound) {
            self.history.correct(&node.board, error, depth);
        }
        let stored = rebased(value, node.ply) as i16;
        self.table.insert(key, Entry { value: stored, bound, depth: depth as u8, best });
        Ok(value)
    }

    /// Tries `first`, if there is one, and then the rest in the order that the network likes them.
    /// Gives the best value, and the move to try first next time.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        eval: Eval,
        first: Square,
        depth: i32,
        mut window: Window,
    ) -> Result<(i32, Square), Aborted> {
        let (board, on_pv) = (&node.board, !window.is_null());
        let (mut best, mut best_square) = (-INFINITY, first);
        let mut tried = ArrayVec::<Square, 81>::new();
        if first != Square::NONE {
            let candidate = self.evaluate_move(node, first);
            best = self.try_move(node, candidate, depth, window)?;
            if best >= window.beta {
                return Ok((best, first));
            }
            window.alpha = window.alpha.max(best);
            tried.push(first);
        }

        let mut rest = ArrayVec::<(i32, Candidate), 81>::new();
        for at in bits(board.playable_boards()) {
            let done = if first.board() == at { 1 << first.cell() } else { 0 };
            self.evaluate_moves(node, at, board.safe_cells(at) & !done, depth > 2, |candidate| {
                rest.push((0, candidate))
            });
        }
        for (rank, Candidate { square, reply }) in &mut rest {
            *rank = margins::rank(eval, *reply, self.history.move_score(board, *square));
        }

        while let Some(top) = (0..rest.len()).max_by_key(|&index| rest[index].0) {
            let (_, candidate @ Candidate { square, reply }) = rest.swap_remove(top);
            let value = if tried.is_empty() {
                self.try_move(node, candidate, depth, window)?
            } else {
                let history = self.history.move_score(board, square);
                let reduction =
                    margins::reduction(reply, window.alpha, depth, tried.len(), history, on_pv);
                let reduction = if depth < board.empty_count() { reduction } else { 0 };
                self.try_later_move(node, candidate, depth, reduction, window)?
            };
            best = best.max(value);
            if value >= window.beta {
                self.history.reward(board, square, &tried, depth);
                return Ok((value, square));
            }
            if value > window.alpha {
                (window.alpha, best_square) = (value, square);
            }
            tried.push(square);
        }
        Ok((best, best_square))
    }
}

#[inline(always)]
fn may_prune(node: &Node, depth: i32, window: Window) -> bool {
    depth < node.board.empty_count() && window.is_null() && window.beta.abs() < DECIDED
}

/// How far above `eval` a search ended, up to twice the uncertainty either way. `None` if `value`
/// is a bound that leaves room for the evaluation to be right.
#[inline(always)]
fn shown_error(eval: Eval, value: i32, bound: Bound) -> Option<i32> {
    let error = (value - eval.value).clamp(-2 * eval.uncertainty, 2 * eval.uncertainty);
    let inconclusive = if error > 0 { Bound::Upper } else { Bound::Lower };
    (bound != inconclusive).then_some(error)
}

/// The stored value, if it makes a search needless. A proof holds at any depth.
#[inline(always)]
fn table_cutoff(entry: Entry, ply: i32, depth: i32, window: Window) -> Option<i32> {
    let value = rebased(entry.value.into(), -ply);
    let deep = window.is_null() && i32::from(entry.depth) >= depth;
    let high = entry.bound != Bound::Upper && value >= window.beta && (deep || value > DECIDED);
    let low = entry.bound != Bound::Lower && value <= window.alpha && (deep || value < -DECIDED);
    (high || low).then_some(value)
}
