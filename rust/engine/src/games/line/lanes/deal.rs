//! The shuffle, the deal, and who leads.

use super::bytes::{Bytes, LANES, NUMBERS, Tiles, each, either, when};
use super::{Bonuses, Lanes, NOBODY, SEATS, Scoring};
use crate::game::Rules;
use crate::tiles::Stream;

/// The tiles that are not doubles, in the order in which they rank as a lead, the highest last.
const BY_WEIGHT: [(usize, usize); 21] = {
    let (mut tiles, mut at, mut key) = ([(0, 0); 21], 0, 0);
    while at < tiles.len() {
        let (pips, high) = (key / NUMBERS, key % NUMBERS);
        if high <= pips && pips - high < high {
            tiles[at] = (pips - high, high);
            at += 1;
        }
        key += 1;
    }
    tiles
};

impl<S: Scoring> Lanes<S> {
    #[inline(always)]
    pub(super) fn deal(&mut self) {
        self.shuffle();
        let (round, size) = (&mut self.round, self.rules.hand_size(self.seats));
        round.held = Tiles::default();
        let dealt = round.deck.chunks_exact(size.into()).take(self.seats.into());
        for (hand, tiles) in round.hands.iter_mut().zip(dealt) {
            *hand = Tiles::default();
            for tile in tiles {
                (0..LANES).for_each(|lane| hand.toggle(lane, tile[lane]));
            }
            for (held, row) in round.held.0.iter_mut().zip(&hand.0) {
                *held = each!(|lane| held[lane] | row[lane]);
            }
        }
        round.next_draw.fill(size * self.seats);
        round.moves.fill(0);
        if S::COUNTS_ENDS {
            round.scored = Default::default();
        } else if self.rules.pays_bonuses() {
            round.bonuses = Bonuses::default();
        }
    }

    /// Every lane swaps a different pair, so each swap is a pass over the deck. That is still
    /// quicker than the lanes' swaps one by one.
    #[inline(always)]
    fn shuffle(&mut self) {
        let (round, top, tiles) = (&mut self.round, self.rules.set, self.rules.tiles_dealt());
        let ascending = (0..=top).flat_map(|low| (low..=top).map(move |high| 1 << low | 1 << high));
        let ascending = ascending.skip(self.rules.without_blank.into());
        round.deck.iter_mut().zip(ascending).for_each(|(place, tile)| place.fill(tile));
        for (n, row) in (0..).zip(&mut round.unplayed.0) {
            let taken_out = u8::from(n == 0 && self.rules.without_blank);
            row.fill(when(n <= top, (2 << top) - 1) ^ taken_out);
        }
        for (last, swaps) in (1..tiles).rev().zip(0..) {
            let other = each!(|lane| {
                Stream::new(self.shuffles[lane]).ahead(swaps).below_small(last + 1)
            });
            let (before, after) = round.deck.split_at_mut(last.into());
            let (moving, mut taken) = (after[0], after[0]);
            for (at, tile) in (0..).zip(before) {
                taken = each!(|lane| either(other[lane] == at, tile[lane], taken[lane]));
                *tile = each!(|lane| either(other[lane] == at, moving[lane], tile[lane]));
            }
            after[0] = taken;
        }
    }

    /// Names each lane's leader. Returns the tile that it must lead, or 0 for any.
    #[inline(always)]
    pub(super) fn find_leaders(&mut self) -> Bytes {
        let round = &mut self.round;
        let mut highest = each!(|lane| {
            let held = |low: usize, high: usize| round.held.0[low][lane] & 1 << high != 0;
            let heaviest = BY_WEIGHT
                .iter()
                .fold(0, |best, &(low, high)| either(held(low, high), 1 << low | 1 << high, best));
            (0..NUMBERS).fold(heaviest, |best, n| either(held(n, n), 1 << n, best))
        });
        highest = each!(|lane| when(round.leader[lane] == NOBODY, highest[lane]));
        let size = self.rules.hand_size(self.seats).into();
        for (seat, tiles) in (0..self.seats.min(SEATS as u8)).zip(round.deck.chunks_exact(size)) {
            for tile in tiles {
                round.leader =
                    each!(|lane| either(tile[lane] == highest[lane], seat, round.leader[lane]));
            }
        }
        highest
    }
}
