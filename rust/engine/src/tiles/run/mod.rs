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
pub(crate) use greedy::Path;
pub(crate) use loops::best_within;

use crate::tiles::{MOST_TILES, Tile, TileError, distinct};

/// Tiles in the order in which they are laid.
pub type Run = ArrayVec<Tile, MOST_TILES>;

/// The best run from `end`: exact, or the best that a depth-first search finds in `visits`.
pub fn longest_run(hand: &[Tile], end: u8, visits: Option<u32>) -> Result<Run, TileError> {
    let (tiles, end) = (distinct(hand.iter().copied())?, end & 15);
    let mut run = Run::new();
    match visits {
        Some(visits) if best_within(hand, end, visits, &mut run) => {}
        Some(visits) => _ = search(hand, end, visits, &mut run),
        None => run = exact::best_run(hand, tiles, end),
    }
    Ok(run)
}

/// What a tile adds to a run. One more tile outweighs all the pips in a set.
#[inline(always)]
fn worth(tile: Tile) -> u32 {
    4096 + u32::from(tile.pips())
}

/// The tiles in a run of this worth.
#[inline(always)]
fn length(worth: u32) -> usize {
    (worth / 4096) as usize
}
