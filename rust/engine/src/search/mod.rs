//! Search from a seat's view: sampling the hidden tiles, and the expert that plays them out.

mod clues;
mod expert;
mod outlook;
mod race;
mod sampler;

pub(crate) use expert::choose;
pub use expert::{Advice, EXPERT_REVISION, Effort, analyse};
pub use race::Estimate;
pub use sampler::Sampler;
