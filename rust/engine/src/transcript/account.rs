//! What is told of a round, and what follows from it.

use serde::{Deserialize, Serialize};

use crate::game::{Opening, Place, RoundResult, Seat, Start};
use crate::tiles::Tile;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Account {
    pub start: Start,
    /// The seat that moved first, where `start` names no leader.
    pub first: Option<Seat>,
    /// Each seat's tiles as play began, with None for one that is unknown.
    pub hands: Vec<Vec<Option<Tile>>>,
    /// The front of the boneyard, as far as it is known.
    pub boneyard: Vec<Tile>,
    /// Tiles of the set that take no part.
    pub left_out: Vec<Tile>,
    /// Whether the deal was shuffled, and so dealt again where the rules say.
    pub is_shuffled: bool,
    pub moves: Vec<Said>,
    /// The pips left in each hand. To give them is to say that the round is over.
    pub pips: Option<Vec<u16>>,
    pub scores: Option<Vec<u32>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Said {
    pub seat: Option<Seat>,
    pub act: Act,
    pub tile: Option<Tile>,
    /// The number against which the tile was laid.
    pub against: Option<u8>,
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Lay,
    Draw,
    Pass,
    Stop,
}

/// The round with nothing left out.
#[derive(Clone, Debug, Serialize)]
pub struct Followed {
    pub start: Start,
    pub opening: Opening,
    pub moves: Vec<Made>,
    /// Each seat's tiles in the order taken, and last the boneyard, in one deal that explains it.
    pub witness: Vec<Vec<Tile>>,
    /// The tiles that each seat may still hold.
    pub possible: Vec<Vec<Tile>>,
    /// How it ended. Unless `is_scored`, the pips and what follows from them are the witness's.
    pub result: Option<RoundResult>,
    pub is_scored: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Made {
    pub seat: Seat,
    /// As a save writes it.
    pub played: String,
    pub drawn: Option<Tile>,
    /// Whether the tile could have gone elsewhere.
    pub needs_place: bool,
}
