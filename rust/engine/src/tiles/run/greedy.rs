//! A good run, found in few steps. Models' features rest on it, so its answers are frozen.

use std::cell::RefCell;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use crate::tiles::{Tile, TileSet};

/// No round is long enough to lay more.
const LONGEST: usize = 28;
const REMEMBERED: usize = 256;

type Question = (TileSet, u8, u32);

thread_local! {
    static ANSWERS: RefCell<Vec<(Question, Path)>> = RefCell::new(vec![Default::default(); REMEMBERED]);
}

/// A run, as the numbers along it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Path {
    pub(crate) numbers: [u8; 32],
    /// Its count of tiles.
    pub(crate) length: u8,
    pub(crate) tiles: TileSet,
}

impl Path {
    /// The best run from `end` that a depth-first search finds, if it stops branching after `visits`.
    #[inline(always)]
    pub(crate) fn find(hand: &TileSet, end: u8, visits: u32) -> Self {
        find(hand, end, visits)
    }

    /// The same, for a caller that asks about the same tiles from turn to turn.
    #[inline(always)]
    pub(crate) fn recall(hand: &TileSet, end: u8, visits: u32) -> Self {
        if hand.row(end) == 0 {
            return Self { numbers: [end; 32], ..Self::default() };
        }
        let (question, words) = ((*hand, end, visits), hand.by_number());
        let mixed = |hash: u64, word: u64| {
            (hash.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let slot = (words.into_iter().fold(end.into(), mixed) >> 48) as usize % REMEMBERED;
        ANSWERS.with_borrow_mut(
            #[inline(always)]
            |answers| {
                if answers[slot].0 != question {
                    answers[slot] = (question, find(hand, end, visits));
                }
                answers[slot].1
            },
        )
    }

    /// The tile `at` places along. It means nothing past the end.
    #[inline(always)]
    pub(crate) fn tile(&self, at: u8) -> Tile {
        let number = |at: u8| self.numbers[usize::from(at & 31)];
        Tile::new(number(at), number(at.wrapping_add(1)))
    }

    /// The number that the run leaves open.
    #[inline(always)]
    pub(crate) fn last_number(&self) -> u8 {
        self.numbers[usize::from(self.length & 31)]
    }
}

/// Heavy tiles are tried first, and a double is always laid, since it costs a run nothing.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn find(whole: &TileSet, end: u8, mut visits: u32) -> Path {
    let (mut best, mut best_worth) = (Path { numbers: [end; 32], ..Path::default() }, 0);
    // A worth is a length, above twelve bits of pips.
    let (mut numbers, mut hand, mut worth) = (best.numbers, *whole, 0u32);
    // The runs that have more to try, each with the numbers that it could go on to.
    let (mut forks, mut last) = (ArrayVec::<_, 32>::new(), end & 15);
    loop {
        let mut others = hand.row(last);
        if others != 0 && depth(worth) < LONGEST {
            visits = visits.saturating_sub(1);
            others = if others >> last & 1 != 0 { 1 << last } else { others };
        } else {
            if worth > best_worth {
                (best.numbers, best.tiles, best_worth) = (numbers, *whole - hand, worth);
            }
            let Some(fork) = forks.pop() else { break };
            (hand, worth, others) = fork;
            last = numbers[depth(worth)] & 15;
        }
        let other = others.ilog2() as u8;
        // It is taken off again with no branch, which could not be foreseen.
        forks.push((hand, worth, others ^ 1 << other));
        forks.truncate(forks.len() - usize::from((others == 1 << other) | (visits == 0)));
        numbers[(depth(worth) + 1) % 32] = other;
        (hand, worth) =
            (hand - TileSet::joining(last, other), worth + 4096 + u32::from(last + other));
        last = other;
    }
    Path { length: depth(best_worth) as u8, ..best }
}

#[inline(always)]
fn depth(worth: u32) -> usize {
    (worth >> 12) as usize % 32
}
