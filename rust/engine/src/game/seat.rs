//! Seats, sets of seats, and a value for each seat.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::tiles::bits;

pub const MOST_SEATS: usize = 8;

/// A seat's number, from 0.
pub type Seat = u8;

/// A value for each seat. Places past the table's last seat hold the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerSeat<T>(pub [T; MOST_SEATS]);

impl<T> PerSeat<T> {
    /// The values at a table of `seats`.
    #[inline(always)]
    pub fn first(&self, seats: u8) -> &[T] {
        &self.0[..usize::from(seats).min(MOST_SEATS)]
    }
}

impl<T: Default + Copy> PerSeat<T> {
    #[inline(always)]
    pub fn from_fn(seats: u8, mut value: impl FnMut(Seat) -> T) -> Self {
        let mut values = Self([T::default(); MOST_SEATS]);
        for seat in 0..MOST_SEATS as u8 {
            if seat < seats {
                values[seat] = value(seat);
            }
        }
        values
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, seat: Seat) -> &T {
        &self.0[usize::from(seat) % MOST_SEATS]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    #[inline(always)]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[usize::from(seat) % MOST_SEATS]
    }
}

/// A set of seats, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seats(pub u8);

impl Seats {
    #[inline(always)]
    pub fn matching(seats: u8, mut test: impl FnMut(Seat) -> bool) -> Self {
        Self((0..seats).fold(0, |set, seat| set | u8::from(test(seat)) << seat))
    }

    /// The seats that share the least key.
    #[inline(always)]
    pub fn with_least<K: Ord + Copy>(seats: u8, key: impl Fn(Seat) -> K) -> Self {
        let least = (1..seats).fold(key(0), |least, seat| least.min(key(seat)));
        Self::matching(seats, |seat| key(seat) == least)
    }

    #[inline(always)]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> (seat & 7) & 1 != 0
    }

    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        bits(self.0)
    }
}
