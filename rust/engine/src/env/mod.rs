//! Self-play for learning: episodes, rewards, many games stepped at once, and the trainer.

mod episode;
mod league;
mod reward;
mod train;
mod vector;

pub use episode::{Episodes, Settings, Snapshot};
pub use league::League;
pub use reward::{Episode, Reward};
pub use train::{Course, Fitter, Start, Trainer};
pub use vector::{Arrays, StepError, VectorEnv};
