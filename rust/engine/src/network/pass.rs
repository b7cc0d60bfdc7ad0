//! What a trunk has made of some graphs, kept for its answers and its gradient.

use std::ops::Range;

use super::graph::{GRAPH_INPUTS, Graph, Line, NODE_INPUTS};
use super::trunk::{BLOCKS, Trunk, Vector, Worked};

/// Where one graph's rows stand in a [`Pass`].
#[derive(Clone)]
pub(super) struct Span {
    pub(super) nodes: Range<usize>,
    /// Each channel's lines in turn.
    pub(super) edges: Range<usize>,
    pub(super) marked: u16,
}

/// The inputs and the parts of [`Worked`], for one graph after another.
#[derive(Default)]
pub(crate) struct Pass {
    pub(crate) latest: Box<Worked>,
    pub(super) spans: Vec<Span>,
    pub(super) edges: Vec<Line>,
    pub(super) node_inputs: Vec<[f32; NODE_INPUTS]>,
    pub(super) graph_inputs: Vec<[f32; GRAPH_INPUTS]>,
    pub(super) first_nodes: Vec<Vector>,
    pub(super) last_nodes: Vec<Vector>,
    pub(super) pools: [Vec<[Vector; 3]>; BLOCKS + 1],
    pub(super) graphs: [Vec<Vector>; BLOCKS],
    pub(super) graph_steps: [Vec<Vector>; BLOCKS],
    pub(super) node_steps: [Vec<Vector>; BLOCKS],
    pub(super) heard: [Vec<[Vector; 2]>; BLOCKS],
    pub(super) summaries: Vec<Vector>,
}

impl Pass {
    /// Returns the graph's number here.
    pub(crate) fn add(&mut self, trunk: &Trunk, graph: &Graph) -> usize {
        trunk.work(graph, &mut self.latest);
        let (worked, count) = (&*self.latest, graph.nodes.len());
        let (first, edges) = (self.node_inputs.len(), self.edges.len());
        graph.edges.iter().for_each(|channel| self.edges.extend(channel.used(count)));
        let (nodes, edges) = (first..first + count, edges..self.edges.len());
        self.spans.push(Span { nodes, edges, marked: graph.marked });
        self.node_inputs.extend(&graph.nodes);
        self.graph_inputs.push(graph.whole);
        self.first_nodes.extend(&worked.nodes[0][..count]);
        self.last_nodes.extend(&worked.nodes[BLOCKS][..count]);
        self.pools.iter_mut().zip(worked.pools).for_each(|(pools, pool)| pools.push(pool));
        for block in 0..BLOCKS {
            self.graphs[block].push(worked.graphs[block]);
            self.graph_steps[block].push(worked.graph_steps[block]);
            self.node_steps[block].extend(&worked.node_steps[block][..count]);
            self.heard[block].extend(&worked.heard[block][..count]);
        }
        self.summaries.push(worked.summary);
        self.spans.len() - 1
    }

    pub(crate) fn clear(&mut self) {
        self.spans.clear();
        self.edges.clear();
        self.node_inputs.clear();
        self.graph_inputs.clear();
        self.pools.iter_mut().for_each(Vec::clear);
        self.heard.iter_mut().for_each(Vec::clear);
        let steps = self.graph_steps.iter_mut().chain(&mut self.node_steps);
        let others = [&mut self.first_nodes, &mut self.last_nodes, &mut self.summaries];
        self.graphs.iter_mut().chain(steps).chain(others).for_each(Vec::clear);
    }

    pub(crate) fn summary(&self, graph: usize) -> &Vector {
        &self.summaries[graph]
    }
}
