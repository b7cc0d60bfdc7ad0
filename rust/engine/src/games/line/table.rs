//! The ends of the line and, in a game that counts them, their sum.

use super::Scoring;
use super::bonus::BonusProgress;
use crate::game::Place;
use crate::tiles::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// A byte for each end. As one word they stay in a register from move to move.
    ends: u32,
    /// How many times each end's number counts: 2 at a double, 0 on an arm not yet started.
    pub(super) weights: [u8; 4],
    /// The open ends: 0 before the lead, then 2, and 4 once the spinner's sides are covered.
    pub(super) open: u8,
    /// The line is one double, which counts once although it stands at both ends.
    lone_double: bool,
    pub(super) spinner: Option<u8>,
    /// The ends that are an uncovered long side of the spinner, a bit each.
    pub(super) spinner_sides: u8,
    /// The leader must lay its highest tile.
    pub(super) forced_lead: bool,
    /// Those since the last lay.
    pub(super) passes: u8,
    /// The seat to play has drawn the one tile that the rules allow it.
    pub(super) has_drawn: bool,
    /// Kept up only where the rules have bonuses.
    pub(super) watch: BonusProgress,
    /// The round left every side with points, and `love` cleared them.
    pub(super) is_cleared: bool,
}

impl Table {
    #[inline(always)]
    pub(super) const fn new(forced_lead: bool) -> Self {
        Self {
            ends: 0,
            weights: [0; 4],
            open: 0,
            lone_double: false,
            spinner: None,
            spinner_sides: 0,
            forced_lead,
            passes: 0,
            has_drawn: false,
            watch: BonusProgress::NEW,
            is_cleared: false,
        }
    }

    #[inline(always)]
    pub(super) fn end(&self, place: Place) -> u8 {
        (self.ends >> (8 * (place & 3))) as u8 & 15
    }

    /// Opens two ends, with no tile to show for them.
    pub(super) fn open_at(&mut self, left: u8, right: u8) {
        (self.ends, self.open) = (u32::from_le_bytes([left, right, 0, 0]), 2);
    }

    /// Whether a tile would have the same effect at either of two ends.
    #[inline(always)]
    pub(super) fn alike<S: Scoring>(&self, a: Place, b: Place) -> bool {
        let counts = |place: Place| self.weights[usize::from(place & 3)] * self.end(place);
        let role = |place: Place| (counts(place), self.spinner_sides >> place & 1);
        (self.end(a) == self.end(b)) & (!S::COUNTS_ENDS || role(a) == role(b))
    }

    #[inline(always)]
    pub(super) fn lay<S: Scoring>(&mut self, tile: Tile, place: Place, spins: bool) {
        let leads = self.open == 0;
        if leads {
            (self.ends, self.open) = (u32::from_le_bytes([tile.low(), tile.high(), 0, 0]), 2);
        } else {
            self.ends ^= u32::from(tile.low() ^ tile.high()) << (8 * (place & 3));
        }
        if S::COUNTS_ENDS {
            self.recount(tile, place, leads, spins);
        }
    }

    #[inline(always)]
    fn recount(&mut self, tile: Tile, place: Place, leads: bool, spins: bool) {
        let weight = 1 + u8::from(tile.is_double());
        self.weights[usize::from(place & 3)] = weight;
        if leads {
            self.weights[1] = weight;
        }
        self.lone_double = leads && tile.is_double();
        match self.spinner {
            None if spins && tile.is_double() => {
                self.spinner = Some(tile.low());
                self.spinner_sides = if leads { 0b11 } else { 1 << place };
            }
            Some(number) if self.open == 2 => {
                self.spinner_sides &= !(1 << place);
                if self.spinner_sides == 0 {
                    self.ends |= u32::from_le_bytes([0, 0, number, number]);
                    self.open = 4;
                }
            }
            _ => {}
        }
    }

    /// The sum of the ends, in a game that counts them.
    #[inline(always)]
    pub(super) fn count(&self) -> u32 {
        let counts =
            self.ends.to_le_bytes().into_iter().zip(self.weights).map(|(end, weight)| end * weight);
        u32::from(counts.sum::<u8>()) >> u32::from(self.lone_double)
    }
}
