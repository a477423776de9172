//! Fully connected layers, forward and backward, over batches stored row by row.

use sttt_engine::network::{CEILING, Layer};

/// Applies `layer` to each row of `input`.
pub(super) fn forward(weights: &[f32], layer: Layer, input: &[f32], output: &mut [f32]) {
    for row in output.chunks_exact_mut(layer.outputs) {
        row.copy_from_slice(&weights[layer.biases()]);
    }
    let weights = Matrix::new(&weights[layer.weights()], layer.outputs);
    multiply(Matrix::new(input, layer.inputs), weights, 1.0, output);
}

/// Works out the gradient of the layer's own weights from `slope`, that of its output.
pub(super) fn learn(gradient: &mut [f32], layer: Layer, input: &[f32], slope: &[f32]) {
    let biases = &mut gradient[layer.biases()];
    biases.fill(0.0);
    slope.chunks_exact(layer.outputs).for_each(|row| add(biases, row));
    let (input, slope) = (Matrix::new(input, layer.inputs), Matrix::new(slope, layer.outputs));
    multiply(input.transposed(), slope, 0.0, &mut gradient[layer.weights()]);
}

/// Works out the gradient of the layer's input from `slope`, that of its output.
pub(super) fn backward(weights: &[f32], layer: Layer, slope: &[f32], input_slope: &mut [f32]) {
    let weights = Matrix::new(&weights[layer.weights()], layer.outputs);
    multiply(Matrix::new(slope, layer.outputs), weights.transposed(), 0.0, input_slope);
}

#[inline]
pub(super) fn add(sum: &mut [f32], values: &[f32]) {
    sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}

/// Three layers with a clipped ReLU between them, and the values that pass through.
pub(super) struct Stack {
    layers: [Layer; 3],
    ceiling: f32,
    /// The input, then each layer's output.
    pub(super) values: [Vec<f32>; 4],
    /// The gradient of each of those.
    pub(super) slopes: [Vec<f32>; 4],
}

impl Stack {
    pub(super) fn new(layers: [Layer; 3], rows: usize, clipped: bool) -> Self {
        let widths = [layers[0].inputs, layers[0].outputs, layers[1].outputs, layers[2].outputs];
        let values = widths.map(|width| vec![0.0; rows * width]);
        let ceiling = if clipped { CEILING } else { f32::INFINITY };
        Self { layers, ceiling, slopes: values.clone(), values }
    }

    pub(super) fn forward(&mut self, weights: &[f32]) {
        for (index, &layer) in self.layers.iter().enumerate() {
            let (inputs, outputs) = self.values.split_at_mut(index + 1);
            forward(weights, layer, &inputs[index], &mut outputs[0]);
            if index < 2 {
                outputs[0].iter_mut().for_each(|value| *value = value.clamp(0.0, self.ceiling));
            }
        }
    }

    /// Carries the last of the slopes back: as far as the input if `to_input`.
    pub(super) fn backward(&mut self, weights: &[f32], gradient: &mut [f32], to_input: bool) {
        for (index, &layer) in self.layers.iter().enumerate().rev() {
            let (inputs, outputs) = self.slopes.split_at_mut(index + 1);
            learn(gradient, layer, &self.values[index], &outputs[0]);
            if index > 0 || to_input {
                backward(weights, layer, &outputs[0], &mut inputs[index]);
            }
            if index > 0 {
                for (slope, &value) in inputs[index].iter_mut().zip(&self.values[index]) {
                    *slope = if value > 0.0 && value < self.ceiling { *slope } else { 0.0 };
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Matrix<'a> {
    values: &'a [f32],
    shape: [usize; 2],
    strides: [isize; 2],
}

impl<'a> Matrix<'a> {
    pub(super) fn new(values: &'a [f32], columns: usize) -> Self {
        Self { values, shape: [values.len() / columns, columns], strides: [columns as isize, 1] }
    }

    pub(super) fn transposed(mut self) -> Self {
        self.shape.reverse();
        self.strides.reverse();
        self
    }
}

/// `output = left * right + keep * output`
pub(super) fn multiply(left: Matrix, right: Matrix, keep: f32, output: &mut [f32]) {
    let ([rows, inner], [_, columns]) = (left.shape, right.shape);
    assert_eq!([inner, output.len()], [right.shape[0], rows * columns]);
    // SAFETY: each matrix's shape and strides lie within its slice, and the shapes were just checked.
    unsafe {
        matrixmultiply::sgemm(
            rows,
            inner,
            columns,
            1.0,
            left.values.as_ptr(),
            left.strides[0],
            left.strides[1],
            right.values.as_ptr(),
            right.strides[0],
            right.strides[1],
            keep,
            output.as_mut_ptr(),
            columns as isize,
            1,
        );
    }
}
