//! What version 2 of an observation adds: who laid which tile and when, and how the game stands.

use super::{Fields, Log};
use crate::game::{History, Move, PerSeat, Rules, View};
use crate::tiles::TileSet;

/// The rounds that a rule may pay extra for.
const EARLY_ROUNDS: u8 = 4;

/// `log` must keep a history.
pub(super) fn describe<R: Rules>(view: View<'_, R>, log: &Log<R>, out: &mut impl Fields) {
    let (board, numbers) = (view.board, view.board.rules.set() + 1);
    let seats = || (0..board.seats).map(|steps| board.seat_from(view.seat, steps));
    let as_bit = |seat| 1 << board.steps_to(view.seat, seat);
    let (mut laid_by, mut order) = (PerSeat::<TileSet>::default(), [0u8; 256]);
    let (mut lays, mut last_to_lay, mut passes) = (0, 0, 0u8);
    for event in log.history().map(History::round_events).unwrap_or_default() {
        if let (Move::Lay { tile, .. }, Some(seat)) = (event.played, event.seat) {
            laid_by[seat].insert(tile);
            (lays, last_to_lay, passes) = (lays + 1, as_bit(seat), 0);
            order[usize::from(tile.number())] = lays;
        }
        passes = (passes + u8::from(event.played == Move::Pass)).min(board.seats);
    }
    out.field("laid_by");
    seats().for_each(|seat| out.tile_bits(&laid_by[seat], numbers));
    out.ordinals("laid_order", &order, numbers);
    out.field("opened");
    for seat in seats() {
        (0..numbers).for_each(|number| out.value(f32::from(log.times_opened(seat, number)) / 4.0));
    }
    out.field("leader");
    out.bits(as_bit(board.leader), board.seats);
    out.field("last_to_lay");
    out.bits(last_to_lay, board.seats);
    out.field("passes_in_a_row");
    out.value(f32::from(passes) / f32::from(board.seats));
    out.field("early_round");
    out.bits(1 << board.round.min(EARLY_ROUNDS.into()), EARLY_ROUNDS);
    out.field("to_target");
    let target = board.rules.target();
    for seat in seats() {
        out.value(target.saturating_sub(board.totals[seat]) as f32 / target.max(1) as f32);
    }
}
