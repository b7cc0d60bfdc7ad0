//! The players that do not search. Their moves are frozen.

use crate::{Fit, Move, PerSeat, Rules, State, Stream, Tile, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Quick {
    /// Any of the distinct lays, all equally likely.
    #[default]
    Random,
    /// The first tile in hand that fits.
    First,
    /// The tile with the most pips.
    Heaviest,
    /// The game's own rule of thumb.
    Classic,
}

impl Quick {
    /// The move for `view`, whose turn it must be. `memory` is the seat's own, for one game.
    #[inline(always)]
    pub fn choose<R: Rules>(
        self,
        view: View<'_, R>,
        memory: &mut R::Memory,
        stream: &mut Stream,
    ) -> Move {
        let lay = match self {
            Self::Random => random(view, stream),
            Self::First => first(view),
            Self::Heaviest => heaviest(view),
            Self::Classic => R::classic(view, memory),
        };
        lay.unwrap_or_else(|| R::stuck_move(view.board))
    }

    /// Plays every seat to the round's end.
    pub fn finish_round<R: Rules>(self, state: &mut State<R>, stream: &mut Stream) {
        let mut memories = PerSeat::<R::Memory>::default();
        while state.is_playing() {
            let view = state.turn();
            state.play_unchecked(self.choose(view, &mut memories[view.seat], stream));
        }
    }
}

/// `NTH_BIT[byte][n]` is the position of the byte's `n`th set bit.
static NTH_BIT: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut left, mut n) = (byte, 0);
        while left != 0 {
            table[byte][n] = left.trailing_zeros() as u8;
            (left, n) = (left & (left - 1), n + 1);
        }
        byte += 1;
    }
    table
};

#[inline(always)]
fn nth_bit(mask: u16, n: u32) -> u8 {
    let in_low_byte = (mask & 255).count_ones();
    let high = u32::from(n >= in_low_byte);
    let (byte, n) = (mask >> (8 * high) & 255, n - in_low_byte * high);
    NTH_BIT[usize::from(byte)][n as usize & 7] + 8 * high as u8
}

/// One draw picks among the distinct lays: places in the move list's order, tiles ascending.
#[inline(always)]
fn random<R: Rules>(view: View<'_, R>, stream: &mut Stream) -> Option<Move> {
    let mut lays = 0;
    view.fits(|fit| lays += fit.distinct().count_ones());
    if lays == 0 {
        return None;
    }
    // Once past the chosen fit the index wraps to a huge number, so the loop needs no branch.
    let (mut index, mut chosen) = (stream.below(lays), 0u64);
    view.fits(|fit| {
        let count = fit.distinct().count_ones();
        let packed = u64::from(index) << 32
            | u64::from(fit.others) << 16
            | u64::from(fit.place) << 8
            | u64::from(fit.touching);
        chosen = std::hint::select_unpredictable(index < count, packed, chosen);
        index = index.wrapping_sub(count);
    });
    let other = nth_bit((chosen >> 16) as u16, (chosen >> 32) as u32);
    Some(Move::Lay { tile: Tile::new(chosen as u8, other), place: (chosen >> 8) as u8 })
}

#[inline(always)]
fn first<R: Rules>(view: View<'_, R>) -> Option<Move> {
    best_lay(view, |tile, _| -i32::from(view.position(tile)))
}

#[inline(always)]
fn heaviest<R: Rules>(view: View<'_, R>) -> Option<Move> {
    let mut best = Best::NONE;
    view.fits(|fit| {
        let tile = Tile::new(fit.touching, (fit.others | 1).ilog2() as u8);
        let candidate = Best::of(tile.pips().into(), tile, fit);
        best = best.max(if fit.others != 0 { candidate } else { Best::NONE });
    });
    best.lay()
}

/// The lay that scores highest. Ties go to the larger tile number, then the lower place.
#[inline(always)]
pub(crate) fn best_lay<R: Rules>(
    view: View<'_, R>,
    mut score: impl FnMut(Tile, Fit) -> i32,
) -> Option<Move> {
    let (mut fits, mut count, mut lays) = ([Fit::default(); 64], 0, 0);
    view.fits(|fit| {
        fits[count % 64] = fit;
        count += usize::from(fit.distinct() != 0);
        lays += fit.distinct().count_ones();
    });
    let (mut best, mut at) = (Best::NONE, 0);
    // One flat loop, since the end of each loop over a few tiles is a branch that is hard to guess.
    for _ in 0..lays {
        let fit = &mut fits[at % 64];
        let tile = Tile::new(fit.touching, fit.others.trailing_zeros() as u8);
        let points = if lays == 1 { 0 } else { score(tile, *fit) };
        best = best.max(Best::of(points, tile, *fit));
        fit.others &= fit.others.wrapping_sub(1);
        at += usize::from(fit.others == 0);
    }
    best.lay()
}

/// A scored lay, packed so that the better one is the larger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Best(i64);

impl Best {
    const NONE: Self = Self(i64::MIN);

    #[inline(always)]
    fn of(score: i32, tile: Tile, fit: Fit) -> Self {
        Self(i64::from(score) << 16 | i64::from(tile.number()) << 8 | i64::from(!fit.place))
    }

    #[inline(always)]
    fn lay(self) -> Option<Move> {
        let tile = || Tile::from_valid_number((self.0 >> 8) as u8);
        (self != Self::NONE).then(|| Move::Lay { tile: tile(), place: !self.0 as u8 })
    }
}
