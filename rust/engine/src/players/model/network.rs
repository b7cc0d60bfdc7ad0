//! Dense layers with ReLU between them.
//!
//! Each unit's sum is taken in one fixed order, and multiplying is never fused with adding, so every
//! processor gives the same bits.

use super::ModelError;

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
        accumulate(outputs, inputs.iter().copied(), &self.weights);
        if is_hidden {
            outputs.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Network {
    pub(crate) layers: Vec<Layer>,
}

impl Network {
    pub const MOST_LAYERS: usize = 5;
    /// The most features, and the most units in a layer.
    pub const WIDEST: usize = 256;

    /// Layers that lead from `inputs` to one score.
    pub fn new(mut inputs: usize, layers: Vec<Layer>) -> Result<Self, ModelError> {
        if !(1..=Self::MOST_LAYERS).contains(&layers.len()) {
            return Err(ModelError::ModelDepth { layers: layers.len(), most: Self::MOST_LAYERS });
        }
        check_width(inputs)?;
        for (at, layer) in layers.iter().enumerate() {
            let outputs = if at + 1 == layers.len() { 1 } else { layer.outputs() };
            check_width(outputs)?;
            if (layer.outputs(), layer.inputs()) != (outputs, inputs) {
                let (given, wanted) = (
                    [layer.outputs(), layer.inputs()],
                    format!("[{outputs}, {inputs}] and [{outputs}]"),
                );
                return Err(misshapen(at, &given, &given[..1], &wanted));
            } else if !layer.weights.iter().chain(&layer.bias).all(|value| value.is_finite()) {
                return Err(ModelError::ModelNotFinite { layer: at });
            }
            inputs = outputs;
        }
        Ok(Self { layers })
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The score of the features that stand at the start of `row`. Both rows are overwritten, and
    /// must be as long as the widest layer.
    #[inline(always)]
    pub(crate) fn score<'a>(&self, mut row: &'a mut [f32], mut spare: &'a mut [f32]) -> f32 {
        let Some((last, hidden)) = self.layers.split_last() else { return 0.0 };
        for layer in hidden {
            layer.apply(row, &mut spare[..layer.outputs()], true);
            (row, spare) = (spare, row);
        }
        last.weights
            .iter()
            .zip(row)
            .fold(last.bias[0], |sum, (weight, value)| sum + *value * weight)
    }
}

/// Adds to `sums` each of `rows`, which are as long as it is, times its factor.
#[inline(always)]
pub(crate) fn accumulate(
    sums: &mut [f32],
    factors: impl Iterator<Item = f32> + Clone,
    rows: &[f32],
) {
    let mut done = accumulate_blocks::<32>(sums, 0, factors.clone(), rows);
    done = accumulate_blocks::<16>(sums, done, factors.clone(), rows);
    done = accumulate_blocks::<8>(sums, done, factors.clone(), rows);
    accumulate_blocks::<1>(sums, done, factors, rows);
}

/// Does so for the whole blocks of `N` sums from `start` on, each in registers. Returns where they end.
#[inline(always)]
fn accumulate_blocks<const N: usize>(
    sums: &mut [f32],
    mut start: usize,
    factors: impl Iterator<Item = f32> + Clone,
    rows: &[f32],
) -> usize {
    let width = sums.len();
    while let Some(stored) = sums[start..].first_chunk_mut::<N>() {
        let (mut block, mut at) = (*stored, start);
        for factor in factors.clone() {
            let Some(row) = rows.get(at..at + N) else { break };
            for (sum, value) in block.iter_mut().zip(row) {
                *sum += factor * value;
            }
            at += width;
        }
        *stored = block;
        start += N;
    }
    start
}

fn transposed(matrix: &[f32], columns: usize) -> Vec<f32> {
    (0..columns).flat_map(|column| matrix.iter().skip(column).step_by(columns).copied()).collect()
}

fn check_width(width: usize) -> Result<(), ModelError> {
    let most = Network::WIDEST;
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
