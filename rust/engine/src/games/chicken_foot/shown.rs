//! The arms with their tiles in order.

use serde::Serialize;

use super::ChickenFoot;
use crate::game::{Board, Event, History, Message, Place, Rules, Seat, Shape, Shown};
use crate::tiles::LaidTile;

#[derive(Debug, Serialize)]
pub struct Layout {
    /// By place. Arm 0 is the hub, and holds no tile of its own.
    pub arms: Vec<Arm>,
    pub foot: Option<Place>,
    pub toes_owed: u8,
}

#[derive(Debug, Serialize)]
pub struct Arm {
    /// The arm from whose double this one starts. None for the hub, and for an end that a position gave.
    pub parent: Option<Place>,
    pub tiles: Vec<LaidTile>,
    /// None once the arm's foot is full.
    pub end: Option<u8>,
}

impl Shown for ChickenFoot {
    type Layout = Layout;

    const SHAPE: Shape = Shape::Feet;

    fn layout(board: &Board<Self>, history: &History<Self>) -> Layout {
        let arm = |place, parent, tiles| Arm { parent, tiles, end: Self::end(board, place) };
        let mut table = history.opening().table;
        let mut arms: Vec<_> =
            (0..table.places).map(|place| arm(place, None, Vec::new())).collect();
        for (place, laid) in history.round_events().iter().filter_map(Event::laid) {
            match table.foot() {
                Some(_) => arms.push(arm(table.places, Some(place), vec![laid])),
                None => arms[usize::from(place)].tiles.push(laid),
            }
            table.lay(laid.tile(), place);
        }
        Layout { arms, foot: table.foot(), toes_owed: table.toes_owed }
    }

    fn last_place(_: &Board<Self>) -> Place {
        Board::<Self>::PLACES - 1
    }

    fn place_name(_: &Board<Self>, place: Place, _: Option<Seat>) -> Message {
        Message::new(if place == 0 { "arm.hub" } else { "arm.number" }).with_number("number", place)
    }

    fn duty(board: &Board<Self>) -> Option<Message> {
        Some(Message::new("status.toe").with_number("number", board.table.end(board.table.foot()?)))
    }
}
