//! All that a model reads at a turn, as arrays of fixed sizes, for networks outside the engine.

use multiversion::multiversion;

use super::features::{Candidates, Featured, Features, TurnCache};
use super::{Encoding, Log, Sight};
use crate::game::{Board, Move, View};
use crate::network::{CHANNELS, GRAPH_INPUTS, NODE_INPUTS};

pub struct MoveArrays<R: Featured> {
    features: Features<R>,
    has_trunk: bool,
    /// No turn at the table has more moves.
    most_moves: usize,
    numbers: usize,
}

/// For some turns, one after another. The first three have a row for each move, and then blank rows.
pub struct MoveCells<'a> {
    /// -1 in a blank row.
    pub actions: &'a mut [i16],
    /// The number that a lay covers and that which it opens, or else -1.
    pub numbers: &'a mut [i8],
    pub features: &'a mut [f32],
    /// The trunk's inputs, if they are wanted. `edges` has the weights of each pair of numbers.
    pub nodes: &'a mut [f32],
    pub edges: &'a mut [f32],
    pub table: &'a mut [f32],
}

/// The same, to be added to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeptMoves {
    pub actions: Vec<i16>,
    pub numbers: Vec<i8>,
    /// The features, the nodes, the edges and the table.
    pub floats: [Vec<f32>; 4],
}

impl<R: Featured> MoveArrays<R> {
    pub fn new(
        Board { rules, seats, .. }: &Board<R>,
        features: Features<R>,
        has_trunk: bool,
    ) -> Self {
        let numbers = usize::from(rules.set()) + 1;
        let places = if R::PLACES_ARE_ALIKE { numbers } else { rules.slots(*seats).into() };
        // A lead may be any tile of the hand, and one more row is for a stop.
        let most_moves = (places * numbers).max(rules.hand_size(*seats).into()) + 1;
        Self { features, has_trunk, most_moves, numbers }
    }

    /// One turn's, in the order of [`MoveCells`].
    pub fn shapes(&self) -> [Vec<usize>; 6] {
        let (moves, numbers) = (self.most_moves, self.numbers * usize::from(self.has_trunk));
        [
            vec![moves],
            vec![moves, 2],
            vec![moves, self.features.count()],
            vec![numbers, NODE_INPUTS],
            vec![numbers, numbers, CHANNELS],
            vec![GRAPH_INPUTS * usize::from(self.has_trunk)],
        ]
    }

    pub fn sizes(&self) -> [usize; 6] {
        self.shapes().map(|shape| shape.iter().product())
    }

    /// Each view must be of the seat to play, and `cells` must have room for them all.
    pub fn fill<'a>(
        &self,
        encoding: &Encoding,
        turns: impl Iterator<Item = (View<'a, R>, &'a Log<R>)>,
        mut cells: MoveCells<'_>,
    ) {
        let (sizes, sight) = (self.sizes(), &mut Sight::default());
        for seen in turns {
            fill(self, encoding, seen, sight, cells.take(sizes, 1));
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn fill<R: Featured>(
    arrays: &MoveArrays<R>,
    encoding: &Encoding,
    (view, log): (View<'_, R>, &Log<R>),
    sight: &mut Sight,
    cells: MoveCells<'_>,
) {
    let (listed, stuck) = (&mut Candidates::default(), [R::stuck_move(view.board)]);
    let moves = Some(listed.gather(view)).filter(|moves| !moves.is_empty()).unwrap_or(&stuck);
    let (width, cache) = (arrays.features.count(), &mut TurnCache::default());
    cells.actions.fill(-1);
    cells.numbers.fill(-1);
    cells.features[moves.len() * width..].fill(0.0);
    for (at, &each) in moves.iter().enumerate() {
        cells.actions[at] = encoding.action(view, each) as i16;
        arrays.features.measure((view, Some(log)), each, cache, &mut cells.features[at * width..]);
        if let Move::Lay { tile, place } = each {
            let covered = R::end(view.board, place).unwrap_or(tile.low());
            cells.numbers.as_chunks_mut().0[at] = [covered as i8, tile.other_end(covered) as i8];
        }
    }
    if arrays.has_trunk {
        sight.look(view, log, None);
        cells.nodes.copy_from_slice(sight.graph.nodes.as_flattened());
        cells.table.copy_from_slice(&sight.graph.whole);
        let rows = cells.edges.as_chunks_mut::<CHANNELS>().0.chunks_exact_mut(arrays.numbers);
        let [a, b, c, d] = &sight.graph.edges;
        for (one, row) in rows.enumerate() {
            for (other, weights) in row.iter_mut().enumerate() {
                *weights =
                    [a.get(one, other), b.get(one, other), c.get(one, other), d.get(one, other)];
            }
        }
    }
}

impl<'a> MoveCells<'a> {
    pub fn lengths(&self) -> [usize; 6] {
        let Self { actions, numbers, features, nodes, edges, table } = self;
        [actions.len(), numbers.len(), features.len(), nodes.len(), edges.len(), table.len()]
    }

    /// Cuts off those of the first `turns`, where one turn has `sizes`.
    #[inline(always)]
    pub(crate) fn take(&mut self, sizes: [usize; 6], turns: usize) -> Self {
        fn front<'a, T>(cells: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            cells.split_off_mut(..count).expect("the lengths were checked")
        }
        Self {
            actions: front(&mut self.actions, sizes[0] * turns),
            numbers: front(&mut self.numbers, sizes[1] * turns),
            features: front(&mut self.features, sizes[2] * turns),
            nodes: front(&mut self.nodes, sizes[3] * turns),
            edges: front(&mut self.edges, sizes[4] * turns),
            table: front(&mut self.table, sizes[5] * turns),
        }
    }
}

impl KeptMoves {
    /// Makes room for one more turn.
    pub(crate) fn grown(&mut self, sizes: [usize; 6]) -> MoveCells<'_> {
        let [features, nodes, edges, table] = &mut self.floats;
        MoveCells {
            actions: grown(&mut self.actions, sizes[0], 0),
            numbers: grown(&mut self.numbers, sizes[1], 0),
            features: grown(features, sizes[2], 0.0),
            nodes: grown(nodes, sizes[3], 0.0),
            edges: grown(edges, sizes[4], 0.0),
            table: grown(table, sizes[5], 0.0),
        }
    }
}

/// Adds `count` cells, and returns them.
#[inline(always)]
pub(crate) fn grown<T: Copy>(cells: &mut Vec<T>, count: usize, blank: T) -> &mut [T] {
    let start = cells.len();
    cells.resize(start + count, blank);
    &mut cells[start..]
}
