//! Tiles arranged by hand.

use crate::game::{Rules, SetupError};
use crate::tiles::{Tile, TileSet, distinct};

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
