//! What is told of a round, and what follows from it.

use serde::{Deserialize, Serialize};

use super::tiles_received;
use crate::game::{
    Event, Move, Opening, Phase, Place, RoundResult, Rules, Seat, SeatRecord, Setting, Start,
};
use crate::players::Playout;
use crate::tiles::Tile;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    pub start: Start,
    /// With one, the hands are those of this position, and the moves go on from it.
    pub setting: Option<Setting>,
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ToldMove {
    pub seat: Option<Seat>,
    pub act: Act,
    pub tile: Option<Tile>,
    /// The number against which the tile was laid.
    pub against: Option<u8>,
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// With its pile spelled out.
    pub setting: Option<Setting>,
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

/// What could come next, for all that is known.
#[derive(Default)]
pub struct Offers {
    pub moves: Vec<Move>,
    /// If the seat to play has a known hand, the tiles that it could draw.
    pub draws: Vec<Tile>,
}

impl ToldMove {
    pub fn of(played: Move, seat: Option<Seat>, drawn: Option<Tile>) -> Self {
        let (act, tile, place) = match played {
            Move::Lay { tile, place } => (Act::Lay, Some(tile), Some(place)),
            Move::Draw => (Act::Draw, drawn, None),
            Move::Stop => (Act::Stop, None, None),
            _ => (Act::Pass, None, None),
        };
        Self { seat, act, tile, against: None, place }
    }
}

impl Account {
    /// The present round as the seat saw it, with no hidden tile. None if its hand cannot have made its moves.
    pub fn of<R: Playout>(seen: &SeatRecord<R>) -> Option<Self> {
        let (opening, own, received) =
            (seen.history().opening(), seen.view().seat, tiles_received(seen)?);
        let mut received = received.into_iter();
        let mut next_of = |seat: Seat| (seat == own).then(|| received.next()).flatten();
        let hand = |seat| (0..opening.hand_sizes[seat]).map(|_| next_of(seat)).collect();
        let hands = (0..opening.seats).map(hand).collect();
        let told = |event: &Event| {
            let drawn = event.seat.filter(|_| event.played == Move::Draw).and_then(&mut next_of);
            ToldMove::of(event.played, event.seat, drawn)
        };
        let result = seen.board().result.filter(|_| seen.board().phase != Phase::Playing);
        Some(Self {
            start: Start::of(opening),
            first: Some(opening.leader),
            moves: seen.history().round_events().iter().map(told).collect(),
            hands,
            left_out: (opening.rules.dealable(opening.round) - opening.unplayed).iter().collect(),
            is_shuffled: opening.doubles_barred > 0,
            pips: result.map(|result| result.pips.first(opening.seats).to_vec()),
            scores: result.map(|result| result.scores.first(opening.seats).to_vec()),
            ..Self::default()
        })
    }
}
