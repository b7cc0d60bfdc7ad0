//! What a seat knows, as numbers: observations, action numbers and the features of a move.

mod encoding;
pub mod features;
mod fields;
mod hidden;
mod holders;
mod lacks;
mod log;
mod move_arrays;
mod round_so_far;
mod sight;
mod small_masks;
mod standings;

pub use encoding::{ENCODING_VERSION, Encoding};
pub use fields::Fields;
pub use holders::{BONEYARD, ByHolder, Holders};
pub use lacks::Lacks;
pub use log::Log;
pub(crate) use move_arrays::grown;
pub use move_arrays::{KeptMoves, MoveArrays, MoveCells};
pub use sight::{RULE_INPUTS, Sight, Stakes};
pub use standings::Standing;
pub(crate) use standings::{lead, standings};

use crate::game::{Board, Fit, Place, Rules, View};
use crate::tiles::Tile;

/// A game's own part of observations and action numbers.
pub trait Observed: Rules {
    /// How many slots the action numbers have for each tile.
    fn slots(&self, seats: u8) -> u8;

    /// The slot of a lay, for the seat to play. Lays of a tile in one slot come to the same thing.
    #[inline(always)]
    fn slot(_board: &Board<Self>, fit: Fit, _tile: Tile) -> u8 {
        fit.place
    }

    /// The place that a slot means for `tile`: a legal one, if there is any.
    #[inline(always)]
    fn place_of_slot(_board: &Board<Self>, slot: u8, _tile: Tile) -> Place {
        slot
    }

    /// What a legal lay would score by the sum of the ends.
    #[inline(always)]
    fn points_for(_board: &Board<Self>, _tile: Tile, _place: Place) -> u32 {
        0
    }

    /// Writes the fields of an observation that describe the table. The set has so many `numbers`.
    fn describe_table(view: View<'_, Self>, numbers: u8, out: &mut impl Fields);
}
