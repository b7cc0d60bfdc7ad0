//! Dense layers with ReLU between them.

use super::layer::{WIDEST, check_width};
use super::{Layer, ModelError};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Network {
    pub(crate) layers: Vec<Layer>,
}

impl Network {
    pub const MOST_LAYERS: usize = 5;
    /// The most features, and the most units in a layer.
    pub const WIDEST: usize = WIDEST;

    /// Layers that lead from `inputs` to one score.
    pub fn new(mut inputs: usize, layers: Vec<Layer>) -> Result<Self, ModelError> {
        if !(1..=Self::MOST_LAYERS).contains(&layers.len()) {
            return Err(ModelError::ModelDepth { layers: layers.len(), most: Self::MOST_LAYERS });
        }
        check_width(inputs)?;
        for (at, layer) in layers.iter().enumerate() {
            let outputs = if at + 1 == layers.len() { 1 } else { layer.outputs() };
            check_width(outputs)?;
            layer.check(at, inputs, outputs)?;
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
    pub(crate) fn score(&self, row: &mut [f32], spare: &mut [f32]) -> f32 {
        score(&self.layers, row, spare)
    }
}

#[inline(always)]
pub(super) fn score<'a>(layers: &[Layer], mut row: &'a mut [f32], mut spare: &'a mut [f32]) -> f32 {
    let Some((last, hidden)) = layers.split_last() else { return 0.0 };
    for layer in hidden {
        layer.apply(row, &mut spare[..layer.outputs()], true);
        (row, spare) = (spare, row);
    }
    last.weights.iter().zip(row).fold(last.bias[0], |sum, (weight, value)| sum + *value * weight)
}
