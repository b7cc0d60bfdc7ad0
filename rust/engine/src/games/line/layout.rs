//! The line with its tiles in order.

use serde::Serialize;

use super::Line;
use crate::{Board, Event, LaidTile, Rules, Tile};

#[derive(Debug, Serialize)]
pub struct Layout {
    /// The tile that was led, its low number to the left.
    pub first: Option<Tile>,
    /// One for each open end. Arms 0 and 1 run out from the first tile, 2 and 3 from the spinner.
    pub arms: Vec<Arm>,
    pub spinner: Option<Tile>,
    /// The sum of the ends, in All Fives.
    pub count: Option<u32>,
}

#[derive(Debug, Serialize)]
pub struct Arm {
    pub tiles: Vec<LaidTile>,
    pub end: u8,
}

impl Layout {
    pub(super) fn new<const FIVES: bool>(board: &Board<Line<FIVES>>, events: &[Event]) -> Self {
        let ends = (0..).map_while(|place| Line::end(board, place));
        let mut arms: Vec<Arm> = ends.map(|end| Arm { tiles: Vec::new(), end }).collect();
        let mut lays = events.iter().filter_map(Event::laid);
        let first = lays.next().map(|(_, laid)| laid.tile());
        lays.for_each(|(place, laid)| arms[usize::from(place)].tiles.push(laid));
        let spinner = board.table.spinner.map(Tile::double);
        Self { first, arms, spinner, count: FIVES.then(|| board.table.count()) }
    }
}
