//! Where each tile lies. Lengths are in cells, and a cell is half a tile.

mod feet;
mod line;
mod shapes;
mod sheet;
mod snake;
mod trains;

use dominokit_engine::game::{Board, Event, History, Shown};
use dominokit_engine::games::{FeetLayout, LineLayout, TrainsLayout};
use dominokit_engine::tiles::Tile;
pub use sheet::Geometry;
use sheet::Sheet;

/// The space that a table has, in pixels.
#[derive(Clone, Copy)]
pub struct Room {
    width: f32,
    height: f32,
    /// A picture may grow, so it shows every tile.
    is_picture: bool,
}

impl Room {
    pub const PICTURE: Self = Self { width: 1200.0, height: 500.0, is_picture: true };

    pub fn of_screen(width: u32, height: u32) -> Self {
        let side = |pixels: u32| pixels.clamp(120, 4000) as f32;
        Self { width: side(width), height: side(height), is_picture: false }
    }

    /// Half the width of a part of the table that has this room's shape and so many square cells.
    fn half_width(self, area: f32) -> f32 {
        (area * self.width / self.height).sqrt() / 2.0
    }
}

pub enum Layout {
    Line(LineLayout),
    Trains(TrainsLayout),
    Feet(FeetLayout),
}

macro_rules! layouts {
    ($($shape:ident: $layout:ty),+) => {$(
        impl From<$layout> for Layout {
            fn from(layout: $layout) -> Self {
                Self::$shape(layout)
            }
        }
    )+};
}

layouts!(Line: LineLayout, Trains: TrainsLayout, Feet: FeetLayout);

/// The tiles that every seat can see.
pub struct OnTable {
    pub layout: Layout,
    /// Whether a line has its lead's high end to the left, as a transcript may.
    pub is_mirrored: bool,
    hub: u8,
    /// How many tiles a position had on the table.
    given: usize,
    /// The round's tiles in the order laid.
    order: Vec<Tile>,
    /// How many tiles the round could come to lay. Nothing need move later if there is room for them.
    most_tiles: f32,
}

impl OnTable {
    pub fn of<R: Shown<Layout: Into<Layout>>>(board: &Board<R>, history: &History<R>) -> Self {
        let (events, opening) = (history.round_events(), history.opening());
        let undrawn = if board.rules.draws() { 0 } else { opening.boneyard_size };
        let set_aside = (opening.rules.dealable(opening.round) - opening.unplayed).len();
        let given = history.setting().map_or(0, |_| set_aside + usize::from(opening.buried()));
        Self {
            given,
            layout: R::layout(board, history).into(),
            is_mirrored: false,
            hub: board.rules.hub(board.round).unwrap_or(0),
            order: events.iter().filter_map(Event::laid).map(|(_, laid)| laid.tile()).collect(),
            most_tiles: (opening.unplayed.len() + given - usize::from(opening.buried())) as f32
                - f32::from(undrawn),
        }
    }

    pub fn geometry(&self, room: Room) -> Geometry {
        let mut sheet = Sheet::default();
        match &self.layout {
            Layout::Line(layout) => line::draw(&mut sheet, layout, self, room),
            Layout::Trains(layout) => trains::draw(&mut sheet, layout, self.hub, room),
            Layout::Feet(layout) => feet::draw(&mut sheet, layout, self, room),
        }
        sheet.finish()
    }
}
