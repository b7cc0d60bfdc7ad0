//! Fitting a network to examples, with the loss left to the caller.

use super::adam::Adam;
use super::backward::{Tape, backward, forward};
use crate::players::model::{Model, ModelError, Network};
use crate::tiles::Stream;

pub struct Fitter {
    network: Network,
    optimizer: Adam,
}

impl Fitter {
    /// A network with one hidden layer.
    pub fn new(inputs: usize, units: usize, stream: &mut Stream) -> Self {
        let network = Network::random(&[inputs, units, 1], stream);
        Self { optimizer: Adam::new(&network), network }
    }

    /// Scores `rows`, which lie end to end, and climbs by the slope that is given for each score.
    pub fn step(&mut self, rows: Vec<f32>, rate: f32, slopes: impl FnOnce(&[f32]) -> Vec<f32>) {
        let (mut tape, mut gradient) = (Tape::new(&self.network), self.network.zeroed());
        *tape.inputs() = rows;
        forward(&self.network, &mut tape);
        backward(&self.network, &tape, slopes(tape.scores()), &mut gradient);
        self.optimizer.step(&mut self.network, [&gradient].into_iter(), rate);
    }

    /// The network as a model whose features are only numbered, so that it can be saved.
    pub fn model(&self, game: &str) -> Result<Model, ModelError> {
        let numbers = (0..self.network.layers[0].inputs()).map(|at| at.to_string());
        Model::new(game, numbers.collect(), self.network.layers.clone())
    }
}
