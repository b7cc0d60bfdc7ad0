//! A dense network as it plays: many rows at a time, and keeping nothing for a gradient.

use super::layer::at_least;
use super::rounded::Scratch;
use super::{Layer, Network};

#[derive(Clone, Debug)]
pub(crate) struct Scorer {
    pub(crate) network: Network,
    pub(crate) inputs: usize,
    /// Where the layers are rounded, a factor for each of the first inputs. Counts of pips would else
    /// set the scale, and leave few bits for chances.
    factors: Vec<f32>,
}

/// A scorer's inputs, with the rows end to end, and its room to work.
#[derive(Default)]
pub(crate) struct Rows {
    values: [Vec<f32>; 2],
    scratch: Scratch,
}

impl Scorer {
    pub(crate) fn in_floats(network: &Network) -> Self {
        Self { network: network.clone(), inputs: network.layers[0].inputs(), factors: Vec::new() }
    }

    /// `uneven` of the inputs, the first, may be of any sizes.
    pub(crate) fn rounded(network: &Network, uneven: usize) -> Self {
        let mut scorer = Self::in_floats(network);
        let (first, outputs) = (&mut scorer.network.layers[0], network.layers[0].outputs());
        for weights in first.weights.chunks_mut(outputs).take(uneven) {
            let largest = weights.iter().fold(1e-9f32, |largest, each| largest.max(each.abs()));
            // A power of two changes no product.
            let factor = f32::from_bits(largest.min(1e9).to_bits() >> 23 << 23);
            weights.iter_mut().for_each(|weight| *weight /= factor);
            scorer.factors.push(factor);
        }
        scorer.network.layers.iter_mut().for_each(Layer::round);
        scorer
    }

    /// Room for `count` rows, which must all be filled.
    #[inline(always)]
    pub(crate) fn rows<'a>(&self, count: usize, rows: &'a mut Rows) -> &'a mut [f32] {
        at_least(&mut rows.values[0], count * self.inputs)
    }

    #[inline(always)]
    pub(crate) fn scores<'a>(&self, count: usize, rows: &'a mut Rows) -> &'a [f32] {
        let (Rows { values: [inputs, outputs], scratch }, layers) = (rows, &self.network.layers);
        let (mut inputs, mut outputs, mut width) = (inputs, outputs, self.inputs);
        for row in 0..count {
            let row = inputs[row * width..].iter_mut();
            row.zip(&self.factors).for_each(|(input, factor)| *input *= factor);
        }
        for (at, layer) in layers.iter().enumerate() {
            let sums = at_least(outputs, count * layer.outputs());
            layer.apply_to_rows(&inputs[..count * width], sums, at + 1 < layers.len(), scratch);
            (inputs, outputs, width) = (outputs, inputs, layer.outputs());
        }
        &inputs[..count]
    }
}
