//! WebAssembly's vectors, without the relaxed instructions that older browsers lack.
//!
//! This kernel goes move by move, and keeps some steps from being inlined. Otherwise the
//! compiler holds far more vectors than a processor has registers for, and copies rows with
//! `memory.copy`, which is a call out of the browser's compiled code.

use std::arch::wasm32::*;
use std::array::from_fn;

use super::{
    ACTIVATION_MAX, Accumulators, Change, Dense, GATE_SCALE, Head, LANES, Output, Parent, ROW_ONE,
    Row, WEIGHT_SHIFT,
};

/// A row, eight lanes to a vector.
type Vectors = [v128; LANES / 8];

#[inline(never)]
pub(super) fn update(sums: &Accumulators, old: [&Row; 2], new: [&Row; 2]) -> Accumulators {
    super::update(sums, old, new)
}

#[inline(never)]
pub(super) fn forward(head: &Head, parent: Parent, changes: &[Change]) -> [Output; 9] {
    changes.as_flattened().as_flattened().iter().for_each(|row| touch(row));
    let rest = parent.map(|[sum, old]| from_fn(|i| i16x8_sub(vectors(sum)[i], vectors(old)[i])));
    let (mut gated, mut outputs) = ([i16x8_splat(0); _], [Output::default(); 9]);
    for (output, change) in outputs.iter_mut().zip(changes) {
        gate(&rest, change, &mut gated);
        *output = layers(head, &gated);
    }
    outputs
}

/// Brings a row into the cache. There is no prefetch, but reads in one burst wait together.
#[inline(always)]
fn touch(row: &Row) {
    for lane in [&row.0[0], &row.0[LANES / 2]] {
        // SAFETY: a reference can be read.
        unsafe { std::ptr::read_volatile(lane) };
    }
}

/// As [`super::gate`]. No instruction gives the high halves of products, so the even lanes and the
/// odd ones are each multiplied in full, by a dot product in which the others are zero.
#[inline(always)]
fn gate(rest: &[Vectors; 2], change: &Change, gated: &mut Vectors) {
    const HALF: usize = LANES / 8 / 2;
    const SCALE: u32 = GATE_SCALE.ilog2();
    for (side, [board, forced]) in change.iter().enumerate() {
        let clipped = |i: usize, ceilings: v128| {
            let sum = i16x8_add(i16x8_add(rest[side][i], vectors(board)[i]), vectors(forced)[i]);
            i16x8_min(i16x8_max(sum, i16x8_splat(0)), ceilings)
        };
        for i in 0..HALF {
            let left = clipped(i, i16x8_splat(ROW_ONE as i16));
            let even = i32x4_dot_i16x8(left, clipped(HALF + i, i32x4_splat(ROW_ONE)));
            let odd = i32x4_dot_i16x8(left, clipped(HALF + i, i32x4_splat(ROW_ONE << 16)));
            let (even, odd) = (u32x4_shr(even, 16 - SCALE), i32x4_shl(odd, SCALE));
            gated[side * HALF + i] = i16x8_shuffle::<0, 9, 2, 11, 4, 13, 6, 15>(even, odd);
        }
    }
}

#[inline(never)]
fn layers(head: &Head, gated: &Vectors) -> Output {
    let narrow: [v128; 2] = dense(&head.first, gated);
    let wide: [v128; 4] = dense(&head.second, &narrow);
    Output(from_fn(|out| head.output_biases[out] + dot(&wide, &head.output_weights[out])))
}

#[inline(always)]
fn dense<const PAIRS: usize, const OUT: usize, const VECTORS: usize>(
    layer: &Dense<PAIRS, OUT>,
    input: &[v128],
) -> [v128; VECTORS] {
    const { assert!(8 * VECTORS == OUT) };
    let mut sums: [[v128; 2]; VECTORS] =
        from_fn(|i| from_fn(|half| load(&layer.biases[8 * i + 4 * half..][..4])));
    for (eight, weights) in input.iter().zip(layer.weights.as_chunks::<4>().0) {
        // SAFETY: a vector is as large and as well aligned as four pairs, and any bits are a pair.
        let pairs = unsafe { &*std::ptr::from_ref(eight).cast::<[i32; 4]>() };
        for (&pair, weights) in pairs.iter().zip(weights) {
            for (sum, four) in sums.as_flattened_mut().iter_mut().zip(weights.as_chunks::<4>().0) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(pair), load(four)));
            }
        }
    }
    sums.map(|sums| {
        let [low, high] = sums.map(|sum| i32x4_shr(sum, WEIGHT_SHIFT as u32));
        u16x8_min(u16x8_narrow_i32x4(low, high), i16x8_splat(ACTIVATION_MAX))
    })
}

#[inline(always)]
fn dot(left: &[v128; 4], right: &[i16; 32]) -> i32 {
    let part = |i: usize| i32x4_dot_i16x8(left[i], load(&right[8 * i..][..8]));
    let four = i32x4_add(i32x4_add(part(0), part(1)), i32x4_add(part(2), part(3)));
    let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
    i32x4_extract_lane::<0>(two) + i32x4_extract_lane::<1>(two)
}

#[inline(always)]
fn vectors(row: &Row) -> &Vectors {
    // SAFETY: a row is as large and as well aligned as its vectors, and any bits are a vector.
    unsafe { &*std::ptr::from_ref(row).cast() }
}

#[inline(always)]
fn load<T: Copy>(integers: &[T]) -> v128 {
    assert_eq!(size_of_val(integers), 16);
    // SAFETY: the slice holds the 16 bytes that are read.
    unsafe { v128_load(integers.as_ptr().cast()) }
}
