//! What version 2 of an observation adds: who laid which tile and when, and how the game stands.

use super::{Fields, Log};
use crate::game::{Rules, View};
use crate::tiles::Tile;

/// The rounds that a rule may pay extra for.
const EARLY_ROUNDS: u8 = 4;

/// The set has so many `numbers`, and `index_of` gives a tile's place in it.
#[inline(always)]
pub(super) fn describe<R: Rules>(
    (view, log): (View<'_, R>, &Log<R>),
    (numbers, count): (u8, u8),
    index_of: impl Fn(Tile) -> usize,
    out: &mut impl Fields,
) {
    let (board, tiles) = (view.board, usize::from(numbers) * usize::from(numbers + 1) / 2);
    let seats = || (0..count).map(|steps| board.seat_from(view.seat, steps));
    let as_bit = |seat| 1 << board.steps_to(view.seat, seat);
    if let Some(cells) = out.zeros("laid_by", usize::from(count) * tiles) {
        for &(tile, seat) in log.laid() {
            cells[usize::from(board.steps_to(view.seat, seat)) * tiles + index_of(tile)] = 1.0;
        }
    }
    if let Some(cells) = out.zeros("laid_order", tiles) {
        for (&(tile, _), place) in log.laid().iter().zip(1u8..) {
            cells[index_of(tile)] = f32::from(place) * (1.0 / tiles as f32);
        }
    }
    out.field("opened");
    for seat in seats() {
        (0..numbers).for_each(|number| {
            out.value(f32::from(log.opened_by(seat)[usize::from(number & 15)]) / 4.0)
        });
    }
    out.field("leader");
    out.bits(as_bit(board.leader), count);
    out.field("last_to_lay");
    out.bits(log.last_to_lay().map_or(0, as_bit), count);
    out.field("passes_in_a_row");
    out.value(f32::from(log.passes().min(count)) / f32::from(count));
    out.field("early_round");
    out.bits(1 << board.round.min(EARLY_ROUNDS.into()), EARLY_ROUNDS);
    out.field("to_target");
    let target = board.rules.target();
    for seat in seats() {
        out.value(target.saturating_sub(board.totals[seat]) as f32 / target.max(1) as f32);
    }
}
