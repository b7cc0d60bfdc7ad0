//! Hints, their reasons, reviews and luck, worked out from a [`SeatRecord`](crate::game::SeatRecord) and so from
//! nothing that its seat could not know.
//!
//! A review is a [`Plan`] of steps. Each gives a [`Finding`], in any order and on any thread; the
//! findings make a [`Review`]; and a [`Summary`] has the numbers and the curve that people are shown.

mod curve;
mod hint;
mod judge;
mod plan;
mod reasons;
mod review;
mod summary;
mod threads;

pub use curve::Curve;
pub use hint::{Advice, Interval, hint};
pub use judge::{Judgement, Verdict};
pub use plan::{Plan, Settings};
pub use reasons::reason;
pub use review::{Finding, Review};
pub use summary::Summary;
