//! A sheet that takes tiles, ends and labels, and grows to hold them.

use dominokit_engine::game::Place;
use dominokit_engine::tiles::{LaidTile, Tile};
use serde::Serialize;

use super::shapes::Pose;

/// In hundredths of a cell. `y` grows downwards.
type Point = [i32; 2];

/// A table as it is drawn. Each `at` is a centre, but for a label's, which is where its text starts.
#[derive(Default, Serialize)]
pub struct Geometry {
    /// The least corner, and the greatest.
    bounds: [Point; 2],
    tiles: Vec<Placed>,
    ends: Vec<End>,
    /// The trains' names.
    labels: Vec<Label>,
    markers: Vec<Point>,
    /// Each stands for so many tiles that are left out.
    folds: Vec<(Point, usize)>,
    /// Lines under the tiles, between two that would touch on a larger table.
    cords: Vec<Vec<Point>>,
}

#[derive(Serialize)]
struct Placed {
    tile: Tile,
    /// The number that lies ahead, when it faces `turn` degrees clockwise from the right.
    open: u8,
    at: Point,
    turn: i32,
}

#[derive(Serialize)]
struct End {
    place: Place,
    number: u8,
    at: Point,
    /// It must be played before any other.
    owed: bool,
}

#[derive(Serialize)]
struct Label {
    place: Place,
    at: Point,
    width: i32,
}

#[derive(Default)]
pub(super) struct Sheet {
    drawn: Geometry,
    corners: Vec<Point>,
}

impl Sheet {
    pub fn hold(&mut self, x: f32, y: f32) {
        self.corners.push(point(x, y));
    }

    pub fn tile(&mut self, laid: LaidTile, centre: Pose) {
        for (forward, aside) in [(1.0, 0.5), (1.0, -0.5), (-1.0, 0.5), (-1.0, -0.5)] {
            let corner = centre.moved(forward, aside);
            self.hold(corner.x, corner.y);
        }
        let (at, turn) =
            (point(centre.x, centre.y), (centre.heading.round() as i32).rem_euclid(360));
        self.drawn.tiles.push(Placed { tile: laid.tile(), open: laid.open, at, turn });
    }

    pub fn end(&mut self, place: Place, number: u8, (x, y): (f32, f32), owed: bool) {
        self.hold(x - 0.6, y - 0.6);
        self.hold(x + 0.6, y + 0.6);
        self.drawn.ends.push(End { place, number, at: point(x, y), owed });
    }

    pub fn label(&mut self, place: Place, x: f32, y: f32, width: f32) {
        self.hold(x, y - 0.4);
        self.drawn.labels.push(Label { place, at: point(x, y), width: point(width, 0.0)[0] });
    }

    pub fn marker(&mut self, x: f32, y: f32) {
        self.drawn.markers.push(point(x, y));
    }

    pub fn fold(&mut self, x: f32, y: f32, count: usize) {
        self.drawn.folds.push((point(x, y), count));
    }

    pub fn cord(&mut self, points: &[(f32, f32)]) {
        self.drawn.cords.push(points.iter().map(|&(x, y)| point(x, y)).collect());
    }

    pub fn finish(mut self) -> Geometry {
        let along = |axis: usize| self.corners.iter().map(move |corner| corner[axis]);
        let least = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        self.drawn.bounds = [least, [0, 1].map(|axis| along(axis).max().unwrap_or(0))];
        self.drawn
    }
}

fn point(x: f32, y: f32) -> Point {
    [x, y].map(|cells| (100.0 * cells).round() as i32)
}
