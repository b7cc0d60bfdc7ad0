//! Fitting a network to examples, with the loss left to the caller.

use crate::network::{Activations, Adam, Layer, ModelError, Network};
use crate::players::model::Model;
use crate::tiles::Stream;

pub struct Fitter {
    network: Network,
    optimizer: Adam,
}

impl Fitter {
    /// A network with one hidden layer.
    pub fn new(inputs: usize, units: usize, stream: &mut Stream) -> Self {
        let network = Network::random(&[inputs, units, 1], stream);
        Self {
            optimizer: Adam::new(
                network.layers.iter().flat_map(Layer::parts).map(<[f32]>::len).sum(),
            ),
            network,
        }
    }

    /// Scores `rows`, which lie end to end, and climbs by the slope that is given for each score.
    pub fn step(&mut self, rows: Vec<f32>, rate: f32, slopes: impl FnOnce(&[f32]) -> Vec<f32>) {
        let (layers, mut activations) = (&mut self.network.layers, Activations::default());
        let (reversed, mut gradient): (Vec<_>, _) =
            (layers.iter().map(Layer::reversed).collect(), layers.clone());
        gradient.iter_mut().flat_map(Layer::parts_mut).for_each(|part| part.fill(0.0));
        activations.inputs = rows;
        activations.forward(layers);
        activations.backward(&reversed, slopes(activations.scores()), &mut gradient, false);
        let parts = layers.iter_mut().flat_map(Layer::parts_mut);
        self.optimizer.step(parts.zip(gradient.iter().flat_map(Layer::parts)), rate);
    }

    /// The network as a model whose features are only numbered, so that it can be saved.
    pub fn model(&self, game: &str) -> Result<Model, ModelError> {
        let numbers = (0..self.network.layers[0].inputs()).map(|at| at.to_string());
        Model::new(game, numbers.collect(), self.network.layers.clone(), None)
    }
}
