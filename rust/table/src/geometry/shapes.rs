//! Points that face a way, and rectangles at any angle.

/// Rectangles that overlap by less than this only touch.
const GIVE: f32 = 0.04;

pub const RIGHT: f32 = 0.0;
pub const DOWN: f32 = 90.0;
pub const LEFT: f32 = 180.0;
pub const UP: f32 = 270.0;

#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    /// In degrees, clockwise from the right.
    pub heading: f32,
}

impl Pose {
    pub fn at(x: f32, y: f32, heading: f32) -> Self {
        Self { x, y, heading }
    }

    /// So far forward, and so far to its own right.
    pub fn moved(self, forward: f32, aside: f32) -> Self {
        let (sin, cos) = self.heading.to_radians().sin_cos();
        Self::at(
            self.x + forward * cos - aside * sin,
            self.y + forward * sin + aside * cos,
            self.heading,
        )
    }

    pub fn turned(self, degrees: f32) -> Self {
        Self { heading: self.heading + degrees, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Rectangle {
    centre: [f32; 2],
    /// From the centre to the middles of two neighbouring sides.
    halves: [[f32; 2]; 2],
}

impl Rectangle {
    /// The one that begins at `near`, and reaches `length` ahead of it.
    pub fn ahead(near: Pose, length: f32, width: f32) -> Self {
        let (sin, cos) = near.heading.to_radians().sin_cos();
        let (along, across) = (length / 2.0, width / 2.0);
        let centre = [near.x + along * cos, near.y + along * sin];
        Self { centre, halves: [[along * cos, along * sin], [-across * sin, across * cos]] }
    }

    /// They do, unless the direction of some side parts them.
    pub fn meets(&self, other: &Self) -> bool {
        let gap = [other.centre[0] - self.centre[0], other.centre[1] - self.centre[1]];
        let halves = [self.halves[0], self.halves[1], other.halves[0], other.halves[1]];
        halves.iter().all(|axis| {
            let along = |vector: &[f32; 2]| (vector[0] * axis[0] + vector[1] * axis[1]).abs();
            along(&gap) < halves.iter().map(along).sum::<f32>() - GIVE * along(axis).sqrt()
        })
    }
}
