//! Self-play for learning: episodes, rewards, and many games stepped at once.

mod episode;
mod league;
mod reward;
mod vector;

pub use episode::{Episodes, Settings, Snapshot};
pub use league::League;
pub use reward::{Episode, Reward};
pub(crate) use reward::{margins, rewards};
pub use vector::{Arrays, StepError, VectorEnv};
