//! Kingma and Ba's Adam.

use crate::players::model::Network;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;

pub(super) struct Adam {
    /// For each weight: its gradient's running mean, and that of its square.
    moments: Vec<(f32, f32)>,
    /// Each decay to the power of the steps so far.
    decayed: (f32, f32),
}

impl Adam {
    pub(super) fn new(network: &Network) -> Self {
        Self {
            moments: vec![(0.0, 0.0); network.parts().map(<[f32]>::len).sum()],
            decayed: (1.0, 1.0),
        }
    }

    /// Climbs the sum of `gradients`.
    pub(super) fn step<'a>(
        &mut self,
        network: &mut Network,
        gradients: impl Iterator<Item = &'a Network>,
        rate: f32,
    ) {
        let mut sum = network.zeroed();
        for gradient in gradients {
            for (sums, values) in sum.parts_mut().zip(gradient.parts()) {
                sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
            }
        }
        self.decayed = (self.decayed.0 * MEAN_DECAY, self.decayed.1 * SQUARE_DECAY);
        let rate = rate * (1.0 - self.decayed.1).sqrt() / (1.0 - self.decayed.0);
        let weights = network.parts_mut().flatten().zip(sum.parts().flatten());
        for ((weight, slope), (mean, square)) in weights.zip(&mut self.moments) {
            // The tiny terms keep the moments of a dead unit from the slow, subnormal numbers.
            *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * slope + 1e-20;
            *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * slope * slope + 1e-20;
            let moved = *weight + rate * *mean / (square.sqrt() + 1e-3);
            *weight = if moved.is_finite() { moved } else { *weight };
        }
    }
}
