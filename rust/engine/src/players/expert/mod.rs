//! The expert, which searches by playing sampled deals out.

mod outlook;
mod playout;
mod race;
mod search;

pub use playout::Playout;
pub use race::Estimate;
pub use search::{Advice, EXPERT_REVISION, Effort, Expert, analyse};
