//! The line games in the expert's playouts, where every seat plays as `classic`.

use super::options::Count;
use super::{Line, Scoring, hand_weight, highest_lead};
use crate::game::{Board, Rules, Seat};
use crate::observe::features::number;
use crate::players::Playout;
use crate::players::expert::outlook::STANDING;
use crate::tiles::{Tile, TileSet};

impl<S: Scoring> Playout for Line<S> {
    type PlayoutMemory = ();

    fn usual_playouts(_: u8) -> u32 {
        6000
    }

    /// A lead means less the more points are left to play for.
    #[inline(always)]
    fn swing(board: &Board<Self>) -> f64 {
        let ahead = board.totals.0.iter().max().copied().unwrap_or(0);
        let (step, last) = board.rules.steps_of_a_round();
        (f64::from(step) * f64::from(board.rules.target().saturating_sub(ahead) + last)).sqrt()
    }

    #[inline(always)]
    fn standing(board: &Board<Self>, side: Seat, rival: Seat) -> [f32; STANDING] {
        let (rules, step) = (&board.rules, number(board.rules.steps_of_a_round().0));
        let nearness = |seat: Seat| {
            let rounds_left = number(rules.target().saturating_sub(board.totals[seat])) / step;
            3.0 / (1.0 + rounds_left)
        };
        let leads = board.due_leader.is_some_and(|leader| board.side(side).contains(leader));
        let in_love = number(rules.love) * (nearness(side) - nearness(rival));
        [
            nearness(side),
            nearness(rival),
            number(leads) * nearness(side).max(nearness(rival)),
            number(rules.love),
            in_love,
            number(rules.count == Count::Round),
            number(if rules.threes { rules.exact } else { rules.count == Count::All }),
            // The tiles that are left in the losers' hands make a round's worth.
            number(rules.hand_size(board.seats)) / 7.0,
        ]
    }

    fn outranking(board: &Board<Self>, tile: Tile) -> TileSet {
        let outranks = |other: &Tile| {
            let both = TileSet::from_iter([tile, *other]);
            !board.rules.leads_any_of(&both) && highest_lead(&both) != Some(tile)
        };
        let is_forced = board.table.open == 0 && board.table.forced_lead;
        if is_forced { board.unplayed.iter().filter(outranks).collect() } else { TileSet::EMPTY }
    }

    fn lead_weight(opening: &Board<Self>, lead: Tile) -> Option<fn(&TileSet) -> u32> {
        let is_by_weight =
            opening.table.forced_lead && opening.rules.leads_any_of(&TileSet::of(lead));
        is_by_weight.then_some(hand_weight)
    }
}

impl<S: Scoring> Line<S> {
    /// About what a round moves one side ahead, and what the last round adds to the doubt.
    #[inline(always)]
    pub(super) fn steps_of_a_round(&self) -> (u32, u32) {
        match self.count {
            Count::Round => (1, 0),
            _ if self.threes => (2, 2),
            _ => (3 * u32::from(self.set), self.set.into()),
        }
    }
}
