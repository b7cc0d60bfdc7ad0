//! The depth-first search that format 1 prescribes, with its count of visits kept exactly.

use std::array;

use super::{Run, length, worth};
use crate::tiles::{Tile, scale};

/// What a search shows beside its best run. With it, a caller may foresee what another would find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Coverage {
    /// The visit that found the best run. It is past the limit if that run was not to be extended.
    pub(crate) found_at: i64,
    /// Every run that was extended begins as the best does, for this many tiles or all that it has.
    pub(crate) shared: usize,
    /// No better run begins with this many of the best run's tiles: 0 for a search that the limit did
    /// not cut short.
    pub(crate) whole_from: usize,
}

/// Puts in `run` the best run found. None may be worth more than `ceiling`, so one that is worth
/// as much ends the search.
#[inline(always)]
pub(crate) fn search(hand: &[Tile], end: u8, visits: u32, ceiling: u32, run: &mut Run) -> Coverage {
    // The smaller the hand, the fewer runs meet again, and the less memo is worth clearing.
    match hand.len() {
        0..=11 => Search::<1, 16, 1>::run(hand, end, visits, ceiling, run),
        12..=16 => Search::<1, 16, 64>::run(hand, end, visits, ceiling, run),
        17..=32 => Search::<1, 32, 1024>::run(hand, end, visits, ceiling, run),
        _ => Search::<5, 160, 512>::run(hand, end, visits, ceiling, run),
    }
}

/// Tiles by their place in the hand, a bit each.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Mask<const WORDS: usize>([u32; WORDS]);

impl<const WORDS: usize> Mask<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] ^ other.0[word]))
    }

    /// The lowest bit's index, and that bit alone. There must be one.
    #[inline(always)]
    fn lowest(self) -> (usize, Self) {
        let word = (0..WORDS - 1).find(|word| self.0[*word] != 0).unwrap_or(WORDS - 1);
        let mut alone = Self::EMPTY;
        alone.0[word] = self.0[word] & self.0[word].wrapping_neg();
        (word * 32 + self.0[word].trailing_zeros() as usize, alone)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.xor(self.lowest().1)
    }

    #[inline(always)]
    fn is_single(self) -> bool {
        match self.0[..] {
            [word] => word ^ word.wrapping_sub(1) > word.wrapping_sub(1),
            _ => self != Self::EMPTY && self.without_lowest() == Self::EMPTY,
        }
    }

    #[inline(always)]
    fn slot(self, slots: usize) -> usize {
        let mixed = |hash: u32, word: &u32| (hash ^ word).wrapping_mul(0x9E37_79B1);
        scale(self.0.iter().fold(0, mixed), slots as u32) as usize
    }
}

/// A run, by what matters to the runs that extend it.
#[derive(Clone, Copy)]
struct Node<const WORDS: usize> {
    /// The tiles that it leaves.
    free: Mask<WORDS>,
    /// The tiles that show its end.
    showing: Mask<WORDS>,
    worth: u32,
}

impl<const WORDS: usize> Node<WORDS> {
    #[inline(always)]
    fn fitting(self) -> Mask<WORDS> {
        self.free.and(self.showing)
    }
}

struct Search<const WORDS: usize, const TILES: usize, const SLOTS: usize> {
    /// For each tile: what turns the tiles that show one of its ends into those that show the other.
    turns: [Mask<WORDS>; TILES],
    worths: [u32; TILES],
    path: [u8; TILES],
    best: [u8; TILES],
    best_worth: u32,
    ceiling: u32,
    /// The visits that were left when the best run was found.
    best_left: i64,
    /// The path on which the limit fell.
    cut: Option<[u8; TILES]>,
    /// The worth of the shortest run of which a second extension was tried within the limit.
    first_fork: u32,
    /// The visits below a run, by the tiles that it leaves. Two runs of the same tiles end alike and
    /// weigh the same, so the second can find nothing better and need only be counted.
    memo: [(Mask<WORDS>, u32); SLOTS],
}

impl<const WORDS: usize, const TILES: usize, const SLOTS: usize> Search<WORDS, TILES, SLOTS> {
    fn run(hand: &[Tile], end: u8, limit: u32, ceiling: u32, run: &mut Run) -> Coverage {
        let mut search = Self {
            turns: [Mask::EMPTY; TILES],
            worths: [0; TILES],
            path: [0; TILES],
            best: [0; TILES],
            best_worth: 0,
            ceiling,
            best_left: i64::from(limit) - 1,
            cut: None,
            first_fork: 0,
            memo: [(Mask::EMPTY, 0); SLOTS],
        };
        let mut showing = [Mask::<WORDS>::EMPTY; 16];
        for (index, tile) in hand.iter().enumerate() {
            for number in [tile.low(), tile.high()] {
                showing[usize::from(number)].0[index / 32 % WORDS] |= 1 << (index % 32);
            }
        }
        for (index, &tile) in hand.iter().enumerate() {
            search.turns[index] =
                showing[usize::from(tile.low())].xor(showing[usize::from(tile.high())]);
            search.worths[index] = worth(tile);
        }
        let (free, showing) = (Mask([u32::MAX; WORDS]), showing[usize::from(end & 15)]);
        if limit > 0 && showing != Mask::EMPTY {
            search.extend(free, showing, 0, i64::from(limit) - 1);
        }
        let best = &search.best[..length(search.best_worth)];
        run.clear();
        run.extend(best.iter().map(|at| hand[usize::from(*at)]));
        let whole_from = match search.cut {
            _ if search.best_left < 0 => usize::MAX,
            _ if search.best_worth == ceiling => 0,
            Some(cut) => 1 + best.iter().zip(cut).take_while(|(a, b)| **a == *b).count(),
            None => 0,
        };
        let found_at = i64::from(limit) - search.best_left;
        Coverage { found_at, shared: length(search.first_fork), whole_from }
    }

