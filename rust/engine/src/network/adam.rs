//! Kingma and Ba's Adam.

use serde::{Deserialize, Serialize};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;

/// For each weight: its gradient's running mean, and that of its square.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    /// Each decay to the power of the steps so far.
    decayed: (f32, f32),
}

impl Adam {
    pub(crate) fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights], decayed: (1.0, 1.0) }
    }

    pub(crate) fn is_for(&self, weights: usize) -> bool {
        (self.means.len(), self.squares.len()) == (weights, weights)
    }

    /// Climbs. `parts` are all the weights, each run of them with its gradient.
    pub(crate) fn step<'a>(
        &mut self,
        parts: impl Iterator<Item = (&'a mut [f32], &'a [f32])>,
        rate: f32,
    ) {
        self.decayed = (self.decayed.0 * MEAN_DECAY, self.decayed.1 * SQUARE_DECAY);
        let (rate, mut done) = (rate * (1.0 - self.decayed.1).sqrt() / (1.0 - self.decayed.0), 0);
        for (weights, slopes) in parts {
            let moments = self.means[done..].iter_mut().zip(&mut self.squares[done..]);
            done += weights.len();
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
                // Weights that overflow must not spoil the moments for good.
                let slope = if slope.abs() < 1e15 { *slope } else { 0.0 };
                // The tiny terms keep the moments of a dead unit from the slow, subnormal numbers.
                *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * slope + 1e-20;
                *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * slope * slope + 1e-20;
                *weight += rate * *mean / (square.sqrt() + 1e-3);
            }
        }
    }
}
