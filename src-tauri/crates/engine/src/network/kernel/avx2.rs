use std::arch::x86_64::*;

use super::{ACTIVATION_MAX, Accumulators, Change, Dense, Head, Output, Parent, Row, WEIGHT_SHIFT};

#[target_feature(enable = "avx2")]
pub(super) fn update(sums: &Accumulators, old: [&Row; 2], new: [&Row; 2]) -> Accumulators {
    super::update(sums, old, new)
}

#[target_feature(enable = "avx2")]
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
#[target_feature(enable = "avx2")]
fn dense<const PAIRS: usize, const OUT: usize>(
    layer: &Dense<PAIRS, OUT>,
    input: &[i16],
) -> [i16; OUT] {
    let pairs = &input.as_chunks::<2>().0[..PAIRS];
    let mut output = [0; OUT];
    for (block, output) in output.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let eight = |half: usize| 16 * block + 8 * half..16 * block + 8 * half + 8;
        let mut sums = [load(&layer.biases[eight(0)]), load(&layer.biases[eight(1)])];
        for (pair, weights) in pairs.iter().zip(&layer.weights) {
            // SAFETY: a pair is the four bytes that are read.
            let pair = _mm256_set1_epi32(unsafe { pair.as_ptr().cast::<i32>().read_unaligned() });
            for (half, sum) in sums.iter_mut().enumerate() {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, load(&weights[eight(half)])));
            }
        }
        let packed = _mm256_packus_epi32(
            _mm256_srai_epi32::<WEIGHT_SHIFT>(sums[0]),
            _mm256_srai_epi32::<WEIGHT_SHIFT>(sums[1]),
        );
        // Packing works within each half of the register, which leaves the middle quarters swapped.
        let ordered = _mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
        let clipped = _mm256_min_epu16(ordered, _mm256_set1_epi16(ACTIVATION_MAX));
        // SAFETY: sixteen `i16`s are the 32 bytes that are written.
        unsafe { _mm256_storeu_si256(output.as_mut_ptr().cast(), clipped) };
    }
    output
}

#[inline]
#[target_feature(enable = "avx2")]
fn dot(left: &[i16; 32], right: &[i16; 32]) -> i32 {
    let half = |at: usize| _mm256_madd_epi16(load(&left[at..at + 16]), load(&right[at..at + 16]));
    let eight = _mm256_add_epi32(half(0), half(16));
    let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn load<T: Copy>(integers: &[T]) -> __m256i {
    assert_eq!(size_of_val(integers), 32);
    // SAFETY: the slice holds the 32 bytes that are read.
    unsafe { _mm256_loadu_si256(integers.as_ptr().cast()) }
}
