//! The ends of the line in each lane, as [`Table`](crate::games::line::table::Table) has them.

use super::Scoring;
use super::bytes::{Bytes, LANES, Tiles, each, either, ends_of, number, other_end, when};
use super::choose::{Choice, Fit};

#[derive(Default)]
pub(super) struct Ends {
    numbers: [Bytes; 4],
    /// The rest is for games that count the ends: what each adds to the count, and that count.
    counts: [Bytes; 4],
    pub(super) count: Bytes,
    spinner: Bytes,
    /// The ends that are an uncovered long side of the spinner, a bit each.
    spinner_sides: Bytes,
}

impl Ends {
    #[inline(always)]
    pub(super) fn open(&self, lane: usize) -> u8 {
        self.numbers.iter().fold(0, |all, end| all | end[lane])
    }

    /// The distinct lays that `hand` has at `place`, in the lanes that are to `move`.
    #[inline(always)]
    pub(super) fn fit<S: Scoring>(&self, place: usize, hand: &Tiles, moves: &Bytes, fit: &mut Fit) {
        let (covered, own) = (self.numbers[place], 1 << place);
        fit.covered = covered;
        fit.others = each!(|lane| when(moves[lane] != 0, hand.row(lane, covered[lane])));
        fit.rest[0] = self.numbers[place ^ 1];
        if !S::COUNTS_ENDS {
            let is_twin = |lane: usize| (place == 1) & (covered[lane] == fit.rest[0][lane]);
            fit.others = each!(|lane| when(!is_twin(lane), fit.others[lane]));
            return;
        }
        let (counts, sides) = (self.counts[place], &self.spinner_sides);
        for lower in 0..place {
            let is_twin = |lane: usize| {
                (self.numbers[lower][lane] == covered[lane])
                    & (self.counts[lower][lane] == counts[lane])
                    & ((sides[lane] & 1 << lower == 0) == (sides[lane] & own == 0))
            };
            fit.others = each!(|lane| when(!is_twin(lane), fit.others[lane]));
        }
        let opens = each!(|lane| when(sides[lane] == own, self.spinner[lane]));
        for across in [2, 3] {
            fit.rest[across - 1] = each!(|lane| self.numbers[place ^ across][lane] | opens[lane]);
        }
        fit.rest_count = each!(|lane| self.sum(lane) - counts[lane]);
    }

    #[inline(always)]
    pub(super) fn lead<S: Scoring>(&mut self, tiles: &Bytes, spins: bool) {
        self.numbers[0] = each!(|lane| ends_of(tiles[lane]).0);
        self.numbers[1] = each!(|lane| ends_of(tiles[lane]).1);
        if !S::COUNTS_ENDS {
            return;
        }
        for lane in 0..LANES {
            let (low, high) = (number(self.numbers[0][lane]), number(self.numbers[1][lane]));
            let spins = spins & (low == high);
            self.count[lane] = low + high;
            self.counts[0][lane] = low + when(low == high, low);
            self.counts[1][lane] = high + when(low == high, high);
            self.spinner[lane] = when(spins, tiles[lane]);
            self.spinner_sides[lane] = when(spins, 0b11);
        }
        self.numbers[2..].fill(Bytes::default());
        self.counts[2..].fill(Bytes::default());
    }

    #[inline(always)]
    pub(super) fn lay<S: Scoring>(&mut self, Choice { tile, place }: &Choice, spins: bool) {
        let is_at = |lane: usize, at: usize| (tile[lane] != 0) & (place[lane] == at as u8);
        for at in 0..if S::COUNTS_ENDS { 4 } else { 2 } {
            let end = &mut self.numbers[at];
            *end =
                each!(|lane| either(is_at(lane, at), other_end(tile[lane], end[lane]), end[lane]));
            if S::COUNTS_ENDS {
                self.counts[at] = each!(|lane| {
                    let once = number(end[lane]);
                    let counts = once + when(end[lane] == tile[lane], once);
                    either(is_at(lane, at), counts, self.counts[at][lane])
                });
            }
        }
        if !S::COUNTS_ENDS {
            return;
        }
        for lane in 0..LANES {
            let here = when(is_at(lane, 0), 1) | when(is_at(lane, 1), 2);
            let (spinner, sides) = (self.spinner[lane], self.spinner_sides[lane]);
            let is_double = tile[lane] & tile[lane].wrapping_sub(1) == 0;
            let is_spinner = spins & (spinner == 0) & is_double;
            let opened = when((sides == here) & (here != 0), spinner);
            self.spinner[lane] = either(is_spinner, tile[lane], spinner);
            self.spinner_sides[lane] = either(is_spinner, here, sides & !here);
            self.numbers[2][lane] |= opened;
            self.numbers[3][lane] |= opened;
            self.count[lane] = self.sum(lane);
        }
    }

    #[inline(always)]
    fn sum(&self, lane: usize) -> u8 {
        self.counts.iter().map(|counts| counts[lane]).sum()
    }
}
