//! What is known of where the unplayed tiles are.

use std::collections::VecDeque;
use std::ops::Range;

use super::Account;
use crate::game::{Board, PerSeat, Rules, Seat};
use crate::players::{Clues, first_filling};
use crate::tiles::{Tile, TileSet};

#[derive(Clone)]
pub(super) struct Hidden {
    /// Each seat's tiles in the order received, with None for one that was not told.
    pub(super) received: Vec<Vec<Option<Tile>>>,
    pub(super) boneyard: VecDeque<Tile>,
    pub(super) clues: Clues,
}

impl Hidden {
    pub(super) fn new<R: Rules>(account: &Account, board: &Board<R>) -> Self {
        let (received, boneyard) = (account.hands.clone(), account.boneyard.clone().into());
        Self {
            received,
            boneyard,
            clues: Clues::at_opening(board.hand_sizes, account.setting.as_ref()),
        }
    }

    pub(super) fn is_known(&self, seat: Seat) -> bool {
        self.received[usize::from(seat)].iter().all(Option::is_some)
    }

    /// The tiles that each seat is known to hold.
    pub(super) fn held<R: Rules>(&self, board: &Board<R>) -> PerSeat<TileSet> {
        PerSeat::from_fn(board.seats, |seat| {
            board.unplayed & self.received[usize::from(seat)].iter().flatten().copied().collect()
        })
    }

    /// The unplayed tiles whose place was not told.
    pub(super) fn unplaced<R: Rules>(&self, board: &Board<R>) -> TileSet {
        let placed = self.received.iter().flatten().flatten().chain(&self.boneyard);
        board.unplayed - placed.copied().collect()
    }

    /// Every tile that each seat may hold.
    pub(super) fn possible<R: Rules>(&self, board: &Board<R>) -> PerSeat<TileSet> {
        let (held, unplaced) = (self.held(board), self.unplaced(board));
        PerSeat::from_fn(board.seats, |seat| {
            let has_more = held[seat].len() < board.hand_sizes[seat].into();
            let may_hold = |tile: &Tile| has_more && !self.clues.candidates(seat, *tile).is_empty();
            held[seat] | unplaced.iter().filter(may_hold).collect()
        })
    }

    /// How many of the seat's untold tiles it could have taken late enough for one to be `tile`.
    pub(super) fn room_for(&self, seat: Seat, tile: Tile) -> u8 {
        let received = &self.received[usize::from(seat)];
        let laid =
            self.clues.laid.iter().filter(|by| by.1 == seat && !received.contains(&Some(by.0)));
        let still_held_since = |first: u8| {
            let untold = received.iter().skip(first.into()).filter(|slot| slot.is_none()).count();
            untold.saturating_sub(laid.clone().filter(|by| by.2.start >= first).count()) as u8
        };
        (0..=self.clues.candidates(seat, tile).start).map(still_held_since).min().unwrap_or(0)
    }

    /// Whether every seat may have been dealt fewer than `barred` doubles.
    pub(super) fn allows_barring(&self, barred: u8, dealt: &PerSeat<u8>) -> bool {
        let doubles = |seat| self.surely_dealt(seat, dealt[seat]).doubles().count_ones();
        (0..self.received.len() as Seat).all(|seat| doubles(seat) < barred.into())
    }

    /// The tiles that must be among the first `dealt` that the seat received.
    pub(super) fn surely_dealt(&self, seat: Seat, dealt: u8) -> TileSet {
        let told = self.received[usize::from(seat)].iter().take(dealt.into()).flatten();
        let laid = self.clues.laid.iter().filter(|by| by.1 == seat && by.2.end <= dealt);
        told.copied().chain(laid.map(|by| by.0)).collect()
    }

    /// Those that may be, where its hand was not told.
    pub(super) fn maybe_dealt<R: Rules>(&self, board: &Board<R>, seat: Seat, dealt: u8) -> TileSet {
        if self.received[usize::from(seat)].iter().take(dealt.into()).all(Option::is_some) {
            return TileSet::EMPTY;
        }
        let laid = self.clues.laid.iter().filter(|by| by.1 == seat && by.2.start < dealt);
        let is_early = |tile: &Tile| self.clues.candidates(seat, *tile).start < dealt;
        self.unplaced(board).iter().filter(is_early).chain(laid.map(|by| by.0)).collect()
    }

    /// A deal that explains everything: each seat's tiles in the order received, and then the boneyard.
    pub(super) fn possible_deal<R: Rules>(&self, board: &Board<R>) -> Option<Vec<Vec<Tile>>> {
        let mut boneyard: Vec<_> = self.boneyard.iter().copied().map(Some).collect();
        // A buried tile is as unknown as one in the boneyard.
        let unheld = board.boneyard_size + board.buried();
        boneyard.resize(unheld.into(), None);
        let (mut slots, mut starts) = (Vec::new(), Vec::new());
        for row in self.received.iter().chain([&boneyard]) {
            starts.push(slots.len() as u8);
            slots.extend(row);
        }
        let of_row = |row: Seat, within: Range<u8>| {
            let start = starts[usize::from(row)];
            start + within.start..start + within.end
        };
        let laid = self.clues.laid.iter().map(|by| (by.0, of_row(by.1, by.2.clone()).collect()));
        let unplayed = board.unplayed.iter().map(|tile| {
            let hands = (0..board.seats).flat_map(|at| of_row(at, self.clues.candidates(at, tile)));
            (tile, hands.chain(of_row(board.seats, 0..unheld)).collect())
        });
        let (tiles, mut allowed): (Vec<Tile>, Vec<Vec<u8>>) = unplayed.chain(laid).unzip();
        for (tile, allowed) in tiles.iter().zip(&mut allowed) {
            let as_told: Option<Tile> = slots.contains(&Some(*tile)).then_some(*tile);
            allowed.retain(|slot| slots[usize::from(*slot)] == as_told);
        }
        let mut filling = first_filling(&allowed)?.into_iter().map(|at| tiles[usize::from(at)]);
        let rows = self.received.iter().chain([&boneyard]);
        Some(rows.map(|row| filling.by_ref().take(row.len()).collect()).collect())
    }
}
