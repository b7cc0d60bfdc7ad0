//! The classic player. Format 1 freezes its every move.

use std::hint::select_unpredictable as select;

use super::MexicanTrain;
use super::plan::Plan;
use crate::game::{Fit, Lays, Move, View};
use crate::players::Classic;
use crate::tiles::{Tile, TileSet};

const HOME_PLAN_FIRST: i32 = 40;
const HOME_PLAN_LATER: i32 = -25;
const HOME_SPARE: i32 = 5;
const HOME_MARKER: i32 = 30;
const AWAY_PLANNED: i32 = -30;
const AWAY_SPARE: i32 = 12;
const MEXICAN: i32 = 2;
const DOUBLE_COVERABLE: i32 = 25;
const DOUBLE_BARE: i32 = -20;

impl Classic for MexicanTrain {
    type Memory = Plan;

    #[inline(always)]
    fn classic(view: View<'_, Self>, plan: &mut Plan) -> Option<Move> {
        let mut lays = Lays::empty();
        lays.gather(view);
        if lays.count() <= 1 {
            return lays.first();
        } else if view.board.hand_sizes[view.seat] == 1 {
            return lays.best(|_| 0);
        }
        if !plan.holds(view) {
            if let Some(best) = best_for_any_plan(view, &lays) {
                return Some(best);
            }
            plan.renew(view);
        }
        match plan.first() {
            Some(tile) if is_sure_to_win(view, tile) => Some(Move::Lay { tile, place: view.seat }),
            first => best_for(view, &lays, plan.tiles(), first),
        }
    }
}

/// Whether the plan's `first` tile may be laid at home, and no other lay could score as much. That is
/// so on most turns, and is quicker to see than the scores.
#[inline(always)]
fn is_sure_to_win(view: View<'_, MexicanTrain>, first: Tile) -> bool {
    let most_away = AWAY_SPARE + MEXICAN + 2 * i32::from(view.board.rules.set);
    let mut fitting_doubles = 0;
    view.fits(|fit| fitting_doubles |= fit.others & 1 << fit.touching);
    view.board.table.owed().is_none()
        & (fitting_doubles == 0)
        & (HOME_PLAN_FIRST + i32::from(first.pips()) > most_away)
}

/// With no tile for its own train the plan is empty, and with one the plan starts there. Being in the
/// plan only lowers the other tiles' scores, so if its first tile wins now it wins anyway.
#[inline(always)]
fn best_for_any_plan(view: View<'_, MexicanTrain>, lays: &Lays) -> Option<Move> {
    let home = Fit::of(view.hand, view.seat, view.board.table.end(view.seat));
    if home.others.count_ones() > 1 {
        return None;
    }
    let first = home.tiles().next();
    best_for(view, lays, &first.map_or(TileSet::EMPTY, TileSet::of), first).filter(|best| {
        first.is_none() || matches!(*best, Move::Lay { tile, .. } if Some(tile) == first)
    })
}

/// The best-scoring lay for a plan of `tiles` that begins with `first`.
#[inline(always)]
pub(super) fn best_for(
    view: View<'_, MexicanTrain>,
    lays: &Lays,
    tiles: &TileSet,
    first: Option<Tile>,
) -> Option<Move> {
    let marker = HOME_MARKER * i32::from(view.board.table.markers >> view.seat & 1);
    // By how far the tile is in the plan: not at all, later, or first.
    let home = [HOME_SPARE, HOME_PLAN_LATER, HOME_PLAN_FIRST, 0].map(|points| points + marker);
    let points = [[AWAY_SPARE, AWAY_PLANNED, AWAY_PLANNED, 0], home];
    let first = first.map_or(u16::MAX, |tile| tile.number().into());
    lays.best(
        #[inline(always)]
        |lay| {
            let planned =
                usize::from(lay.is_in(tiles)) + usize::from(first == u16::from(lay.tile.number()));
            let coverable = view.hand.row(lay.touching).count_ones() > 1;
            lay.pips()
                + points[usize::from(lay.place == view.seat)][planned]
                + MEXICAN * i32::from(lay.place == view.board.seats)
                + select(lay.is_double(), select(coverable, DOUBLE_COVERABLE, DOUBLE_BARE), 0)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::{Classic, Lays, MexicanTrain, Plan, best_for};
    use crate::game::options::Options;
    use crate::game::{Rules, State};

    #[test]
    fn its_shortcuts_choose_the_lay_that_scores_best() {
        for (set, doubles) in [(9, "chain"), (12, "one"), (15, "one"), (15, "chain")] {
            let rules = MexicanTrain::default().with("set", set).unwrap();
            let rules = rules.with("doubles", doubles).unwrap();
            for seed in 0..1500 {
                let mut state = State::new(rules, 4, seed, None).unwrap();
                while state.is_playing() {
                    let (view, mut plan) = (state.turn(), Plan::default());
                    let lay = MexicanTrain::classic(view, &mut plan);
                    if view.hand.len() > 1 {
                        plan.renew(view);
                        let mut lays = Lays::empty();
                        assert_eq!(
                            lay,
                            best_for(view, lays.gather(view), plan.tiles(), plan.first())
                        );
                    }
                    state.play(lay.unwrap_or(MexicanTrain::stuck_move(state.board()))).unwrap();
                }
            }
        }
    }
}
