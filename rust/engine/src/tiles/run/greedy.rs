//! A good run, found in few steps. Models' features rest on it, so its answers are frozen.

use crate::tiles::{Tile, TileSet};

/// No round is long enough to lay more.
const LONGEST: usize = 28;

/// A run, as the numbers along it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Path {
    pub(crate) numbers: [u8; 32],
    /// Its count of tiles.
    pub(crate) length: u8,
}

impl Path {
    /// The best run from `end` that a depth-first search finds, if it stops branching after `visits`.
    #[inline(always)]
    pub(crate) fn find(hand: &TileSet, end: u8, visits: u32) -> Self {
        let mut search = Search { path: [end; 32], best: [0; 32], best_worth: 0, visits };
        search.visit(*hand, 0, 0);
        search.best[0] = end;
        Self { numbers: search.best, length: (search.best_worth >> 12) as u8 }
    }

    /// The tile `at` places along. It means nothing past the end.
    #[inline(always)]
    pub(crate) fn tile(&self, at: u8) -> Tile {
        let number = |at: u8| self.numbers[usize::from(at & 31)];
        Tile::new(number(at), number(at.wrapping_add(1)))
    }

    #[inline(always)]
    pub(crate) fn tiles(&self) -> TileSet {
        (0..self.length).map(|at| self.tile(at)).collect()
    }

    /// The number that the run leaves open.
    #[inline(always)]
    pub(crate) fn last_number(&self) -> u8 {
        self.numbers[usize::from(self.length & 31)]
    }
}

struct Search {
    path: [u8; 32],
    best: [u8; 32],
    /// The length, above twelve bits of pips.
    best_worth: u32,
    visits: u32,
}

impl Search {
    /// Heavy tiles are tried first, and a double is always laid, since it costs a run nothing.
    fn visit(&mut self, mut hand: TileSet, mut depth: usize, mut worth: u32) {
        loop {
            let end = self.path[depth % 32] & 15;
            let row = hand.row(end);
            if row == 0 || depth == LONGEST {
                if worth > self.best_worth {
                    (self.best, self.best_worth) = (self.path, worth);
                }
                return;
            }
            self.visits = self.visits.saturating_sub(1);
            let mut others = if row >> end & 1 != 0 { 1 << end } else { row };
            loop {
                let other = others.ilog2() as u8;
                others ^= 1 << other;
                self.path[(depth + 1) % 32] = other;
                let (left, longer) =
                    (hand - TileSet::joining(end, other), worth + 4096 + u32::from(end + other));
                if others == 0 || self.visits == 0 {
                    (hand, depth, worth) = (left, depth + 1, longer);
                    break;
                }
                self.visit(left, depth + 1, longer);
            }
        }
    }
}
