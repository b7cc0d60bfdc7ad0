//! The trains, their markers and the stack of uncovered doubles.

use crate::game::{Place, Seat};
use crate::tiles::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Turn {
    Ordinary,
    /// The seat's opening under `opening=train`, before its first lay.
    Opening,
    OpeningBegun,
}

/// Sets of trains and of seats are masks, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    ends: [u8; 16],
    /// The trains with an uncovered double, as `train + 1` in four bits each, the top lowest.
    stack: u64,
    pub(super) uncovered: u16,
    pub(super) markers: u16,
    pub(super) started: u16,
    /// The seats that have yet to finish an opening.
    pub(super) unopened: u16,
    /// Passes since the last lay.
    pub(super) passes: u8,
    pub(super) drawn: bool,
    pub(super) chaining: bool,
    pub(super) turn: Turn,
}

impl Table {
    #[inline(always)]
    pub(super) fn new(hub: u8, unopened: u16) -> Self {
        Self {
            ends: [hub; 16],
            stack: 0,
            uncovered: 0,
            markers: 0,
            started: 0,
            unopened,
            passes: 0,
            drawn: false,
            chaining: false,
            turn: if unopened == 0 { Turn::Ordinary } else { Turn::Opening },
        }
    }

    #[inline(always)]
    pub(super) fn end(&self, train: Place) -> u8 {
        self.ends[usize::from(train & 15)] & 15
    }

    /// The train whose double must be covered next.
    #[inline(always)]
    pub(super) fn owed(&self) -> Option<Place> {
        ((self.stack & 15) as u8).checked_sub(1)
    }

    /// The trains with an uncovered double, the oldest first.
    pub(super) fn stack(&self) -> impl Iterator<Item = Place> + use<> {
        let stack = self.stack;
        (0..16).rev().filter_map(move |at| ((stack >> (4 * at) & 15) as u8).checked_sub(1))
    }

    #[inline(always)]
    pub(super) fn owe(&mut self, train: Place) {
        self.stack = self.stack << 4 | u64::from(train + 1);
        self.uncovered |= 1 << train;
    }

    /// Adds a tile to a train, covering its double if that is the one owed.
    #[inline(always)]
    pub(super) fn extend(&mut self, train: Place, tile: Tile) {
        self.ends[usize::from(train & 15)] = tile.other_end(self.end(train));
        self.started |= 1 << train;
        self.stack >>= 4 * u32::from(self.stack & 15 == u64::from(train + 1));
        self.uncovered &= !(1 << train);
        (self.passes, self.drawn) = (0, false);
    }

    /// Takes off the stack each double whose number `is_dead`.
    pub(super) fn release(&mut self, is_dead: impl Fn(u8) -> bool) {
        if self.stack == 0 {
            return;
        }
        let trains = self.stack();
        (self.stack, self.uncovered) = (0, 0);
        for train in trains {
            if !is_dead(self.end(train)) {
                self.owe(train);
            }
        }
    }

    #[inline(always)]
    pub(super) fn change_seat(&mut self, from: Seat, to: Seat) {
        (self.drawn, self.chaining) = (false, false);
        if self.unopened != 0 {
            self.unopened &= !(u16::from(self.turn != Turn::Ordinary) << from);
            let opens = self.unopened >> to & 1 != 0 && self.stack == 0;
            self.turn = if opens { Turn::Opening } else { Turn::Ordinary };
        }
    }
}
