//! Making moves, and judging them without looking ahead.

use arrayvec::ArrayVec;

use super::Search;
use super::value::WIN;
use crate::board::{Board, Square, bits};
use crate::network::{Accumulators, Guess};

/// A position in the tree.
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
        self.table.prefetch(board.key());
        let sums = self.network.update(&parent.sums, square.board(), &parent.board, &board);
        Node { board, sums, ply: parent.ply + 1 }
    }

    /// Judges the position after each of `cells` in board `at`, for the side that moves next there.
    /// None of them may win the game. Each counts as a node.
    #[inline(always)]
    pub(super) fn judge(
        &mut self,
        node: &Node,
        at: usize,
        cells: u16,
        mut each: impl FnMut(Square, Guess),
    ) {
        let mut after = node.board;
        let (mut changes, mut unsettled) = (ArrayVec::<_, 9>::new(), ArrayVec::<_, 9>::new());
        for cell in bits(cells) {
            let square = Square::new(at, cell);
            self.budget.nodes += 1;
            after.follow(&node.board, square, self.patterns);
            let (lowest, highest) = range(&after, node.ply + 1);
            if lowest == highest {
                each(square, Guess { value: lowest, doubt: 0 });
            } else {
                changes.push(self.network.change(at, &after));
                unsettled.push((square, lowest, highest, self.history.correction(&after)));
            }
        }
        if changes.is_empty() {
            return;
        }
        let outputs = self.network.evaluate(&node.sums, at, &node.board, &changes);
        for (&(square, lowest, highest, correction), output) in unsettled.iter().zip(&outputs) {
            let Guess { value, doubt } = output.guess();
            each(square, Guess { value: (value + correction).max(lowest).min(highest), doubt });
        }
    }

    /// [`Search::judge`] for one move.
    pub(super) fn judge_one(&mut self, node: &Node, square: Square) -> Guess {
        let mut found = Guess { value: 0, doubt: 0 };
        self.judge(node, square.board(), 1 << square.cell(), |_, guess| found = guess);
        found
    }
}

/// The lowest and highest values that the rules alone allow, in a position that nobody has won.
#[inline(always)]
pub(super) fn range(board: &Board, ply: i32) -> (i32, i32) {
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
