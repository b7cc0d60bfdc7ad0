//! The classic player. Format 1 freezes its every move.

use super::MexicanTrain;
use super::plan::Plan;
use crate::players::best_lay;
use crate::{Move, Place, Tile, View};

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
    let (mut lays, mut last) = (0, Default::default());
    view.fits(|fit| {
        lays += fit.others.count_ones();
        last = if fit.others != 0 { fit } else { last };
    });
    match lays {
        0 => None,
        1 => Some(last.lay(last.others.trailing_zeros() as u8)),
        _ if view.board.hand_sizes[view.seat] == 1 => best_lay(view, |_, _| 0),
        _ => {
            plan.update(view);
            best_lay(view, |tile, fit| score(view, plan, tile, fit.place))
        }
    }
}

#[inline(always)]
fn score(view: View<'_, MexicanTrain>, plan: &Plan, tile: Tile, train: Place) -> i32 {
    let planned = plan.holds(tile);
    let home = if plan.first() == Some(tile) {
        HOME_PLAN_FIRST
    } else if planned {
        HOME_PLAN_LATER
    } else {
        HOME_SPARE
    } + HOME_MARKER * i32::from(view.board.table.markers >> view.seat & 1);
    let away = if planned { AWAY_PLANNED } else { AWAY_SPARE }
        + MEXICAN * i32::from(train == view.board.seats);
    let coverable = view.hand.row(tile.low()) != 1 << tile.low();
    let double = if coverable { DOUBLE_COVERABLE } else { DOUBLE_BARE };
    i32::from(tile.pips())
        + if train == view.seat { home } else { away }
        + double * i32::from(tile.is_double())
}
