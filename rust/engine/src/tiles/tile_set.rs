//! A set of tiles as a bit mask.

use std::ops::{BitAnd, BitOr, Sub};
use std::{array, fmt};

use crate::tiles::{Tile, TileError};

/// A set of tiles. Bit `b` of row `a` and bit `a` of row `b` both stand for the tile `a-b`, so the
/// tiles that fit a number are one load away, whatever the size of the set.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileSet([u16; 16]);

/// Each tile alone. Changing a whole set at once is quicker than changing two of its rows.
static SINGLES: [TileSet; 256] = {
    let mut sets = [TileSet::EMPTY; 256];
    let mut number = 0;
    while number < 256 {
        sets[number].0[number / 16] |= 1 << (number % 16);
        sets[number].0[number % 16] |= 1 << (number / 16);
        number += 1;
    }
    sets
};

impl TileSet {
    pub const EMPTY: Self = Self([0; 16]);
    const DOUBLES: Self = {
        let (mut doubles, mut number) = (Self::EMPTY, 0);
        while number < 16 {
            doubles.0[number] = 1 << number;
            number += 1;
        }
        doubles
    };

    #[inline(always)]
    pub fn of(tile: Tile) -> Self {
        SINGLES[usize::from(tile.number())]
    }

    /// The row `number` of the set without `tile`.
    #[inline(always)]
    pub(crate) fn row_without(&self, number: u8, tile: Tile) -> u16 {
        self.row(number) & !SINGLES[usize::from(tile.number())].row(number)
    }

    /// The tile with these ends alone, without the work of putting them in order.
    #[inline(always)]
    pub(crate) fn joining(a: u8, b: u8) -> Self {
        SINGLES[usize::from(a << 4 | b)]
    }

    /// Every tile of the double-`set` set.
    #[inline(always)]
    pub fn whole(set: u8) -> Self {
        let row = u16::MAX >> (15 - (set & 15));
        Self(array::from_fn(|number| if number <= usize::from(set) { row } else { 0 }))
    }

    /// The other ends of the tiles that show `number`, a bit each.
    #[inline(always)]
    pub fn row(&self, number: u8) -> u16 {
        self.0[usize::from(number & 15)]
    }

    #[inline(always)]
    pub fn contains(&self, tile: Tile) -> bool {
        self.row(tile.low()) >> tile.high() & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, tile: Tile) {
        *self = *self | Self::of(tile);
    }

    #[inline(always)]
    pub fn remove(&mut self, tile: Tile) {
        *self = *self - Self::of(tile);
    }

    /// The numbers that some tile shows, a bit each.
    #[inline(always)]
    pub fn numbers(&self) -> u16 {
        self.0.iter().fold(0, |all, row| all | row)
    }

    /// The numbers whose doubles are in the set, a bit each.
    #[inline(always)]
    pub fn doubles(&self) -> u16 {
        (*self & Self::DOUBLES).numbers()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.numbers() == 0
    }

    /// How many tiles show `number`.
    #[inline(always)]
    pub fn showing(&self, number: u8) -> u32 {
        self.row(number).count_ones()
    }

    /// How many tiles show any of `numbers`, which are a bit each.
    #[inline(always)]
    pub fn showing_any(&self, numbers: u16) -> u32 {
        let mut count = 0;
        for number in bits(numbers) {
            // A tile that shows two of them is counted at the higher.
            count += (self.row(number) & !(numbers & !1 << number)).count_ones();
        }
        count
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.by_number().iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn pips(&self) -> u16 {
        // A tile stands in the rows of both its ends, and a double twice in one.
        let mut halves = [0; 16];
        for ((half, row), double) in halves.iter_mut().zip(self.0).zip(Self::DOUBLES.0) {
            *half = row.count_ones() as u16 + (row & double).min(1);
        }
        halves.iter().zip(0..).map(|(count, number)| count * number).sum()
    }

    /// The numbers that a chain of these tiles could reach from `start`, itself included.
    #[inline(always)]
    pub fn reach(&self, start: u8) -> u16 {
        self.reach_of_any(1 << (start & 15))
    }

    /// The same from any of several numbers, a bit each.
    #[inline(always)]
    pub fn reach_of_any(&self, mut waiting: u16) -> u16 {
        let mut reached = 0;
        while waiting != 0 {
            let number = waiting.trailing_zeros() as u8;
            reached |= 1 << number;
            waiting = (waiting | self.row(number)) & !reached;
        }
        reached
    }

    /// The tiles with both ends among `numbers`.
    #[inline(always)]
    pub fn within(&self, numbers: u16) -> Self {
        Self(array::from_fn(|n| if numbers & (1 << n) != 0 { self.0[n] & numbers } else { 0 }))
    }

    /// The tiles in ascending order.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Tile> + use<> {
        let (mut words, mut at) = (self.by_number(), 0);
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let bit = words[at].trailing_zeros() as usize;
            words[at] &= words[at] - 1;
            Some(Tile::from_valid_number((at * 64 + bit) as u8))
        })
    }

    /// One bit a tile, at the tile's number.
    #[inline(always)]
    pub(crate) fn by_number(&self) -> [u64; 4] {
        let upper: [u16; 16] = array::from_fn(|low| self.0[low] & (u16::MAX << low));
        array::from_fn(|word| {
            (0..4).fold(0, |bits, at| bits | u64::from(upper[word * 4 + at]) << (16 * at))
        })
    }
}

/// The tiles as a set, unless one is there twice.
pub(crate) fn distinct(tiles: impl IntoIterator<Item = Tile>) -> Result<TileSet, TileError> {
    let mut set = TileSet::EMPTY;
    for tile in tiles {
        if set.contains(tile) {
            return Err(TileError::TileTwice { tile });
        }
        set.insert(tile);
    }
    Ok(set)
}

/// The positions of the set bits, ascending.
#[inline(always)]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = u8> {
    let mut left = mask.into();
    std::iter::from_fn(move || {
        let bit = (left != 0).then(|| left.trailing_zeros() as u8)?;
        left &= left - 1;
        Some(bit)
    })
}

macro_rules! row_operator {
    ($operator:ident, $method:ident, |$a:ident, $b:ident| $row:expr) => {
        impl $operator for TileSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let combine = |$a: u16, $b: u16| $row;
                Self(array::from_fn(|number| combine(self.0[number], other.0[number])))
            }
        }
    };
}

row_operator!(BitOr, bitor, |a, b| a | b);
row_operator!(BitAnd, bitand, |a, b| a & b);
row_operator!(Sub, sub, |a, b| a & !b);

impl FromIterator<Tile> for TileSet {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut set = Self::EMPTY;
        tiles.into_iter().for_each(|tile| set.insert(tile));
        set
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
