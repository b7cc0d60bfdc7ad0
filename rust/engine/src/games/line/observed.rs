//! The line as a learner sees it.

use super::{Line, Scoring};
use crate::game::{Board, Place, View};
use crate::observe::{Fields, Observed};
use crate::tiles::Tile;

impl<S: Scoring> Observed for Line<S> {
    #[inline(always)]
    fn slots(&self, _: u8) -> u8 {
        if S::COUNTS_ENDS && self.spinner { 4 } else { 2 }
    }

    #[inline(always)]
    fn points_for(board: &Board<Self>, tile: Tile, place: Place) -> u32 {
        let mut table = board.table;
        table.lay::<S>(tile, place, board.rules.spinner);
        board.rules.lay_points(table.count(), false, board.totals[board.to_play])
    }

    #[inline(always)]
    fn describe_table(view: View<'_, Self>, numbers: u8, out: &mut impl Fields) {
        let Board { rules, table, seats, .. } = view.board;
        let ends = rules.slots(*seats);
        out.field("ends");
        for end in 0..ends {
            out.bits(u16::from(end < table.open) << table.end(end), numbers);
        }
        if S::COUNTS_ENDS {
            out.field("end_weights");
            for times in table.weights.iter().take(ends.into()) {
                out.value(f32::from(*times) / 2.0);
            }
            out.field("count_mod_5");
            out.bits(1 << (table.count() % 5), 5);
            if rules.threes {
                out.field("count_mod_3");
                return out.bits(1 << (table.count() % 3), 3);
            }
            out.field("spinner");
            out.bits(table.spinner.map_or(0, |number| 1 << number), numbers);
            out.field("spinner_sides");
            out.bits(table.spinner_sides.into(), 2);
        }
    }
}
