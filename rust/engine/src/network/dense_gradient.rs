//! A dense network's passes over many rows, and the gradient that comes back through them.

use super::layer::gate;
use super::rounded::Scratch;
use super::{Layer, Network};
use crate::tiles::Stream;

/// The rows that some layers were given, and what each made of them.
#[derive(Default)]
pub(crate) struct Activations {
    pub(crate) inputs: Vec<f32>,
    /// Each layer's, with the rows end to end.
    outputs: Vec<Vec<f32>>,
    scratch: Scratch,
}

impl Network {
    /// Layers of these widths, with random weights. The last layer's start near 0.
    pub(crate) fn random(widths: &[usize], stream: &mut Stream) -> Self {
        let scale = |at| if at + 2 == widths.len() { 0.02 } else { 1.0 };
        let layer =
            |(at, pair): (usize, &[usize])| Layer::random(pair[0], pair[1], scale(at), stream);
        Self { layers: widths.windows(2).enumerate().map(layer).collect() }
    }
}

impl Activations {
    /// The last layer's outputs.
    pub(crate) fn scores(&self) -> &[f32] {
        self.outputs.last().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn clear(&mut self) {
        self.inputs.clear();
        self.outputs.iter_mut().for_each(Vec::clear);
    }

    /// Scores the rows that have been added to the inputs since the last call.
    pub(crate) fn forward(&mut self, layers: &[Layer]) {
        self.outputs.resize_with(layers.len(), Vec::new);
        let (mut inputs, mut width) = (&self.inputs, layers[0].inputs());
        let (rows, done) = (inputs.len() / width, self.outputs[0].len() / layers[0].outputs());
        for (at, (layer, outputs)) in layers.iter().zip(&mut self.outputs).enumerate() {
            outputs.resize(rows * layer.outputs(), 0.0);
            let fresh = &mut outputs[done * layer.outputs()..];
            let is_hidden = at + 1 < layers.len();
            layer.apply_to_rows(&inputs[done * width..], fresh, is_hidden, &mut self.scratch);
            (inputs, width) = (outputs, layer.outputs());
        }
    }

    /// Adds to `gradient` that of the sum of the scores, each times its slope. `reversed` are the
    /// layers [reversed](Layer::reversed). Returns the inputs' slopes, if they are `wanted`.
    pub(crate) fn backward(
        &self,
        reversed: &[Layer],
        mut slopes: Vec<f32>,
        gradient: &mut [Layer],
        wanted: bool,
    ) -> Vec<f32> {
        for at in (1..self.outputs.len()).rev() {
            gradient[at].add_gradient(&self.outputs[at - 1], &slopes);
            slopes = reversed[at].of_rows(&slopes);
            gate(&mut slopes, &self.outputs[at - 1]);
        }
        gradient[0].add_gradient(&self.inputs, &slopes);
        if wanted && !slopes.is_empty() { reversed[0].of_rows(&slopes) } else { Vec::new() }
    }
}
