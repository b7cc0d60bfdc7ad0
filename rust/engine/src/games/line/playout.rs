//! The line games in the expert's playouts, where every seat plays as `classic`.

use super::{Line, Scoring, hand_weight, highest_lead};
use crate::game::Board;
use crate::players::Playout;
use crate::tiles::{Tile, TileSet};

impl<S: Scoring> Playout for Line<S> {
    type PlayoutMemory = ();

    const QUICK_PACE: u32 = 1500;

    /// Where tiles sleep, most positions have too many deals to settle early, and so use it all.
    fn usual_effort(Board { rules, boneyard_size, .. }: &Board<Self>) -> u32 {
        match (rules.draws || *boneyard_size == 0, S::COUNTS_ENDS) {
            (true, false) => 18_000,
            (true, true) => 12_000,
            (false, false) => 6000,
            (false, true) => 5000,
        }
    }

    /// At two-player Draw, heeding it fully wins no more, and makes more grave mistakes.
    fn trust_in_model(Board { rules, seats, .. }: &Board<Self>) -> f64 {
        if rules.draws && *seats == 2 && !S::COUNTS_ENDS { 0.5 } else { 1.0 }
    }

    fn outranking(board: &Board<Self>, tile: Tile) -> TileSet {
        let outranks = |other: &Tile| {
            let both = TileSet::from_iter([tile, *other]);
            !board.rules.leads_any_of(&both) && highest_lead(&both) != Some(tile)
        };
        let is_forced = board.table.open == 0 && board.table.forced_lead;
        if is_forced { board.unplayed.iter().filter(outranks).collect() } else { TileSet::EMPTY }
    }

    fn chain_ends(board: &Board<Self>) -> Option<(u8, u8)> {
        board.table.both_ends()
    }

    fn lead_weight(opening: &Board<Self>, lead: Tile) -> Option<fn(&TileSet) -> u32> {
        let is_by_weight =
            opening.table.forced_lead && opening.rules.leads_any_of(&TileSet::of(lead));
        is_by_weight.then_some(hand_weight)
    }
}
