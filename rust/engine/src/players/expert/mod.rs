//! The expert, which searches by playing sampled deals out, and the hints, which do so as `learned`.

mod advice;
mod effort;
mod judge;
pub mod outlook;
mod playout;
mod race;
mod search;

pub use advice::{Advice, analyse, chance, chance_before_deal, usual_playouts};
pub use effort::Effort;
pub use judge::{Judgement, Verdict, judge};
pub use playout::Playout;
pub use race::Estimate;
pub use search::{EXPERT_REVISION, Expert};
