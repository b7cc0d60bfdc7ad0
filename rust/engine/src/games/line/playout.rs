//! The line games in the expert's playouts, where every seat plays as `classic`.

use super::options::Count;
use super::{Line, Scoring, highest_lead};
use crate::game::{Board, Rules};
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
        let (rules, set) = (&board.rules, u32::from(board.rules.set));
        // About what a round moves one side ahead, and what the last round adds to the doubt.
        let (step, last) = match rules.count {
            Count::Round => (1, 0),
            _ if rules.threes => (2, 2),
            _ => (3 * set, set),
        };
        (f64::from(step) * f64::from(rules.target().saturating_sub(ahead) + last)).sqrt()
    }

    fn outranking(board: &Board<Self>, tile: Tile) -> TileSet {
        let outranks =
            |other: &Tile| highest_lead(&TileSet::from_iter([tile, *other])) != Some(tile);
        let is_forced = board.table.open == 0 && board.table.forced_lead;
        if is_forced { board.unplayed.iter().filter(outranks).collect() } else { TileSet::EMPTY }
    }
}
