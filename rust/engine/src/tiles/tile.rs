//! A tile, and a tile as it lies on the table.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::tiles::TileError;

/// The tiles in a double-fifteen set, the largest there is.
pub const MOST_TILES: usize = 136;

/// A tile, numbered `low * 16 + high`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Tile(u8);

impl Tile {
    /// The tile with these ends, in either order. Ends are taken modulo 16.
    #[inline(always)]
    pub const fn new(a: u8, b: u8) -> Self {
        let number = a << 4 | b & 15;
        let turned = number.rotate_left(4);
        Self(if number < turned { number } else { turned })
    }

    #[inline(always)]
    pub const fn double(number: u8) -> Self {
        Self::new(number, number)
    }

    #[inline(always)]
    pub(crate) const fn from_valid_number(number: u8) -> Self {
        debug_assert!(number >> 4 <= number & 15);
        Self(number)
    }

    #[inline(always)]
    pub const fn number(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub const fn low(self) -> u8 {
        self.0 >> 4
    }

    #[inline(always)]
    pub const fn high(self) -> u8 {
        self.0 & 15
    }

    #[inline(always)]
    pub const fn pips(self) -> u8 {
        self.low() + self.high()
    }

    #[inline(always)]
    pub const fn is_double(self) -> bool {
        self.low() == self.high()
    }

    #[inline(always)]
    pub const fn shows(self, number: u8) -> bool {
        (self.low() == number) | (self.high() == number)
    }

    /// The end opposite `number`, which the tile must show.
    #[inline(always)]
    pub const fn other_end(self, number: u8) -> u8 {
        (self.low() ^ self.high() ^ number) & 15
    }

    /// The tile turned so that `number`, which it must show, touches.
    pub const fn laid_against(self, number: u8) -> LaidTile {
        LaidTile { touching: number, open: self.other_end(number) }
    }
}

impl TryFrom<u8> for Tile {
    type Error = TileError;

    fn try_from(number: u8) -> Result<Self, TileError> {
        if number >> 4 <= number & 15 {
            Ok(Self(number))
        } else {
            Err(TileError::NotATile { value: number.to_string() })
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.high(), self.low())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A tile on the table: one end touches what was there, and the other is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct LaidTile {
    pub touching: u8,
    pub open: u8,
}

impl LaidTile {
    pub const fn tile(self) -> Tile {
        Tile::new(self.touching, self.open)
    }
}
