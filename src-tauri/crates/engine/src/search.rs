//! Iterative deepening at the root.

mod budget;
mod history;
mod lines;
mod margins;
mod node;
mod table;
mod tree;
mod value;

use std::sync::atomic::AtomicBool;

use budget::{Aborted, Budget};
use history::History;
use node::Node;
use sttt_rules::{Move, Position};
use table::{Bound, Table};
use tree::Candidate;
use value::{DECIDED, INFINITY, WIN, Window, to_score};

use crate::board::Board;
use crate::network::{Eval, Network};
use crate::pattern::{PATTERNS, Patterns};
use crate::{Analysis, Limits};

/// The tables that are kept from one search to the next.
pub(crate) struct Memory {
    table: Table,
    history: Box<History>,
}

impl Memory {
    pub(crate) fn new(megabytes: usize) -> Self {
        Self { table: Table::new(megabytes), history: Box::new(History::EMPTY) }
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
}

/// The position that is being searched. Even if the search is cut short, its first move is the
/// best known, and `value` is true of that.
struct Root {
    node: Node,
    moves: Vec<(Move, Candidate)>,
    value: i32,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        network: &'a Network,
        memory: &'a mut Memory,
        limits: Limits,
        stop: &'a AtomicBool,
        poll: fn(&AtomicBool),
    ) -> Self {
        let Memory { table, history } = memory;
        table.start_search();
        history.age();
        let (budget, max_depth) =
            (Budget::new(limits, stop, poll), limits.depth.unwrap_or(u8::MAX).into());
        Self { patterns: &PATTERNS, network, table, history, budget, max_depth }
    }

    /// Finds the best of `moves`, which must be legal. Whatever the limits, it looks one move ahead.
    pub(crate) fn run(
        mut self,
        position: &Position,
        moves: &[Move],
        mut report: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Option<Analysis> {
        let node = self.root_node(position);
        let mut moves: Vec<_> = moves.iter().map(|&mv| (mv, self.candidate(&node, mv))).collect();
        moves.sort_by_key(|(_, candidate)| candidate.reply.value);
        let mut root = Root { node, value: -moves.first()?.1.reply.value, moves };

        let mut solved = root.moves.iter().all(|(_, candidate)| candidate.reply.uncertainty == 0);
        let mut depth = 1;
        // A proven result is searched to its own length, in case there is a shorter way.
        while !solved && depth < self.max_depth.min(WIN - root.value.abs()) {
            if let Some(report) = &mut report {
                report(&self.analysis(position, &root, solved, depth));
            }
            if self.aspiration_search(&mut root, depth + 1).is_err() {
                break;
            }
            depth += 1;
            solved = depth >= node.board.empty_count();
        }
        let analysis = self.analysis(position, &root, solved, depth);
        report.into_iter().for_each(|report| report(&analysis));
        Some(analysis)
    }

    fn root_node(&self, position: &Position) -> Node {
        let board = Board::new(position, self.patterns);
        Node { board, sums: self.network.accumulate(&board), ply: 0 }
    }

    fn candidate(&mut self, node: &Node, mv: Move) -> Candidate {
        let square = mv.into();
        if self.child(node, square).board.has_won(node.board.turn()) {
            return Candidate { square, reply: Eval { value: 1 - WIN, uncertainty: 0 } };
        }
        self.evaluate_move(node, square)
    }

    /// Searches to `depth` in a window around the last value, widening it until the new one fits.
    fn aspiration_search(&mut self, root: &mut Root, depth: i32) -> Result<(), Aborted> {
        let mut width = margins::aspiration(root.moves[0].1.reply);
        let mut window = Window { alpha: root.value - width, beta: root.value + width };
        loop {
            self.budget.check()?;
            let value = self.search_root(root, depth, window)?;
            width *= 2;
            match window.bound(value) {
                Bound::Upper => {
                    window.alpha = if value < -DECIDED { -INFINITY } else { value - width }
                }
                Bound::Lower => {
                    window.beta = if value > DECIDED { INFINITY } else { value + width }
                }
                Bound::Exact => {
                    root.value = value;
                    return Ok(());
                }
            }
        }
    }

    /// One pass over the moves, which brings each new best to the front.
    fn search_root(
        &mut self,
        root: &mut Root,
        depth: i32,
        mut window: Window,
    ) -> Result<i32, Aborted> {
        let mut best = -INFINITY;
        for index in 0..root.moves.len() {
            let (_, candidate) = root.moves[index];
            let value = match index {
                0 => self.try_move(&root.node, candidate, depth, window)?,
                _ => self.try_later_move(&root.node, candidate, depth, 0, window)?,
            };
            best = best.max(value);
            if value > window.alpha {
                window.alpha = value;
                root.moves[..=index].rotate_right(1);
                // One losing move does not make a lost position.
                if value > -DECIDED {
                    root.value = value;
                }
                if value >= window.beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    fn analysis(&self, position: &Position, root: &Root, solved: bool, depth: i32) -> Analysis {
        let (best, score) = (root.moves[0].0, to_score(root.value, solved));
        Analysis {
            best,
            score,
            pv: self.line(position, best),
            depth: depth as u8,
            nodes: self.budget.nodes,
        }
    }

    /// `first`, then the table's best moves, and the end of the game if that is two moves away.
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
