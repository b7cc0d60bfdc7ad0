//! The bounded search's answer without the search, for a hand whose tiles form few loops.
//!
//! Doubles aside, the tiles of any run are those of the one way along a spanning tree to its last
//! number, toggled by some of the loops that the other tiles close. Those sets are weighed side by
//! side, and the orders in which each could be laid are counted from above. If even that count is
//! within the limit, the search would see every run, so the best set is its answer.

use std::hint::select_unpredictable as select;

use multiversion::multiversion;

use super::{Run, length, worth};
use crate::tiles::{Tile, bits};

/// A smaller hand is searched more quickly, and a larger one's order does not fit in a `u128`.
const TILES: std::ops::RangeInclusive<usize> = 11..=21;
/// With more loops than this the count is nearly always past the limit.
const MOST_LOOPS: usize = 5;
/// The mixes of loops that are weighed at once.
const MIXES: usize = 8;
/// Stands for a tile laid before the run, so that only the last number shows an odd count of times.
const BEFORE: u32 = 1 << 31;

/// A value for each last number and, within that, each mix. Flat loops make the best vectors.
type Grid = [u32; CELLS];
const CELLS: usize = 16 * MIXES;

/// Puts in `run` the best run. False, with nothing done, unless `visits` are sure to be enough.
#[inline(always)]
pub(crate) fn best_within(hand: &[Tile], end: u8, visits: u32, run: &mut Run) -> bool {
    let numbers = hand.iter().fold(0u16, |all, tile| all | 1 << tile.low() | 1 << tile.high());
    let loops_and_doubles = (hand.len() + 1).saturating_sub(numbers.count_ones() as usize);
    TILES.contains(&hand.len())
        && loops_and_doubles <= MOST_LOOPS + 2
        && weigh(hand, end & 15, visits, run).is_some()
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn weigh(hand: &[Tile], end: u8, limit: u32, run: &mut Run) -> Option<()> {
    let mut graph = Graph::default();
    graph.span(hand, end.into())?;
    let (mut best, mut visits) = ((1, u128::MAX), 0);
    for others in 0..(1u32 << graph.loop_count).div_ceil(MIXES as u32) {
        let mut mixes = [0; MIXES];
        for (at, tiles) in graph.loops[..MOST_LOOPS].iter().enumerate() {
            for (mix, own) in mixes.iter_mut().zip(0..) {
                *mix ^= when((others * MIXES as u32 + own) & 1 << at != 0, *tiles);
            }
        }
        let mut keys = graph.rank(&mixes, &mut visits);
        if visits > limit {
            return None;
        }
        loop {
            let key = keys.iter().fold(0, |top, each| top.max(*each));
            let (worth, at) = (key >> 7, key as usize % CELLS);
            if worth < best.0 {
                break;
            }
            keys[at] = 0;
            let tiles = graph.with_doubles(graph.ways[at / MIXES] ^ mixes[at % MIXES]);
            // It has no order if one of its loops hangs apart.
            if let Some(order) = graph.first_order(tiles) {
                best = (worth, if worth > best.0 { order } else { order.min(best.1) });
            }
        }
    }
    run.clear();
    run.extend((0..length(best.0)).rev().map(|at| hand[(best.1 >> (5 * at)) as usize % 32]));
    Some(())
}

/// Sets of tiles are masks, with a bit for each place in the hand.
#[derive(Default)]
struct Graph {
    /// By number: the tiles that show it; those that are not its double, with [`BEFORE`] at the
    /// start; and the tree's way to it, with [`BEFORE`], or 0 if there is none.
    showing: [u32; 16],
    links: [u32; 16],
    ways: [u32; 16],
    /// By tile: its worth, and what turns the tiles that show one end into those that show the other.
    worths: [u32; 32],
    turns: [u32; 32],
    doubled: u16,
    start: usize,
    /// The tree's tiles from the root outwards: the nearer number, the further, and the place.
    tree: [[u8; 3]; 16],
    tree_size: usize,
    loops: [u32; 32],
    loop_count: usize,
}

impl Graph {
    /// None if there are too many loops, or too many tiles at one number.
    #[inline(always)]
    fn span(&mut self, hand: &[Tile], start: usize) -> Option<()> {
        let ends = |tile: Tile| (usize::from(tile.low()), usize::from(tile.high()));
        let mut spanned = 0;
        for (at, &tile) in hand.iter().enumerate() {
            self.showing[ends(tile).0] |= 1 << at;
            self.showing[ends(tile).1] |= 1 << at;
            self.doubled |= u16::from(tile.is_double()) << tile.low();
            spanned |= u32::from(tile.is_double()) << at;
        }
        for (at, &tile) in hand.iter().enumerate() {
            self.worths[at % 32] = worth(tile);
            self.turns[at % 32] = self.showing[ends(tile).0] ^ self.showing[ends(tile).1];
        }
        for number in 0..16 {
            self.links[number] = self.showing[number] & !spanned | when(number == start, BEFORE);
        }
        (self.start, self.ways[start]) = (start, BEFORE);
        let mut waiting = self.showing[start] & !spanned;
        while waiting != 0 {
            let at = waiting.trailing_zeros();
            let (low, high) = ends(hand[at as usize]);
            let (near, far) = select(self.ways[low] != 0, (low, high), (high, low));
            let way = self.ways[low] ^ self.ways[high] ^ 1 << at;
            let is_loop = way & BEFORE == 0;
            self.loops[self.loop_count % 32] = when(is_loop, way);
            self.tree[self.tree_size % 16] = [near as u8, far as u8, at as u8];
            self.loop_count += usize::from(is_loop);
            self.tree_size += usize::from(!is_loop);
            self.ways[far] |= when(!is_loop, way);
            spanned |= 1 << at;
            waiting = (waiting | self.showing[far]) & !spanned;
        }
        let crowded = self.links.iter().fold(0, |all, links| all | without::<6>(*links));
        (self.loop_count <= MOST_LOOPS && crowded == 0).then_some(())
    }

    /// Each set's worth, above its place in the grid. Adds to `visits` at least the count of runs
    /// that are made of these sets.
    #[inline(always)]
    fn rank(&self, mixes: &[u32; MIXES], visits: &mut u32) -> Grid {
        let (mut worths, mut tiles, mut orders) = (self.worths_of(mixes), [0; CELLS], [0; CELLS]);
        // The tiles of a run that meets a number twice pair off there in three ways, or thrice in
        // 15. A double may come at any meeting, or not at all: the factors are 2, 3 and 4.
        let (mut busy, mut at_fork, mut reached) = (0u16, [0; 16], 0u16);
        for (number, links) in self.links.iter().enumerate() {
            busy |= u16::from(without::<3>(*links) != 0) << number;
            reached |= u16::from(self.ways[number] != 0) << number;
            let is_fork = (without::<2>(*links) != 0) & (without::<3>(*links) == 0);
            at_fork[number] = when(is_fork, 2 + when(self.doubled & 1 << number != 0, 2));
        }
        for last in bits(reached).map(|number| usize::from(number & 15)) {
            let (way, links, more) = (self.ways[last], self.links[last], at_fork[last]);
            for mix in 0..MIXES {
                let own = way ^ mixes[mix];
                tiles[last * MIXES + mix] = own;
                orders[last * MIXES + mix] = 1 + when(own & links == links, more);
            }
        }
        for number in bits(self.doubled) {
            let (links, double) = (self.links[usize::from(number & 15)], Tile::double(number));
            for cell in 0..CELLS {
                worths[cell] += when(tiles[cell] & links != 0, worth(double));
                orders[cell] += when(tiles[cell] & links != 0, orders[cell]);
            }
        }
        for number in bits(busy) {
            let links = self.links[usize::from(number & 15)];
            let has_double = self.doubled >> number & 1 != 0;
            let (twice, thrice) = select(has_double, (5, 6), (3, 5));
            for cell in 0..CELLS {
                orders[cell] *= select(without::<2>(tiles[cell] & links) != 0, twice, 1);
            }
            if without::<4>(links) != 0 {
                for cell in 0..CELLS {
                    orders[cell] *= select(without::<4>(tiles[cell] & links) != 0, thrice, 1);
                }
            }
        }
        let distinct_mixes = 1u32 << self.loop_count;
        for cell in 0..CELLS {
            let orders = when(cell as u32 % (MIXES as u32) < distinct_mixes, orders[cell]);
            *visits += orders;
            worths[cell] = when(orders != 0, worths[cell] << 7 | cell as u32);
        }
        worths
    }

    /// Each set's worth without doubles: the mix's own, and then a tile more or less at each step.
    #[inline(always)]
    fn worths_of(&self, mixes: &[u32; MIXES]) -> Grid {
        let (mut grid, mut own) = ([0; CELLS], [0; MIXES]);
        let (worths, _) = grid.as_chunks_mut();
        for at in bits(mixes.iter().fold(0, |all, mix| all | mix)) {
            for (sum, mix) in own.iter_mut().zip(mixes) {
                *sum += when(mix & 1 << at != 0, self.worths[usize::from(at & 31)]);
            }
        }
        worths[self.start % 16] = own;
        for [near, far, at] in &self.tree[..self.tree_size] {
            let (mut sums, worth) =
                (worths[usize::from(near & 15)], self.worths[usize::from(at & 31)]);
            for (sum, mix) in sums.iter_mut().zip(mixes) {
                *sum = *sum + worth - when(mix & 1 << at != 0, 2 * worth);
            }
            worths[usize::from(far & 15)] = sums;
        }
        grid
    }

    #[inline(always)]
    fn with_doubles(&self, tiles: u32) -> u32 {
        let met = |(links, showing): (&u32, &u32)| when(tiles & links != 0, showing & !links);
        self.links.iter().zip(&self.showing).map(met).fold(tiles ^ BEFORE, |all, more| all | more)
    }

    /// The first order in which the search would lay all of `tiles`: their places, five bits each.
    #[inline(always)]
    fn first_order(&self, mut left: u32) -> Option<u128> {
        let (mut showing, mut order) = (self.showing[self.start % 16], 0);
        // The runs that have another tile to try: the tiles left, those that fit, and the untried.
        let (mut forks, mut count) = ([(0, 0, 0); 32], 0);
        let (mut untried, mut fewest) = (left & showing, left.count_ones());
        while left != 0 {
            if untried == 0 {
                count = usize::checked_sub(count, 1)?;
                (left, showing, untried) = forks[count % 32];
                order >>= 5 * (left.count_ones() - fewest);
            }
            let at = untried.trailing_zeros();
            forks[count % 32] = (left, showing, without::<1>(untried));
            count += usize::from(without::<1>(untried) != 0);
            (left, showing) = (left ^ 1 << at, showing ^ self.turns[at as usize % 32]);
            (untried, fewest) = (left & showing, left.count_ones());
            order = order << 5 | u128::from(at);
        }
        Some(order)
    }
}

#[inline(always)]
fn when(holds: bool, value: u32) -> u32 {
    u32::from(holds).wrapping_neg() & value
}

/// All but the `COUNT` lowest of `tiles`.
#[inline(always)]
fn without<const COUNT: usize>(mut tiles: u32) -> u32 {
    for _ in 0..COUNT {
        tiles &= tiles.wrapping_sub(1);
    }
    tiles
}

#[cfg(test)]
mod tests {
    use super::super::{Run, search};
    use super::best_within;
    use crate::tiles::{MOST_TILES, Stream, Tile, shuffle_set};

    #[test]
    fn a_limit_is_thought_enough_only_if_the_search_would_finish_and_agree() {
        let (stream, mut answered) = (&mut Stream::new(7), 0);
        for _ in 0..20_000 {
            let (mut deck, set) = ([Tile::default(); MOST_TILES], 7 + stream.below(9) as u8);
            shuffle_set(&mut deck, set, None, stream);
            let hand = &deck[..11 + stream.below(11) as usize];
            let (end, limit) = (stream.below(u32::from(set) + 1) as u8, 2 << stream.below(12));
            let (mut weighed, mut searched) = (Run::new(), Run::new());
            if best_within(hand, end, limit, &mut weighed) {
                let coverage = search(hand, end, limit, u32::MAX, &mut searched);
                assert_eq!(coverage.whole_from, 0, "{hand:?} {end}");
                assert_eq!(weighed, searched, "{hand:?} {end}");
                answered += 1;
            }
        }
        assert!(answered > 3000);
    }
}
