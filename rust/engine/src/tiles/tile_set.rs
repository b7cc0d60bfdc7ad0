//! A set of tiles as a bit mask.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, Sub};
use std::{array, fmt};

use bytemuck::{cast, cast_ref};
use wide::u16x8;

use crate::tiles::{Tile, TileError};

/// A set of tiles. Bit `b` of row `a` and bit `a` of row `b` both stand for the tile `a-b`, so the
/// tiles that fit a number are one load away, whatever the size of the set.
///
/// The rows are two vectors. The compiler takes a plain array apart, and is slow to put it together.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct TileSet([u16x8; 2]);

/// The set whose row of each `number` is given by an expression.
macro_rules! rows {
    (|$number:ident| $row:expr) => {{
        let (mut rows, mut $number) = ([[0u16; 8]; 2], 0);
        while $number < 16 {
            rows[$number / 8][$number % 8] = $row;
            $number += 1;
        }
        TileSet([u16x8::new(rows[0]), u16x8::new(rows[1])])
    }};
}

/// Each tile alone. Changing a whole set at once is quicker than changing two of its rows.
static SINGLES: [TileSet; 256] = {
    let (mut sets, mut tile) = ([TileSet::EMPTY; 256], 0);
    while tile < 256 {
        let (a, b) = (tile / 16, tile % 16);
        sets[tile] = rows!(|number| ((number == a) as u16) << b | ((number == b) as u16) << a);
        tile += 1;
    }
    sets
};

impl TileSet {
    pub const EMPTY: Self = rows!(|_number| 0);
    const DOUBLES: Self = rows!(|number| 1 << number);
    /// The half of the bits that has each tile once.
    const UPPER: Self = rows!(|number| u16::MAX << number);
    const NUMBERS: Self = rows!(|number| number as u16);

    #[inline(always)]
    fn with(self, other: Self, combine: impl Fn(u16x8, u16x8) -> u16x8) -> Self {
        Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }

    #[inline(always)]
    fn rows(&self) -> &[u16; 16] {
        cast_ref(&self.0)
    }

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
        rows!(|_number| u16::MAX).within(u16::MAX >> (15 - (set & 15)))
    }

    /// The other ends of the tiles that show `number`, a bit each.
    #[inline(always)]
    pub fn row(&self, number: u8) -> u16 {
        self.rows()[usize::from(number & 15)]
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
        let [one, other]: [u64; 2] = cast(self.0[0] | self.0[1]);
        let halves = one | other | (one | other) >> 32;
        (halves | halves >> 16) as u16
    }

    /// The numbers whose doubles are in the set, a bit each.
    #[inline(always)]
    pub fn doubles(&self) -> u16 {
        (*self & Self::DOUBLES).numbers()
    }

    #[inline(always)]
    pub(crate) fn without_doubles(&self) -> Self {
        *self - Self::DOUBLES
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] == u16x8::ZERO
    }

    /// How many tiles show `number`.
    #[inline(always)]
    pub fn showing(&self, number: u8) -> u32 {
        self.row(number).count_ones()
    }

    /// How many tiles show any of `numbers`, which are a bit each.
    #[inline(always)]
    pub fn showing_any(&self, numbers: u16) -> u32 {
        (*self - self.within(!numbers)).len() as u32
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        let [a, b, c, d]: [u64; 4] = cast((*self & Self::UPPER).0);
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    #[inline(always)]
    pub fn pips(&self) -> u16 {
        // A tile stands in the rows of both its ends, and a double twice in one.
        let ends =
            self.with(Self::DOUBLES, |rows, own| count_ones(rows) - (rows & own).simd_eq(own));
        let [low, high] = ends.with(Self::NUMBERS, |ends, numbers| ends * numbers).0;
        (low + high).reduce_add()
    }

    /// The most tiles that show one number.
    #[inline(always)]
    pub fn longest_suit(&self) -> u16 {
        count_ones(self.0[0]).max(count_ones(self.0[1])).reduce_max()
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
        let numbers = u16x8::splat(numbers);
        self.with(Self::DOUBLES, |rows, own| rows & numbers & (numbers & own).simd_eq(own))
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
        let upper = *(*self & Self::UPPER).rows();
        array::from_fn(|word| {
            (0..4).fold(0, |bits, at| bits | u64::from(upper[word * 4 + at]) << (16 * at))
        })
    }
}

#[inline(always)]
fn count_ones(rows: u16x8) -> u16x8 {
    let twos = rows - ((rows >> 1) & u16x8::splat(0x5555));
    let fours = (twos & u16x8::splat(0x3333)) + ((twos >> 2) & u16x8::splat(0x3333));
    (((fours + (fours >> 4)) & u16x8::splat(0x0F0F)) * u16x8::splat(0x0101)) >> 8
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
                self.with(other, |$a, $b| $row)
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

impl Hash for TileSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rows().hash(state);
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
