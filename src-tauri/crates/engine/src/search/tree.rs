//! Alpha-beta below the root.
//!
//! A value beyond `DECIDED` is always proven: a move that is pruned or reduced still counts, with
//! an estimate. And once the depth covers every empty cell nothing is pruned or reduced at all,
//! which proves draws too.

use arrayvec::ArrayVec;

use super::budget::Spent;
use super::node::{Node, range};
use super::table::{Bound, Entry};
use super::value::{DECIDED, INFINITY, Window, rebased};
use super::{Search, margins};
use crate::board::{Square, bits};
use crate::network::Guess;

/// A move, with the guess for the opponent after it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) square: Square,
    pub(super) reply: Guess,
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
    ) -> Result<i32, Spent> {
        let Candidate { square, reply } = candidate;
        if reply.doubt == 0 || depth <= 1 {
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
            depth => Ok(-self.expand(&child, reply, depth, window.flipped())?),
        }
    }

    /// Tries a move that is expected to be no better than alpha, and looks harder if it is.
    #[inline(always)]
    pub(super) fn try_later_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Result<i32, Spent> {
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
            self.judge(node, at, node.board.safe_cells(at), false, |one| {
                best = best.max(-one.reply.value)
            });
            if best >= beta {
                break;
            }
        }
        best
    }

    fn expand(
        &mut self,
        node: &Node,
        guess: Guess,
        depth: i32,
        window: Window,
    ) -> Result<i32, Spent> {
        self.budget.check()?;
        let (lowest, highest) = range(&node.board, node.ply);
        if highest <= window.alpha {
            return Ok(highest);
        }
        if lowest >= window.beta {
            return Ok(lowest);
        }

        let key = node.board.key();
        let entry = self.table.get(key);
        if let Some(value) = entry.and_then(|entry| settled(entry, node.ply, depth, window)) {
            return Ok(value);
        }
        if may_prune(node, depth, window)
            && let Some((shallow, margin)) = margins::probe(guess, depth, window.beta)
        {
            let value = self.expand(node, guess, shallow, Window::above(window.alpha + margin))?;
            if value >= window.beta + margin {
                return Ok(if value > DECIDED { value } else { value - margin });
            }
        }

        let first = entry.map_or(Square::NONE, |entry| entry.best);
        let (value, best) = self.try_moves(node, guess, first, depth, window)?;
        let bound = window.bound(value);
        if let Some(error) = shown_error(guess, value, bound) {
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
        guess: Guess,
        first: Square,
        depth: i32,
        mut window: Window,
    ) -> Result<(i32, Square), Spent> {
        let (board, on_pv) = (&node.board, !window.is_narrow());
        let (mut best, mut best_square) = (-INFINITY, first);
        let mut tried = ArrayVec::<Square, 81>::new();
        if first != Square::NONE {
            let candidate = self.judge_one(node, first);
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
            self.judge(node, at, board.safe_cells(at) & !done, depth > 2, |candidate| {
                rest.push((0, candidate))
            });
        }
        for (rank, Candidate { square, reply }) in &mut rest {
            *rank = margins::rank(guess, *reply, self.history.merit(board, *square));
        }

        while let Some(top) = (0..rest.len()).max_by_key(|&index| rest[index].0) {
            let (_, candidate @ Candidate { square, reply }) = rest.swap_remove(top);
            let value = if tried.is_empty() {
                self.try_move(node, candidate, depth, window)?
            } else {
                let merit = self.history.merit(board, square);
                let reduction =
                    margins::reduction(reply, window.alpha, depth, tried.len(), merit, on_pv);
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
    depth < node.board.empty_count() && window.is_narrow() && window.beta.abs() < DECIDED
}

/// How far above `guess` a search ended, up to twice the doubt either way. `None` if `value` is a
/// bound that leaves room for the guess to be right.
#[inline(always)]
fn shown_error(guess: Guess, value: i32, bound: Bound) -> Option<i32> {
    let error = (value - guess.value).clamp(-2 * guess.doubt, 2 * guess.doubt);
    let inconclusive = if error > 0 { Bound::AtMost } else { Bound::AtLeast };
    (bound != inconclusive).then_some(error)
}

/// The stored value, if it makes a search needless. A proof holds at any depth.
#[inline(always)]
fn settled(entry: Entry, ply: i32, depth: i32, window: Window) -> Option<i32> {
    let value = rebased(entry.value.into(), -ply);
    let deep = window.is_narrow() && i32::from(entry.depth) >= depth;
    let high = entry.bound != Bound::AtMost && value >= window.beta && (deep || value > DECIDED);
    let low = entry.bound != Bound::AtLeast && value <= window.alpha && (deep || value < -DECIDED);
    (high || low).then_some(value)
}
