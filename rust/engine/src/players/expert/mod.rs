//! The expert, which searches by playing sampled deals out.

mod effort;
pub mod outlook;
mod playout;
mod race;
mod search;

pub use effort::Effort;
pub use playout::Playout;
pub use race::Estimate;
pub use search::{EXPERT_REVISION, Expert};
