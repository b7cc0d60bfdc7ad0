//! The trunk: a small network over a graph, with the same weights at every node.
//!
//! Each node has a vector, and so has the whole graph. In each block the graph's vector takes in the
//! nodes', and each node then takes in the graph's and its neighbours', by the weights of the edges.

use std::ops::Range;

use multiversion::multiversion;

use super::layer::rectify;
use super::{Layer, ModelError};
use crate::tiles::{Stream, bits};

pub(crate) const WIDTH: usize = 32;
/// An edge has so many weights, each for its own part of a vector.
pub const CHANNELS: usize = 4;
pub const NODE_INPUTS: usize = 35;
pub const GRAPH_INPUTS: usize = 50;
pub const CONTENDER_INPUTS: usize = 14;
pub const STANDINGS_INPUTS: usize = 12;
pub(super) const STANDINGS_UNITS: usize = 16;
/// What the trunk adds to the inputs of a network that reads it.
pub const CONTEXT: usize = 4 * WIDTH;
pub(super) const BLOCKS: usize = 2;

pub(super) type Vector = [f32; WIDTH];

/// Where each layer stands. A block has three: to the graph, and to a node from its neighbours and
/// from the graph.
pub(super) mod at {
    pub const NODE: usize = 0;
    pub const GRAPH: usize = 1;
    pub const SUMMARY: usize = block(super::BLOCKS);
    pub const PAIR: usize = SUMMARY + 1;
    pub const CONTENDER: usize = PAIR + 1;
    pub const STANDINGS: usize = CONTENDER + 2;

    pub const fn block(block: usize) -> usize {
        2 + 3 * block
    }
}

/// Each layer's inputs and outputs.
pub(super) const SHAPES: [(usize, usize); at::STANDINGS + 2] = [
    (NODE_INPUTS, WIDTH),
    (GRAPH_INPUTS, WIDTH),
    (3 * WIDTH, WIDTH),
    (2 * WIDTH, WIDTH),
    (WIDTH, WIDTH),
    (3 * WIDTH, WIDTH),
    (2 * WIDTH, WIDTH),
    (WIDTH, WIDTH),
    (3 * WIDTH, WIDTH),
    (2 * WIDTH, CHANNELS),
    (WIDTH + CONTENDER_INPUTS, WIDTH),
    (WIDTH, 1),
    (STANDINGS_INPUTS, STANDINGS_UNITS),
    (STANDINGS_UNITS, 1),
];

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub ends: [u8; 2],
    pub weights: [f32; CHANNELS],
}

/// At most 16 nodes.
#[derive(Clone, Debug)]
pub struct Graph {
    pub nodes: Vec<[f32; NODE_INPUTS]>,
    pub edges: Vec<Edge>,
    pub whole: [f32; GRAPH_INPUTS],
    /// Nodes that are pooled apart too, a bit each.
    pub marked: u16,
}

impl Default for Graph {
    fn default() -> Self {
        Self { nodes: Vec::new(), edges: Vec::new(), whole: [0.0; GRAPH_INPUTS], marked: 0 }
    }
}

