//! A seat's distinct lays, gathered for scoring. The code here avoids branches, since which tiles
//! fit is something that no processor can guess.

use crate::game::{Move, Place, Rules, View};
use crate::tiles::{Tile, TileSet};

const MOST_FITS: usize = 64;

pub(crate) struct Lays {
    /// The fits that hold a lay: the other ends, then the number touched, then the place.
    fits: [u32; MOST_FITS],
    count: u32,
}

impl Lays {
    #[inline(always)]
    pub(crate) const fn empty() -> Self {
        Self { fits: [0; MOST_FITS], count: 0 }
    }

    /// Takes in the lays of the seat to play. Returning a new list would cost a copy of it.
    #[inline(always)]
    pub(crate) fn gather<R: Rules>(&mut self, view: View<'_, R>) -> &Self {
        let (fits, mut filled, mut count) = (&mut self.fits, 0, 0);
        view.fits(
            #[inline(always)]
            |fit| {
                let others = u32::from(fit.distinct());
                fits[filled % MOST_FITS] =
                    others | u32::from(fit.touching) << 16 | u32::from(fit.place) << 24;
                filled += usize::from(others != 0);
                count += others.count_ones();
            },
        );
        self.count = count;
        self
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    /// The first lay, if there is any.
    #[inline(always)]
    pub(crate) fn first(&self) -> Option<Move> {
        let Lay { tile, place, .. } = Lay::lowest(self.fits[0]);
        (self.count > 0).then_some(Move::Lay { tile, place })
    }

    /// The lay that scores highest. Ties go to the larger tile number, then the lower place.
    #[inline(always)]
    pub(crate) fn best(&self, mut score: impl FnMut(Lay) -> i32) -> Option<Move> {
        if self.count <= 1 {
            return self.first();
        }
        let (mut best, mut at, mut packed) = (Best::NONE, 0, self.fits[0]);
        for _ in 0..self.count {
            let lay = Lay::lowest(packed);
            best = best.max(Best::of(score(lay), lay.tile, lay.place));
            packed &= packed - 1;
            let is_spent = packed as u16 == 0;
            at += usize::from(is_spent);
            packed = std::hint::select_unpredictable(is_spent, self.fits[at % MOST_FITS], packed);
        }
        Some(best.lay())
    }
}

/// A lay to be scored. Its ends are at hand, and quicker to work with than its tile.
#[derive(Clone, Copy)]
pub(crate) struct Lay {
    pub(crate) tile: Tile,
    pub(crate) place: Place,
    pub(crate) touching: u8,
    pub(crate) open: u8,
}

impl Lay {
    #[inline(always)]
    fn lowest(packed: u32) -> Self {
        let (touching, open) = ((packed >> 16) as u8 & 15, packed.trailing_zeros() as u8 & 15);
        Self { tile: Tile::new(touching, open), place: (packed >> 24) as u8, touching, open }
    }

    #[inline(always)]
    pub(crate) fn pips(self) -> i32 {
        i32::from(self.touching) + i32::from(self.open)
    }

    #[inline(always)]
    pub(crate) fn is_double(self) -> bool {
        self.touching == self.open
    }

    #[inline(always)]
    pub(crate) fn is_in(self, tiles: &TileSet) -> bool {
        u32::from(tiles.row(self.touching)) >> self.open & 1 != 0
    }
}

/// A scored lay, packed so that the better one is the larger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Best(i32);

impl Best {
    pub(crate) const NONE: Self = Self(i32::MIN);

    #[inline(always)]
    pub(crate) fn of(score: i32, tile: Tile, place: Place) -> Self {
        debug_assert!(i16::try_from(score).is_ok());
        Self(score << 16 | i32::from(tile.number()) << 8 | i32::from(!place))
    }

    #[inline(always)]
    pub(crate) fn lay(self) -> Move {
        Move::Lay { tile: Tile::from_valid_number((self.0 >> 8) as u8), place: !self.0 as u8 }
    }
}
