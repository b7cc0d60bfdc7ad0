//! What the trunk is given: a small graph, with weights for every pair of its nodes.

use std::ops::Range;

use super::trunk::{Vector, WIDTH};

/// An edge has so many weights, each for its own part of a vector.
pub const CHANNELS: usize = 4;
pub const NODE_INPUTS: usize = 35;
pub const GRAPH_INPUTS: usize = 50;
pub(crate) const MOST_NODES: usize = 16;

/// A value for each of eight nodes, which fills a vector register.
pub(crate) type Line = [f32; 8];
pub(crate) type Quarter = [Line; 8];

/// A value for each two nodes. Line `16 * half + row` has the row's values for that half of the nodes.
/// With eight nodes or fewer, only the first eight lines mean anything.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Square(pub(crate) [Line; 2 * MOST_NODES]);

#[derive(Clone, Debug)]
pub struct Graph {
    /// At most `MOST_NODES`.
    pub nodes: Vec<[f32; NODE_INPUTS]>,
    pub edges: [Square; CHANNELS],
    pub whole: [f32; GRAPH_INPUTS],
    /// Nodes that are pooled apart too, a bit each.
    pub marked: u16,
}

impl Default for Graph {
    fn default() -> Self {
        Self { nodes: Vec::new(), edges: Default::default(), whole: [0.0; GRAPH_INPUTS], marked: 0 }
    }
}

impl Square {
    #[inline(always)]
    pub fn get(&self, one: usize, other: usize) -> f32 {
        self.0[(other / 8 * MOST_NODES + one) % 32][other % 8]
    }

    /// Each eight lines that mean anything in a graph of so many `nodes`.
    #[inline(always)]
    pub(crate) fn quarters(nodes: usize) -> Range<usize> {
        0..if nodes > 8 { 4 } else { 1 }
    }

    #[inline(always)]
    pub(crate) fn quarter(&self, quarter: usize) -> &Quarter {
        &self.0.as_chunks().0[quarter % 4]
    }

    #[inline(always)]
    pub(crate) fn set_quarter(&mut self, quarter: usize, line: impl Fn(&Line, usize) -> Line) {
        let lines: &mut Quarter = &mut self.0.as_chunks_mut().0[quarter % 4];
        *lines = quarter_of(
            #[inline(always)]
            |row| line(&lines[row], row),
        );
    }

    /// In both orders.
    pub(crate) fn set(&mut self, one: usize, other: usize, value: f32) {
        self.0[other / 8 * MOST_NODES + one][other % 8] = value;
        self.0[one / 8 * MOST_NODES + other][one % 8] = value;
    }

    /// The lines up to the last that a graph of `nodes` uses.
    #[inline(always)]
    pub(super) fn used(&self, nodes: usize) -> &[Line] {
        &self.0[..nodes + if nodes > 8 { MOST_NODES } else { 0 }]
    }
}

/// For one channel, gives each node half the sum of its neighbours' parts of their vectors, by the
/// edges' weights. It is its own transpose, so slopes go back by it.
#[inline(always)]
pub(super) fn along(
    (channel, edges): (usize, &[Line]),
    nodes: &[Vector],
    mut deliver: impl FnMut(usize, [f32; WIDTH / CHANNELS]),
) {
    for (half, lines) in edges.chunks(MOST_NODES).take(2).enumerate() {
        let mut sums = [[0.0; WIDTH / CHANNELS]; 8];
        for (weights, node) in lines.iter().zip(nodes) {
            let part: Line = node.as_chunks().0[channel % CHANNELS];
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum = lanes(|at| sum[at] + weight * part[at]);
            }
        }
        for (to, sum) in sums.into_iter().enumerate() {
            deliver(8 * half + to, lanes(|at| 0.5 * sum[at]));
        }
    }
}

/// As `array::from_fn`, which is not always inlined, and so would miss the caller's instructions.
#[inline(always)]
pub(crate) fn lanes(value: impl Fn(usize) -> f32) -> Line {
    [value(0), value(1), value(2), value(3), value(4), value(5), value(6), value(7)]
}

#[inline(always)]
pub(crate) fn quarter_of(line: impl Fn(usize) -> Line) -> Quarter {
    [line(0), line(1), line(2), line(3), line(4), line(5), line(6), line(7)]
}