/// Three sets of nodes, a bit each, whose mean vectors make a context with the graph's summary.
pub(crate) type Focus = [u16; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Trunk {
    pub(crate) layers: Vec<Layer>,
}

/// Where one graph's rows stand in a [`Pass`].
#[derive(Clone)]
pub(super) struct Span {
    pub(super) nodes: Range<usize>,
    pub(super) edges: Range<usize>,
    pub(super) marked: u16,
}

/// All that a trunk has made of some graphs, one after another.
#[derive(Default)]
pub(crate) struct Pass {
    pub(super) spans: Vec<Span>,
    pub(super) edges: Vec<Edge>,
    pub(super) node_inputs: Vec<[f32; NODE_INPUTS]>,
    pub(super) graph_inputs: Vec<[f32; GRAPH_INPUTS]>,
    /// Before each block, and after the last.
    pub(super) nodes: [Vec<Vector>; BLOCKS + 1],
    pub(super) pools: [Vec<[Vector; 3]>; BLOCKS + 1],
    /// For each block: the graph's vector after it, and what it added to that and to each node.
    pub(super) graphs: [Vec<Vector>; BLOCKS],
    pub(super) graph_steps: [Vec<Vector>; BLOCKS],
    pub(super) node_steps: [Vec<Vector>; BLOCKS],
    /// Each node's own vector, and the sum of its neighbours'.
    pub(super) heard: [Vec<[Vector; 2]>; BLOCKS],
    pub(super) summaries: Vec<Vector>,
}

impl Trunk {
    pub const LAYERS: usize = SHAPES.len();

    pub fn new(layers: Vec<Layer>) -> Result<Self, ModelError> {
        if layers.len() != Self::LAYERS {
            return Err(ModelError::ModelDepth { layers: layers.len(), most: Self::LAYERS });
        }
        for (at, (layer, (inputs, outputs))) in layers.iter().zip(SHAPES).enumerate() {
            layer.check(at, inputs, outputs)?;
        }
        Ok(Self { layers })
    }

    /// Its standings' layers are those of `judge`, since rewards rest on them from the first round on.
    pub(crate) fn random(judge: &Self, stream: &mut Stream) -> Self {
        let layer = |(at, (inputs, outputs)): (usize, _)| {
            let scale = match at {
                at::STANDINGS.. => return judge.layers[at].clone(),
                _ if outputs < WIDTH => 0.02,
                // Small steps at first keep the vectors' size from block to block.
                _ if (at::block(0)..at::SUMMARY).contains(&at) => 0.5,
                _ => 1.0,
            };
            Layer::random(inputs, outputs, scale, stream)
        };
        Self { layers: SHAPES.into_iter().enumerate().map(layer).collect() }
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// Adds a graph to `pass`, and returns its number there.
    pub(crate) fn forward(&self, graph: &Graph, pass: &mut Pass) -> usize {
        forward(&self.layers, graph, pass);
        pass.spans.len() - 1
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn forward(layers: &[Layer], graph: &Graph, pass: &mut Pass) {
    let (first, edges) = (pass.node_inputs.len(), pass.edges.len());
    let (nodes, marked) = (first..first + graph.nodes.len(), graph.marked);
    pass.spans.push(Span { nodes: nodes.clone(), edges: edges..edges + graph.edges.len(), marked });
    pass.edges.extend(&graph.edges);
    pass.node_inputs.extend(&graph.nodes);
    pass.graph_inputs.push(graph.whole);
    pass.nodes[0].resize(nodes.end, [0.0; WIDTH]);
    let fresh = pass.nodes[0][first..].as_flattened_mut();
    layers[at::NODE].apply_to_rows(graph.nodes.as_flattened(), fresh);
    rectify(fresh);
    let mut whole = rectified(&layers[at::GRAPH], &graph.whole);
    for block in 0..BLOCKS {
        let ([.., before], [after, ..]) = pass.nodes.split_at_mut(block + 1) else { return };
        let (before, layers) = (&before[first..], &layers[at::block(block)..]);
        let pool = pool(&whole, before, marked);
        let step = rectified(&layers[0], pool.as_flattened());
        add(&mut whole, &step, 1.0);
        pass.pools[block].push(pool);
        pass.graph_steps[block].push(step);
        pass.graphs[block].push(whole);

        pass.heard[block].extend(before.iter().map(|node| [*node, [0.0; WIDTH]]));
        let heard = &mut pass.heard[block][first..];
        along(
            &graph.edges,
            before,
            #[inline(always)]
            |to, message| add(&mut heard[to][1], message, 1.0),
        );
        let mut told = [0.0; WIDTH];
        layers[2].apply_to_rows(&whole, &mut told);
        pass.node_steps[block].resize(nodes.end, [0.0; WIDTH]);
        let steps = &mut pass.node_steps[block][first..];
        layers[1].apply_to_rows(heard.as_flattened().as_flattened(), steps.as_flattened_mut());
        for (step, node) in steps.iter_mut().zip(before) {
            let (mut sum, mut node) = (*step, *node);
            add(&mut sum, &told, 1.0);
            rectify(&mut sum);
            add(&mut node, &sum, 1.0);
            *step = sum;
            after.push(node);
        }
    }
    let pool = pool(&whole, &pass.nodes[BLOCKS][first..], marked);
    pass.summaries.push(rectified(&layers[at::SUMMARY], pool.as_flattened()));
    pass.pools[BLOCKS].push(pool);
}

impl Pass {
    pub(crate) fn clear(&mut self) {
        self.spans.clear();
        self.edges.clear();
        self.node_inputs.clear();
        self.graph_inputs.clear();
        self.pools.iter_mut().for_each(Vec::clear);
        self.heard.iter_mut().for_each(Vec::clear);
        let steps = self.graph_steps.iter_mut().chain(&mut self.node_steps);
        let vectors = self.nodes.iter_mut().chain(&mut self.graphs).chain(steps);
        vectors.chain([&mut self.summaries]).for_each(Vec::clear);
    }

    pub(crate) fn summary(&self, graph: usize) -> &[f32; WIDTH] {
        &self.summaries[graph]
    }

    /// Adds [`CONTEXT`] values to `row`.
    #[inline(always)]
    pub(crate) fn add_context(&self, graph: usize, focus: Focus, row: &mut Vec<f32>) {
        let nodes = &self.nodes[BLOCKS][self.spans[graph].nodes.clone()];
        for among in focus {
            row.extend_from_slice(&mean(nodes, among));
        }
        row.extend_from_slice(&self.summaries[graph]);
    }
}

/// Sends each node's vector along each of its edges. It is its own transpose, so slopes go back by it.
#[inline(always)]
pub(super) fn along(edges: &[Edge], nodes: &[Vector], mut deliver: impl FnMut(usize, &Vector)) {
    for Edge { ends, weights } in edges {
        let [one, other] = ends.map(usize::from);
        // A loop sends twice, so that no branch need tell it apart.
        let share = if one == other { 0.25 } else { 0.5 };
        let mut spread = [[0.0; WIDTH / CHANNELS]; CHANNELS];
        for (part, weight) in spread.iter_mut().zip(weights) {
            *part = [weight * share; _];
        }
        for (from, to) in [(one, other), (other, one)] {
            let mut message = nodes[from];
            message
                .iter_mut()
                .zip(spread.as_flattened())
                .for_each(|(value, weight)| *value *= weight);
            deliver(to, &message);
        }
    }
}

#[inline(always)]
pub(super) fn every(nodes: usize) -> u16 {
    ((1u32 << nodes) - 1) as u16
}

#[inline(always)]
fn pool(whole: &Vector, nodes: &[Vector], marked: u16) -> [Vector; 3] {
    [*whole, mean(nodes, every(nodes.len())), mean(nodes, marked)]
}

#[inline(always)]
fn mean(nodes: &[Vector], among: u16) -> Vector {
    let (mut mean, share) = ([0.0; WIDTH], 1.0 / among.count_ones().max(1) as f32);
    for node in bits(among) {
        add(&mut mean, &nodes[usize::from(node)], share);
    }
    mean
}

#[inline(always)]
fn rectified(layer: &Layer, inputs: &[f32]) -> Vector {
    let mut outputs = [0.0; WIDTH];
    layer.apply_to_rows(inputs, &mut outputs);
    rectify(&mut outputs);
    outputs
}

/// Adds the first [`WIDTH`] of `values`. It works on copies, which the compiler keeps in registers.
#[inline(always)]
pub(super) fn add(sums: &mut Vector, values: &[f32], factor: f32) {
    let (mut added, values) = (*sums, *values.first_chunk::<WIDTH>().expect("a whole vector"));
    for at in 0..WIDTH {
        added[at] += factor * values[at];
    }
    *sums = added;
}
