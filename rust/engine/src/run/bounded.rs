//! The depth-first search that format 1 prescribes, with its count of visits kept exactly.

use std::array;

use super::{Run, worth};
use crate::{MOST_TILES, Tile};

/// How much of the tree a search saw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Coverage {
    #[default]
    Whole,
    /// The limit came while every run still being tried began with the best run's first `shared`
    /// tiles, each of them the first in the hand to fit.
    CutShort { shared: usize },
}

/// Puts in `run` the best run found.
#[inline(always)]
pub(crate) fn search(hand: &[Tile], end: u8, visits: u32, run: &mut Run) -> Coverage {
    // The smaller the hand, the fewer runs meet again, and the less memo is worth clearing.
    match hand.len() {
        0..=11 => Search::<1, 16>::run(hand, end, visits, run, &mut []),
        12..=16 => Search::<1, 16>::run(hand, end, visits, run, &mut [(Mask::EMPTY, 0); 64]),
        17..=64 => Search::<1, 64>::run(hand, end, visits, run, &mut [(Mask::EMPTY, 0); 512]),
        _ => Search::<3, MOST_TILES>::run(hand, end, visits, run, &mut [(Mask::EMPTY, 0); 512]),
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
    fn xor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] ^ other.0[word]))
    }

    /// The lowest bit's index, and that bit alone. There must be one.
    #[inline(always)]
    fn lowest(self) -> (usize, Self) {
        let word = (0..WORDS - 1).find(|word| self.0[*word] != 0).unwrap_or(WORDS - 1);
        let mut alone = Self::EMPTY;
        alone.0[word] = self.0[word] & self.0[word].wrapping_neg();
        (word * 64 + self.0[word].trailing_zeros() as usize, alone)
    }

    #[inline(always)]
    fn slot(self, slots: usize) -> usize {
        let mixed = |hash: u64, word: &u64| (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (((self.0.iter().fold(0, mixed) >> 32) * slots as u64) >> 32) as usize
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

struct Search<'a, const WORDS: usize, const TILES: usize> {
    /// For each tile: what turns the tiles that show one of its ends into those that show the other.
    turns: [Mask<WORDS>; TILES],
    worths: [u32; TILES],
    path: [u8; TILES],
    best: [u8; TILES],
    best_worth: u32,
    /// The worth of the shortest run of which a second extension was tried within the limit.
    first_fork: u32,
    /// The visits below a run, by the tiles that it leaves. Two runs of the same tiles end alike and
    /// weigh the same, so the second can find nothing better and need only be counted.
    memo: &'a mut [(Mask<WORDS>, i64)],
}

impl<'a, const WORDS: usize, const TILES: usize> Search<'a, WORDS, TILES> {
    fn run(
        hand: &[Tile],
        end: u8,
        limit: u32,
        run: &mut Run,
        memo: &'a mut [(Mask<WORDS>, i64)],
    ) -> Coverage {
        let mut search = Self {
            turns: [Mask::EMPTY; TILES],
            worths: [0; TILES],
            path: [0; TILES],
            best: [0; TILES],
            best_worth: 0,
            first_fork: u32::MAX,
            memo,
        };
        let mut showing = [Mask::<WORDS>::EMPTY; 16];
        for (index, tile) in hand.iter().enumerate() {
            for number in [tile.low(), tile.high()] {
                showing[usize::from(number)].0[index / 64 % WORDS] |= 1 << (index % 64);
            }
        }
        for (index, &tile) in hand.iter().enumerate() {
            search.turns[index] =
                showing[usize::from(tile.low())].xor(showing[usize::from(tile.high())]);
            search.worths[index] = worth(tile);
        }
        let empty = Node {
            free: Mask([u64::MAX; WORDS]),
            showing: showing[usize::from(end & 15)],
            worth: 0,
        };
        let mut left = i64::from(limit) - 1;
        if left >= 0 && empty.showing != Mask::EMPTY {
            left = search.extend(empty, left);
        }
        run.clear();
        run.extend(
            search.best[..(search.best_worth / 4096) as usize]
                .iter()
                .map(|at| hand[usize::from(*at)]),
        );
        let shared = (search.first_fork.min(search.best_worth) / 4096) as usize;
        if left >= 0 { Coverage::Whole } else { Coverage::CutShort { shared } }
    }

    /// Visits every extension of a run that has some, and all below them. Takes and returns the
    /// visits left, which fall below 0 once the limit is passed.
    fn extend(&mut self, from: Node<WORDS>, mut left: i64) -> i64 {
        let (mut waiting, before) = (from.free.and(from.showing), left);
        while waiting != Mask::EMPTY {
            let (mut node, mut fitting) = (from, waiting);
            let is_fork = (0..before).contains(&left);
            self.first_fork = self.first_fork.min(if is_fork { from.worth } else { u32::MAX });
            waiting = waiting.xor(waiting.lowest().1);
            // Most runs have one extension or none, and are followed here without a call.
            loop {
                let (index, tile) = fitting.lowest();
                self.path[(node.worth / 4096) as usize % TILES] = index as u8;
                node.free = node.free.xor(tile);
                node.showing = node.showing.xor(self.turns[index % TILES]);
                node.worth += self.worths[index % TILES];
                (fitting, left) = (node.free.and(node.showing), left - 1);
                if fitting == Mask::EMPTY || left < 0 {
                    // A run that is extended is never the best, so only these need comparing.
                    if node.worth > self.best_worth {
                        (self.best, self.best_worth) = (self.path, node.worth);
                    }
                    break;
                } else if fitting != fitting.lowest().1 {
                    left = match self.memo.get(node.free.slot(self.memo.len())) {
                        Some((free, below)) if *free == node.free => left - below,
                        _ => self.extend(node, left),
                    };
                    break;
                }
            }
        }
        if let Some(memo) = self.memo.get_mut(from.free.slot(self.memo.len())) {
            *memo = (from.free, before - left);
        }
        left
    }
}
