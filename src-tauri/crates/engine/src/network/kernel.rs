//! The network's integer arithmetic. Every kernel gives the same bits.
//!
//! The layers' multiply-adds are written out for each instruction set, and the gate too for
//! WebAssembly. The rest is plain Rust, which is compiled again, and vectorised, inside each kernel.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_feature = "simd128")]
mod simd128;

use std::array::from_fn;

use super::weights::HIDDEN;
use arrayvec::ArrayVec;

use super::{Accumulators, CEILING, Change, HEAD, LANES, Layer, Output, Row, Weights, fixed};

// What stands for 1 in a row, an activation, a weight, and a sum of their products.
pub(super) const ROW_ONE: i32 = 1 << 10;
const ACTIVATION_ONE: i32 = 1 << 9;
const WEIGHT_SHIFT: i32 = 11;
pub(super) const SUM_ONE: i32 = ACTIVATION_ONE << WEIGHT_SHIFT;
const ACTIVATION_MAX: i16 = (CEILING as i32 * ACTIVATION_ONE) as i16;
/// Scales a lane so that its product with another is the high half of a 16-bit multiplication.
const GATE_SCALE: u16 = (ACTIVATION_ONE * (1 << 16) / (ROW_ONE * ROW_ONE)) as u16;

/// A layer with `2 * PAIRS` inputs, whose weights lie in pairs as multiply-add instructions want.
#[repr(C, align(64))]
struct Dense<const PAIRS: usize, const OUT: usize> {
    weights: [[[i16; 2]; OUT]; PAIRS],
    biases: [i32; OUT],
}

impl<const PAIRS: usize, const OUT: usize> Dense<PAIRS, OUT> {
    fn new(all: &Weights, layer: Layer) -> Self {
        Self {
            weights: from_fn(|pair| {
                from_fn(|out| from_fn(|i| weight(all, layer, 2 * pair + i, out)))
            }),
            biases: from_fn(|out| bias(all, layer, out)),
        }
    }

    fn scalar(&self, input: &[i16]) -> [i16; OUT] {
        let mut sums = self.biases;
        for (pair, weights) in input.as_chunks::<2>().0.iter().zip(&self.weights) {
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum += dot(pair, weights);
            }
        }
        sums.map(|sum| (sum >> WEIGHT_SHIFT).clamp(0, ACTIVATION_MAX.into()) as i16)
    }
}

fn weight(all: &Weights, layer: Layer, input: usize, output: usize) -> i16 {
    fixed(all.0[layer.weights()][input * layer.outputs + output], 1 << WEIGHT_SHIFT) as i16
}

fn bias(all: &Weights, layer: Layer, output: usize) -> i32 {
    fixed(all.0[layer.biases()][output], SUM_ONE)
}

/// The layers after the accumulators.
pub(super) struct Head {
    first: Dense<{ LANES / 2 }, { HIDDEN[0] }>,
    second: Dense<{ HIDDEN[0] / 2 }, { HIDDEN[1] }>,
    output_weights: [[i16; HIDDEN[1]]; 2],
    output_biases: [i32; 2],
}

impl Head {
    pub(super) fn new(all: &Weights) -> Self {
        Self {
            first: Dense::new(all, HEAD[0]),
            second: Dense::new(all, HEAD[1]),
            output_weights: from_fn(|out| from_fn(|input| weight(all, HEAD[2], input, out))),
            output_biases: from_fn(|out| bias(all, HEAD[2], out)),
        }
    }

    /// Goes layer by layer, not move by move, so that no step waits for the one before it.
    #[inline(always)]
    fn forward(
        &self,
        parent: Parent,
        changes: &[Change],
        first: impl Fn(&[i16]) -> [i16; HIDDEN[0]],
        second: impl Fn(&[i16]) -> [i16; HIDDEN[1]],
        dot: impl Fn(&[i16; HIDDEN[1]], &[i16; HIDDEN[1]]) -> i32,
    ) -> [Output; 9] {
        let mut rest = [Row([0; LANES]); 2];
        for (rest, [sum, old]) in rest.iter_mut().zip(parent) {
            for lane in 0..LANES {
                rest.0[lane] = sum.0[lane].wrapping_sub(old.0[lane]);
            }
        }
        let (mut gated, mut narrow, mut wide) =
            (ArrayVec::<_, 9>::new(), ArrayVec::<_, 9>::new(), ArrayVec::<_, 9>::new());
        let mut outputs = [Output::default(); 9];
        for change in changes {
            gated.push(gate(&rest, change));
        }
        for input in &gated {
            narrow.push(first(&input.0));
        }
        for input in &narrow {
            wide.push(second(input));
        }
        for (Output(output), input) in outputs.iter_mut().zip(&wide) {
            output[0] = self.output_biases[0] + dot(input, &self.output_weights[0]);
            output[1] = self.output_biases[1] + dot(input, &self.output_weights[1]);
        }
        outputs
    }
}

