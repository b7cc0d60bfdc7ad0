//! The arms with their tiles in order.

use serde::Serialize;

use super::ChickenFoot;
use crate::{Board, Event, LaidTile, Place, Rules};

#[derive(Debug, Serialize)]
pub struct Layout {
    /// By place. Arm 0 is the hub, and holds no tile of its own.
    pub arms: Vec<Arm>,
    pub foot: Option<Place>,
    pub toes_owed: u8,
}

#[derive(Debug, Serialize)]
pub struct Arm {
    /// The arm from whose double this one starts.
    pub parent: Option<Place>,
    pub tiles: Vec<LaidTile>,
    /// None once the arm's foot is full.
    pub end: Option<u8>,
}

impl Layout {
    pub(super) fn new(board: &Board<ChickenFoot>, events: &[Event]) -> Self {
        let arm = |place, parent, tiles| Arm { parent, tiles, end: ChickenFoot::end(board, place) };
        let mut arms = vec![arm(0, None, Vec::new())];
        let mut table = board.rules.empty_table(board.seats, board.round);
        for (place, laid) in events.iter().filter_map(Event::laid) {
            match table.foot() {
                Some(_) => arms.push(arm(table.places, Some(place), vec![laid])),
                None => arms[usize::from(place)].tiles.push(laid),
            }
            table.lay(laid.tile(), place);
        }
        Self { arms, foot: table.foot(), toes_owed: table.toes_owed }
    }
}
