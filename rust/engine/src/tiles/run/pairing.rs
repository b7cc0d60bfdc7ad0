//! The cheapest tiles to leave out so that parity allows a run: a minimum T-join.

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::By;
use crate::tiles::{Tile, TileSet, bits};

const UNREACHABLE: u32 = 1 << 24;

type Distances = [[u32; 16]; 16];

/// The cheapest of `tiles` whose removal flips the parity of all the `uneven` numbers but one,
/// where the run will end. They form shortest chains between pairs of those numbers.
pub(super) fn cheapest_to_leave_out(tiles: &TileSet, uneven: u16, by: By) -> Option<TileSet> {
    let numbers: ArrayVec<u8, 16> = bits(uneven).collect();
    let mut waiting = (1 << numbers.len()) - 1;
    let mut pairing =
        Pairing { distances: distances(tiles, by), known: vec![0; waiting + 1], numbers };
    if pairing.cost(waiting) >= UNREACHABLE {
        return None;
    }
    let mut left_out = TileSet::EMPTY;
    while waiting.count_ones() > 1 {
        let (_, partner) = pairing.best_partner(waiting);
        let first = waiting.trailing_zeros() as usize;
        let (mut from, to) = (pairing.numbers[first], usize::from(pairing.numbers[partner]));
        let distance = |number: u8| pairing.distances[usize::from(number)][to];
        while let Some(next) = bits(tiles.row(from))
            .find(|next| by.worth(Tile::new(from, *next)) + distance(*next) == distance(from))
        {
            left_out.insert(Tile::new(from, next));
            from = next;
        }
        waiting &= !(1 << first | 1 << partner);
    }
    Some(left_out)
}

struct Pairing {
    distances: Distances,
    numbers: ArrayVec<u8, 16>,
    /// Costs by the set of numbers still waiting; 0 where not yet known.
    known: Vec<u32>,
}

impl Pairing {
    fn cost(&mut self, waiting: usize) -> u32 {
        if waiting & waiting.wrapping_sub(1) != 0 && self.known[waiting] == 0 {
            self.known[waiting] = self.best_partner(waiting).0;
        }
        self.known[waiting]
    }

    /// The least cost, and the partner of the first waiting number. Of an odd count, one number may
    /// be its own partner.
    fn best_partner(&mut self, waiting: usize) -> (u32, usize) {
        let first = waiting.trailing_zeros() as usize;
        let rest = waiting & (waiting - 1);
        let partners = if waiting.count_ones() % 2 == 1 { waiting } else { rest };
        let from = usize::from(self.numbers[first]);
        let mut best = (UNREACHABLE, first);
        for partner in bits(partners as u64).map(usize::from) {
            let distance = self.distances[from][usize::from(self.numbers[partner])];
            if distance < best.0 {
                best = best.min((distance + self.cost(rest & !(1 << partner)), partner));
            }
        }
        best
    }
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn distances(tiles: &TileSet, by: By) -> Distances {
    let mut distances = [[UNREACHABLE; 16]; 16];
    for (from, row) in (0..).zip(&mut distances) {
        bits(tiles.row(from)).for_each(|to| row[usize::from(to)] = by.worth(Tile::new(from, to)));
        row[usize::from(from)] = 0;
    }
    for via in bits(tiles.numbers()).map(|number| usize::from(number & 15)) {
        let onward = distances[via];
        for row in &mut distances {
            let to_via = row[via];
            row.iter_mut().zip(onward).for_each(|(best, rest)| *best = (*best).min(to_via + rest));
        }
    }
    distances
}
