//! The games: a folder each, and in it a file for each trait that the game implements.

mod any;
mod chicken_foot;
mod hub;
mod line;
mod mexican_train;
mod presets;

pub use chicken_foot::ChickenFoot;
pub use chicken_foot::shown::Layout as FeetLayout;
pub use line::shown::Layout as LineLayout;
pub use line::{DrawOrBlock, FivesOrThrees, Line, MOST_SOLVED_TILES, Solution, solve};
pub(crate) use line::{LANES, Lanes, Scoring};
pub use mexican_train::MexicanTrain;
pub use mexican_train::shown::{Layout as TrainsLayout, Train};
pub use presets::{PRESETS, Preset};

pub use any::{AnyGame, AnyRules, Family, Listed, OfRules};
