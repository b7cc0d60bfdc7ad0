//! One dense layer.

use super::ModelError;
use super::kernel::{multiply_add, multiply_add_row, transpose_multiply_add};
use crate::tiles::Stream;

pub(super) const WIDEST: usize = 256;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer {
    /// For each input, its weight in each output.
    pub(crate) weights: Vec<f32>,
    pub(crate) bias: Vec<f32>,
}

impl Layer {
    /// From a weight of the shape `[outputs, inputs]` and a bias of `[outputs]`, as PyTorch has them.
    pub fn from_tensors(
        layer: usize,
        (weight_shape, weight): (&[usize], &[f32]),
        (bias_shape, bias): (&[usize], &[f32]),
    ) -> Result<Self, ModelError> {
        match (weight_shape, bias_shape) {
            (&[outputs, inputs], &[biases]) if outputs == biases => {
                [inputs, outputs].into_iter().try_for_each(check_width)?;
                Ok(Self { weights: transposed(weight, inputs), bias: bias.into() })
            }
            _ => Err(misshapen(layer, weight_shape, bias_shape, "[outputs, inputs] and [outputs]")),
        }
    }

    /// The weight, in the shape `[outputs, inputs]`.
    pub fn weight(&self) -> Vec<f32> {
        transposed(&self.weights, self.outputs())
    }

    pub fn bias(&self) -> &[f32] {
        &self.bias
    }

    #[inline(always)]
    pub fn outputs(&self) -> usize {
        self.bias.len()
    }

    pub fn inputs(&self) -> usize {
        self.weights.len() / self.outputs().max(1)
    }

    /// Fills `outputs`, which is as long as the bias.
    #[inline(always)]
    pub(crate) fn apply(&self, inputs: &[f32], outputs: &mut [f32], is_hidden: bool) {
        outputs.iter_mut().zip(&self.bias).for_each(|(output, bias)| *output = *bias);
        multiply_add_row(outputs, inputs, &self.weights);
        if is_hidden {
            rectify(outputs);
        }
    }

    /// Sets `outputs` for many rows, which lie end to end. It leaves ReLU to the caller.
    #[inline(always)]
    pub(super) fn apply_to_rows(&self, inputs: &[f32], outputs: &mut [f32]) {
        outputs.chunks_exact_mut(self.outputs()).for_each(|row| row.copy_from_slice(&self.bias));
        multiply_add(outputs, inputs, &self.weights, self.outputs());
    }

    /// Refuses another shape, and numbers that are not finite. `at` names the layer.
    pub(super) fn check(&self, at: usize, inputs: usize, outputs: usize) -> Result<(), ModelError> {
        let given = [self.outputs(), self.inputs()];
        if given != [outputs, inputs] {
            Err(misshapen(
                at,
                &given,
                &given[..1],
                &format!("[{outputs}, {inputs}] and [{outputs}]"),
            ))
        } else if self.parts().into_iter().flatten().all(|value| value.is_finite()) {
            Ok(())
        } else {
            Err(ModelError::ModelNotFinite { layer: at })
        }
    }

    /// With He's random weights, times `scale`.
    pub(crate) fn random(inputs: usize, outputs: usize, scale: f32, stream: &mut Stream) -> Self {
        let most = scale * (6.0 / inputs as f32).sqrt();
        let weight = |_| (stream.word() as i32 as f32 / i32::MAX as f32) * most;
        Self { weights: (0..inputs * outputs).map(weight).collect(), bias: vec![0.0; outputs] }
    }

    pub(crate) fn parts(&self) -> [&[f32]; 2] {
        [&self.weights, &self.bias]
    }

    pub(crate) fn parts_mut(&mut self) -> [&mut [f32]; 2] {
        [&mut self.weights, &mut self.bias]
    }

    /// The layer that takes the slopes of this one's outputs to those of its inputs.
    pub(crate) fn reversed(&self) -> Self {
        Self { weights: self.weight(), bias: vec![0.0; self.inputs()] }
    }

    /// As a gradient: adds that of rows of `inputs` whose outputs have these `slopes`.
    pub(super) fn add_gradient(&mut self, inputs: &[f32], slopes: &[f32]) {
        let (width, outputs) = (self.inputs(), self.outputs());
        // Rows are taken a few at a time, so that they stay in the nearest cache.
        for (inputs, slopes) in inputs.chunks(64 * width).zip(slopes.chunks(64 * outputs)) {
            multiply_add(&mut self.bias, &[1.0; 64], slopes, outputs);
            transpose_multiply_add(&mut self.weights, inputs, slopes, outputs);
        }
    }

    /// The outputs for many rows, with no ReLU.
    pub(super) fn of_rows(&self, inputs: &[f32]) -> Vec<f32> {
        let mut outputs = vec![0.0; inputs.len() / self.inputs() * self.outputs()];
        self.apply_to_rows(inputs, &mut outputs);
        outputs
    }
}

#[inline(always)]
pub(super) fn rectify(values: &mut [f32]) {
    values.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
}

/// Takes slopes back through the ReLU that gave `values`.
#[inline(always)]
pub(super) fn gate(slopes: &mut [f32], values: &[f32]) {
    for (slope, value) in slopes.iter_mut().zip(values) {
        *slope = if *value > 0.0 { *slope } else { 0.0 };
    }
}

fn transposed(matrix: &[f32], columns: usize) -> Vec<f32> {
    let (mut turned, rows) = (vec![0.0; matrix.len()], matrix.len() / columns);
    for (row, values) in matrix.chunks_exact(columns).enumerate() {
        values.iter().enumerate().for_each(|(column, value)| turned[column * rows + row] = *value);
    }
    turned
}

pub(super) fn check_width(width: usize) -> Result<(), ModelError> {
    let most = WIDEST;
    (1..=most).contains(&width).then_some(()).ok_or(ModelError::ModelWidth { width, most })
}

fn misshapen(layer: usize, weight: &[usize], bias: &[usize], wanted: &str) -> ModelError {
    let shown = |shape: &[usize]| format!("{:.40}", format!("{shape:?}"));
    ModelError::ModelShape {
        layer,
        weight: shown(weight),
        bias: shown(bias),
        wanted: wanted.into(),
    }
}
