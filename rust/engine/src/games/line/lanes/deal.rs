//! The shuffle, the deal, and who leads.

use super::bytes::{Bytes, NUMBERS, Tiles, each, either, when};
use super::{Bonuses, Lanes, MOST_TILES, NOBODY, Scoring};
use crate::game::Rules;
use crate::tiles::Stream;

/// The tiles as they rank for a forced lead, the highest last: by weight, and then the doubles.
const BY_RANK: [(usize, usize); MOST_TILES] = {
    let (mut tiles, mut at, mut key) = ([(0, 0); MOST_TILES], 0, 0);
    while at < MOST_TILES - NUMBERS {
        let (pips, high) = (key / NUMBERS, key % NUMBERS);
        if high <= pips && pips - high < high {
            tiles[at] = (pips - high, high);
            at += 1;
        }
        tiles[MOST_TILES - NUMBERS + high] = (high, high);
        key += 1;
    }
    tiles
};

impl<S: Scoring> Lanes<S> {
    #[inline(always)]
    pub(super) fn deal(&mut self) {
        self.shuffle();
        let (round, size) = (&mut self.round, self.rules.hand_size(self.seats));
        let dealt = round.deck.chunks_exact(size.into()).take(self.seats.into());
        for ((hand, numbers), tiles) in round.hands.iter_mut().zip(&mut round.numbers).zip(dealt) {
            *hand = Tiles::default();
            for tile in tiles {
                hand.toggle_each(tile);
            }
            *numbers = each!(|lane| hand.numbers(lane));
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
        for (place, tile) in round.deck.iter_mut().zip(ascending) {
            place.fill(tile);
        }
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
        let mut highest = Bytes::default();
        if !each!(|lane| when(round.leader[lane] == NOBODY, round.phase[lane])).any() {
            return highest;
        }
        let mut held = Tiles::default();
        for hand in &round.hands {
            for (held, row) in held.0.iter_mut().zip(&hand.0) {
                *held = each!(|lane| held[lane] | row[lane]);
            }
        }
        for (low, high) in BY_RANK {
            let (row, tile) = (&held.0[low], 1 << low | 1 << high);
            highest = each!(|lane| either(row[lane] & 1 << high != 0, tile, highest[lane]));
        }
        highest = each!(|lane| when(round.leader[lane] == NOBODY, highest[lane]));
        let size = self.rules.hand_size(self.seats).into();
        for (seat, tiles) in (0..self.seats).zip(round.deck.chunks_exact(size)) {
            for tile in tiles {
                round.leader =
                    each!(|lane| either(tile[lane] == highest[lane], seat, round.leader[lane]));
            }
        }
        highest
    }
}
