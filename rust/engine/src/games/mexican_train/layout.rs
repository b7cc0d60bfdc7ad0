//! The trains with their tiles in order.

use serde::Serialize;

use super::MexicanTrain;
use super::table::Turn;
use crate::{Board, Event, LaidTile, Place, Seat};

#[derive(Debug, Serialize)]
pub struct Layout {
    pub trains: Vec<Train>,
    /// The trains with an uncovered double; the last is owed first.
    pub uncovered: Vec<Place>,
    pub chaining: bool,
    pub opening: bool,
}

#[derive(Debug, Serialize)]
pub struct Train {
    /// Nobody, for the Mexican Train.
    pub owner: Option<Seat>,
    pub tiles: Vec<LaidTile>,
    pub end: u8,
    pub marker: bool,
}

impl Layout {
    pub(super) fn new(board: &Board<MexicanTrain>, events: &[Event]) -> Self {
        let table = &board.table;
        let empty_train = |train| Train {
            owner: (train < board.seats).then_some(train),
            tiles: Vec::new(),
            end: table.end(train),
            marker: table.markers >> train & 1 != 0,
        };
        let mut trains: Vec<Train> = (0..=board.seats).map(empty_train).collect();
        for (train, laid) in events.iter().filter_map(Event::laid) {
            trains[usize::from(train)].tiles.push(laid);
        }
        let opening = table.turn != Turn::Ordinary;
        Self { trains, uncovered: table.stack().collect(), chaining: table.chaining, opening }
    }
}
