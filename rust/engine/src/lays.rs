//! A seat's distinct lays, gathered for scoring. The code here avoids branches, since which tiles
//! fit is something that no processor can guess.

use crate::{Fit, Move, Place, Rules, Tile, View};

const MOST_FITS: usize = 64;

pub(crate) struct Lays {
    /// The fits that hold a lay: the other ends, then the number touched, then the place.
    fits: [u32; MOST_FITS],
    count: u32,
}

impl Lays {
    /// The lays of the seat to play.
    #[inline(always)]
    pub(crate) fn of<R: Rules>(view: View<'_, R>) -> Self {
        let (mut lays, mut filled) = (Self { fits: [0; MOST_FITS], count: 0 }, 0);
        view.fits(
            #[inline(always)]
            |fit| {
                let others = u32::from(fit.distinct());
                lays.fits[filled % MOST_FITS] =
                    others | u32::from(fit.touching) << 16 | u32::from(fit.place) << 24;
                filled += usize::from(others != 0);
                lays.count += others.count_ones();
            },
        );
        lays
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    /// The first lay, if there is any.
    #[inline(always)]
    pub(crate) fn first(&self) -> Option<Move> {
        let (tile, fit) = lowest_lay(self.fits[0]);
        (self.count > 0).then_some(Move::Lay { tile, place: fit.place })
    }

    /// The lay that scores highest. Ties go to the larger tile number, then the lower place.
    #[inline(always)]
    pub(crate) fn best(&self, mut score: impl FnMut(Tile, Fit) -> i32) -> Option<Move> {
        if self.count <= 1 {
            return self.first();
        }
        let (mut best, mut at, mut packed) = (Best::NONE, 0, self.fits[0]);
        for _ in 0..self.count {
            let (tile, fit) = lowest_lay(packed);
            best = best.max(Best::of(score(tile, fit), tile, fit.place));
            packed &= packed - 1;
            let is_spent = packed as u16 == 0;
            at += usize::from(is_spent);
            packed = std::hint::select_unpredictable(is_spent, self.fits[at % MOST_FITS], packed);
        }
        best.lay()
    }
}

#[inline(always)]
fn lowest_lay(packed: u32) -> (Tile, Fit) {
    let (touching, place) = ((packed >> 16) as u8, (packed >> 24) as u8);
    let fit = Fit { place, touching, others: packed as u16, twin: false };
    (Tile::new(touching, packed.trailing_zeros() as u8), fit)
}

/// A scored lay, packed so that the better one is the larger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Best(i64);

impl Best {
    pub(crate) const NONE: Self = Self(i64::MIN);

    #[inline(always)]
    pub(crate) fn of(score: i32, tile: Tile, place: Place) -> Self {
        Self(i64::from(score) << 16 | i64::from(tile.number()) << 8 | i64::from(!place))
    }

    #[inline(always)]
    pub(crate) fn lay(self) -> Option<Move> {
        let tile = || Tile::from_valid_number((self.0 >> 8) as u8);
        (self != Self::NONE).then(|| Move::Lay { tile: tile(), place: !self.0 as u8 })
    }
}
