//! The line games' rule-of-thumb player. Its moves are frozen.

use std::hint::select_unpredictable as select;

use super::{Line, Scoring};
use crate::game::{Lays, Move, Place, View};
use crate::players::Classic;
use crate::tiles::{Tile, TileSet};

impl<S: Scoring> Classic for Line<S> {
    type Memory = ();

    /// Sheds doubles, weight and stray numbers, and leaves ends that many of its own tiles fit and few
    /// unseen ones do. Where the ends count it takes points. The weights were tuned against `heaviest`.
    #[inline(always)]
    fn classic(view: View<'_, Self>, _: &mut ()) -> Option<Move> {
        let unseen = view.unseen();
        Lays::empty().gather(view).best(
            #[inline(always)]
            |lay| worth(view, &unseen, lay.tile, lay.place),
        )
    }
}

#[inline(always)]
fn worth<S: Scoring>(view: View<'_, Line<S>>, unseen: &TileSet, tile: Tile, place: Place) -> i32 {
    let mut table = view.board.table;
    table.lay::<S>(tile, place, view.board.rules.spinner);
    let is_lost = |number: u8| view.hand.row_without(number, tile) == 0;
    let numbers_lost =
        i32::from(is_lost(tile.low())) + i32::from(is_lost(tile.high()) & !tile.is_double());
    let (mut ends, mut mine, mut theirs, mut held_ends) = (0u16, 0, 0, 0);
    for place in 0..if S::COUNTS_ENDS { table.open } else { 2 } {
        // A tile that fits two ends counts once.
        let end = table.end(place);
        let uncounted = select(ends >> end & 1 == 0, !ends, 0);
        let held = view.hand.row_without(end, tile);
        mine += (held & uncounted).count_ones() as i32;
        theirs += (unseen.row(end) & uncounted).count_ones() as i32;
        held_ends += i32::from(held != 0);
        ends |= 1 << end;
    }
    let (rules, total) = (&view.board.rules, view.board.totals[view.seat]);
    let points =
        rules.lay_points(table.count(), view.board.hand_sizes[view.seat] == 1, total) as i32;
    2 * i32::from(tile.pips())
        + 32 * i32::from(tile.is_double())
        + 3 * mine
        + 12 * held_ends
        + 8 * numbers_lost
        - 12 * theirs
        + if rules.threes { 50 } else { 10 } * points
}
