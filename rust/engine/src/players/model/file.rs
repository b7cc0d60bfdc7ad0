//! A model as a safetensors file: float32 tensors `layers.N.weight` and `layers.N.bias`, and under
//! the metadata key `dominokit` a JSON object with the format, the game and the features.

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::{Deserialize, Serialize};

use super::{Layer, Model, ModelError, shown};

/// Above the largest network that may be built.
pub const MOST_MODEL_BYTES: usize = 2 << 20;
const FORMAT: u64 = 1;
const KEY: &str = "dominokit";

#[derive(Serialize, Deserialize)]
struct Label {
    format: u64,
    game: String,
    features: Vec<String>,
}

/// All that is read of a label before its format is known.
#[derive(Deserialize)]
struct Version {
    format: u64,
}

impl Model {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        if bytes.len() > MOST_MODEL_BYTES {
            return Err(ModelError::ModelTooLarge { most: MOST_MODEL_BYTES });
        }
        let unreadable = |cause| ModelError::ModelUnreadable { cause: format!("{cause}") };
        let (_, header) = SafeTensors::read_metadata(bytes).map_err(unreadable)?;
        let label = header.metadata().as_ref().and_then(|metadata| metadata.get(KEY));
        let label = read_label(label.ok_or(ModelError::ModelUnlabelled)?)?;
        let tensors = SafeTensors::deserialize(bytes).map_err(unreadable)?;
        let count = tensors.len().div_ceil(2);
        let layers = (0..count).map(|layer| {
            let [weight, bias] = names(layer).map(|name| read_tensor(&tensors, &name));
            let (weight, bias) = (weight?, bias?);
            Layer::from_tensors(layer, (&weight.0, &weight.1), (&bias.0, &bias.1))
        });
        Self::new(&label.game, label.features, layers.collect::<Result<_, _>>()?)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let raw = |values: &[f32]| values.iter().flat_map(|value| value.to_le_bytes()).collect();
        let mut tensors: Vec<(String, Vec<usize>, Vec<u8>)> = Vec::new();
        for (at, layer) in self.network.layers.iter().enumerate() {
            let [weight, bias] = names(at);
            tensors.push((weight, vec![layer.outputs(), layer.inputs()], raw(&layer.weight())));
            tensors.push((bias, vec![layer.outputs()], raw(&layer.bias)));
        }
        let views = tensors.iter().map(|(name, shape, bytes)| {
            (name, TensorView::new(Dtype::F32, shape.clone(), bytes).expect("the shape is its own"))
        });
        let (game, features) = (self.game.clone(), self.features.clone());
        let label = serde_json::to_string(&Label { format: FORMAT, game, features });
        let metadata = [(KEY.to_owned(), label.expect("a label is plain data"))];
        safetensors::serialize(views, Some(metadata.into_iter().collect()))
            .expect("a model is small")
    }
}

fn names(layer: usize) -> [String; 2] {
    ["weight", "bias"].map(|part| format!("layers.{layer}.{part}"))
}

fn read_label(text: &str) -> Result<Label, ModelError> {
    match serde_json::from_str(text) {
        Ok(Version { format }) if format > FORMAT => Err(ModelError::ModelTooNew { value: format }),
        _ => serde_json::from_str(text).map_err(|_| ModelError::ModelUnlabelled),
    }
}

fn read_tensor(tensors: &SafeTensors, name: &str) -> Result<(Vec<usize>, Vec<f32>), ModelError> {
    let tensor = tensors.tensor(name).ok().filter(|tensor| tensor.dtype() == Dtype::F32);
    let tensor = tensor.ok_or_else(|| ModelError::ModelTensor { value: shown(name) })?;
    let values = tensor.data().as_chunks().0.iter().copied().map(f32::from_le_bytes);
    Ok((tensor.shape().into(), values.collect()))
}
