//! Tiles as bytes, in arrays with an entry for each lane.
//!
//! A number is a bit, and a tile is the bits of its numbers; 0 is no number and no tile. Loops over
//! the lanes have no branch and no lookup, so that the compiler makes each a few vector instructions.

use std::ops::{Deref, DerefMut};

pub const LANES: usize = 64;
pub(super) const NUMBERS: usize = 7;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct ByLane<T>([T; LANES]);

pub(super) type Bytes = ByLane<u8>;

impl<T: Copy + Default> Default for ByLane<T> {
    #[inline(always)]
    fn default() -> Self {
        Self([T::default(); LANES])
    }
}

impl<T> Deref for ByLane<T> {
    type Target = [T; LANES];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for ByLane<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// Evaluates an expression in every lane.
macro_rules! each {
    (|$lane:ident| $value:expr) => {{
        let mut values = $crate::games::line::lanes::bytes::ByLane::default();
        for $lane in 0..$crate::games::line::lanes::bytes::LANES {
            values[$lane] = $value;
        }
        values
    }};
}

pub(super) use each;

impl Bytes {
    #[inline(always)]
    pub(super) fn any(&self) -> bool {
        self.iter().fold(0, |all, each| all | each) != 0
    }
}

#[inline(always)]
pub(super) fn when(holds: bool, value: u8) -> u8 {
    u8::from(holds).wrapping_neg() & value
}

#[inline(always)]
pub(super) fn either(holds: bool, then: u8, otherwise: u8) -> u8 {
    std::hint::select_unpredictable(holds, then, otherwise)
}

#[inline(always)]
pub(super) fn count(bits: u8) -> u8 {
    bits.count_ones() as u8
}

/// The number that a bit stands for.
#[inline(always)]
pub(super) fn number(bit: u8) -> u8 {
    when(bit & 0xAA != 0, 1) | when(bit & 0xCC != 0, 2) | when(bit & 0xF0 != 0, 4)
}

/// What is left open when `tile` is laid against `end`.
#[inline(always)]
pub(super) fn other_end(tile: u8, end: u8) -> u8 {
    either(tile == end, tile, tile ^ end)
}

/// A tile's low number and its high one.
#[inline(always)]
pub(super) fn ends_of(tile: u8) -> (u8, u8) {
    let low = tile & tile.wrapping_neg();
    (low, other_end(tile, low))
}

/// A set of tiles in each lane: for each number, the other ends of the tiles that show it.
#[derive(Clone, Copy, Default)]
pub(super) struct Tiles(pub(super) [Bytes; NUMBERS]);

impl Tiles {
    /// The other ends of the tiles that show `number`.
    #[inline(always)]
    pub(super) fn row(&self, lane: usize, number: u8) -> u8 {
        (0..NUMBERS).fold(0, |row, n| row | when(number == 1 << n, self.0[n][lane]))
    }

    #[inline(always)]
    pub(super) fn numbers(&self, lane: usize) -> u8 {
        self.0.iter().fold(0, |all, row| all | row[lane])
    }

    #[inline(always)]
    pub(super) fn doubles(&self, lane: usize) -> u8 {
        (0..NUMBERS).fold(0, |all, n| all | self.0[n][lane] & 1 << n)
    }

    #[inline(always)]
    pub(super) fn pips(&self, lane: usize) -> u8 {
        let (mut showing, mut pips) = (0, 0);
        for n in (1..NUMBERS).rev() {
            showing += count(self.0[n][lane]) + when(self.0[n][lane] & 1 << n != 0, 1);
            pips += showing;
        }
        pips
    }

    #[inline(always)]
    pub(super) fn toggle_each(&mut self, tiles: &Bytes) {
        for lane in 0..LANES {
            self.toggle(lane, tiles[lane]);
        }
    }

    /// Puts in a tile that is out, or takes out one that is in.
    #[inline(always)]
    pub(super) fn toggle(&mut self, lane: usize, tile: u8) {
        let both = when(tile & tile.wrapping_sub(1) != 0, tile);
        for n in 0..NUMBERS {
            self.0[n][lane] ^= when(tile & 1 << n != 0, both ^ 1 << n);
        }
    }
}
