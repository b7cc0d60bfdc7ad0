//! The arms as a learner sees them.

use super::ChickenFoot;
use super::table::TOES_OF_A_DOUBLE;
use crate::game::{Board, Fit, Place, View};
use crate::observe::{Fields, Observed};
use crate::tiles::{Tile, bits};

impl Observed for ChickenFoot {
    /// Arms that end alike play alike, so a slot says only which end of the tile touches.
    fn slots(&self, _: u8) -> u8 {
        2
    }

    #[inline(always)]
    fn slot(_: &Board<Self>, fit: Fit, tile: Tile) -> u8 {
        u8::from(fit.touching != tile.low())
    }

    #[inline(always)]
    fn place_of_slot(board: &Board<Self>, slot: u8, tile: Tile) -> Place {
        let (table, touching) = (&board.table, if slot == 0 { tile.low() } else { tile.high() });
        let is_meant =
            |place: &Place| table.end(*place) == touching && (slot == 0 || !tile.is_double());
        let fits_nowhere = || bits(table.playable()).find(|place| !tile.shows(table.end(*place)));
        bits(table.playable()).find(is_meant).or_else(fits_nowhere).unwrap_or(table.places)
    }

    #[inline(always)]
    fn describe_table(view: View<'_, Self>, numbers: u8, out: &mut impl Fields) {
        let table = &view.board.table;
        // A byte for each number, counted in a register.
        let arms: u128 = bits(table.open).map(|place| 1 << (8 * table.end(place))).sum();
        out.field("ends");
        arms.to_le_bytes().iter().take(numbers.into()).for_each(|count| out.value((*count).into()));
        out.field("foot");
        out.bits(table.foot().map_or(0, |foot| 1 << table.end(foot)), numbers);
        out.field("toes_owed");
        out.value(f32::from(table.toes_owed) / f32::from(TOES_OF_A_DOUBLE));
        out.flag("drawn", table.drawn);
    }
}
