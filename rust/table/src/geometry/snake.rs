//! A run of tiles that turns a corner wherever it meets the edge of its room.

use dominokit_engine::tiles::LaidTile;

use super::shapes::{DOWN, LEFT, Pose, RIGHT, UP};
use super::sheet::Sheet;

/// Rows are a little more than a tile apart, so that doubles lying across them never meet.
const ROW: f32 = 2.08;

pub(super) struct Snake {
    /// The open edge of the last tile, on the middle of its row.
    pub x: f32,
    pub y: f32,
    /// The two edges of its room, in either order.
    pub edges: (f32, f32),
    /// 1 for rightwards, -1 for leftwards.
    pub heading: f32,
    /// 1 if the rows go down the picture, -1 if up.
    pub drift: f32,
    /// The last tile stands on end, and the next starts a row beyond it.
    pub at_corner: bool,
}

impl Snake {
    pub fn lay(&mut self, sheet: &mut Sheet, tiles: &[LaidTile]) {
        for &laid in tiles {
            let is_across = laid.touching == laid.open && !self.at_corner;
            let length = if is_across { 1.0 } else { 2.0 };
            let room = |edge: f32| (edge - self.x) * self.heading;
            // A cell stays free for the corner, or for the open end.
            if room(self.edges.0).max(room(self.edges.1)) < length + 1.0 && !self.at_corner {
                self.turn(sheet, laid);
                continue;
            }
            let along = if self.heading > 0.0 { RIGHT } else { LEFT };
            let middle = self.x + self.heading * length / 2.0;
            sheet.tile(laid, Pose::at(middle, self.y, if is_across { DOWN } else { along }));
            (self.x, self.at_corner) = (self.x + self.heading * length, false);
        }
    }

    /// Where the open end is shown.
    pub fn tip(&self) -> (f32, f32) {
        (self.x + self.heading * if self.at_corner { 0.5 } else { 0.62 }, self.y)
    }

    fn turn(&mut self, sheet: &mut Sheet, laid: LaidTile) {
        let towards = if self.drift > 0.0 { DOWN } else { UP };
        sheet.tile(laid, Pose::at(self.x + self.heading / 2.0, self.y + self.drift / 2.0, towards));
        (self.x, self.y) = (self.x + self.heading, self.y + self.drift * ROW);
        (self.heading, self.at_corner) = (-self.heading, true);
    }
}
