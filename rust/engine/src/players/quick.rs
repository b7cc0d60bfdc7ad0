//! The players that do not search. Their moves are frozen.

use std::hint::select_unpredictable as select;

use strum::{EnumString, IntoStaticStr};

use crate::game::{Best, Fit, Lays, Move, Rules, View};
use crate::players::{Policy, Simple, Turn};
use crate::tiles::{Tile, nth_bit};

/// A game's own rule of thumb.
pub trait Classic: Rules {
    /// What it keeps between one seat's moves. It only saves work.
    type Memory: Default + Clone + Send + Sync;

    /// Its lay, if the seat has any.
    fn classic(view: View<'_, Self>, memory: &mut Self::Memory) -> Option<Move>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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

impl<R: Classic> Policy<R> for Quick {
    type Memory = R::Memory;

    #[inline(always)]
    fn choose(&self, turn: Turn<'_, R>, memory: &mut R::Memory) -> Option<Move> {
        let Turn { view, stream, .. } = turn;
        let lay = match self {
            Self::Random => random_lay(view, |lays| stream.below(lays)),
            Self::First => first(view),
            Self::Heaviest => heaviest(view),
            Self::Classic => R::classic(view, memory),
        };
        Some(lay.unwrap_or_else(|| R::stuck_move(view.board)))
    }

    fn as_simple(&self) -> Option<Simple> {
        Some(Simple::Quick(*self))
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
    Lays::empty().gather(view).best(|lay| -i32::from(view.position(lay.tile)))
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
