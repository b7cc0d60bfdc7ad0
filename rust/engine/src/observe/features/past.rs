//! The features that read the round's past. `docs/features.md` says what each means.

use super::{WeighedMove, feature_group, number};
use crate::game::{Rules, Seat};
use crate::observe::Log;
use crate::tiles::TileSet;

/// What the round has shown of another seat's hand. The default stands for a missing partner.
#[derive(Default)]
pub(super) struct Other {
    seat: Option<Seat>,
    size: u8,
    /// The numbers that it lacks, a bit each.
    lacks: u16,
    /// The unseen tiles that show none of them, and their count.
    possible: TileSet,
    count: u8,
}

/// The next seat, the partner and the previous seat.
pub(super) type Others = [Other; 3];

#[inline(always)]
pub(super) fn others<R: Rules>(of: &WeighedMove<'_, R>, log: &Log<R>) -> Others {
    let mut others = Others::default();
    for (other, seat) in others.iter_mut().zip([Some(of.next()), of.partner(), Some(of.previous())])
    {
        let Some(at) = seat else { continue };
        let (size, lacks) = (of.board.hand_sizes[at], log.lacks().of(at));
        let possible = of.unseen.within(!lacks);
        *other = Other { seat, size, lacks, possible, count: possible.len() as u8 };
    }
    others
}

feature_group!(pub(super) LAY = fn lay<R: Rules>(of: &WeighedMove<'_, R>, log: &Log<R>, others: &Others) {
    let ([next, partner, previous], covered, opened) = (others, of.covered, of.opened);
} {
    next_lacks_covered: of.if_lay(next.lacks >> covered & 1),
    next_lacks_opened: of.if_lay(next.lacks >> opened & 1),
    partner_lacks_covered: of.if_lay(partner.lacks >> covered & 1),
    partner_lacks_opened: of.if_lay(partner.lacks >> opened & 1),
    previous_lacks_covered: of.if_lay(previous.lacks >> covered & 1),
    previous_lacks_opened: of.if_lay(previous.lacks >> opened & 1),
    next_played_covered: of.if_lay(times_opened(log, next.seat, covered)),
    next_played_opened: of.if_lay(times_opened(log, next.seat, opened)),
    partner_played_covered: of.if_lay(times_opened(log, partner.seat, covered)),
    partner_played_opened: of.if_lay(times_opened(log, partner.seat, opened)),
    previous_played_covered: of.if_lay(times_opened(log, previous.seat, covered)),
    previous_played_opened: of.if_lay(times_opened(log, previous.seat, opened)),
});

feature_group!(pub(super) TABLE = fn table<R: Rules>(
    of: &WeighedMove<'_, R>, log: &Log<R>, others: &Others, ends: u16
) {
    let [next, partner, previous] = others;
} {
    next_stuck: next.chance_stuck(ends),
    partner_stuck: if partner.seat.is_some() { partner.chance_stuck(ends) } else { 0.0 },
    previous_stuck: previous.chance_stuck(ends),
    own_played_ends: number(times_any_opened(log, Some(of.seat), ends)),
    next_played_ends: number(times_any_opened(log, next.seat, ends)),
    partner_played_ends: number(times_any_opened(log, partner.seat, ends)),
    previous_played_ends: number(times_any_opened(log, previous.seat, ends)),
});

impl Other {
    /// The chance that none of its tiles shows any of `numbers`, if it holds any of the possible.
    #[inline(always)]
    fn chance_stuck(&self, numbers: u16) -> f32 {
        let misses = self.count - self.possible.showing_any(numbers) as u8;
        let held = self.size.min(self.count);
        (orders(misses, held) / orders(self.count, held)).abs() as f32
    }
}

/// In how many orders `taken` of so many `tiles` can be taken.
#[inline(always)]
fn orders(tiles: u8, taken: u8) -> f64 {
    const fn multiplied(tiles: u8, taken: u8) -> f64 {
        let (mut product, mut step) = (1.0, 0);
        while step < taken {
            (product, step) = (product * (tiles as f64 - step as f64), step + 1);
        }
        product
    }
    /// The end of a loop cannot be foreseen, and costs more than the products.
    static FEW: [[f64; 16]; 80] = {
        let (mut table, mut at) = ([[0.0; 16]; 80], 0);
        while at < 16 * 80 {
            table[at / 16][at % 16] = multiplied((at / 16) as u8, (at % 16) as u8);
            at += 1;
        }
        table
    };
    let listed = FEW.get(usize::from(tiles)).and_then(|row| row.get(usize::from(taken)));
    listed.copied().unwrap_or_else(|| multiplied(tiles, taken))
}

#[inline(always)]
fn times_opened<R: Rules>(log: &Log<R>, seat: Option<Seat>, number: u8) -> u8 {
    seat.map_or(0, |seat| log.opened_by(seat)[usize::from(number & 15)])
}

#[inline(always)]
fn times_any_opened<R: Rules>(log: &Log<R>, seat: Option<Seat>, numbers: u16) -> u16 {
    let (Some(seat), mut times) = (seat, 0) else { return 0 };
    for (number, opened) in log.opened_by(seat).iter().enumerate() {
        times += if numbers & 1 << number != 0 { u16::from(*opened) } else { 0 };
    }
    times
}
