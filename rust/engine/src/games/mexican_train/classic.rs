//! The classic player. Format 1 freezes its every move.

use std::hint::select_unpredictable as select;

use super::MexicanTrain;
use super::plan::Plan;
use crate::players::best_lay;
use crate::{Move, Place, Tile, TileSet, View};

const HOME_PLAN_FIRST: i32 = 40;
const HOME_PLAN_LATER: i32 = -25;
const HOME_SPARE: i32 = 5;
const HOME_MARKER: i32 = 30;
const AWAY_PLANNED: i32 = -30;
const AWAY_SPARE: i32 = 12;
const MEXICAN: i32 = 2;
const DOUBLE_COVERABLE: i32 = 25;
const DOUBLE_BARE: i32 = -20;

#[inline(always)]
pub(super) fn choose(view: View<'_, MexicanTrain>, plan: &mut Plan) -> Option<Move> {
    let (lays, last) = view.count_lays();
    match lays {
        0 => None,
        1 => Some(last.lay(last.others.trailing_zeros() as u8)),
        _ if view.board.hand_sizes[view.seat] == 1 => best_lay(view, |_, _| 0),
        _ => {
            plan.update(view);
            best_for(view, plan.tiles(), plan.first())
        }
    }
}

/// The best-scoring lay for a plan of `tiles` that begins with `first`.
#[inline(always)]
pub(super) fn best_for(
    view: View<'_, MexicanTrain>,
    tiles: &TileSet,
    first: Option<Tile>,
) -> Option<Move> {
    best_lay(
        view,
        #[inline(always)]
        |tile, fit| score(view, tile, fit.place, tiles.contains(tile), first == Some(tile)),
    )
}

#[inline(always)]
fn score(
    view: View<'_, MexicanTrain>,
    tile: Tile,
    train: Place,
    planned: bool,
    is_first: bool,
) -> i32 {
    let marker = i32::from(view.board.table.markers >> view.seat & 1);
    let home = select(is_first, HOME_PLAN_FIRST, select(planned, HOME_PLAN_LATER, HOME_SPARE));
    let away =
        select(planned, AWAY_PLANNED, AWAY_SPARE) + MEXICAN * i32::from(train == view.board.seats);
    let coverable = view.hand.row(tile.low()) != 1 << tile.low();
    i32::from(tile.pips())
        + select(train == view.seat, home + HOME_MARKER * marker, away)
        + select(coverable, DOUBLE_COVERABLE, DOUBLE_BARE) * i32::from(tile.is_double())
}
