//! The exact longest run, by branch and bound on the tiles to leave out.
//!
//! Numbers are the points of a graph and tiles its edges. Some tiles make a run from `start` exactly
//! when they hang together and every number but the run's two ends shows an even number of times.
//! Mending parity at least cost gives a bound, which is the answer if what is left hangs together.
//! If not, a stray part is either joined by one of the tiles that lead to it, or cut off.

use super::pairing::cheapest_to_leave_out;
use super::{By, Run};
use crate::tiles::{Tile, TileSet, bits};

/// Lays out a best run a tile at a time, taking the earliest tile in `hand` that still allows one.
pub(super) fn best_run(hand: &[Tile], mut tiles: TileSet, start: Option<u8>, by: By) -> Run {
    let (mut end, mut rest) = (0, TileSet::EMPTY);
    for start in (0..16).rev().filter(|number| start.is_none_or(|start| start == *number)) {
        if let Some(better) = best_tiles(tiles, start, by.total(&rest) + 1, by) {
            (end, rest) = (start, better);
        }
    }
    let mut run = Run::new();
    while !rest.is_empty() {
        let needed = by.total(&rest);
        let candidates = hand.iter().filter(|tile| tile.shows(end) && tiles.contains(**tile));
        let next = candidates.copied().find_map(|tile| {
            let (left, open) = (without(rest, tile), tile.other_end(end));
            if rest.contains(tile) && left.numbers() & !left.reach(open) == 0 {
                return Some((tile, left));
            }
            Some((
                tile,
                best_tiles(without(tiles, tile), open, needed.saturating_sub(by.worth(tile)), by)?,
            ))
            .filter(|(_, left)| by.total(left) + by.worth(tile) == needed)
        });
        let (tile, left) = next.expect("tiles that make a run have a first tile");
        run.push(tile);
        (tiles, rest, end) = (without(tiles, tile), left, tile.other_end(end));
    }
    run
}

/// No run of `tiles` from `start` is worth more than this. A large hand's best is usually worth as much.
pub(crate) fn ceiling(tiles: &TileSet, start: u8) -> u32 {
    let kept = kept_by_parity(*tiles, TileSet::EMPTY, start, By::Tiles);
    kept.map_or(u32::MAX, |kept| By::Tiles.total(&kept))
}

/// The best of `tiles`, with all of `required`, that would make a run from `start` if they hung together.
fn kept_by_parity(tiles: TileSet, required: TileSet, start: u8, by: By) -> Option<TileSet> {
    let uneven = odd_numbers(&tiles) ^ 1 << start;
    Some(tiles - cheapest_to_leave_out(&(tiles - required), uneven, by)?)
}

/// The tiles of a best run from `start`, if it is worth at least `least`.
fn best_tiles(tiles: TileSet, start: u8, least: u32, by: By) -> Option<TileSet> {
    let mut search = Search { start, by, least, best: None };
    search.explore(tiles, TileSet::EMPTY);
    search.best
}

struct Search {
    start: u8,
    by: By,
    /// What a run must be worth to be of interest.
    least: u32,
    best: Option<TileSet>,
}

impl Search {
    /// Looks for runs among `tiles` that use all of `required`.
    fn explore(&mut self, tiles: TileSet, required: TileSet) {
        let mut tiles = tiles.within(tiles.reach(self.start));
        if !(required - tiles).is_empty() || self.by.total(&tiles) < self.least {
            return;
        }
        let Some(kept) = kept_by_parity(tiles, required, self.start, self.by) else { return };
        let bound = self.by.total(&kept);
        if bound < self.least {
            return;
        }
        let joined = kept.reach(self.start);
        let joined_worth = self.by.total(&kept.within(joined));
        if joined_worth >= self.least {
            (self.best, self.least) = (Some(kept.within(joined)), joined_worth + 1);
        }
        let links = |part: u16| tiles - tiles.within(part) - tiles.within(!part);
        let strays = bits(kept.numbers() & !joined).map(|number| links(kept.reach(number)));
        let Some(links) = strays.min_by_key(TileSet::len) else { return };
        for link in links.iter() {
            self.explore(tiles, required | TileSet::of(link));
            if bound < self.least {
                return;
            }
            tiles.remove(link);
        }
        self.explore(tiles, required);
    }
}

/// The numbers shown an odd number of times. A double shows its number twice.
fn odd_numbers(tiles: &TileSet) -> u16 {
    let is_odd = |number: u8| (tiles.row(number) & !(1 << number)).count_ones() % 2 == 1;
    (0..16).filter(|number| is_odd(*number)).map(|number| 1 << number).sum()
}

fn without(mut tiles: TileSet, tile: Tile) -> TileSet {
    tiles.remove(tile);
    tiles
}
