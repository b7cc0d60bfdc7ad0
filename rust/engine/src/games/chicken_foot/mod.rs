//! Chicken Foot.

mod classic;
mod featured;
mod observed;
mod playout;
pub mod shown;
mod table;

use super::hub::{self, BLANK_COSTS, Engine, Length};
use crate::game::options::{Choices, Options, Word, option_fields};
use crate::game::{
    Board, Fit, Move, PerSeat, Place, Refusal, RoundResult, Rules, Seat, Seats, Setting,
    SettingError,
};
use crate::tiles::{Tile, TileSet, bits};
use table::{TOES_OF_A_DOUBLE, Table};

/// Place 0 is the hub, and each toe starts a new place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChickenFoot {
    set: u8,
    length: Length,
    hand: Option<u8>,
    toes: u8,
    blank: u8,
    engine: Engine,
}

impl Default for ChickenFoot {
    fn default() -> Self {
        Self {
            set: 9,
            length: Length::Full,
            hand: None,
            toes: 4,
            blank: 50,
            engine: Engine::SetOut,
        }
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
        engine: Engine::CHOICES;
    }
}

impl Rules for ChickenFoot {
    type Table = Table;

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
    fn set_out(&self, round: u32) -> Option<Tile> {
        self.engine.set_out(self.set, round)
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
    fn empty_table(&self, _: u8, round: u32, _: Option<Seat>) -> Table {
        Table::new(hub::hub_of_round(self.set, round), self.toes)
    }

    /// No foot is owed a toe.
    fn set_table(board: &mut Board<Self>, setting: &Setting) -> Result<TileSet, SettingError> {
        setting.takes_only(&[])?;
        let most = Board::<Self>::PLACES - 1 - TOES_OF_A_DOUBLE * board.rules.set;
        if !(1..=most.into()).contains(&setting.ends.len()) {
            return Err(SettingError::EndsCount { least: 1, most });
        }
        board.table = Table::with_ends(&setting.ends);
        Ok(TileSet::EMPTY)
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
}
