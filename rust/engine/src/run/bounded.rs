//! The depth-first search that format 1 prescribes, with its count of visits kept exactly.

use std::array;

use super::{Run, worth};
use crate::{MOST_TILES, Tile};

/// Below this many tiles, too few runs meet again to pay for remembering them.
const TILES_WORTH_A_MEMO: usize = 14;
const MEMO_BITS: u32 = 9;

/// Puts in `run` the best run found, and says whether every run was visited.
#[inline(always)]
pub(crate) fn search(hand: &[Tile], end: u8, visits: u32, run: &mut Run) -> bool {
    match hand.len() {
        0..TILES_WORTH_A_MEMO => Search::<1, 16, 0>::run(hand, end, visits, run),
        TILES_WORTH_A_MEMO..=64 => Search::<1, 64, { 1 << MEMO_BITS }>::run(hand, end, visits, run),
        _ => Search::<3, MOST_TILES, { 1 << MEMO_BITS }>::run(hand, end, visits, run),
    }
}

/// Tiles by their place in the hand, a bit each.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Mask<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Mask<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    fn flipped(mut self, index: usize) -> Self {
        self.0[index / 64 % WORDS] ^= 1 << (index % 64);
        self
    }

    /// Removes and returns the lowest bit. There must be one.
    #[inline(always)]
    fn pop(&mut self) -> usize {
        let word = (0..WORDS - 1).find(|word| self.0[*word] != 0).unwrap_or(WORDS - 1);
        let bit = self.0[word].trailing_zeros() as usize % 64;
        self.0[word] &= self.0[word].wrapping_sub(1);
        word * 64 + bit
    }

    #[inline(always)]
    fn slot(self) -> usize {
        let mixed = |hash: u64, word: &u64| (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (self.0.iter().fold(0, mixed) >> (64 - MEMO_BITS)) as usize
    }
}

struct Search<const WORDS: usize, const TILES: usize, const MEMO: usize> {
    hand: [Tile; TILES],
    showing: [Mask<WORDS>; 16],
    limit: u64,
    visits: u64,
    path: [Tile; TILES],
    best: [Tile; TILES],
    best_worth: u32,
    /// The visits below a run, by the tiles that it leaves. Two runs of the same tiles end alike and
    /// weigh the same, so the second can find nothing better and need only be counted.
    memo: [(Mask<WORDS>, u64); MEMO],
}

impl<const WORDS: usize, const TILES: usize, const MEMO: usize> Search<WORDS, TILES, MEMO> {
    fn run(hand: &[Tile], end: u8, limit: u32, run: &mut Run) -> bool {
        let mut search = Self {
            hand: [Tile::default(); TILES],
            showing: [Mask::EMPTY; 16],
            limit: limit.into(),
            visits: 0,
            path: [Tile::default(); TILES],
            best: [Tile::default(); TILES],
            best_worth: 0,
            memo: [(Mask::EMPTY, 0); MEMO],
        };
        for (index, &tile) in hand.iter().enumerate() {
            search.hand[index] = tile;
            for number in [tile.low(), tile.high()] {
                search.showing[usize::from(number)].0[index / 64 % WORDS] |= 1 << (index % 64);
            }
        }
        search.visit(Mask([u64::MAX; WORDS]), end, 0);
        run.clear();
        run.extend(search.best[..(search.best_worth / 4096) as usize].iter().copied());
        search.visits <= search.limit
    }

    /// Visits a run that leaves `free`, ends in `end` and is worth `total`, and all below it.
    fn visit(&mut self, mut free: Mask<WORDS>, mut end: u8, mut total: u32) {
        loop {
            self.visits += 1;
            let mut fitting = free.and(self.showing[usize::from(end & 15)]);
            if fitting == Mask::EMPTY || self.visits > self.limit {
                // A run that is extended is never the best, so only these need comparing.
                if total > self.best_worth {
                    (self.best, self.best_worth) = (self.path, total);
                }
                return;
            }
            let mut index = fitting.pop();
            if fitting == Mask::EMPTY {
                (free, end, total) = self.extended(free, end, total, index);
                continue;
            }
            if let Some((_, below)) = self.memo.get(free.slot()).filter(|memo| memo.0 == free) {
                self.visits += below;
                return;
            }
            let before = self.visits;
            loop {
                let (free, end, total) = self.extended(free, end, total, index);
                self.visit(free, end, total);
                if fitting == Mask::EMPTY {
                    break;
                }
                index = fitting.pop();
            }
            if let Some(memo) = self.memo.get_mut(free.slot()) {
                *memo = (free, self.visits - before);
            }
            return;
        }
    }

    #[inline(always)]
    fn extended(
        &mut self,
        free: Mask<WORDS>,
        end: u8,
        total: u32,
        index: usize,
    ) -> (Mask<WORDS>, u8, u32) {
        let tile = self.hand[index % TILES];
        self.path[(total / 4096) as usize % TILES] = tile;
        (free.flipped(index), tile.other_end(end), total + worth(tile))
    }
}
