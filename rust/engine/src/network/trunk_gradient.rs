//! The gradient that comes back through a trunk, for all the graphs of a pass at once.

use multiversion::multiversion;

use super::graph::{CHANNELS, MOST_NODES, along};
use super::layer::{Room, gate};
use super::trunk::{BLOCKS, Focus, Vector, WIDTH, add, at, every};
use super::{Layer, Pass, Trunk};
use crate::tiles::bits;

/// How much some sum rises with each of a pass's last vectors.
#[derive(Default)]
pub(crate) struct Slopes {
    pub(super) nodes: Vec<Vector>,
    pub(super) summaries: Vec<Vector>,
    steps: Vec<Vector>,
    room: Room,
}

impl Slopes {
    /// All 0, for the graphs of `pass`.
    pub(crate) fn begin(&mut self, pass: &Pass) {
        let rows = [pass.node_inputs.len(), pass.spans.len()];
        for (slopes, rows) in [&mut self.nodes, &mut self.summaries].into_iter().zip(rows) {
            slopes.clear();
            slopes.resize(rows, [0.0; WIDTH]);
        }
    }

    pub(crate) fn add_summary(&mut self, graph: usize, slopes: &[f32]) {
        add(&mut self.summaries[graph], slopes, 1.0);
    }

    /// For the values that [`Worked::context`](super::Worked::context) gave.
    pub(crate) fn add_context(&mut self, pass: &Pass, graph: usize, focus: Focus, slopes: &[f32]) {
        for (among, slopes) in focus.into_iter().zip(slopes.chunks(WIDTH)) {
            share(&mut self.nodes[pass.spans[graph].nodes.clone()], among, slopes);
        }
        self.add_summary(graph, &slopes[3 * WIDTH..]);
    }

    /// Adds to `gradient` that of the sum. `reversed` has the trunk's layers [reversed](Layer::reversed).
    pub(crate) fn backward(&mut self, pass: &Pass, reversed: &Trunk, gradient: &mut Trunk) {
        backward(self, pass, &reversed.layers, &mut gradient.layers);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn backward(slopes: &mut Slopes, pass: &Pass, reversed: &[Layer], gradient: &mut [Layer]) {
    let Slopes { nodes, summaries, steps, room } = slopes;
    let mut graphs = vec![[0.0; WIDTH]; pass.spans.len()];
    let mut layers = WayBack { reversed, gradient, room };
    let pool = |block: usize| pass.pools[block].as_flattened().as_flattened();

    gate(summaries.as_flattened_mut(), pass.summaries.as_flattened());
    unpool(pass, layers.through(at::SUMMARY, pool(BLOCKS), summaries), &mut graphs, nodes);
    for block in (0..BLOCKS).rev() {
        let first = at::block(block);
        steps.clone_from(nodes);
        gate(steps.as_flattened_mut(), pass.node_steps[block].as_flattened());
        let heard =
            layers.through(first + 1, pass.heard[block].as_flattened().as_flattened(), steps);
        let mut told = vec![[0.0; WIDTH]; pass.spans.len()];
        for (span, told) in pass.spans.iter().zip(&mut told) {
            let (nodes, mut messages) =
                (&mut nodes[span.nodes.clone()], [[0.0; WIDTH]; MOST_NODES]);
            for (at, row) in span.nodes.clone().enumerate() {
                add(told, &steps[row], 1.0);
                add(&mut nodes[at], &heard[2 * row * WIDTH..][..WIDTH], 1.0);
                messages[at].copy_from_slice(&heard[(2 * row + 1) * WIDTH..][..WIDTH]);
            }
            let (edges, mut sums) = (&pass.edges[span.edges.clone()], [[0.0; WIDTH]; MOST_NODES]);
            for (channel, edges) in edges.chunks(edges.len() / CHANNELS).enumerate() {
                along(
                    (channel, edges),
                    &messages[..nodes.len()],
                    #[inline(always)]
                    |to, sum| sums[to].as_chunks_mut().0[channel] = sum,
                );
            }
            nodes.iter_mut().zip(&sums).for_each(|(slopes, more)| add(slopes, more, 1.0));
        }
        let told = layers.through(first + 2, pass.graphs[block].as_flattened(), &told);
        graphs.iter_mut().zip(told.chunks(WIDTH)).for_each(|(slopes, more)| add(slopes, more, 1.0));
        steps.clone_from(&graphs);
        gate(steps.as_flattened_mut(), pass.graph_steps[block].as_flattened());
        unpool(pass, layers.through(first, pool(block), steps), &mut graphs, nodes);
    }
    gate(nodes.as_flattened_mut(), pass.first_nodes.as_flattened());
    gradient[at::NODE].add_gradient(pass.node_inputs.as_flattened(), nodes.as_flattened());
    for (slopes, [whole, ..]) in graphs.iter_mut().zip(&pass.pools[0]) {
        gate(slopes, whole);
    }
    gradient[at::GRAPH].add_gradient(pass.graph_inputs.as_flattened(), graphs.as_flattened());
}

struct WayBack<'a> {
    reversed: &'a [Layer],
    gradient: &'a mut [Layer],
    room: &'a mut Room,
}

impl WayBack<'_> {
    /// Adds to the gradient of layer `at`, and gives the slopes of its `inputs`.
    #[inline(always)]
    fn through(&mut self, at: usize, inputs: &[f32], slopes: &[Vector]) -> &[f32] {
        self.gradient[at].add_gradient(inputs, slopes.as_flattened());
        self.reversed[at].of_rows(slopes.as_flattened(), self.room)
    }
}

