//! The line with its tiles in order.

use serde::Serialize;

use super::{Line, Scoring};
use crate::game::{Board, Event, Message, Place, Rules, Seat, Shape, Shown};
use crate::tiles::{LaidTile, Tile};

#[derive(Debug, Serialize)]
pub struct Layout {
    /// The tile that was led, its low number to the left.
    pub first: Option<Tile>,
    /// One for each open end. Arms 0 and 1 run out from the first tile, 2 and 3 from the spinner.
    pub arms: Vec<Arm>,
    pub spinner: Option<Tile>,
    /// The sum of the ends, in a game that counts them.
    pub count: Option<u32>,
}

#[derive(Debug, Serialize)]
pub struct Arm {
    pub tiles: Vec<LaidTile>,
    pub end: u8,
}

impl<S: Scoring> Shown for Line<S> {
    type Layout = Layout;

    const SHAPE: Shape = Shape::Line;

    fn layout(board: &Board<Self>, events: &[Event]) -> Layout {
        let ends = (0..).map_while(|place| Self::end(board, place));
        let mut arms: Vec<Arm> = ends.map(|end| Arm { tiles: Vec::new(), end }).collect();
        let mut lays = events.iter().filter_map(Event::laid);
        let first = lays.next().map(|(_, laid)| laid.tile());
        lays.for_each(|(place, laid)| arms[usize::from(place)].tiles.push(laid));
        let spinner = board.table.spinner.map(Tile::double);
        Layout { first, arms, spinner, count: S::COUNTS_ENDS.then(|| board.table.count()) }
    }

    fn last_place(_: &Board<Self>) -> Place {
        3
    }

    fn place_name(_: &Board<Self>, end: Place, _: Option<Seat>) -> Message {
        Message::new(["end.0", "end.1", "end.2", "end.3"][usize::from(end & 3)])
    }
}
