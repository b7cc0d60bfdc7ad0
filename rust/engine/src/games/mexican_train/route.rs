//! The run that a seat means to lay at home in a playout. It need only be good, and quick to find.

use super::MexicanTrain;
use crate::game::View;
use crate::tiles::{Tile, TileSet};

/// No playout is long enough to lay more.
const LONGEST: usize = 28;
const VISITS: u32 = 48;
/// The searching seat's first route serves every playout, so it is worth more care.
const VISITS_FOR_OWN: u32 = 2000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Route {
    pub(super) tiles: TileSet,
    /// The hand when the route was last checked.
    hand: TileSet,
    /// The numbers along the route, of which `from..=to` remain.
    numbers: [u8; 32],
    from: u8,
    /// Whether this is the searching seat's route.
    pub(super) is_own: bool,
    to: u8,
}

impl Route {
    #[inline(always)]
    pub(super) fn find(view: View<'_, MexicanTrain>, is_own: bool) -> Self {
        let visits = if is_own { VISITS_FOR_OWN } else { VISITS };
        let mut search = Search { path: [0; 32], best: [0; 32], best_worth: 0, visits };
        search.path[0] = view.board.table.end(view.seat);
        search.visit(*view.hand, 0, 0);
        let (numbers, to) = (search.best, (search.best_worth >> 12) as u8);
        let tiles = (0..to).map(|at| tile_at(&numbers, at)).collect();
        let mut route = Self { tiles, hand: *view.hand, numbers, from: 0, to, is_own };
        route.numbers[0] = search.path[0];
        route
    }

    #[inline(always)]
    pub(super) fn len(&self) -> u8 {
        self.to - self.from
    }

    /// The route's next tile and its last. They mean nothing if it is empty.
    #[inline(always)]
    pub(super) fn ends(&self) -> (Tile, Tile) {
        (tile_at(&self.numbers, self.from), tile_at(&self.numbers, self.to.wrapping_sub(1)))
    }

    /// Catches up with the tiles laid and drawn since the last call.
    #[inline(always)]
    pub(super) fn update(&mut self, view: View<'_, MexicanTrain>) {
        while self.len() > 0 && !view.hand.contains(self.ends().0) {
            self.tiles.remove(self.ends().0);
            self.from += 1;
        }
        while self.len() > 0 && !view.hand.contains(self.ends().1) {
            self.tiles.remove(self.ends().1);
            self.to -= 1;
        }
        let end = view.board.table.end(view.seat);
        let holds = self.numbers[usize::from(self.from & 31)] == end
            && (self.tiles - *view.hand).is_empty();
        let may_grow = (*view.hand - self.hand).numbers() & (self.tiles.numbers() | 1 << end) != 0;
        self.hand = *view.hand;
        if !holds || may_grow {
            let found = Self::find(view, false);
            if !holds || found.len() > self.len() {
                *self = Self { is_own: self.is_own, ..found };
            }
        }
    }
}

#[inline(always)]
fn tile_at(numbers: &[u8; 32], at: u8) -> Tile {
    Tile::new(numbers[usize::from(at & 31)], numbers[usize::from(at.wrapping_add(1) & 31)])
}

struct Search {
    path: [u8; 32],
    best: [u8; 32],
    /// The length, above twelve bits of pips.
    best_worth: u32,
    visits: u32,
}

impl Search {
    /// Heavy tiles are tried first, and a double is always laid, since it costs a run nothing.
    fn visit(&mut self, mut hand: TileSet, mut depth: usize, mut worth: u32) {
        loop {
            let end = self.path[depth % 32] & 15;
            let row = hand.row(end);
            if row == 0 || depth == LONGEST {
                if worth > self.best_worth {
                    (self.best, self.best_worth) = (self.path, worth);
                }
                return;
            }
            self.visits = self.visits.saturating_sub(1);
            let mut others = if row >> end & 1 != 0 { 1 << end } else { row };
            loop {
                let other = others.ilog2() as u8;
                others ^= 1 << other;
                self.path[(depth + 1) % 32] = other;
                let (left, longer) =
                    (hand - TileSet::joining(end, other), worth + 4096 + u32::from(end + other));
                if others == 0 || self.visits == 0 {
                    (hand, depth, worth) = (left, depth + 1, longer);
                    break;
                }
                self.visit(left, depth + 1, longer);
            }
        }
    }
}