/// For each side, in the order of a [`Change`]: its accumulator, and the row to take out of it.
type Parent<'a> = [[&'a Row; 2]; 2];

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    #[cfg_attr(
        any(target_arch = "aarch64", target_feature = "simd128"),
        allow(dead_code, reason = "tests compare the others with it")
    )]
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Kernel {
    #[cfg(target_arch = "aarch64")]
    pub(super) fn fastest() -> Self {
        Self::Neon
    }

    /// WebAssembly cannot ask at run time, so the build decides.
    #[cfg(target_feature = "simd128")]
    pub(super) fn fastest() -> Self {
        Self::Simd128
    }

    #[cfg(not(any(target_arch = "aarch64", target_feature = "simd128")))]
    pub(super) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self::Avx2;
        }
        Self::Scalar
    }

    #[inline(always)]
    pub(super) fn update(
        self,
        sums: &Accumulators,
        old: [&Row; 2],
        new: [&Row; 2],
    ) -> Accumulators {
        match self {
            // SAFETY: `fastest` gives this kernel only on a processor with AVX2.
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => unsafe { avx2::update(sums, old, new) },
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => simd128::update(sums, old, new),
            _ => update(sums, old, new),
        }
    }

    #[inline(always)]
    pub(super) fn forward(self, head: &Head, parent: Parent, changes: &[Change]) -> [Output; 9] {
        match self {
            Self::Scalar => forward(head, parent, changes),
            // SAFETY: `fastest` gives this kernel only on a processor with AVX2.
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => unsafe { avx2::forward(head, parent, changes) },
            // SAFETY: every 64-bit Arm processor has NEON.
            #[cfg(target_arch = "aarch64")]
            Self::Neon => unsafe { neon::forward(head, parent, changes) },
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => simd128::forward(head, parent, changes),
        }
    }
}

#[inline(never)]
fn forward(head: &Head, parent: Parent, changes: &[Change]) -> [Output; 9] {
    head.forward(
        parent,
        changes,
        |input| head.first.scalar(input),
        |input| head.second.scalar(input),
        dot,
    )
}

#[inline(always)]
fn update(sums: &Accumulators, old: [&Row; 2], new: [&Row; 2]) -> Accumulators {
    let mut updated = Accumulators([Row([0; LANES]); 2]);
    for side in 0..2 {
        for lane in 0..LANES {
            let change = new[side].0[lane].wrapping_sub(old[side].0[lane]);
            updated.0[side].0[lane] = sums.0[side].0[lane].wrapping_add(change);
        }
    }
    updated
}

/// Clips each side's lanes, and multiplies the first half of them by the second.
#[inline(always)]
fn gate(rest: &[Row; 2], change: &Change) -> Row {
    const HALF: usize = LANES / 2;
    let mut gated = [0; LANES];
    for side in 0..2 {
        let [board, forced] = change[side];
        let clipped = |lane: usize| {
            let sum = rest[side].0[lane].wrapping_add(board.0[lane]).wrapping_add(forced.0[lane]);
            sum.clamp(0, ROW_ONE as i16) as u16
        };
        for lane in 0..HALF {
            let product = u32::from(clipped(lane) * GATE_SCALE) * u32::from(clipped(HALF + lane));
            gated[side * HALF + lane] = (product >> 16) as i16;
        }
    }
    Row(gated)
}

#[inline(always)]
fn dot<const N: usize>(left: &[i16; N], right: &[i16; N]) -> i32 {
    left.iter().zip(right).map(|(&l, &r)| i32::from(l) * i32::from(r)).sum()
}
