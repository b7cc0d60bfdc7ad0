//! Why tiles were refused.

use serde::Serialize;
use thiserror::Error;

use super::Tile;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum TileError {
    #[error("{value} is not a tile")]
    NotATile { value: String },
    #[error("{tile} is there twice")]
    TileTwice { tile: Tile },
}
