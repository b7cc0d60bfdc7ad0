//! A model as a safetensors file: tensors `layers.N.weight` and `layers.N.bias`, from format 2 also
//! `trunk.N.weight` and `trunk.N.bias`, and under the metadata key `dominokit` a JSON object with the
//! format, the game and the features.

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::{Deserialize, Serialize};

use serde_json::value::RawValue;

use super::{Model, shown};
use crate::network::{Layer, ModelError, Trunk};

/// Above the largest network that may be built.
pub const MOST_MODEL_BYTES: usize = 2 << 20;
/// Format 1 has no trunk. Format 2 has one, and 3 also multiplies in whole numbers.
const FORMAT: u64 = 3;
const KEY: &str = "dominokit";

#[derive(Serialize, Deserialize)]
struct Label {
    format: u64,
    game: String,
    features: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    made: Option<Box<RawValue>>,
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
        let read = |group: &str, count: usize| {
            let layer = |layer| {
                let [weight, bias] = names(group, layer).map(|name| read_tensor(&tensors, &name));
                let (weight, bias) = (weight?, bias?);
                Layer::from_tensors(layer, (&weight.0, &weight.1), (&bias.0, &bias.1))
            };
            (0..count).map(layer).collect::<Result<Vec<_>, _>>()
        };
        let trunk = match label.format {
            FORMAT => Some(Trunk::new(read("trunk", Trunk::LAYERS)?)?),
            2 => Some(Trunk::in_floats(read("trunk", Trunk::LAYERS)?)?),
            _ => None,
        };
        let count = tensors.len().div_ceil(2) - trunk.as_ref().map_or(0, |_| Trunk::LAYERS);
        let model = Self::new(&label.game, label.features, read("layers", count)?, trunk)?;
        Ok(Self { made: label.made.map(|made| made.get().into()), ..model })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let raw = |values: &[f32]| values.iter().flat_map(|value| value.to_le_bytes()).collect();
        let mut tensors: Vec<(String, Vec<usize>, Vec<u8>)> = Vec::new();
        let groups =
            [("layers", self.network.layers()), ("trunk", self.trunk().map_or(&[], Trunk::layers))];
        for (group, layers) in groups {
            for (at, layer) in layers.iter().enumerate() {
                let [weight, bias] = names(group, at);
                tensors.push((weight, vec![layer.outputs(), layer.inputs()], raw(&layer.weight())));
                tensors.push((bias, vec![layer.outputs()], raw(&layer.bias)));
            }
        }
        let views = tensors.iter().map(|(name, shape, bytes)| {
            (name, TensorView::new(Dtype::F32, shape.clone(), bytes).expect("the shape is its own"))
        });
        let (game, features) = (self.game.clone(), self.features.clone());
        let format = self.trunk().map_or(1, |trunk| if trunk.is_rounded { FORMAT } else { 2 });
        let made = self.made.clone().and_then(|made| RawValue::from_string(made).ok());
        let label = serde_json::to_string(&Label { format, game, features, made });
        let metadata = [(KEY.to_owned(), label.expect("a label is plain data"))];
        safetensors::serialize(views, Some(metadata.into_iter().collect()))
            .expect("a model is small")
    }
}

fn names(group: &str, layer: usize) -> [String; 2] {
    ["weight", "bias"].map(|part| format!("{group}.{layer}.{part}"))
}

fn read_label(text: &str) -> Result<Label, ModelError> {
    match serde_json::from_str(text) {
        Ok(Version { format }) if format > FORMAT => Err(ModelError::ModelTooNew { value: format }),
        _ => serde_json::from_str(text).map_err(|_| ModelError::ModelUnlabelled),
    }
}

fn read_tensor(tensors: &SafeTensors, name: &str) -> Result<(Vec<usize>, Vec<f32>), ModelError> {
    let tensor = tensors.tensor(name).ok();
    let read = tensor.and_then(|tensor| Some((tensor.shape().into(), floats(&tensor)?)));
    read.ok_or_else(|| ModelError::ModelTensor { value: shown(name) })
}

/// A float64 that is too large becomes an infinity, which a model refuses.
fn floats(tensor: &TensorView) -> Option<Vec<f32>> {
    fn each<const N: usize>(bytes: &[u8], read: fn([u8; N]) -> f32) -> Vec<f32> {
        bytes.as_chunks().0.iter().copied().map(read).collect()
    }
    let bytes = tensor.data();
    Some(match tensor.dtype() {
        Dtype::F16 => each(bytes, |half| from_float16(u16::from_le_bytes(half).into())),
        Dtype::BF16 => each(bytes, |[low, high]| f32::from_le_bytes([0, 0, low, high])),
        Dtype::F32 => each(bytes, f32::from_le_bytes),
        Dtype::F64 => each(bytes, |double| f64::from_le_bytes(double) as f32),
        _ => return None,
    })
}

fn from_float16(bits: u32) -> f32 {
    // The exponents' biases are 15 and 127. A product puts that right for subnormals too.
    const REBIAS: f32 = (1u128 << (127 - 15)) as f32;
    let (sign, size) = (bits & 0x8000, bits & 0x7fff);
    if size >= 0x7c00 { f32::NAN } else { f32::from_bits(sign << 16 | size << 13) * REBIAS }
}
