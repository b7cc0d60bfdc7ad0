//! Why a model was refused.

use serde::Serialize;
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{self:?}")]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum ModelError {
    ModelTooLarge { most: usize },
    ModelUnreadable { cause: String },
    ModelUnlabelled,
    ModelTooNew { value: u64 },
    ModelTensor { value: String },
    ModelDepth { layers: usize, most: usize },
    ModelWidth { width: usize, most: usize },
    ModelShape { layer: usize, weight: String, bias: String, wanted: String },
    ModelNotFinite { layer: usize },
    UnknownFeature { value: String, game: &'static str },
    FeatureTwice { value: String },
    ModelForAnother { made_for: String, game: &'static str },
}
