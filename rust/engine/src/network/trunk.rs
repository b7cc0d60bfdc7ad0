//! The trunk: a small network over a graph, with the same weights at every node.
//!
//! Each node has a vector, and so has the whole graph. In each block the graph's vector takes in the
//! nodes', and each node then takes in the graph's and its neighbours', by the weights of the edges.

use multiversion::multiversion;

use super::graph::{CHANNELS, GRAPH_INPUTS, Graph, MOST_NODES, NODE_INPUTS, along};
use super::rounded::Scratch;
use super::{Layer, ModelError};
use crate::tiles::{Stream, bits};

pub(crate) const WIDTH: usize = 32;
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

/// Three sets of nodes, a bit each, whose mean vectors make a context with the graph's summary.
pub(crate) type Focus = [u16; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Trunk {
    pub(crate) layers: Vec<Layer>,
    /// Whether its model multiplies in whole numbers.
    pub(crate) is_rounded: bool,
}

/// All that a trunk has made of one graph.
#[derive(Default)]
#[repr(C, align(64))]
pub(crate) struct Worked {
    /// Before each block, and after the last.
    pub(super) nodes: [[Vector; MOST_NODES]; BLOCKS + 1],
    pub(super) pools: [[Vector; 3]; BLOCKS + 1],
    /// For each block: the graph's vector after it, and what it added to that and to each node.
    pub(super) graphs: [Vector; BLOCKS],
    pub(super) graph_steps: [Vector; BLOCKS],
    pub(super) node_steps: [[Vector; MOST_NODES]; BLOCKS],
    /// Each node's own vector, and the sum of its neighbours'.
    pub(super) heard: [[[Vector; 2]; MOST_NODES]; BLOCKS],
    pub(crate) summary: Vector,
    scratch: Scratch,
}

impl Trunk {
    pub const LAYERS: usize = SHAPES.len();

    pub fn new(layers: Vec<Layer>) -> Result<Self, ModelError> {
        let mut trunk = Self { is_rounded: true, ..Self::in_floats(layers)? };
        trunk.layers.iter_mut().for_each(Layer::round);
        Ok(trunk)
    }

    pub(crate) fn in_floats(layers: Vec<Layer>) -> Result<Self, ModelError> {
        if layers.len() != Self::LAYERS {
            return Err(ModelError::ModelDepth { layers: layers.len(), most: Self::LAYERS });
        }
        for (at, (layer, (inputs, outputs))) in layers.iter().zip(SHAPES).enumerate() {
            layer.check(at, inputs, outputs)?;
        }
        Ok(Self { layers, is_rounded: false })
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
        Self { layers: SHAPES.into_iter().enumerate().map(layer).collect(), is_rounded: true }
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    #[inline(always)]
    pub(crate) fn work(&self, graph: &Graph, worked: &mut Worked) {
        work(&self.layers, graph, worked);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
#[inline(never)]
fn work(layers: &[Layer], graph: &Graph, worked: &mut Worked) {
    let Worked { nodes, pools, graphs, graph_steps, node_steps, heard, summary, scratch } = worked;
    let (count, mut whole) = (graph.nodes.len(), [0.0; WIDTH]);
    let first = nodes[0][..count].as_flattened_mut();
    layers[at::NODE].apply_to_rows(graph.nodes.as_flattened(), first, true, scratch);
    layers[at::GRAPH].apply_to_rows(&graph.whole, &mut whole, true, scratch);
    for block in 0..BLOCKS {
        let ([.., before], [after, ..]) = nodes.split_at_mut(block + 1) else { return };
        let (before, layers) = (&before[..count], &layers[at::block(block)..]);
        pools[block] = pool(&whole, before, graph.marked);
        layers[0].apply_to_rows(
            pools[block].as_flattened(),
            &mut graph_steps[block],
            true,
            scratch,
        );
        add(&mut whole, &graph_steps[block], 1.0);
        graphs[block] = whole;

        let heard = &mut heard[block];
        heard.iter_mut().zip(before).for_each(|(heard, node)| heard[0] = *node);
        for (channel, edges) in graph.edges.iter().enumerate() {
            along(
                (channel, edges.used(count)),
                before,
                #[inline(always)]
                |to, sum| heard[to][1].as_chunks_mut().0[channel] = sum,
            );
        }
        let (mut told, steps) = ([0.0; WIDTH], &mut node_steps[block][..count]);
        layers[2].apply_to_rows(&whole, &mut told, false, scratch);
        add(&mut told, &layers[1].bias, 1.0);
        let heard = heard[..count].as_flattened().as_flattened();
        layers[1].apply_with_bias(heard, (&told, true), steps.as_flattened_mut(), scratch);
        for ((after, before), step) in after.iter_mut().zip(before).zip(steps) {
            *after = *before;
            add(after, step, 1.0);
        }
    }
    pools[BLOCKS] = pool(&whole, &nodes[BLOCKS][..count], graph.marked);
    layers[at::SUMMARY].apply_to_rows(pools[BLOCKS].as_flattened(), summary, true, scratch);
}

impl Worked {
    /// Sets the [`CONTEXT`] values of `row`.
    #[inline(always)]
    pub(crate) fn context(&self, focus: Focus, row: &mut [f32]) {
        let parts = &mut row.as_chunks_mut().0[..4];
        for (part, among) in parts.iter_mut().zip(focus) {
            *part = mean(&self.nodes[BLOCKS], among);
        }
        parts[3] = self.summary;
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

/// Adds the first [`WIDTH`] of `values`. It works on copies, which the compiler keeps in registers.
#[inline(always)]
pub(super) fn add(sums: &mut Vector, values: &[f32], factor: f32) {
    let (mut added, values) = (*sums, *values.first_chunk::<WIDTH>().expect("a whole vector"));
    for at in 0..WIDTH {
        added[at] += factor * values[at];
    }
    *sums = added;
}
