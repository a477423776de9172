//! Move history and correction history: which moves tend to be good, and where the network errs.

use crate::board::{Board, Field, Square};

const MAX_SCORE: i32 = 1 << 10;
/// Corrections are kept in finer units than values, so that small steps add up.
const CORRECTION_GRAIN: i32 = 16;
const MAX_CORRECTION: i32 = 400;
const CORRECTION_BITS: u32 = 12;

pub(super) struct History {
    /// By side, whether the move was free, and square.
    scores: [[[i16; 256]; 2]; 2],
    /// By a hash of the side to move, the forced board, and the boards that each side has won.
    corrections: [i16; 1 << CORRECTION_BITS],
}

impl History {
    pub(super) const EMPTY: Self = Self { scores: [[[0; 256]; 2]; 2], corrections: [0; _] };

    /// Lets what was learnt in earlier searches fade.
    pub(super) fn age(&mut self) {
        self.scores.as_flattened_mut().as_flattened_mut().iter_mut().for_each(|score| *score /= 2);
    }

    /// Up to `MAX_SCORE` either way.
    pub(super) fn move_score(&self, board: &Board, square: Square) -> i32 {
        self.scores[board.turn()][usize::from(board.forced().is_none())][square.index()].into()
    }

    /// Notes that `best` refuted the position, and that the moves in `failed` did not.
    pub(super) fn reward(&mut self, board: &Board, best: Square, failed: &[Square], depth: i32) {
        let scores = &mut self.scores[board.turn()][usize::from(board.forced().is_none())];
        let bonus = if failed.is_empty() { 0 } else { (24 * depth).min(400) };
        for (square, change) in failed.iter().map(|&square| (square, -bonus)).chain([(best, bonus)])
        {
            let score = &mut scores[square.index()];
            *score += (change - i32::from(*score) * bonus / MAX_SCORE) as i16;
        }
    }

    /// What to add to the network's value.
    pub(super) fn correction(&self, board: &Board) -> i32 {
        i32::from(self.corrections[Self::correction_index(board)]) / CORRECTION_GRAIN
    }

    /// Notes that a search to `depth` ended `error` above the corrected value.
    pub(super) fn correct(&mut self, board: &Board, error: i32, depth: i32) {
        let correction = &mut self.corrections[Self::correction_index(board)];
        // It settles at half the network's error. The searches that teach it use it too, so one
        // that aimed at the whole error would feed on itself and drift.
        let target = error.clamp(-MAX_CORRECTION, MAX_CORRECTION) * CORRECTION_GRAIN;
        *correction += ((target - i32::from(*correction)) * depth.min(12) / 64) as i16;
    }

    fn correction_index(board: &Board) -> usize {
        let won =
            u32::from(board.boards(Field::Won, 0)) << 9 | u32::from(board.boards(Field::Won, 1));
        let key = won << 5 | (board.forced().unwrap_or(9) << 1 | board.turn()) as u32;
        (key.wrapping_mul(0x9e37_79b1) >> (32 - CORRECTION_BITS)) as usize
    }
}
