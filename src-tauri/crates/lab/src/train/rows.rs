//! The rows that one batch uses, each made once from its pattern's code.

use std::ops::{Deref, DerefMut, Range};

use sttt_engine::network::{CODE, LANES, PROJECTIONS, Pattern};

use super::layers::{add, backward, forward, learn};
use super::samples::Feature;

const UNUSED: u32 = u32::MAX;

pub(super) struct Rows {
    /// For each projection and pattern, where its row is, if the batch uses it.
    places: Vec<Vec<u32>>,
    /// The pattern of each row, and the rows of each projection.
    patterns: Vec<usize>,
    spans: Vec<Range<usize>>,
    codes: Vec<[f32; CODE]>,
    pub(super) values: Aligned,
    pub(super) slopes: Aligned,
}

impl Rows {
    pub(super) fn new() -> Self {
        let count = PROJECTIONS.len() * Pattern::all().len();
        Self {
            places: vec![vec![UNUSED; Pattern::all().len()]; PROJECTIONS.len()],
            patterns: Vec::new(),
            spans: Vec::new(),
            codes: vec![[0.0; CODE]; count],
            values: Aligned::new(count),
            slopes: Aligned::new(count),
        }
    }

    /// Makes the row of each of `features`, with no slope yet.
    pub(super) fn forward(&mut self, weights: &[f32], codes: &[[f32; CODE]], features: &[Feature]) {
        self.places.iter_mut().for_each(|places| places.fill(UNUSED));
        for &(projection, pattern) in features {
            self.places[projection][pattern.index()] = 0;
        }
        self.patterns.clear();
        self.spans.clear();
        for (places, layer) in self.places.iter_mut().zip(PROJECTIONS) {
            let start = self.patterns.len();
            for (pattern, place) in
                places.iter_mut().enumerate().filter(|(_, place)| **place != UNUSED)
            {
                *place = self.patterns.len() as u32;
                self.codes[self.patterns.len()] = codes[pattern];
                self.patterns.push(pattern);
            }
            let span = start..self.patterns.len();
            let input = self.codes[span.clone()].as_flattened();
            forward(weights, layer, input, self.values[span.clone()].as_flattened_mut());
            self.spans.push(span);
        }
        self.slopes[..self.patterns.len()].as_flattened_mut().fill(0.0);
    }

    /// Where the row of one of this batch's features is.
    #[inline]
    pub(super) fn place(&self, (projection, pattern): Feature) -> usize {
        self.places[projection][pattern.index()] as usize
    }

    /// Carries the rows' slopes back to the projections and to the codes.
    pub(super) fn backward(
        &mut self,
        weights: &[f32],
        gradient: &mut [f32],
        code_slopes: &mut [[f32; CODE]],
    ) {
        code_slopes.as_flattened_mut().fill(0.0);
        for (span, layer) in self.spans.iter().zip(PROJECTIONS) {
            let (codes, slopes) =
                (&mut self.codes[span.clone()], self.slopes[span.clone()].as_flattened());
            learn(gradient, layer, codes.as_flattened(), slopes);
            // The codes are no longer needed, so their buffer is reused for their gradients.
            backward(weights, layer, slopes, codes.as_flattened_mut());
            for (&pattern, slope) in self.patterns[span.clone()].iter().zip(codes) {
                add(&mut code_slopes[pattern], slope);
            }
        }
    }
}

/// Rows that start on cache lines, since training spends most of its time fetching them.
pub(super) struct Aligned {
    buffer: Vec<f32>,
    start: usize,
}

impl Aligned {
    fn new(rows: usize) -> Self {
        let buffer = vec![0.0; (rows + 1) * LANES];
        Self { start: buffer.as_ptr().align_offset(64), buffer }
    }
}

impl Deref for Aligned {
    type Target = [[f32; LANES]];

    fn deref(&self) -> &Self::Target {
        self.buffer[self.start..].as_chunks().0
    }
}

impl DerefMut for Aligned {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.buffer[self.start..].as_chunks_mut().0
    }
}
