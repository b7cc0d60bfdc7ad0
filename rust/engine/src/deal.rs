//! Tiles arranged by hand, and the order in which a round's tiles are dealt.

use crate::{MOST_TILES, Rules, SetupError, Stream, Tile, TileSet};

/// A first round arranged by the caller. Tiles that it leaves out take no part in that round.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    pub hands: Vec<Vec<Tile>>,
    /// Drawn from the front.
    pub boneyard: Vec<Tile>,
}

impl Deal {
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.hands.iter().flatten().chain(&self.boneyard).copied()
    }

    pub(crate) fn check(&self, rules: &impl Rules, seats: u8) -> Result<(), SetupError> {
        if self.hands.len() != usize::from(seats) {
            return Err(SetupError::DealHandCount { hands: self.hands.len(), seats });
        }
        if let Some(seat) = self.hands.iter().position(Vec::is_empty) {
            return Err(SetupError::DealEmptyHand { seat: seat as u8 });
        }
        let (tiles, set) = (distinct(self.tiles())?, rules.set());
        if let Some(tile) = (tiles - TileSet::whole(set)).iter().next() {
            return Err(SetupError::TileOutsideSet { tile, set });
        }
        match rules.hub(0).map(Tile::double) {
            Some(tile) if tiles.contains(tile) => Err(SetupError::HubDealt { tile }),
            _ => Ok(()),
        }
    }
}

/// The tiles as a set, unless one is there twice.
pub(crate) fn distinct(tiles: impl IntoIterator<Item = Tile>) -> Result<TileSet, SetupError> {
    let mut set = TileSet::EMPTY;
    for tile in tiles {
        if set.contains(tile) {
            return Err(SetupError::TileTwice { tile });
        }
        set.insert(tile);
    }
    Ok(set)
}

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

/// Fills the front of `deck` with a round's tiles, shuffled, and returns them as a set.
#[inline(always)]
pub(crate) fn shuffle_round(
    deck: &mut [Tile; MOST_TILES],
    rules: &impl Rules,
    seed: u32,
    round: u32,
) -> TileSet {
    let (set, count) = (rules.set(), usize::from(rules.tiles_dealt()));
    let mut tiles = TileSet::whole(set);
    *deck = ASCENDING[usize::from(set & 15)];
    if let Some(hub) = rules.hub(round).map(Tile::double) {
        let at = deck[..=count].partition_point(|tile| *tile < hub);
        deck.copy_within(at + 1..=count, at);
        tiles.remove(hub);
    }
    Stream::for_round(seed, round).shuffle(&mut deck[..count]);
    tiles
}
