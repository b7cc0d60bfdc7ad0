//! Self-play for learning: views as arrays, moves as numbers, and many games stepped at once.

mod encoding;
mod episode;
mod features;
mod lacks;
mod reward;
mod vector;

pub use encoding::{ENCODING_VERSION, Encoding};
pub use episode::Settings;
pub use features::Features;
pub use lacks::Lacks;
pub use reward::{Episode, Reward, rewards};
pub use vector::{Arrays, StepError, VectorEnv};
