//! Iterative deepening at the root.

mod budget;
mod history;
mod node;
mod table;
mod tree;
mod value;

use std::sync::atomic::AtomicBool;

use budget::{Budget, Spent};
use history::History;
use node::Node;
use sttt_rules::{Move, Position};
use table::Table;
use value::{DECIDED, INFINITY, WIN, to_score};

use crate::board::Board;
use crate::network::{Guess, Network};
use crate::pattern::{PATTERNS, Patterns};
use crate::{Analysis, Limits, Score};

pub(crate) const P: [i32; 24] =
    [32, 16, 8, 1, 1, 0, 8, 16, 8, 8, 12, 0, 8, 4, 0, 8, 2000, 8, 8, 24, 12, 0, 0, 0];

/// What one search hands on to the next.
pub(crate) struct Memory {
    table: Table,
    history: Box<History>,
    pub(crate) p: [i32; 24],
}

impl Memory {
    pub(crate) fn new(megabytes: usize) -> Self {
        Self { table: Table::new(megabytes), history: Box::new(History::EMPTY), p: P }
    }

    pub(crate) fn clear(&mut self) {
        self.table.clear();
        *self.history = History::EMPTY;
    }
}

/// One search in progress.
pub(crate) struct Search<'a> {
    patterns: &'static Patterns,
    network: &'a Network,
    table: &'a mut Table,
    history: &'a mut History,
    budget: Budget<'a>,
    max_depth: i32,
    p: &'a [i32; 24],
}

/// A move from the root, and where it leads.
struct Branch {
    mv: Move,
    guess: Guess,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        network: &'a Network,
        memory: &'a mut Memory,
        limits: Limits,
        stop: &'a AtomicBool,
    ) -> Self {
        let Memory { table, history, p } = memory;
        table.start_search();
        history.age();
        let max_depth = limits.depth.unwrap_or(u8::MAX).into();
        Self {
            patterns: &PATTERNS,
            network,
            table,
            history,
            budget: Budget::new(limits, stop),
            max_depth,
            p,
        }
    }

    /// Finds the best of `moves`, which must be legal. Whatever the limits, it looks one move ahead.
    pub(crate) fn run(
        mut self,
        position: &Position,
        moves: &[Move],
        mut report: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Option<Analysis> {
        let board = Board::new(position, self.patterns);
        let root = Node { board, sums: self.network.accumulate(&board), ply: 0 };
        let mut branches: Vec<_> = moves.iter().map(|&mv| self.branch(&root, mv)).collect();
        branches.sort_by_key(|branch| branch.guess.value);

        let (mut depth, mut value) = (1, -branches.first()?.guess.value);
        let mut solved = branches.iter().all(|branch| branch.guess.doubt == 0);
        // A proven result is searched a little further, since a shorter way may have been pruned.
        while !solved && depth < self.max_depth && depth < WIN - value.abs() + self.p[21] {
            if let Some(report) = &mut report {
                report(&self.analysis(position, branches[0].mv, to_score(value, solved), depth));
            }
            if self.deepen(&root, &mut branches, depth + 1, &mut value).is_err() {
                break;
            }
            depth += 1;
            solved = depth >= board.empty_count();
        }
        let analysis = self.analysis(position, branches[0].mv, to_score(value, solved), depth);
        report.into_iter().for_each(|report| report(&analysis));
        Some(analysis)
    }

    fn analysis(&self, position: &Position, best: Move, score: Score, depth: i32) -> Analysis {
        let pv = self.line(position, best);
        Analysis { best, score, pv, depth: depth as u8, nodes: self.budget.nodes }
    }

    fn branch(&mut self, root: &Node, mv: Move) -> Branch {
        let node = self.child(root, mv.into());
        let won = node.board.has_won(root.board.turn());
        let guess =
            if won { Guess { value: 1 - WIN, doubt: 0 } } else { self.judge_one(root, mv.into()) };
        Branch { mv, guess }
    }

    /// Searches to `depth` in a window around `value`, widening it until the new value fits.
    /// Even if it is cut short, the first branch is the best known and `value` is true of it.
    fn deepen(
        &mut self,
        root: &Node,
        branches: &mut [Branch],
        depth: i32,
        value: &mut i32,
    ) -> Result<(), Spent> {
        let mut width = 4 + branches[0].guess.doubt * self.p[20] / 32;
        let (mut alpha, mut beta) = (*value - width, *value + width);
        loop {
            let best = self.compare(root, branches, depth, alpha, beta, value)?;
            width *= 2;
            if best <= alpha {
                alpha = if best < -DECIDED { -INFINITY } else { best - width };
            } else if best >= beta {
                beta = if best > DECIDED { INFINITY } else { best + width };
            } else {
                *value = best;
                return Ok(());
            }
        }
    }

    /// One pass over the branches, which moves each new best to the front and notes it in `known`.
    fn compare(
        &mut self,
        root: &Node,
        branches: &mut [Branch],
        depth: i32,
        mut alpha: i32,
        beta: i32,
        known: &mut i32,
    ) -> Result<i32, Spent> {
        let mut best = -INFINITY;
        for index in 0..branches.len() {
            let Branch { mv, guess } = branches[index];
            let selective = depth < root.board.empty_count() && best > -DECIDED;
            let reduction = if selective && index > 1 && depth > 3 {
                self.p[22] + i32::from(index > 5) * self.p[22]
            } else {
                0
            };
            let mut search = |depth: i32, beta: i32| {
                Ok(-self.value(root, mv.into(), guess, depth - 1, -beta, -alpha)?)
            };
            let mut value = search(depth - reduction, if index == 0 { beta } else { alpha + 1 })?;
            if index > 0 && value > alpha {
                value = search(depth, beta)?;
            }
            best = best.max(value);
            if value > alpha {
                alpha = value;
                branches[..=index].rotate_right(1);
                // One losing move does not make a lost position.
                if value > -DECIDED {
                    *known = value;
                }
                if value >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// `first`, then the table's best moves, and the winning move if they lead to one.
    fn line(&self, position: &Position, first: Move) -> Vec<Move> {
        let (mut line, mut position, mut next) = (Vec::new(), *position, Some(first));
        while let Some((mv, after)) = next.and_then(|mv| Some((mv, position.play(mv).ok()?))) {
            line.push(mv);
            position = after;
            let board = Board::new(&position, self.patterns);
            next = if board.wins_at_once() {
                position
                    .successors()
                    .find(|(_, end)| end.winning_line().is_some())
                    .map(|(mv, _)| mv)
            } else if !board.has_safe_move() {
                position.legal_moves().first().copied()
            } else {
                self.table.get(board.key()).and_then(|entry| entry.best.to_move())
            };
        }
        line
    }
}
