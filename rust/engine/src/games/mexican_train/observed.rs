//! The trains as a learner sees them: its own first, then the next seats', then the Mexican Train.

use super::MexicanTrain;
use super::table::Turn;
use crate::game::{Board, Fit, Place, Seat, View};
use crate::observe::{Fields, Observed};
use crate::tiles::Tile;

impl Observed for MexicanTrain {
    fn slots(&self, seats: u8) -> u8 {
        seats + 1
    }

    #[inline(always)]
    fn slot(board: &Board<Self>, fit: Fit, _: Tile) -> u8 {
        slot_of_train(board, board.to_play, fit.place)
    }

    #[inline(always)]
    fn place_of_slot(board: &Board<Self>, slot: u8, _: Tile) -> Place {
        train_in_slot(board, board.to_play, slot)
    }

    #[inline(always)]
    fn describe_table(view: View<'_, Self>, numbers: u8, out: &mut impl Fields) {
        let (board, table, seats) = (view.board, &view.board.table, view.board.seats);
        let by_slot = |trains: u16| {
            let (own, mexican) = (trains & ((1 << seats) - 1), trains & 1 << seats);
            (own >> view.seat | own << (seats - view.seat)) & ((1 << seats) - 1) | mexican
        };
        out.field("ends");
        for slot in 0..seats + 1 {
            out.bits(1 << table.end(train_in_slot(board, view.seat, slot)), numbers);
        }
        let owed = table.owed().map_or(0, |train| 1 << train);
        for (name, trains, count) in [
            ("markers", table.markers, seats),
            ("started", table.started, seats + 1),
            ("uncovered", table.uncovered, seats + 1),
            ("owed", owed, seats + 1),
            ("unopened", table.unopened, seats),
        ] {
            out.field(name);
            out.bits(by_slot(trains), count);
        }
        out.flag("drawn", table.drawn);
        out.flag("chaining", table.chaining);
        out.flag("opening", table.turn != Turn::Ordinary);
        out.field("passes");
        out.value(f32::from(table.passes.min(seats)) / f32::from(seats));
    }
}

#[inline(always)]
fn train_in_slot(board: &Board<MexicanTrain>, seat: Seat, slot: u8) -> Place {
    if slot >= board.seats { slot } else { board.seat_from(seat, slot) }
}

#[inline(always)]
fn slot_of_train(board: &Board<MexicanTrain>, seat: Seat, train: Place) -> u8 {
    if train >= board.seats { train } else { board.steps_to(seat, train) }
}
