//! The trunk's own answers: scores for a pair of nodes, and for each of some contenders, with a graph
//! or by their standings alone.

use super::dense::score;
use super::trunk::{CONTENDER_INPUTS, STANDINGS_INPUTS, STANDINGS_UNITS, WIDTH, add, at};
use super::{Activations, Pass, Slopes, Trunk};

/// [`CHANNELS`](super::CHANNELS) scores for each pair, whichever node comes first.
#[derive(Default)]
pub(crate) struct PairRows {
    /// Each pair's rows in the pass.
    nodes: Vec<[usize; 2]>,
    rows: Activations,
}

/// A score for each contender, from its own inputs and its graph's summary.
#[derive(Default)]
pub(crate) struct ContenderRows {
    graphs: Vec<usize>,
    rows: Activations,
}

/// A score for each contender, from its standings alone.
#[derive(Default)]
pub(crate) struct StandingsRows(Activations);

impl Trunk {
    #[inline(always)]
    pub(crate) fn standings_score(&self, mut inputs: [f32; STANDINGS_INPUTS]) -> f32 {
        score(&self.layers[at::STANDINGS..], &mut inputs, &mut [0.0; STANDINGS_UNITS])
    }
}

impl StandingsRows {
    pub(crate) fn push(&mut self, inputs: &[f32; STANDINGS_INPUTS]) {
        self.0.inputs.extend(inputs);
    }

    /// Leaves no rows.
    pub(crate) fn backward(
        &mut self,
        [trunk, reversed]: [&Trunk; 2],
        of_scores: &[f32],
        gradient: &mut Trunk,
    ) {
        let layers = at::STANDINGS..Trunk::LAYERS;
        self.0.forward(&trunk.layers[layers.clone()]);
        self.0.backward(&reversed.layers[layers.clone()], of_scores, &mut gradient.layers[layers]);
        self.0.clear();
    }
}

impl PairRows {
    pub(crate) fn push(&mut self, pass: &Pass, graph: usize, ends: [u8; 2]) {
        let nodes = ends.map(|end| pass.spans[graph].nodes.start + usize::from(end));
        let [one, other] = nodes.map(|node| &pass.last_nodes[node]);
        let (mut products, mut sums) = (*one, *one);
        products.iter_mut().zip(other).for_each(|(product, other)| *product *= other);
        add(&mut sums, other, 1.0);
        self.rows.inputs.extend_from_slice([products, sums].as_flattened());
        self.nodes.push(nodes);
    }

    pub(crate) fn scores(&mut self, trunk: &Trunk) -> &[f32] {
        self.rows.forward(&trunk.layers[at::PAIR..at::CONTENDER]);
        self.rows.scores()
    }

    pub(crate) fn backward(
        &mut self,
        (pass, reversed): (&Pass, &Trunk),
        of_scores: &[f32],
        slopes: &mut Slopes,
        gradient: &mut Trunk,
    ) {
        let layers = at::PAIR..at::CONTENDER;
        let below = self.rows.backward(
            &reversed.layers[layers.clone()],
            of_scores,
            &mut gradient.layers[layers],
        );
        for (&[one, other], below) in self.nodes.iter().zip(below.chunks_exact(2 * WIDTH)) {
            let (of_product, of_sum) = below.split_at(WIDTH);
            for (node, other) in [(one, other), (other, one)] {
                let terms = pass.last_nodes[other].iter().zip(of_product).zip(of_sum);
                for (slope, ((other, of_product), of_sum)) in
                    slopes.nodes[node].iter_mut().zip(terms)
                {
                    *slope += other * of_product + of_sum;
                }
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        self.nodes.clear();
        self.rows.clear();
    }
}

impl ContenderRows {
    pub(crate) fn push(&mut self, pass: &Pass, graph: usize, inputs: &[f32; CONTENDER_INPUTS]) {
        self.rows.inputs.extend(pass.summary(graph).iter().chain(inputs));
        self.graphs.push(graph);
    }

    pub(crate) fn scores(&mut self, trunk: &Trunk) -> &[f32] {
        self.rows.forward(&trunk.layers[at::CONTENDER..at::STANDINGS]);
        self.rows.scores()
    }

    pub(crate) fn backward(
        &mut self,
        reversed: &Trunk,
        of_scores: &[f32],
        slopes: &mut Slopes,
        gradient: &mut Trunk,
    ) {
        let (reversed, gradient) =
            (&reversed.layers[at::CONTENDER..], &mut gradient.layers[at::CONTENDER..]);
        let below = self.rows.backward(reversed, of_scores, gradient);
        for (graph, below) in self.graphs.iter().zip(below.chunks_exact(WIDTH + CONTENDER_INPUTS)) {
            add(&mut slopes.summaries[*graph], below, 1.0);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.graphs.clear();
        self.rows.clear();
    }
}

/// Turns scores into chances, whatever they are.
#[inline(always)]
pub(crate) fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    // The platforms' own `exp` differ in the last bit. The floor keeps off subnormal numbers and NaN.
    scores.iter_mut().for_each(|score| *score = libm::expf((*score - best).max(-20.0)));
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|chance| *chance /= sum);
}
