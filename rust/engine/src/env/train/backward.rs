//! A network's passes over many rows, and the gradient that comes back through them.

use multiversion::multiversion;

use crate::players::model::{Layer, Network, accumulate};
use crate::tiles::Stream;

impl Network {
    /// Layers of these widths, with He's random weights. The last layer's start near 0.
    pub(super) fn random(widths: &[usize], stream: &mut Stream) -> Self {
        let layer = |pair: &[usize]| {
            let most = if pair[1] == 1 { 0.01 } else { (6.0 / pair[0] as f32).sqrt() };
            let weight = |_| (stream.word() as i32 as f32 / i32::MAX as f32) * most;
            Layer {
                weights: (0..pair[0] * pair[1]).map(weight).collect(),
                bias: vec![0.0; pair[1]],
            }
        };
        Self { layers: widths.windows(2).map(layer).collect() }
    }

    pub(super) fn zeroed(&self) -> Self {
        let mut zeroed = self.clone();
        zeroed.parts_mut().for_each(|part| part.fill(0.0));
        zeroed
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = &[f32]> {
        self.layers.iter().flat_map(|layer| [&layer.weights[..], &layer.bias])
    }

    pub(super) fn parts_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.layers.iter_mut().flat_map(|layer| [&mut layer.weights[..], &mut layer.bias])
    }
}

/// The rows that a network was given, and what each layer made of them.
pub(super) struct Tape {
    /// The inputs, then each layer's outputs, with the rows end to end.
    values: Vec<Vec<f32>>,
}

impl Tape {
    pub(super) fn new(network: &Network) -> Self {
        Self { values: vec![Vec::new(); network.layers.len() + 1] }
    }

    pub(super) fn inputs(&mut self) -> &mut Vec<f32> {
        &mut self.values[0]
    }

    /// Each row's score.
    pub(super) fn scores(&self) -> &[f32] {
        self.values.last().map_or(&[], Vec::as_slice)
    }

    pub(super) fn clear(&mut self) {
        self.values.iter_mut().for_each(Vec::clear);
    }
}

/// Scores the rows that have been added to the inputs since the last call.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn forward(network: &Network, tape: &mut Tape) {
    let done = tape.scores().len();
    for (at, layer) in network.layers.iter().enumerate() {
        let ([.., inputs], [outputs, ..]) = tape.values.split_at_mut(at + 1) else { return };
        let (width, is_hidden) = (layer.inputs(), at + 1 < network.layers.len());
        outputs.resize(inputs.len() / width * layer.outputs(), 0.0);
        let rows = inputs.chunks_exact(width).zip(outputs.chunks_exact_mut(layer.outputs()));
        for (inputs, outputs) in rows.skip(done) {
            layer.apply(inputs, outputs, is_hidden);
        }
    }
}

/// Sets `gradient` to that of the sum of the tape's scores, each times its slope.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn backward(
    network: &Network,
    tape: &Tape,
    mut slopes: Vec<f32>,
    gradient: &mut Network,
) {
    gradient.parts_mut().for_each(|part| part.fill(0.0));
    let layers = network.layers.iter().zip(&mut gradient.layers).zip(&tape.values);
    for (at, ((layer, gradient), inputs)) in layers.enumerate().rev() {
        let (width, outputs) = (layer.inputs(), layer.outputs());
        // Rows are taken a few at a time, so that they stay in the nearest cache.
        for (inputs, slopes) in inputs.chunks(64 * width).zip(slopes.chunks(64 * outputs)) {
            accumulate(&mut gradient.bias, std::iter::repeat(1.0), slopes);
            for (input, sums) in gradient.weights.chunks_exact_mut(outputs).enumerate() {
                accumulate(sums, inputs.chunks_exact(width).map(|row| row[input]), slopes);
            }
        }
        if at > 0 {
            let (mut below, weight) = (vec![0.0; inputs.len()], layer.weight());
            for (sums, slopes) in below.chunks_exact_mut(width).zip(slopes.chunks_exact(outputs)) {
                accumulate(sums, slopes.iter().copied(), &weight);
            }
            for (slope, input) in below.iter_mut().zip(inputs) {
                *slope = if *input > 0.0 { *slope } else { 0.0 };
            }
            slopes = below;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Network, Stream, Tape, backward, forward};

    #[test]
    fn the_gradient_is_how_the_scores_change() {
        let stream = &mut Stream::new(1);
        let mut network = Network::random(&[5, 41, 9, 1], stream);
        network.layers[2].weights.fill(0.5);
        let rows: Vec<f32> = (0..70 * 5).map(|_| stream.below(200) as f32 / 100.0 - 1.0).collect();
        let slopes: Vec<f32> = (0..70).map(|row| (row % 3) as f32 - 0.5).collect();
        let tape_of = |network: &Network| {
            let mut tape = Tape::new(network);
            tape.inputs().extend(&rows);
            forward(network, &mut tape);
            tape
        };
        let mut gradient = network.zeroed();
        backward(&network, &tape_of(&network), slopes.clone(), &mut gradient);
        for (at, slope) in gradient.parts().flatten().enumerate().step_by(7) {
            let sum_after = |change: f32| {
                let mut changed = network.clone();
                *changed.parts_mut().flatten().nth(at).unwrap() += change;
                let tape = tape_of(&changed);
                tape.scores().iter().zip(&slopes).map(|(a, b)| f64::from(a * b)).sum::<f64>()
            };
            let measured = (sum_after(1e-4) - sum_after(-1e-4)) / 2e-4;
            assert!((measured - f64::from(*slope)).abs() < 0.2, "{at}: {measured} for {slope}");
        }
    }
}
