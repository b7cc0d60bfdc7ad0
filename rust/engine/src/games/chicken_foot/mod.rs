//! Chicken Foot.

mod classic;
mod layout;
mod table;

use super::hub::{self, BLANK_COSTS, Length};
use crate::env::Features;
use crate::options::{Choices, Options, option_fields};
use crate::tile_set::bits;
use crate::{
    Board, Event, Fit, Move, PerSeat, Place, Refusal, RoundResult, Rules, Seats, Tile, TileSet,
    View,
};
use table::Table;

/// Place 0 is the hub, and each toe starts a new place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChickenFoot {
    set: u8,
    length: Length,
    hand: Option<u8>,
    toes: u8,
    blank: u8,
}

impl Default for ChickenFoot {
    fn default() -> Self {
        Self { set: 9, length: Length::Full, hand: None, toes: 4, blank: 50 }
    }
}

impl Options for ChickenFoot {
    fn game(&self) -> &'static str {
        "chicken-foot"
    }

    option_fields! { rules;
        set: Choices::Numbers(&[6, 9, 12, 15]);
        length: Length::CHOICES;
        hand: Choices::Range(1, 67);
        toes: Choices::Numbers(&[4, 6]);
        blank: BLANK_COSTS;
    }
}

impl Rules for ChickenFoot {
    type Table = Table;
    type Layout = layout::Layout;
    type Memory = ();
    type Habit = ();

    const MOST_SEATS: u8 = 8;
    const LOWEST_WINS: bool = true;

    #[inline(always)]
    fn set(&self) -> u8 {
        self.set
    }

    #[inline(always)]
    fn hub(&self, round: u32) -> Option<u8> {
        Some(hub::hub_of_round(self.set, round))
    }

    #[inline(always)]
    fn rounds(&self) -> Option<u32> {
        Some(self.length.rounds(self.set))
    }

    #[inline(always)]
    fn hand_size(&self, seats: u8) -> u8 {
        self.hand.unwrap_or_else(|| (self.tiles_dealt() / seats).min(7))
    }

    #[inline(always)]
    fn spelled_out(&self, seats: u8) -> Self {
        Self { hand: Some(self.hand_size(seats)), ..*self }
    }

    #[inline(always)]
    fn empty_table(&self, _: u8, round: u32) -> Table {
        Table::new(hub::hub_of_round(self.set, round), self.toes)
    }

    fn end(board: &Board<Self>, place: Place) -> Option<u8> {
        board.table.is_open(place).then(|| board.table.end(place))
    }

    #[inline(always)]
    fn fits(board: &Board<Self>, hand: &TileSet, mut each: impl FnMut(Fit)) {
        for place in bits(board.table.playable()) {
            each(Fit::of(hand, place, board.table.end(place)));
        }
    }

    #[inline(always)]
    fn stuck_move(board: &Board<Self>) -> Move {
        if board.boneyard_size > 0 && !board.table.drawn { Move::Draw } else { Move::Pass }
    }

    fn objection(board: &Board<Self>, _: &TileSet, _: Tile, place: Place) -> Option<Refusal> {
        let table = &board.table;
        let foot = table.foot().filter(|foot| *foot != place && table.is_open(place))?;
        Some(Refusal::MustFillFoot { place: foot, needs: table.end(foot) })
    }

    #[inline(always)]
    fn lay(board: &mut Board<Self>, tile: Tile, place: Place) {
        board.table.lay(tile, place);
        Self::pass(board);
    }

    #[inline(always)]
    fn draw(board: &mut Board<Self>) {
        board.table.drawn = true;
    }

    #[inline(always)]
    fn pass(board: &mut Board<Self>) {
        board.table.drawn = false;
        board.end_turn();
    }

    #[inline(always)]
    fn is_blocked(board: &Board<Self>, _: &PerSeat<TileSet>) -> bool {
        board.boneyard_size == 0 && !board.can_lay(&board.unplayed)
    }

    fn score(board: &Board<Self>, hands: &PerSeat<TileSet>, result: &mut RoundResult) {
        hub::score(board.seats, board.rules.blank, hands, result);
    }

    fn winners(board: &Board<Self>, _: &RoundResult) -> Option<Seats> {
        hub::winners(board)
    }

    fn layout(board: &Board<Self>, events: &[Event]) -> layout::Layout {
        layout::Layout::new(board, events)
    }

    #[inline(always)]
    fn classic(view: View<'_, Self>, _: &mut ()) -> Option<Move> {
        classic::choose(view)
    }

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
    fn describe_table(view: View<'_, Self>, out: &mut impl Features) {
        view.board.table.describe(view.board.rules.set + 1, out);
    }

    fn usual_playouts(_: u8) -> u32 {
        2500
    }

    #[inline(always)]
    fn swing(board: &Board<Self>) -> f64 {
        hub::swing(board)
    }
}
