//! Making moves, and evaluating them without looking ahead.

use arrayvec::ArrayVec;

use super::Search;
use super::tree::Candidate;
use super::value::WIN;
use crate::board::{Board, Square, bits};
use crate::network::{Accumulators, Eval};

/// A position in the tree.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) board: Board,
    pub(super) sums: Accumulators,
    /// Moves from the root.
    pub(super) ply: i32,
}

impl Search<'_> {
    #[inline(always)]
    pub(super) fn child(&self, parent: &Node, square: Square) -> Node {
        let mut board = parent.board;
        board.follow(&parent.board, square, self.patterns);
        let sums = self.network.update(&parent.sums, square.board(), &parent.board, &board);
        Node { board, sums, ply: parent.ply + 1 }
    }

    /// Evaluates the moves to `cells` in board `at`, none of which may win the game. Each counts
    /// as a node. `prefetch` says that they may soon be looked up in the table.
    #[inline(always)]
    pub(super) fn evaluate_moves(
        &mut self,
        node: &Node,
        at: usize,
        cells: u16,
        prefetch: bool,
        mut each: impl FnMut(Candidate),
    ) {
        let mut after = node.board;
        let (mut changes, mut unsettled) = (ArrayVec::<_, 9>::new(), ArrayVec::<_, 9>::new());
        for cell in bits(cells) {
            let square = Square::new(at, cell);
            self.budget.nodes += 1;
            after.follow(&node.board, square, self.patterns);
            let (lowest, highest) = value_bounds(&after, node.ply + 1);
            if lowest == highest {
                each(Candidate { square, reply: Eval { value: lowest, uncertainty: 0 } });
                continue;
            }
            if prefetch {
                self.table.prefetch(after.key());
            }
            changes.push(self.network.change(at, &after));
            unsettled.push((square, lowest, highest, self.history.correction(&after)));
        }
        if changes.is_empty() {
            return;
        }
        let outputs = self.network.evaluate(&node.sums, at, &node.board, &changes);
        for (&(square, lowest, highest, correction), output) in unsettled.iter().zip(&outputs) {
            let Eval { value, uncertainty } = output.eval();
            let value = (value + correction).max(lowest).min(highest);
            each(Candidate { square, reply: Eval { value, uncertainty } });
        }
    }

    pub(super) fn evaluate_move(&mut self, node: &Node, square: Square) -> Candidate {
        let mut evaluated = None;
        self.evaluate_moves(node, square.board(), 1 << square.cell(), true, |one| {
            evaluated = Some(one)
        });
        evaluated.expect("every move is evaluated")
    }
}

/// The lowest and highest values that the rules alone allow, in a position that nobody has won.
#[inline(always)]
pub(super) fn value_bounds(board: &Board, ply: i32) -> (i32, i32) {
    let (win_in_one, loss_in_two) = (WIN - ply - 1, ply + 2 - WIN);
    if board.wins_at_once() {
        (win_in_one, win_in_one)
    } else if !board.has_safe_move() {
        (loss_in_two, loss_in_two)
    } else {
        let lowest = if board.can_win(board.turn() ^ 1) { loss_in_two } else { 0 };
        (lowest, if board.can_win(board.turn()) { win_in_one - 2 } else { 0 })
    }
}
