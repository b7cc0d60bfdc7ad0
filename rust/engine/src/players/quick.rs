//! The players that do not search. Their moves are frozen.

use std::hint::select_unpredictable as select;

use crate::lays::{Best, Lays};
use crate::nth_bit::nth_bit;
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
        self.lay(view, memory, stream).unwrap_or_else(|| R::stuck_move(view.board))
    }

    /// The same, if it is a lay.
    #[inline(always)]
    pub(crate) fn lay<R: Rules>(
        self,
        view: View<'_, R>,
        memory: &mut R::Memory,
        stream: &mut Stream,
    ) -> Option<Move> {
        match self {
            Self::Random => random_lay(view, |lays| stream.below(lays)),
            Self::First => first(view),
            Self::Heaviest => heaviest(view),
            Self::Classic => R::classic(view, memory),
        }
    }

    /// Plays every seat to the round's end.
    pub fn finish_round<R: Rules>(self, state: &mut State<R>, stream: &mut Stream) {
        let mut memories = PerSeat::<R::Memory>::default();
        while state.is_playing() {
            let view = state.turn();
            state.lay_or_yield(self.lay(view, &mut memories[view.seat], stream));
        }
    }
}

/// `pick` chooses among the distinct lays: places in the move list's order, tiles ascending.
#[inline(always)]
pub(crate) fn random_lay<R: Rules>(
    view: View<'_, R>,
    pick: impl FnOnce(u32) -> u32,
) -> Option<Move> {
    // Up to four fits go side by side in one word, sixteen bits each, and one search serves them all.
    let (mut lays, mut fits, mut others, mut labels) = (0, 0u32, 0u64, 0u64);
    view.fits(
        #[inline(always)]
        |fit| {
            lays += fit.distinct().count_ones();
            others |= u64::from(fit.distinct()).wrapping_shl(16 * fits);
            labels |= label(fit).wrapping_shl(16 * fits);
            fits += 1;
        },
    );
    if lays == 0 {
        return None;
    }
    let mut index = pick(lays);
    if !R::HAS_FEW_PLACES || fits > 4 {
        // Once past the chosen fit the index wraps to a huge number, so the loop needs no branch.
        let mut chosen = 0;
        view.fits(
            #[inline(always)]
            |fit| {
                let packed = u64::from(index) << 32 | u64::from(fit.others) << 16 | label(fit);
                let count = fit.distinct().count_ones();
                chosen = select(index < count, packed, chosen);
                index = index.wrapping_sub(count);
            },
        );
        (index, others, labels) = ((chosen >> 32) as u32, chosen >> 16 & 0xFFFF, chosen);
    }
    let bit = nth_bit(others, index);
    let [touching, place, ..] = labels.wrapping_shr(bit & !15).to_le_bytes();
    Some(Move::Lay { tile: Tile::new(touching, bit as u8), place })
}

#[inline(always)]
fn label(fit: Fit) -> u64 {
    u64::from(fit.place) << 8 | u64::from(fit.touching)
}

#[inline(always)]
fn first<R: Rules>(view: View<'_, R>) -> Option<Move> {
    Lays::of(view).best(|lay| -i32::from(view.position(lay.tile)))
}

#[inline(always)]
fn heaviest<R: Rules>(view: View<'_, R>) -> Option<Move> {
    let mut best = Best::NONE;
    view.fits(|fit| {
        let tile = Tile::new(fit.touching, (fit.others | 1).ilog2() as u8);
        let candidate = Best::of(tile.pips().into(), tile, fit.place);
        best = best.max(select(fit.others != 0, candidate, Best::NONE));
    });
    (best != Best::NONE).then(|| best.lay())
}
