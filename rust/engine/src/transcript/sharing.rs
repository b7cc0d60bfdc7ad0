//! Whether tiles can be shared out so that each holder gets so many, with so many pips.
//!
//! That is a kind of bin packing, so it takes a search. Each step first strikes out what no single
//! holder could take, and then checks what each group of holders could weigh together. Those tests
//! never reject a true sharing, and are exact once no tile is left.

use crate::game::MOST_SEATS;
use crate::players::first_filling;

/// The seats and the boneyard.
pub(super) const HOLDERS: usize = MOST_SEATS + 1;
const FIRST_STEPS: u32 = 200;
const MOST_STEPS: u32 = 25_600;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Unplaced {
    pub(super) pips: u16,
    /// How many of each holder's places could take the tile. They are always its first so many.
    pub(super) room: [u8; HOLDERS],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub(super) tiles: u8,
    pub(super) pips: u16,
}

/// The shares add up to the tiles, in number and in pips.
#[derive(Clone)]
pub(super) struct Sharing {
    pub(super) tiles: Vec<Unplaced>,
    pub(super) shares: [Share; HOLDERS],
}

struct Search {
    steps_left: u32,
    /// By a tile's pips: how often it has led nowhere. Such tiles are tried first.
    failures: [u32; 31],
}

impl Sharing {
    /// None if the search reached its limit.
    pub(super) fn can_be_done(mut self) -> Option<bool> {
        self.tiles.sort_by_key(|tile| tile.pips);
        let mut search = Search { steps_left: 0, failures: [1; 31] };
        // An early choice can be a long dead end, so it starts afresh with what it has learnt.
        let (mut steps, mut spent) = (FIRST_STEPS, 0);
        while spent < MOST_STEPS {
            search.steps_left = steps;
            if let Some(answer) = self.clone().search(&mut search) {
                return Some(answer);
            }
            (spent, steps) = (spent + steps, steps + steps / 4);
        }
        None
    }

    fn search(mut self, search: &mut Search) -> Option<bool> {
        loop {
            search.steps_left = search.steps_left.checked_sub(1)?;
            if !((0..HOLDERS).all(|holder| self.narrow(holder)) && self.suits_every_group()) {
                return Some(false);
            }
            let Some((at, holder)) = self.next_choice(search) else { return Some(true) };
            if self.after_giving(at, holder).search(search)? {
                return Some(true);
            }
            let tried = self.tiles[at];
            search.failures[usize::from(tried.pips)] += 1;
            for alike in self.tiles.iter_mut().filter(|tile| **tile == tried) {
                alike.room[holder] = 0;
            }
        }
    }

    /// The most awkward tile, and the holder that most needs one so heavy or so light.
    fn next_choice(&self, search: &Search) -> Option<(usize, usize)> {
        let middle = self.tiles.get(self.tiles.len() / 2)?.pips;
        let urgency = |tile: &Unplaced| {
            let others = tile.holders().count() as u32 - 1;
            let failures = (1000 * search.failures[usize::from(tile.pips)]).checked_div(others);
            (failures.unwrap_or(u32::MAX), tile.pips.abs_diff(middle))
        };
        let (at, tile) = self.tiles.iter().enumerate().max_by_key(|(_, tile)| urgency(tile))?;
        let need = |holder: &usize| {
            let share = self.shares[*holder];
            let mean = 1000 * i32::from(share.pips) / i32::from(share.tiles);
            if tile.pips < middle { -mean } else { mean }
        };
        Some((at, tile.holders().max_by_key(need)?))
    }

    fn after_giving(&self, at: usize, holder: usize) -> Self {
        let mut after = self.clone();
        let given = after.tiles.remove(at);
        after.shares[holder].tiles -= 1;
        after.shares[holder].pips -= given.pips;
        for tile in &mut after.tiles {
            tile.room[holder] -= u8::from(tile.room[holder] >= given.room[holder]);
        }
        after
    }