    /// Visits every extension of a run that has some, and all below them. Takes and returns the
    /// visits left, which fall below 0 once the limit is passed. The run comes in its parts, so that
    /// they are passed in registers.
    fn extend(&mut self, free: Mask<WORDS>, showing: Mask<WORDS>, worth: u32, before: i64) -> i64 {
        let from = Node { free, showing, worth };
        let (mut waiting, mut left) = (from.fitting(), before);
        loop {
            // Most runs have one extension or none, and are followed here without a call.
            let mut node = self.lay_first(from, waiting);
            left -= 1;
            while node.fitting().is_single() {
                node = self.lay_first(node, node.fitting());
                left -= 1;
            }
            if left < 0 {
                return self.reach_limit(from, waiting, node.worth, left);
            } else if node.fitting() == Mask::EMPTY {
                // A run that is extended is never the best, so only these need comparing.
                if self.consider(node.worth, left) {
                    return -1;
                }
            } else {
                left = match self.memo[node.free.slot(SLOTS)] {
                    (free, below) if SLOTS > 1 && free == node.free => left - i64::from(below),
                    _ => self.extend(node.free, node.showing, node.worth, left),
                };
                if left < 0 {
                    return self.pass_limit(from, waiting);
                }
            }
            waiting = waiting.without_lowest();
            if waiting == Mask::EMPTY {
                self.memo[free.slot(SLOTS)] = (free, (before - left) as u32);
                return left;
            }
        }
    }

    /// The limit fell among the tiles that followed the first of `waiting`, up to a run of `worth`.
    #[cold]
    fn reach_limit(
        &mut self,
        from: Node<WORDS>,
        waiting: Mask<WORDS>,
        mut worth: u32,
        left: i64,
    ) -> i64 {
        for _ in left..-1 {
            worth -= self.worths[usize::from(self.path[length(worth) - 1])];
        }
        self.consider(worth, -1);
        self.pass_limit(from, waiting)
    }

    /// The limit fell below the first of `waiting`. The others are visited, but not extended.
    #[cold]
    fn pass_limit(&mut self, from: Node<WORDS>, mut waiting: Mask<WORDS>) -> i64 {
        self.cut.get_or_insert(self.path);
        if waiting != from.fitting() {
            self.first_fork = from.worth;
        }
        loop {
            waiting = waiting.without_lowest();
            if waiting == Mask::EMPTY {
                return -1;
            }
            let worth = self.lay_first(from, waiting).worth;
            self.consider(worth, -1);
        }
    }

    #[inline(always)]
    fn lay_first(&mut self, node: Node<WORDS>, tiles: Mask<WORDS>) -> Node<WORDS> {
        let (index, tile) = tiles.lowest();
        self.path[length(node.worth) % TILES] = index as u8;
        Node {
            free: node.free.xor(tile),
            showing: node.showing.xor(self.turns[index % TILES]),
            worth: node.worth + self.worths[index % TILES],
        }
    }

    /// Returns whether the run is a new best that none can better.
    #[inline(always)]
    fn consider(&mut self, worth: u32, left: i64) -> bool {
        if worth <= self.best_worth {
            return false;
        }
        (self.best, self.best_worth, self.best_left) = (self.path, worth, left);
        worth == self.ceiling
    }
}

#[cfg(test)]
mod tests {
    use super::super::ceiling;
    use super::{Run, search};
    use crate::tiles::{MOST_TILES, Stream, Tile, shuffle_set};

    #[test]
    fn a_ceiling_ends_a_search_sooner_with_the_same_run() {
        let (stream, mut ended_sooner) = (&mut Stream::new(11), 0);
        for _ in 0..4000 {
            let (mut deck, set) = ([Tile::default(); MOST_TILES], 9 + stream.below(7) as u8);
            shuffle_set(&mut deck, set, None, stream);
            let hand = &deck[..12 + stream.below(24) as usize];
            let (end, limit) = (stream.below(u32::from(set) + 1) as u8, 2 << stream.below(12));
            let (mut plain, mut capped) = (Run::new(), Run::new());
            let without = search(hand, end, limit, u32::MAX, &mut plain);
            let most = ceiling(&hand.iter().copied().collect(), end);
            let with = search(hand, end, limit, most, &mut capped);
            assert_eq!((plain, without.found_at), (capped, with.found_at), "{hand:?} {end}");
            ended_sooner += u32::from(with.whole_from < without.whole_from);
        }
        assert!(ended_sooner > 50, "{ended_sooner}");
    }
}
