use std::arch::aarch64::*;

use super::{ACTIVATION_MAX, Change, Dense, Head, Output, Parent, WEIGHT_SHIFT};

#[target_feature(enable = "neon")]
pub(super) fn forward(head: &Head, parent: Parent, changes: &[Change]) -> [Output; 9] {
    head.forward(
        parent,
        changes,
        |input| dense(&head.first, input),
        |input| dense(&head.second, input),
        |left, right| dot(left, right),
    )
}

#[inline]
#[target_feature(enable = "neon")]
fn dense<const PAIRS: usize, const OUT: usize>(
    layer: &Dense<PAIRS, OUT>,
    input: &[i16],
) -> [i16; OUT] {
    let pairs = &input.as_chunks::<2>().0[..PAIRS];
    let mut output = [0; OUT];
    for (block, output) in output.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        // Eight independent chains, each with the even and the odd products of two outputs.
        let mut sums = [[vdupq_n_s32(0); 2]; 4];
        for (pair, weights) in pairs.iter().zip(&layer.weights) {
            // SAFETY: a pair is the four bytes that are read.
            let pair = vreinterpretq_s16_s32(vdupq_n_s32(unsafe {
                pair.as_ptr().cast::<i32>().read_unaligned()
            }));
            for ([low, high], four) in sums.iter_mut().zip(weights[16 * block..].as_chunks::<4>().0)
            {
                // SAFETY: four pairs are the eight `i16`s that are read.
                let weights = unsafe { vld1q_s16(four.as_ptr().cast()) };
                *low = vmlal_s16(*low, vget_low_s16(weights), vget_low_s16(pair));
                *high = vmlal_high_s16(*high, weights, pair);
            }
        }
        let biases = layer.biases[16 * block..].as_chunks::<4>().0;
        for ((output, [low, high]), biases) in
            output.as_chunks_mut::<4>().0.iter_mut().zip(sums).zip(biases)
        {
            // SAFETY: the four `i32`s that are read.
            let sum = vaddq_s32(vpaddq_s32(low, high), unsafe { vld1q_s32(biases.as_ptr()) });
            let clipped =
                vmin_u16(vqshrun_n_s32::<WEIGHT_SHIFT>(sum), vdup_n_u16(ACTIVATION_MAX as u16));
            // SAFETY: the four `i16`s that are written.
            unsafe { vst1_s16(output.as_mut_ptr(), vreinterpret_s16_u16(clipped)) };
        }
    }
    output
}

#[inline]
#[target_feature(enable = "neon")]
fn dot(left: &[i16; 32], right: &[i16; 32]) -> i32 {
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        // SAFETY: each chunk is the eight `i16`s that are read.
        let (left, right) = unsafe { (vld1q_s16(left.as_ptr()), vld1q_s16(right.as_ptr())) };
        low = vmlal_s16(low, vget_low_s16(left), vget_low_s16(right));
        high = vmlal_high_s16(high, left, right);
    }
    vaddvq_s32(vaddq_s32(low, high))
}
