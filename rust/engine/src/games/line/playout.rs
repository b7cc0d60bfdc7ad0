//! The line games in the expert's playouts, where every seat plays as `classic`.

use super::{Line, Scoring, highest_lead};
use crate::game::Board;
use crate::players::Playout;
use crate::tiles::{Tile, TileSet};

impl<S: Scoring> Playout for Line<S> {
    type Habit = ();

    fn usual_playouts(_: u8) -> u32 {
        6000
    }

    /// A lead means less the more points are left to play for.
    #[inline(always)]
    fn swing(board: &Board<Self>) -> f64 {
        let ahead = board.totals.0.iter().max().copied().unwrap_or(0);
        let set = u32::from(board.rules.set);
        (f64::from(3 * set) * f64::from(board.rules.target().saturating_sub(ahead) + set)).sqrt()
    }

    fn outranking(board: &Board<Self>, tile: Tile) -> TileSet {
        let outranks =
            |other: &Tile| highest_lead(&TileSet::from_iter([tile, *other])) != Some(tile);
        let is_forced = board.table.open == 0 && board.table.forced_lead;
        if is_forced { board.unplayed.iter().filter(outranks).collect() } else { TileSet::EMPTY }
    }
}
