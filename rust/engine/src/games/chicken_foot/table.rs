//! The open arms and the foot that is owed.

use crate::game::Place;
use crate::tiles::Tile;

pub(super) const TOES_OF_A_DOUBLE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// Room for the hub, its six toes and three toes for each of fifteen doubles.
    ends: [u8; 64],
    /// The places that may still take a tile, a bit each.
    pub(super) open: u64,
    pub(super) places: u8,
    foot: Place,
    pub(super) toes_owed: u8,
    pub(super) drawn: bool,
}

impl Table {
    #[inline(always)]
    pub(super) const fn new(hub: u8, toes: u8) -> Self {
        Self { ends: [hub; 64], open: 1, places: 1, foot: 0, toes_owed: toes, drawn: false }
    }

    /// With an arm for each number, after a hub that is full.
    pub(super) fn with_ends(numbers: &[u8]) -> Self {
        let places = 1 + numbers.len() as u8;
        let mut table = Self { open: (1 << places) - 2, places, ..Self::new(0, 0) };
        table.ends[1..][..numbers.len()].copy_from_slice(numbers);
        table
    }

    #[inline(always)]
    pub(super) fn end(&self, place: Place) -> u8 {
        self.ends[usize::from(place & 63)] & 15
    }

    pub(super) fn is_open(&self, place: Place) -> bool {
        place < self.places && self.open >> place & 1 != 0
    }

    /// The place whose double is owed toes.
    #[inline(always)]
    pub(super) fn foot(&self) -> Option<Place> {
        (self.toes_owed > 0).then_some(self.foot)
    }

    /// The places that may take a tile now, a bit each.
    #[inline(always)]
    pub(super) fn playable(&self) -> u64 {
        self.foot().map_or(self.open, |foot| 1 << foot)
    }

    #[inline(always)]
    pub(super) fn lay(&mut self, tile: Tile, place: Place) {
        let open_end = tile.other_end(self.end(place));
        if self.toes_owed > 0 {
            self.ends[usize::from(self.places & 63)] = open_end;
            self.open |= 1 << self.places;
            self.places += 1;
            self.toes_owed -= 1;
            self.open &= !(u64::from(self.toes_owed == 0) << place);
        } else if tile.is_double() {
            (self.foot, self.toes_owed) = (place, TOES_OF_A_DOUBLE);
        } else {
            self.ends[usize::from(place & 63)] = open_end;
        }
    }
}
