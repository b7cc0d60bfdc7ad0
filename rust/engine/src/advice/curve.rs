//! The chance of winning through a game, as a picture's geometry.

use serde::Serialize;

use super::{Judgement, Review, Verdict};

/// The room for the levels' labels, and that on the other three sides.
const LEFT: f64 = 44.0;
const MARGIN: f64 = 12.0;

/// Measured in pixels, from the top left.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Curve {
    pub size: (f64, f64),
    pub left: f64,
    pub right: f64,
    /// The lines across it, each with its percentage and its y.
    pub levels: [(u8, f64); 3],
    pub points: Vec<(f64, f64)>,
    pub marks: Vec<Mark>,
}

/// A choice that has a verdict.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mark {
    /// Its place among the review's judgements.
    pub judgement: usize,
    pub verdict: Verdict,
    pub at: (f64, f64),
}

impl Curve {
    pub fn of(review: &Review, width: f64, height: f64) -> Self {
        let moves = |end: Option<&(u32, f64)>| end.map_or(0.0, |(moves, _)| f64::from(*moves));
        let (first, last) = (moves(review.chances.first()), moves(review.chances.last()));
        let y = |chance: f64| MARGIN + (height - 2.0 * MARGIN) * (1.0 - chance);
        let point = |(moves, chance): (u32, f64)| {
            let across = (width - LEFT - MARGIN) * (f64::from(moves) - first);
            (LEFT + across / (last - first).max(1.0), y(chance))
        };
        let mark = |(judgement, each): (usize, &Judgement)| {
            let at = point((each.number, each.win_chance));
            Some(Mark { judgement, verdict: each.verdict?, at })
        };
        Self {
            size: (width, height),
            left: LEFT,
            right: width - MARGIN,
            levels: [0, 50, 100].map(|percent| (percent, y(f64::from(percent) / 100.0))),
            points: review.chances.iter().copied().map(point).collect(),
            marks: review.judgements.iter().enumerate().filter_map(mark).collect(),
        }
    }
}
