//! Self-play for learning: episodes, rewards, and many games stepped at once.

mod episode;
mod reward;
mod vector;

pub use episode::{Episodes, Settings};
pub use reward::{Episode, Reward};
pub use vector::{Arrays, StepError, VectorEnv};
