//! The network's shape, and its weights as they are trained and stored.

use std::ops::Range;

use crate::pattern::PATTERN_INPUTS;

/// The width of one side's accumulator.
pub const LANES: usize = 64;
/// How many numbers the encoder gives a pattern.
pub const CODE: usize = 32;
pub(super) const HIDDEN: [usize; 2] = [16, 32];
/// The hidden layers of the head are clipped to lie between zero and this.
pub const CEILING: f32 = 8.0;
/// No weight may be larger than this, or the integer sums could overflow.
pub const WEIGHT_LIMIT: f32 = 4.0;
/// What stands for 1 in a file, so that an `i16` holds the limit. The tables are coarser still.
const STORED_ONE: f32 = 7_936.0;

/// Where a fully connected layer lies among the [`Weights`].
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    /// How many numbers it takes.
    pub inputs: usize,
    /// How many it gives.
    pub outputs: usize,
    start: usize,
}

impl Layer {
    /// For each input, a weight for each output.
    pub const fn weights(self) -> Range<usize> {
        self.start..self.start + self.inputs * self.outputs
    }

    /// One for each output.
    pub const fn biases(self) -> Range<usize> {
        self.weights().end..self.weights().end + self.outputs
    }

    const fn then(self, inputs: usize, outputs: usize) -> Self {
        Self { inputs, outputs, start: self.biases().end }
    }
}

/// Turns a pattern into its code, with a ReLU between layers.
pub const ENCODER: [Layer; 3] = {
    let first = Layer { inputs: PATTERN_INPUTS, outputs: 64, start: 0 };
    let second = first.then(64, 64);
    [first, second, second.then(64, CODE)]
};

/// Each turns a code into a row that is added to an accumulator. There is one for each board, then
/// nine from [`FORCED`]`[0]` and nine from [`FORCED`]`[1]`.
pub const PROJECTIONS: [Layer; 27] = {
    let mut layers = [ENCODER[2].then(CODE, LANES); 27];
    let mut index = 1;
    while index < layers.len() {
        layers[index] = layers[index - 1].then(CODE, LANES);
        index += 1;
    }
    layers
};

/// Where the projections of the forced board start, for the side to move and for the other side.
/// A free move counts as being sent to a drawn first board.
pub const FORCED: [usize; 2] = [9, 18];

/// Turns the gated accumulators into two outputs: the logit of the expected points, and the
/// logarithm of how far that is likely to be wrong.
pub const HEAD: [Layer; 3] = {
    let first = PROJECTIONS[26].then(LANES, HIDDEN[0]);
    let second = first.then(HIDDEN[0], HIDDEN[1]);
    [first, second, second.then(HIDDEN[1], 2)]
};

/// Every weight and bias, layer by layer. Stored as little-endian `i16`s and nothing else.
#[derive(Clone)]
pub struct Weights(pub Box<[f32]>);

/// Bytes that are not a network of this shape.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a network is {} numbers of two bytes", Weights::COUNT)]
pub struct NotANetwork;

impl Weights {
    /// How many there are.
    pub const COUNT: usize = HEAD[2].biases().end;

    /// A network that thinks every position level.
    pub fn zero() -> Self {
        Self(vec![0.0; Self::COUNT].into())
    }

    /// Reads what [`Weights::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NotANetwork> {
        let weight = |&stored| f32::from(i16::from_le_bytes(stored)) / STORED_ONE;
        let weights = Self(bytes.as_chunks().0.iter().map(weight).collect());
        (bytes.len() == 2 * Self::COUNT).then_some(weights).ok_or(NotANetwork)
    }

    /// The contents of a network file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |&weight: &f32| (weight * STORED_ONE).round() as i16;
        self.0.iter().map(stored).flat_map(i16::to_le_bytes).collect()
    }

    /// Applies `layer`, and `finish` to each sum. The sums are in a fixed order, so every processor
    /// gives the same bits.
    pub(super) fn apply<T, const N: usize>(
        &self,
        layer: Layer,
        input: &[f32],
        output: &mut [T; N],
        finish: impl Fn(f32) -> T,
    ) {
        /// As many sums as stay in the registers.
        const BLOCK: usize = 32;
        const { assert!(N.is_multiple_of(BLOCK)) };
        let rows = self.0[layer.weights()].as_chunks::<N>().0;
        let biases = self.0[layer.biases()].as_chunks::<BLOCK>().0;
        for (block, output) in output.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = biases[block];
            for (&x, row) in input.iter().zip(rows) {
                for (sum, weight) in sums.iter_mut().zip(&row.as_chunks::<BLOCK>().0[block]) {
                    *sum += x * weight;
                }
            }
            for (output, &sum) in output.iter_mut().zip(&sums) {
                *output = finish(sum);
            }
        }
    }
}
