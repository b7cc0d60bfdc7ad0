//! Mexican Train. With its house rules at their defaults, every detail is frozen by format 1.

mod classic;
mod featured;
mod observed;
mod options;
mod plan;
mod playout;
mod route;
pub mod shown;
mod table;

pub use options::MexicanTrain;

use super::hub;
use crate::game::{
    Board, Fit, Move, PerSeat, Place, Refusal, RoundResult, Rules, Seat, Seats, Setting,
    SettingError,
};
use crate::tiles::{Tile, TileSet, bits};
use options::{Blocked, DeadDouble, Doubles, Mexican, Opening};
use table::{Table, Turn};

impl Rules for MexicanTrain {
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
        let by_table = match self.set {
            9 => [10, 8, 6],
            12 => [15, 12, 10],
            _ => [15, 13, 12],
        };
        self.hand.unwrap_or(by_table[usize::from(seats > 4) + usize::from(seats > 6)])
    }

    #[inline(always)]
    fn spelled_out(&self, seats: u8) -> Self {
        Self { hand: Some(self.hand_size(seats)), ..*self }
    }

    #[inline(always)]
    fn empty_table(&self, seats: u8, round: u32, _: Option<Seat>) -> Table {
        let unopened = if self.opening == Opening::Train { (1 << seats) - 1 } else { 0 };
        Table::new(hub::hub_of_round(self.set, round), unopened)
    }

    /// Every opening is taken to be over.
    fn set_table(board: &mut Board<Self>, setting: &Setting) -> Result<TileSet, SettingError> {
        setting.takes_only(&["markers", "owed"])?;
        let (hub, trains) = (hub::hub_of_round(board.rules.set, board.round), board.seats + 1);
        if setting.ends.len() != usize::from(trains) {
            return Err(SettingError::EndsCount { least: trains, most: trains });
        }
        board.table = Table::new(hub, 0);
        for (train, &end) in (0..).zip(&setting.ends).filter(|(_, end)| **end != hub) {
            board.table.extend(train, Tile::new(hub, end));
        }
        board.table.markers = setting.markers.iter().fold(0, |all, seat| all | 1 << seat);
        setting.owed.inspect(|train| board.table.owe(*train));
        Ok(setting.owed.iter().map(|train| Tile::double(board.table.end(*train))).collect())
    }

    fn end(board: &Board<Self>, place: Place) -> Option<u8> {
        (place <= board.seats).then(|| board.table.end(place))
    }

    #[inline(always)]
    fn fits(board: &Board<Self>, hand: &TileSet, mut each: impl FnMut(Fit)) {
        let table = &board.table;
        let fit = |train: Place| Fit::of(hand, train, table.end(train));
        let Some(owed) = table.owed() else {
            for train in bits(usable_trains(board)) {
                each(fit(train));
            }
            return;
        };
        each(fit(owed));
        if table.chaining {
            for train in bits(usable_trains(board) & !table.uncovered) {
                each(fit(train).only(1 << table.end(train)));
            }
        }
    }

    #[inline(always)]
    fn stuck_move(board: &Board<Self>) -> Move {
        if Self::may_stop(board) {
            Move::Stop
        } else if board.boneyard_size > 0 && !board.table.drawn {
            Move::Draw
        } else {
            Move::Pass
        }
    }

    #[inline(always)]
    fn may_stop(board: &Board<Self>) -> bool {
        board.table.turn == Turn::OpeningBegun && board.table.owed().is_none()
    }

    fn objection(board: &Board<Self>, _: &TileSet, tile: Tile, place: Place) -> Option<Refusal> {
        let table = &board.table;
        if place > board.seats || table.owed() == Some(place) {
            return None;
        }
        let chains = table.chaining && tile.is_double() && table.uncovered >> place & 1 == 0;
        match table.owed() {
            Some(owed) if !chains => {
                Some(Refusal::MustCover { place: owed, needs: table.end(owed) })
            }
            _ if usable_trains(board) >> place & 1 != 0 => None,
            _ if table.turn != Turn::Ordinary => Some(Refusal::OpeningAtHome),
            _ if place == board.seats => Some(Refusal::OwnTrainFirst),
            _ => Some(Refusal::TrainClosed { place }),
        }
    }

    #[inline(always)]
    fn lay(board: &mut Board<Self>, tile: Tile, train: Place) {
        let (rules, table) = (&board.rules, &mut board.table);
        table.extend(train, tile);
        table.markers &= !(u16::from(train == board.to_play) << train);
        let releases = rules.dead_double == DeadDouble::Released;
        if releases {
            table.release(|number| board.unplayed.row(number) == 0);
        }
        if table.turn == Turn::Opening {
            table.turn = Turn::OpeningBegun;
        }
        if tile.is_double() {
            if releases && board.unplayed.row(tile.low()) == 0 {
                return end_turn(board);
            }
            table.owe(train);
            table.chaining = rules.doubles == Doubles::Chain;
        } else if table.owed().is_some() || table.turn != Turn::Ordinary {
            table.chaining = false;
        } else {
            end_turn(board);
        }
    }

    #[inline(always)]
    fn draw(board: &mut Board<Self>) {
        board.table.drawn = true;
    }

    #[inline(always)]
    fn pass(board: &mut Board<Self>) {
        board.table.markers |= 1 << board.to_play;
        board.table.passes = board.table.passes.saturating_add(1);
        end_turn(board);
    }

    #[inline(always)]
    fn stop(board: &mut Board<Self>) {
        end_turn(board);
    }

    #[inline(always)]
    fn is_blocked(board: &Board<Self>, hands: &PerSeat<TileSet>) -> bool {
        // Only a pass ends a round, and the last move was one if it was not a draw.
        board.boneyard_size == 0
            && board.table.passes >= board.seats
            && !board.table.drawn
            && (board.rules.blocked == Blocked::Passes || nobody_can_lay(*board, hands))
    }

    fn score(board: &Board<Self>, hands: &PerSeat<TileSet>, result: &mut RoundResult) {
        hub::score(board.seats, board.rules.blank, hands, result);
    }

    fn winners(board: &Board<Self>, _: &RoundResult) -> Option<Seats> {
        hub::winners(board)
    }
}

/// The trains that the seat to play may use, a bit each.
#[inline(always)]
fn usable_trains(board: &Board<MexicanTrain>) -> u16 {
    let (table, own) = (&board.table, 1 << board.to_play);
    if table.turn != Turn::Ordinary {
        return own;
    }
    let mexican = (board.rules.mexican == Mexican::Any) | (table.started & own != 0);
    own | table.markers | u16::from(mexican) << board.seats
}

#[inline(always)]
fn end_turn(board: &mut Board<MexicanTrain>) {
    let finished = board.to_play;
    board.end_turn();
    board.table.change_seat(finished, board.to_play);
}

#[cold]
fn nobody_can_lay(mut board: Board<MexicanTrain>, hands: &PerSeat<TileSet>) -> bool {
    (0..board.seats).all(|_| {
        let stuck = !board.can_lay(&hands[board.to_play]);
        end_turn(&mut board);
        stuck
    })
}
