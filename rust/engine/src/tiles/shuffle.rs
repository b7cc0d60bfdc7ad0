//! The order in which a round's tiles are dealt.

use crate::tiles::{MOST_TILES, Stream, Tile, TileSet};

/// Each set's tiles in ascending order.
static ASCENDING: [[Tile; MOST_TILES]; 16] = {
    let mut sets = [[Tile::double(0); MOST_TILES]; 16];
    let mut set = 0;
    while set < 16 {
        let (mut at, mut low, mut high) = (0, 0, 0);
        while low <= set {
            sets[set as usize][at] = Tile::new(low, high);
            (low, high) = if high == set { (low + 1, low + 1) } else { (low, high + 1) };
            at += 1;
        }
        set += 1;
    }
    sets
};

/// A source of Fisher-Yates shuffles, from the last place down.
pub(crate) trait Shuffle {
    fn shuffle_tiles(&mut self, tiles: &mut [Tile]);
}

impl Shuffle for Stream {
    #[inline(always)]
    fn shuffle_tiles(&mut self, tiles: &mut [Tile]) {
        self.shuffle(tiles);
    }
}

/// Fills the front of `deck` with the double-`set` set less `set_out`, shuffled, and returns those
/// tiles.
#[inline(always)]
pub(crate) fn shuffle_set(
    deck: &mut [Tile; MOST_TILES],
    set: u8,
    set_out: Option<Tile>,
    stream: &mut impl Shuffle,
) -> TileSet {
    let (mut tiles, numbers) = (TileSet::whole(set), usize::from(set & 15) + 1);
    let mut count = numbers * (numbers + 1) / 2;
    *deck = ASCENDING[numbers - 1];
    if let Some(set_out) = set_out {
        let at = deck[..count].partition_point(|tile| *tile < set_out);
        deck.copy_within(at + 1..count, at);
        tiles.remove(set_out);
        count -= 1;
    }
    stream.shuffle_tiles(&mut deck[..count]);
    tiles
}
