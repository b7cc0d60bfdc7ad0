//! The longest run that a hand can lay from an open end.
//!
//! The best run is the longest, then the heaviest, then the one whose tiles stand earliest in the
//! hand. So the exact answer is the bounded search's answer with no bound.

mod bounded;
mod exact;
mod greedy;
mod loops;
mod pairing;

use arrayvec::ArrayVec;

pub(crate) use bounded::{Coverage, search};
pub(crate) use exact::ceiling;
pub(crate) use greedy::Path;
pub(crate) use loops::best_within;

use crate::tiles::{MOST_TILES, Tile, TileError, TileSet, distinct};

/// Tiles in the order in which they are laid.
pub type Run = ArrayVec<Tile, MOST_TILES>;

/// The best run from `end`: exact, or the best that a depth-first search finds in `visits`.
pub fn longest_run(hand: &[Tile], end: u8, visits: Option<u32>) -> Result<Run, TileError> {
    let (tiles, end) = (distinct(hand.iter().copied())?, end & 15);
    let mut run = Run::new();
    match visits {
        Some(visits) if best_within(hand, end, visits, &mut run) => {}
        Some(visits) => _ = search(hand, end, visits, u32::MAX, &mut run),
        None => run = exact::best_run(hand, tiles, Some(end), By::Tiles),
    }
    Ok(run)
}

/// The exact best run. With no `end` it starts from the highest number that allows a best one.
pub fn best_run(hand: &[Tile], end: Option<u8>, by: By) -> Result<Run, TileError> {
    Ok(exact::best_run(hand, distinct(hand.iter().copied())?, end.map(|end| end & 15), by))
}

/// What a run is judged by first. The other breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Tiles,
    Pips,
}

impl By {
    /// One more of what comes first outweighs a whole set of the other.
    #[inline(always)]
    fn weigh(self, tiles: u32, pips: u32) -> u32 {
        match self {
            Self::Tiles => 4096 * tiles + pips,
            Self::Pips => 256 * pips + tiles,
        }
    }

    #[inline(always)]
    fn worth(self, tile: Tile) -> u32 {
        self.weigh(1, tile.pips().into())
    }

    fn total(self, tiles: &TileSet) -> u32 {
        self.weigh(tiles.len() as u32, tiles.pips().into())
    }
}

/// What a tile adds to a longest run.
#[inline(always)]
fn worth(tile: Tile) -> u32 {
    By::Tiles.worth(tile)
}

/// The tiles in a run of this worth.
#[inline(always)]
fn length(worth: u32) -> usize {
    (worth / 4096) as usize
}
