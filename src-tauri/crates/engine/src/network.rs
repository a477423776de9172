//! The evaluation, and what a trainer needs to know about it.
//!
//! Each side has an accumulator: the sum of one row for each board, chosen by its place and its
//! pattern, so a move swaps one row. The forced board adds another. Each accumulator is clipped to
//! between 0 and 1 and its two halves are multiplied together; the results feed a small head.

mod kernel;
#[cfg(test)]
mod tests;
mod weights;

use std::sync::{Arc, LazyLock};

use kernel::{Head, Kernel, ROW_ONE, SUM_ONE};
pub use weights::{
    CEILING, CODE, ENCODER, FORCED, HEAD, LANES, Layer, NotANetwork, PROJECTIONS, WEIGHT_LIMIT,
    Weights,
};

use crate::board::Board;
pub use crate::pattern::Pattern;
use crate::pattern::PatternInfo;
use crate::prefetch::prefetch;

/// How many units of [`Score::Estimate`](crate::Score::Estimate) make one logit.
pub const CENTI_PER_LOGIT: i32 = 200;
/// No estimate is larger than this.
pub(crate) const MAX_ESTIMATE: i32 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Row([i16; LANES]);

/// The sum of the nine boards' rows, as X sees them and as O does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Accumulators([Row; 2]);

/// For the side to move after a move, and then the other: the new row of the board that was played
/// in, and the row of the forced board.
pub(crate) type Change<'a> = [[&'a Row; 2]; 2];

/// The head's two sums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output([i32; 2]);

impl Output {
    #[inline(always)]
    pub(crate) fn eval(self) -> Eval {
        let value = self.0[0] / (SUM_ONE / CENTI_PER_LOGIT);
        Eval {
            value: value.clamp(-MAX_ESTIMATE, MAX_ESTIMATE),
            uncertainty: uncertainty(self.0[1]),
        }
    }
}

/// The static evaluation of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Eval {
    pub(crate) value: i32,
    /// How far from `value` a search is likely to end. Zero only if the value is proven.
    pub(crate) uncertainty: i32,
}

/// [`Weights`] expanded into integer tables.
pub struct Network {
    /// For each pattern, its row under each projection.
    rows: Vec<[Row; PROJECTIONS.len()]>,
    head: Head,
    kernel: Kernel,
}

impl Network {
    /// Builds the tables.
    pub fn new(weights: &Weights) -> Self {
        Self {
            rows: Pattern::all().map(|pattern| rows(weights, pattern)).collect(),
            head: Head::new(weights),
            kernel: Kernel::fastest(),
        }
    }

    /// The network that the app plays with. The first call builds its tables.
    pub(crate) fn built_in() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let weights = Weights::from_bytes(include_bytes!("../network.bin"));
            Arc::new(Network::new(&weights.expect("the built-in network has the right shape")))
        });
        Arc::clone(&NETWORK)
    }

    /// Sums the rows of all nine boards.
    pub(crate) fn accumulate(&self, board: &Board) -> Accumulators {
        let mut sums = Accumulators([Row([0; LANES]); 2]);
        for at in 0..9 {
            for (sum, row) in sums.0.iter_mut().zip(self.board_rows(at, board.info(at))) {
                *sum = Row(std::array::from_fn(|lane| sum.0[lane].wrapping_add(row.0[lane])));
            }
        }
        sums
    }

    /// Turns the accumulators of `before` into those of `after`, which differs in board `at` alone.
    #[inline(always)]
    pub(crate) fn update(
        &self,
        sums: &Accumulators,
        at: usize,
        before: &Board,
        after: &Board,
    ) -> Accumulators {
        self.kernel.update(
            sums,
            self.board_rows(at, before.info(at)),
            self.board_rows(at, after.info(at)),
        )
    }

    /// The rows that a move in board `at` brings in, where it leads to `after`.
    #[inline(always)]
    pub(crate) fn change(&self, at: usize, after: &Board) -> Change<'_> {
        let (sent, views) =
            after.forced().map_or((0, [Pattern::DRAWN; 2]), |sent| (sent, after.info(sent).views));
        let forced = &self.rows[views[after.turn()].index()];
        let views = after.info(at).views;
        let board = |side: usize| &self.rows[views[side].index()][at];
        let change = [
            [board(after.turn()), &forced[FORCED[0] + sent]],
            [board(after.turn() ^ 1), &forced[FORCED[1] + sent]],
        ];
        for row in change.as_flattened() {
            prefetch(&row.0[0]);
            prefetch(&row.0[LANES / 2]);
        }
        change
    }

    /// Evaluates the positions after up to nine moves in board `at`. Together they take little longer
    /// than one would, since the processor overlaps them.
    #[inline(always)]
    pub(crate) fn evaluate(
        &self,
        sums: &Accumulators,
        at: usize,
        before: &Board,
        changes: &[Change],
    ) -> [Output; 9] {
        let old = self.board_rows(at, before.info(at));
        let sides = [before.turn() ^ 1, before.turn()];
        self.kernel.forward(
            &self.head,
            [[&sums.0[sides[0]], old[sides[0]]], [&sums.0[sides[1]], old[sides[1]]]],
            changes,
        )
    }

    #[inline(always)]
    fn board_rows(&self, at: usize, info: &PatternInfo) -> [&Row; 2] {
        [&self.rows[info.views[0].index()][at], &self.rows[info.views[1].index()][at]]
    }
}

/// The rows of `pattern` under each projection.
///
/// Never inlined, since a browser optimises a function only for its next call.
#[inline(never)]
fn rows(weights: &Weights, pattern: Pattern) -> [Row; PROJECTIONS.len()] {
    // Not `f32::max`, which is a library call in WebAssembly.
    let relu = |sum| if sum > 0.0 { sum } else { 0.0 };
    let (mut first, mut second, mut code) = ([0.0; 64], [0.0; 64], [0.0; CODE]);
    weights.apply(ENCODER[0], &pattern.inputs(), &mut first, relu);
    weights.apply(ENCODER[1], &first, &mut second, relu);
    weights.apply(ENCODER[2], &second, &mut code, |sum| sum);
    let mut rows = [Row([0; LANES]); _];
    for (Row(row), &layer) in rows.iter_mut().zip(&PROJECTIONS) {
        weights.apply(layer, &code, row, |sum| fixed(sum, ROW_ONE) as i16);
    }
    rows
}

/// `value` in fixed point, where `one` stands for 1.
fn fixed(value: f32, one: i32) -> i32 {
    (value * one as f32 + 0.5f32.copysign(value)) as i32
}

/// `CENTI_PER_LOGIT * exp(log_uncertainty)`, in steps of an eighth and within sensible bounds.
#[inline(always)]
fn uncertainty(log_uncertainty: i32) -> i32 {
    const LOWEST: i32 = -28;
    static TABLE: [i16; 40] = {
        let mut table = [0; 40];
        let (mut step, mut value) = (0, CENTI_PER_LOGIT as f64 * 0.032_145); // exp(-27.5 / 8)
        while step < table.len() {
            table[step] = value as i16;
            (step, value) = (step + 1, value * 1.133_148); // exp(1 / 8)
        }
        table
    };
    let step = log_uncertainty.div_euclid(SUM_ONE / 8) - LOWEST;
    TABLE[step.clamp(0, TABLE.len() as i32 - 1) as usize].into()
}
