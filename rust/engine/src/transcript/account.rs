//! What is told of a round, and what follows from it.

use serde::{Deserialize, Serialize};

use crate::game::{Move, Opening, Place, RoundResult, Rules, Seat, SeatRecord, Start};
use crate::tiles::Tile;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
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
    pub moves: Vec<ToldMove>,
    /// Whether the round is said to have ended in a block.
    pub is_blocked: bool,
    /// The pips left in each hand. To give them is to say that the round is over.
    pub pips: Option<Vec<u16>>,
    pub scores: Option<Vec<u32>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct ToldMove {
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
#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Resolved<R: Rules> {
    /// One for each seat. Where its hand was not told, the record has one that it may have held.
    #[serde(skip)]
    pub records: Vec<SeatRecord<R>>,
    pub start: Start,
    pub opening: Opening,
    pub moves: Vec<ResolvedMove>,
    /// Each seat's tiles after the last move, if they were told or follow from the rest.
    pub hands: Vec<Option<Vec<Tile>>>,
    /// The numbers that each seat is known to be without, among those that another may hold.
    pub lacks: Vec<Vec<u8>>,
    /// Without the last move's points, if the score is unknown.
    pub totals: Vec<u32>,
    /// What is left of it, in one deal that explains the round.
    pub boneyard: Vec<Tile>,
    /// How it ended. Unless `is_scored`, the pips and what follows from them are that deal's.
    pub result: Option<RoundResult>,
    pub is_scored: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct ResolvedMove {
    pub seat: Seat,
    pub played: Move,
    pub drawn: Option<Tile>,
    /// Whether the tile could have gone elsewhere.
    pub needs_place: bool,
}