#[inline(always)]
fn unpool(pass: &Pass, slopes: &[f32], graphs: &mut [Vector], nodes: &mut [Vector]) {
    for ((span, graph), slopes) in pass.spans.iter().zip(graphs).zip(slopes.chunks(3 * WIDTH)) {
        let nodes = &mut nodes[span.nodes.clone()];
        add(graph, &slopes[..WIDTH], 1.0);
        share(nodes, every(nodes.len()), &slopes[WIDTH..][..WIDTH]);
        share(nodes, span.marked, &slopes[2 * WIDTH..][..WIDTH]);
    }
}

/// Takes the slopes of a mean back to the nodes that it was of.
#[inline(always)]
fn share(nodes: &mut [Vector], among: u16, slopes: &[f32]) {
    for node in bits(among) {
        add(&mut nodes[usize::from(node)], slopes, 1.0 / among.count_ones() as f32);
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;
    use crate::network::trunk::SHAPES;
    use crate::network::{
        Activations, CONTEXT, ContenderRows, Graph, Network, PairRows, Square, StandingsRows,
    };
    use crate::tiles::Stream;

    const FOCUS: Focus = [0b1, 0b100, 0b11];

    /// A weighted sum of every kind of output. `layers` are the trunk's, and then a dense network's.
    fn sum_and_gradient(layers: &[Layer], graphs: &[Graph]) -> (f64, Vec<Layer>) {
        let split = |layers: Vec<Layer>| {
            (
                Trunk { layers: layers[..Trunk::LAYERS].into(), is_rounded: false },
                layers[Trunk::LAYERS..].to_vec(),
            )
        };
        let (trunk, dense) = split(layers.into());
        let (reversed, dense_reversed) =
            split(layers.iter().map(|layer| layer.reversed(0)).collect());
        let zeroed = |layer: &Layer| {
            Layer::random(layer.inputs(), layer.outputs(), 0.0, &mut Stream::new(0))
        };
        let (mut gradient, mut dense_gradient) = split(layers.iter().map(zeroed).collect());
        let (mut pass, mut rows) = (Pass::default(), Activations::default());
        let (mut pairs, mut contenders) = (PairRows::default(), ContenderRows::default());
        for graph in graphs {
            let at = pass.add(&trunk, graph);
            rows.inputs.resize((at + 1) * CONTEXT, 0.0);
            pass.latest.context(FOCUS, &mut rows.inputs[at * CONTEXT..]);
            rows.forward(&dense);
            [[0, 0], [0, 2], [1, 2]].into_iter().for_each(|ends| pairs.push(&pass, at, ends));
            contenders.push(&pass, at, &[0.5; _]);
        }
        let scores = [rows.scores(), pairs.scores(&trunk), contenders.scores(&trunk)];
        let weights =
            scores.map(|each| (0..each.len()).map(|at| (at % 3) as f32 - 0.75).collect::<Vec<_>>());
        let sum: f64 =
            scores.concat().iter().zip(weights.concat()).map(|(a, b)| f64::from(a * b)).sum();

        let ([of_rows, of_pairs, of_contenders], mut slopes) = (weights, Slopes::default());
        slopes.begin(&pass);
        let below = rows.backward(&dense_reversed, &of_rows, &mut dense_gradient);
        for (at, below) in below.chunks(CONTEXT).enumerate() {
            slopes.add_context(&pass, at, FOCUS, below);
        }
        pairs.backward((&pass, &reversed), &of_pairs, &mut slopes, &mut gradient);
        contenders.backward(&reversed, &of_contenders, &mut slopes, &mut gradient);
        slopes.backward(&pass, &reversed, &mut gradient);
        let (mut standings, inputs) =
            (StandingsRows::default(), from_fn(|at| at as f32 / 8.0 - 0.6));
        standings.push(&inputs);
        standings.backward([&trunk, &reversed], &[1.0], &mut gradient);
        (sum + f64::from(trunk.standings_score(inputs)), [gradient.layers, dense_gradient].concat())
    }

    #[test]
    fn the_gradient_is_how_the_scores_change() {
        let stream = &mut Stream::new(1);
        let trunk = SHAPES.map(|(inputs, outputs)| Layer::random(inputs, outputs, 0.0, stream));
        let shaped = [trunk.into(), Network::random(&[CONTEXT, 41, 9, 1], stream).layers];
        let random = |layer: &Layer| Layer::random(layer.inputs(), layer.outputs(), 0.6, stream);
        let layers: Vec<Layer> = shaped.concat().iter().map(random).collect();
        let mut value = || stream.below(200) as f32 / 100.0 - 1.0;
        let graphs = [3, 10, 5].map(|count: usize| Graph {
            nodes: (0..count).map(|_| from_fn(|_| value())).collect(),
            edges: from_fn(|_| {
                let mut edges = Square::default();
                (0..count).for_each(|end| edges.set(end, end * 2 % count, value()));
                edges
            }),
            whole: from_fn(|_| value()),
            marked: 0b101,
        });
        let (_, gradient) = sum_and_gradient(&layers, &graphs);
        for (at, layer) in gradient.iter().enumerate() {
            for (part, slopes) in layer.parts().into_iter().enumerate() {
                let (mut missed, mut size) = (0.0, 0.0);
                for (index, slope) in slopes.iter().enumerate().step_by(slopes.len() / 40 + 1) {
                    let sum_after = |change: f32| {
                        let mut changed = layers.clone();
                        changed[at].parts_mut()[part][index] += change;
                        sum_and_gradient(&changed, &graphs).0
                    };
                    let measured = (sum_after(5e-4) - sum_after(-5e-4)) / 1e-3;
                    missed += (measured - f64::from(*slope)).abs();
                    size += measured.abs();
                }
                assert!(missed < 0.05 * size, "layer {at}, part {part}: {missed} of {size}");
            }
        }
    }
}
