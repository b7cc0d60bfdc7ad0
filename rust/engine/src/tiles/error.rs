//! Why tiles were refused.

use serde::Serialize;
use thiserror::Error;

use super::Tile;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{self:?}")]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum TileError {
    NotATile { value: String },
    TileTwice { tile: Tile },
}
