//! A dense network's passes over many rows, and the gradient that comes back through them.

use super::layer::{Room, gate};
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
    /// For the slopes of each layer's inputs.
    rooms: Vec<Room>,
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
    /// layers [reversed](Layer::reversed). Returns the slopes of those inputs that the first leads to.
    pub(crate) fn backward<'a>(
        &'a mut self,
        reversed: &[Layer],
        of_scores: &'a [f32],
        gradient: &mut [Layer],
    ) -> &'a [f32] {
        let (mut slopes, depth) = (of_scores, self.outputs.len());
        self.rooms.resize_with(depth, Room::default);
        for (at, room) in self.rooms.iter_mut().enumerate().rev() {
            let inputs = at.checked_sub(1).map_or(&self.inputs, |below| &self.outputs[below]);
            gradient[at].add_gradient(inputs, slopes);
            if reversed[at].outputs() == 0 {
                return &[];
            }
            let below = reversed[at].of_rows(slopes, room);
            if at > 0 {
                gate(below, inputs);
            }
            slopes = below;
        }
        slopes
    }
}
