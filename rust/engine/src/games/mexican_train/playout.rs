//! How seats play in the expert's playouts. The searching seat holds its route back for as long as it
//! can shed other tiles elsewhere, by weights tuned against the quick players. The others are
//! expected to hurry theirs out, as the classic player does.

use std::hint::select_unpredictable as select;

use super::MexicanTrain;
use super::route::Route;
use crate::game::{Board, Lay, Lays, Move, View};
use crate::players::Playout;
use crate::tiles::TileSet;

impl Playout for MexicanTrain {
    type PlayoutMemory = Route;

    const QUICK_PACE: u32 = 250;

    /// Its rounds are long, but one move can still cost a whole run, which a rule of thumb underrates.
    const WEIGHT_IN_ADVICE: f64 = 0.1;

    /// Seats keep their runs and shed the rest. Beliefs, which go tile by tile, deal them worse hands
    /// than they hold, and the more tiles are to come the more that flatters the viewer.
    fn trust_in_value(board: &Board<Self>) -> f64 {
        let fewest = board.hand_sizes.first(board.seats).iter().min().copied().unwrap_or(0);
        f64::from(fewest) / f64::from(fewest + 4)
    }

    fn usual_effort(_: &Board<Self>) -> u32 {
        10_000
    }

    /// With one opponent, quick playouts tell more than the model does.
    fn trust_in_model(board: &Board<Self>) -> f64 {
        if board.seats == 2 { 0.2 } else { 1.0 }
    }

    #[inline(always)]
    fn playout_memory(view: View<'_, Self>, is_own: bool) -> Route {
        Route::find(view, is_own)
    }

    #[inline(always)]
    fn playout(view: View<'_, Self>, route: &mut Route) -> Option<Move> {
        let mut lays = Lays::empty();
        lays.gather(view);
        if lays.count() <= 1 {
            return lays.first();
        }
        route.update(view);
        if !route.is_own {
            return super::classic::best_for(
                view,
                &lays,
                &route.tiles,
                (route.len() > 0).then_some(route.ends().0),
            );
        }
        let others = (0..view.board.seats).filter(|seat| *seat != view.seat);
        let fewest = others.fold(6, |fewest, seat| view.board.hand_sizes[seat].min(fewest));
        let turn =
            OwnTurn { view, route, spare: *view.hand - route.tiles, haste: 6 - i32::from(fewest) };
        lays.best(
            #[inline(always)]
            |lay| turn.worth(lay),
        )
    }
}

struct OwnTurn<'a> {
    view: View<'a, MexicanTrain>,
    route: &'a Route,
    spare: TileSet,
    /// From 0 to 5, as another seat nears going out.
    haste: i32,
}

impl OwnTurn<'_> {
    #[inline(always)]
    fn worth(&self, lay: Lay) -> i32 {
        let (board, Lay { tile, open, .. }) = (self.view.board, lay);
        let when = |test: bool, points: i32| i32::from(test) * points;
        let cost = lay.pips() + when(lay.pips() == 0, board.rules.blank.into());
        let is_followed = |tiles: &TileSet| tiles.row(open) & !(1 << lay.touching) != 0;
        let (follows, spare_follows) = (is_followed(self.view.hand), is_followed(&self.spare));
        let (planned, (next, last)) = (lay.is_in(&self.route.tiles), self.route.ends());
        let (is_next, length) = (planned & (tile == next), i32::from(self.route.len().min(6)));
        let marked = board.table.markers >> self.view.seat & 1 != 0;
        let on_route = -81 - 4 * length + when(lay.is_double(), 8);
        let off_route = -66 - 70 * length - when(planned, 50);
        let home = when(marked, 195) - when(follows, 33) + select(is_next, on_route, off_route);
        let unseen = (board.unplayed.row(open) & !self.view.hand.row(open)).count_ones() as i32;
        let on_mexican = when(spare_follows, 36);
        let on_another = when(spare_follows, 13) - 5 - 3 * unseen;
        let away = select(lay.place == board.seats, on_mexican, on_another)
            - when(planned, select(tile == last, 28, 217 + 36 * length))
            - when(is_next, 97)
            + when(follows, 7);
        let double = when(spare_follows, 70) + when(follows, 28) - 10;
        cost * (8 + self.haste) / 2
            + select(lay.place == self.view.seat, home, away)
            + when(lay.is_double(), double)
    }
}
