//! Why a model was refused.

use serde::Serialize;
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum ModelError {
    #[error("the model is larger than {most} bytes")]
    ModelTooLarge { most: usize },
    #[error("the file is cut short, or is not a safetensors file: {cause}")]
    ModelUnreadable { cause: String },
    #[error("the file does not name a game and its features")]
    ModelUnlabelled,
    #[error("the model is in format {value}, which is newer than this version")]
    ModelTooNew { value: u64 },
    #[error("the tensor {value} is missing, is not float32, or has no place in a model")]
    ModelTensor { value: String },
    #[error("a model has from 1 to {most} layers, not {layers}")]
    ModelDepth { layers: usize, most: usize },
    #[error("a model has from 1 to {most} features, and as many units a layer, not {width}")]
    ModelWidth { width: usize, most: usize },
    #[error("layer {layer} has weights {weight} and bias {bias}, but needs {wanted}")]
    ModelShape { layer: usize, weight: String, bias: String, wanted: String },
    #[error("layer {layer} holds a number that is not finite")]
    ModelNotFinite { layer: usize },
    #[error("{game} has no feature {value:?}")]
    UnknownFeature { value: String, game: &'static str },
    #[error("the feature {value:?} is named twice")]
    FeatureTwice { value: String },
    #[error("the model is for {made_for}, not {game}")]
    ModelForAnother { made_for: String, game: &'static str },
}
