//! Alpha-beta below the root.
//!
//! Two things are always true of a value. One beyond `DECIDED` is proven, since no move is pruned
//! while every move so far loses. And once the depth covers every empty cell, nothing is pruned or
//! reduced at all, which proves draws too.

use arrayvec::ArrayVec;

use super::Search;
use super::budget::Spent;
use super::node::{Node, range};
use super::table::{Bound, Entry};
use super::value::{DECIDED, WIN, rebased};
use crate::board::{Square, bits};
use crate::network::Guess;

/// A move, with the network's opinion of the position after it.
#[derive(Clone, Copy)]
struct Candidate {
    square: Square,
    guess: Guess,
    rank: i32,
}

impl Search<'_> {
    /// The value after `square`, if it lies between `alpha` and `beta`; otherwise a bound on it.
    #[inline(always)]
    pub(super) fn value(
        &mut self,
        parent: &Node,
        square: Square,
        guess: Guess,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        if guess.doubt == 0 || depth <= 0 {
            Ok(self.quiesce(parent, square, guess, alpha, beta))
        } else {
            let node = self.child(parent, square);
            self.expand(&node, guess, depth.min(node.board.empty_count()), alpha, beta)
        }
    }

    /// At the horizon, follows only the moves that win a board.
    #[inline(always)]
    fn quiesce(
        &mut self,
        parent: &Node,
        square: Square,
        guess: Guess,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if guess.doubt == 0
            || guess.value >= beta
            || guess.value + guess.doubt * self.p[0] / 16 <= alpha
            || self.p[0] == 0
        {
            guess.value
        } else {
            self.win_boards(&self.child(parent, square), guess.value, alpha, beta)
        }
    }

    fn win_boards(&mut self, node: &Node, mut best: i32, alpha: i32, beta: i32) -> i32 {
        let board = &node.board;
        for at in bits(board.playable_boards()) {
            for cell in bits(board.facts(at).wins[board.turn()] & board.safe_cells(at)) {
                let square = Square::new(at, cell);
                let guess = self.judge_one(node, square);
                best = best.max(-self.quiesce(node, square, guess, -beta, -alpha.max(best)));
                if best >= beta {
                    return best;
                }
            }
        }
        best
    }

    fn expand(
        &mut self,
        node: &Node,
        guess: Guess,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.budget.check()?;
        let Node { board, ply, .. } = node;
        let p = self.p;
        let (lowest, highest) = range(board, *ply);
        if highest <= alpha {
            return Ok(highest);
        }
        if lowest >= beta {
            return Ok(lowest);
        }
        let on_pv = beta - alpha > 1;
        let selective = depth < board.empty_count();
        if selective
            && !on_pv
            && beta.abs() < DECIDED
            && guess.value - guess.doubt * (p[1] + p[2] * depth) / 16 >= beta
        {
            return Ok((guess.value + beta) / 2);
        }

        let key = board.key();
        let mut first = Square::NONE;
        if let Some(entry) = self.table.get(key) {
            let value = rebased(entry.value.into(), -ply);
            let deep = !on_pv && i32::from(entry.depth) >= depth;
            if entry.bound != Bound::AtMost && value >= beta && (deep || value > DECIDED)
                || entry.bound != Bound::AtLeast && value <= alpha && (deep || value < -DECIDED)
            {
                return Ok(value);
            }
            first = entry.best;
        }

        let floor = alpha;
        let (mut best, mut best_square) = (ply + 2 - WIN, first);
        let mut tried = 0;
        let mut candidates = ArrayVec::<Candidate, 81>::new();
        'moves: {
            let only = board.forced().is_some_and(|at| board.safe_cells(at).is_power_of_two());
            let next_depth = depth - 1 + i32::from(only && p[3] > 0);
            if first != Square::NONE {
                let guess = self.judge_one(node, first);
                best = -self.value(node, first, guess, next_depth, -beta, -alpha)?;
                alpha = alpha.max(best);
                tried = 1;
                if best >= beta {
                    break 'moves;
                }
            }
            for at in bits(board.playable_boards()) {
                let tried = if first.board() == at { 1 << first.cell() } else { 0 };
                let start = candidates.len();
                self.judge(node, at, board.safe_cells(at) & !tried, |square, guess| {
                    candidates.push(Candidate { square, guess, rank: 0 })
                });
                for Candidate { square, guess: reply, rank } in &mut candidates[start..] {
                    *rank = -reply.value * 16
                        + self.history.merit(board, *square) * guess.doubt * p[6] / 1024
                        + reply.doubt * p[14];
                }
                if let Some(&Candidate { square, guess: reply, .. }) =
                    candidates[start..].iter().min_by_key(|c| c.guess.value)
                    && -reply.value >= beta
                    && (reply.doubt == 0
                        || selective
                            && depth <= p[4]
                            && beta.abs() < DECIDED
                            && -reply.value - reply.doubt * (p[5] + p[15] * (depth - 1)) / 16
                                >= beta)
                {
                    (best, best_square) = (-reply.value, square);
                    break 'moves;
                }
            }
            for index in 0..candidates.len() {
                let top =
                    (index..candidates.len()).max_by_key(|&i| candidates[i].rank).unwrap_or(index);
                candidates.swap(index, top);
                let Candidate { square, guess: reply, .. } = candidates[index];
                let mut value = -reply.value;
                if reply.doubt > 0 {
                    let mut reduction = 0;
                    if selective && best > -DECIDED {
                        // How many sixteenths of the doubt it falls short by.
                        let shortfall = (alpha.min(p[16]) - value) * 16 / (reply.doubt + p[13]);
                        if shortfall > p[7] + p[8] * next_depth {
                            best = best.max(value.min(alpha));
                            continue;
                        }
                        let lateness = LOG[depth as usize] * LOG[tried + 1] * p[9] / 256;
                        reduction = ((lateness + shortfall.max(-32) * p[10] / 16 + p[11]
                            - p[17] * i32::from(on_pv)
                            - self.history.merit(board, square) * p[18] / 1024)
                            / 16)
                            .clamp(0, next_depth);
                    }
                    let mut search = |depth, beta: i32| {
                        Ok(-self.value(node, square, reply, depth, -beta, -alpha)?)
                    };
                    if tried == 0 {
                        value = search(next_depth, beta)?;
                    } else {
                        value = search(next_depth - reduction, alpha + 1)?;
                        if value > alpha && reduction > 0 {
                            value = search(next_depth, alpha + 1)?;
                        }
                        if value > alpha && value < beta {
                            value = search(next_depth, beta)?;
                        }
                    }
                }
                tried += 1;
                best = best.max(value);
                if value > alpha {
                    (alpha, best_square) = (value, square);
                    if value >= beta {
                        candidates.truncate(index);
                        break;
                    }
                }
            }
        }

        let bound = if best >= beta {
            Bound::AtLeast
        } else if best > floor {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        if bound == Bound::AtLeast && tried > 1 {
            let bonus = (depth * p[19]).min(400);
            self.history.reward(board, best_square, bonus);
            for failed in
                candidates.iter().map(|c| c.square).chain((first != Square::NONE).then_some(first))
            {
                self.history.reward(board, failed, -bonus);
            }
        }
        let error = best - guess.value;
        if bound != if error > 0 { Bound::AtMost } else { Bound::AtLeast } {
            self.history.correct(
                board,
                error.clamp(-2 * guess.doubt, 2 * guess.doubt),
                depth,
                p[12],
            );
        }
        self.table.insert(
            key,
            Entry {
                value: rebased(best, *ply) as i16,
                bound,
                depth: depth as u8,
                best: best_square,
            },
        );
        Ok(best)
    }
}

/// About `16 * ln(n)`.
const LOG: [i32; 83] = {
    let mut table = [0; 83];
    let (mut n, mut sum) = (2, 0.0);
    while n < table.len() {
        sum += 16.0 / (n as f64 - 0.5);
        table[n] = (sum + 0.5) as i32;
        n += 1;
    }
    table
};
