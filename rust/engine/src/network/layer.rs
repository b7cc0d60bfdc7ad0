//! One dense layer.

use super::ModelError;
use super::kernel::{multiply_add, multiply_add_row};
use super::rounded::{Rounded, Scratch, add_outer_products};
use crate::tiles::Stream;

pub(super) const WIDEST: usize = 256;
/// So few rows stay in the nearest cache.
const ROWS_AT_ONCE: usize = 32;
/// So few would leave most of a vector register idle, so their gradient is found the other way round.
const FEW_OUTPUTS: usize = 4;

/// For a layer's outputs. It is kept from step to step, since fresh memory is slow to touch.
#[derive(Default)]
pub(super) struct Room {
    outputs: Vec<f32>,
    scratch: Scratch,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer {
    /// For each input, its weight in each output.
    pub(crate) weights: Vec<f32>,
    pub(crate) bias: Vec<f32>,
    /// The weights as [`Layer::round`] left them. They then serve wherever rows are given.
    pub(super) rounded: Option<Rounded>,
}

impl Layer {
    pub(super) fn of(weights: Vec<f32>, bias: Vec<f32>) -> Self {
        Self { weights, bias, rounded: None }
    }

    /// Multiplies in whole numbers from now on, until the weights are changed.
    pub(crate) fn round(&mut self) {
        self.rounded = Rounded::of(self);
    }

    pub(crate) fn unround(&mut self) {
        self.rounded = None;
    }

    /// From a weight of the shape `[outputs, inputs]` and a bias of `[outputs]`, as PyTorch has them.
    pub fn from_tensors(
        layer: usize,
        (weight_shape, weight): (&[usize], &[f32]),
        (bias_shape, bias): (&[usize], &[f32]),
    ) -> Result<Self, ModelError> {
        match (weight_shape, bias_shape) {
            (&[outputs, inputs], &[biases]) if outputs == biases => {
                [inputs, outputs].into_iter().try_for_each(check_width)?;
                Ok(Self::of(transposed(weight, inputs), bias.into()))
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

    /// Sets `outputs` for many rows, which lie end to end.
    #[inline(always)]
    pub(super) fn apply_to_rows(
        &self,
        inputs: &[f32],
        outputs: &mut [f32],
        is_hidden: bool,
        scratch: &mut Scratch,
    ) {
        self.apply_with_bias(inputs, (&self.bias, is_hidden), outputs, scratch);
    }

    #[inline(always)]
    pub(super) fn apply_with_bias(
        &self,
        inputs: &[f32],
        (bias, is_hidden): (&[f32], bool),
        outputs: &mut [f32],
        scratch: &mut Scratch,
    ) {
        let floor = if is_hidden { 0.0 } else { f32::NEG_INFINITY };
        match &self.rounded {
            Some(rounded) => rounded.apply(inputs, (bias, floor), outputs, scratch),
            None => self.apply_in_floats(inputs, (bias, is_hidden), outputs),
        }
    }

    #[inline(never)]
    fn apply_in_floats(&self, inputs: &[f32], (bias, is_hidden): (&[f32], bool), sums: &mut [f32]) {
        match *bias {
            [only] => sums.fill(only),
            _ => sums.chunks_exact_mut(bias.len()).for_each(|row| row.copy_from_slice(bias)),
        }
        multiply_add(sums, inputs, &self.weights, bias.len());
        if is_hidden {
            rectify(sums);
        }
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
        Self::of((0..inputs * outputs).map(weight).collect(), vec![0.0; outputs])
    }

    pub(crate) fn parts(&self) -> [&[f32]; 2] {
        [&self.weights, &self.bias]
    }

    pub(crate) fn parts_mut(&mut self) -> [&mut [f32]; 2] {
        self.unround();
        [&mut self.weights, &mut self.bias]
    }

    /// The layer that takes the slopes of this one's outputs to those of its inputs, from `first` on.
    pub(crate) fn reversed(&self, first: usize) -> Self {
        let weights = &self.weights[first * self.outputs()..];
        Self::of(transposed(weights, self.outputs()), vec![0.0; self.inputs() - first])
    }

    /// As a gradient: adds that of rows of `inputs` whose outputs have these `slopes`.
    pub(super) fn add_gradient(&mut self, inputs: &[f32], slopes: &[f32]) {
        let (width, outputs) = (self.inputs(), self.outputs());
        for slopes in slopes.chunks(ROWS_AT_ONCE * outputs) {
            multiply_add(&mut self.bias, &[1.0; ROWS_AT_ONCE], slopes, outputs);
        }
        if outputs > FEW_OUTPUTS {
            return add_outer_products(&mut self.weights, inputs, slopes, outputs);
        }
        let mut turned = self.weight();
        add_outer_products(&mut turned, slopes, inputs, width);
        self.weights = transposed(&turned, width);
    }

    /// The outputs for many rows, with no ReLU.
    pub(super) fn of_rows<'a>(&self, inputs: &[f32], room: &'a mut Room) -> &'a mut [f32] {
        let (width, Room { outputs, scratch }) = (self.inputs(), room);
        let outputs = at_least(outputs, inputs.len() / width * self.outputs());
        let rows = outputs.chunks_mut(ROWS_AT_ONCE * self.outputs());
        for (inputs, outputs) in inputs.chunks(ROWS_AT_ONCE * width).zip(rows) {
            self.apply_to_rows(inputs, outputs, false, scratch);
        }
        outputs
    }
}

/// The first `count` of `values`, which mean nothing yet.
#[inline(always)]
pub(super) fn at_least<T: Copy + Default>(values: &mut Vec<T>, count: usize) -> &mut [T] {
    values.resize(values.len().max(count), T::default());
    &mut values[..count]
}

#[inline(always)]
fn rectify(values: &mut [f32]) {
    values.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
}

/// Takes slopes back through the ReLU that gave `values`.
#[inline(always)]
pub(super) fn gate(slopes: &mut [f32], values: &[f32]) {
    for (slope, value) in slopes.iter_mut().zip(values) {
        // As an `if`, it would be compiled to a masked store, which is slow.
        *slope = f32::from_bits(slope.to_bits() & u32::from(*value > 0.0).wrapping_neg());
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