    /// Keeps from the holder the tiles that are in none of its possible hands, and from the others
    /// those that are in all. False if it has no possible hand.
    fn narrow(&mut self, holder: usize) -> bool {
        let Share { tiles, pips } = self.shares[holder];
        let mut offered: Vec<_> = self.tiles.iter_mut().filter(|it| it.room[holder] > 0).collect();
        offered.sort_by_key(|tile| tile.room[holder]);
        // By how many tiles it has taken: the pips that it can have, before each tile in turn.
        let width = usize::from(tiles) + 1;
        let mut reached = vec![Sums::NONE; width];
        reached[0] = Sums::only(0);
        for (at, tile) in offered.iter().enumerate() {
            reached.extend_from_within(at * width..);
            for count in 0..usize::from(tile.room[holder]) {
                let (taking, cell) = (reached[at * width + count], (at + 1) * width + count + 1);
                reached[cell] = reached[cell].or(taking.plus(tile.pips.into()));
            }
        }
        // And from the last tile back, the pips from which it can still reach its share.
        let mut wanted = vec![Sums::NONE; width];
        wanted[width - 1] = Sums::only(pips.into());
        for (tile, before) in offered.into_iter().zip(reached.chunks(width)).rev() {
            let may_leave = before.iter().zip(&wanted).any(|(has, wants)| has.meets(*wants));
            let mut may_take = false;
            for count in 0..usize::from(tile.room[holder]) {
                let taking = wanted[count + 1].plus(-i32::from(tile.pips));
                may_take |= before[count].meets(taking);
                wanted[count] = wanted[count].or(taking);
            }
            let room = if may_take && tile.pips <= pips { tile.room[holder] } else { 0 };
            tile.room = if may_leave { tile.room } else { [0; HOLDERS] };
            tile.room[holder] = room;
        }
        wanted[0].meets(Sums::only(0))
    }

    /// Whether each tile has a place, and no group of holders wants fewer pips than it must take.
    fn suits_every_group(&self) -> bool {
        let odd_shares = self.shares.iter().filter(|share| share.pips % 2 == 1).count();
        let odd_tiles = self.tiles.iter().filter(|tile| tile.pips % 2 == 1).count();
        let as_bits = |tile: &Unplaced| (tile.pips, tile.holders().map(|at| 1 << at).sum());
        let tiles: Vec<(u16, u16)> = self.tiles.iter().map(as_bits).collect();
        let suits = |group: u16| {
            let shares = (0..HOLDERS).filter(|at| group >> at & 1 == 1).map(|at| self.shares[at]);
            let (count, pips) = shares
                .fold((0, 0), |all, share| (all.0 + usize::from(share.tiles), all.1 + share.pips));
            let own = tiles.iter().filter(|(_, holders)| holders & !group == 0);
            let shared =
                tiles.iter().filter(|(_, holders)| holders & group != 0 && holders & !group != 0);
            own.chain(shared).take(count).map(|(pips, _)| pips).sum::<u16>() <= pips
        };
        let waiting = tiles.iter().fold(0, |all, (_, holders)| all | holders);
        odd_shares <= odd_tiles
            && (1..waiting).filter(|group| group & !waiting == 0).all(suits)
            && self.has_a_place_for_each()
    }

    fn has_a_place_for_each(&self) -> bool {
        let places = |tile: &Unplaced| {
            let (mut places, mut first) = (Vec::new(), 0);
            for (share, room) in self.shares.iter().zip(tile.room) {
                places.extend(first..first + room);
                first += share.tiles;
            }
            places
        };
        let allowed: Vec<_> = self.tiles.iter().map(places).collect();
        allowed.is_empty() || first_filling(&allowed).is_some()
    }
}

impl Unplaced {
    fn holders(&self) -> impl Iterator<Item = usize> {
        (0..HOLDERS).filter(|holder| self.room[*holder] > 0)
    }
}

/// Some sums of pips, known by their range and by their remainders from 128.
#[derive(Clone, Copy)]
struct Sums {
    remainders: u128,
    least: i32,
    most: i32,
}

impl Sums {
    const NONE: Self = Self { remainders: 0, least: i32::MAX / 2, most: i32::MIN / 2 };

    fn only(sum: i32) -> Self {
        Self { remainders: 1, least: 0, most: 0 }.plus(sum)
    }

    fn plus(self, pips: i32) -> Self {
        let remainders = self.remainders.rotate_left(pips.rem_euclid(128) as u32);
        Self { remainders, least: self.least + pips, most: self.most + pips }
    }

    fn or(self, other: Self) -> Self {
        let (least, most) = (self.least.min(other.least), self.most.max(other.most));
        Self { remainders: self.remainders | other.remainders, least, most }
    }

    fn meets(self, other: Self) -> bool {
        let overlaps = self.least <= other.most && other.least <= self.most;
        overlaps && self.remainders & other.remainders != 0
    }
}
