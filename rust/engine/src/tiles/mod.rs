//! Tiles, with no game in mind: sets of them, the seeded shuffle and the longest run.

mod error;
mod nth_bit;
mod prefetch;
pub mod run;
mod seed;
mod shuffle;
mod stream;
mod tile;
mod tile_set;

pub use error::TileError;
pub(crate) use nth_bit::nth_bit;
pub(crate) use prefetch::prefetch;
pub(crate) use seed::Cipher;
pub use seed::{DealKey, LONGEST_SEED, Seed};
pub(crate) use shuffle::{Shuffle, shuffle_set};
pub use stream::{PlayerStreams, Stream};
pub(crate) use stream::{mix, scale};
pub use tile::{LaidTile, MOST_TILES, Tile};
pub use tile_set::TileSet;
pub(crate) use tile_set::{bits, distinct};
