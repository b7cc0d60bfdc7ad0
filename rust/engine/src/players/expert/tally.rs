//! Sums over deals, on each of which every candidate was played out.

use serde::{Deserialize, Serialize};

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

/// The model's own word on a chance, and the share that it has beside the playouts.
#[derive(Clone, Copy, Default)]
pub(super) struct Value {
    pub(super) chance: f64,
    pub(super) share: f64,
}

impl Value {
    /// What it adds to the chance that playouts `found`. One that never varied is left alone.
    pub(super) fn pull(self, found: Estimate) -> f64 {
        if found.error < 1e-6 { 0.0 } else { self.share * (self.chance - found.mean) }
    }
}

/// What a deal counts for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weight {
    pub(super) in_mean: f64,
    /// The square of that for a deal that came up by chance, and 0 for one that had to be played.
    pub(super) in_error: f64,
}

impl Weight {
    pub(super) const SAMPLE: Self = Self { in_mean: 1.0, in_error: 1.0 };
}

pub(super) struct Tally {
    pub(super) deals: u32,
    weights: Weight,
    /// For each candidate, its values by each of the two weights.
    sums: Vec<Weight>,
    /// For each two, the products of their values by [`Weight::in_error`]; the lower-numbered first.
    products: Vec<f64>,
}

impl Tally {
    pub(super) fn new(candidates: usize) -> Self {
        let weights = Weight { in_mean: 0.0, in_error: 0.0 };
        let (sums, products) = (vec![weights; candidates], vec![0.0; candidates * candidates]);
        Self { deals: 0, weights, sums, products }
    }

    /// `running` is in ascending order. A candidate that is left out means nothing from then on.
    #[inline(always)]
    pub(super) fn add(&mut self, weight: Weight, running: &[usize], values: &[f64]) {
        self.deals += 1;
        self.weights.in_mean += weight.in_mean;
        self.weights.in_error += weight.in_error;
        for (at, (&first, value)) in running.iter().zip(values).enumerate() {
            self.sums[first].in_mean += weight.in_mean * value;
            self.sums[first].in_error += weight.in_error * value;
            for (&second, other) in running.iter().zip(values).skip(at) {
                self.products[first * self.sums.len() + second] += weight.in_error * value * other;
            }
        }
    }

    pub(super) fn of(&self, at: usize) -> Estimate {
        self.estimate(self.sums[at], self.product(at, at))
    }

    /// How far `first` did better than `second`. Both met the same deals, so this is the surer.
    pub(super) fn gap(&self, first: usize, second: usize) -> Estimate {
        let [one, other] = [self.sums[first], self.sums[second]];
        let sums = Weight {
            in_mean: one.in_mean - other.in_mean,
            in_error: one.in_error - other.in_error,
        };
        let squares = self.product(first, first) + self.product(second, second);
        self.estimate(sums, squares - 2.0 * self.product(first, second))
    }

    /// How many plain samples would be as good. It is infinite if every deal was played.
    pub(super) fn worth_in_samples(&self) -> f64 {
        if self.deals == 0 {
            0.0
        } else {
            self.weights.in_mean * self.weights.in_mean / self.weights.in_error
        }
    }

    /// How much the choice among `running` changes one deal's value, as a root mean square.
    pub(super) fn spread(&self, running: &[usize]) -> f64 {
        let square = |other: &usize| {
            let Estimate { mean, error } = self.gap(running[0], *other);
            mean * mean + error * error * f64::from(self.deals)
        };
        (running[1..].iter().map(square).sum::<f64>() / (running.len().max(2) - 1) as f64).sqrt()
    }

    fn product(&self, one: usize, other: usize) -> f64 {
        self.products[one.min(other) * self.sums.len() + one.max(other)]
    }

    fn estimate(&self, sums: Weight, squares: f64) -> Estimate {
        let (all, deals) = (self.weights.in_mean.max(f64::MIN_POSITIVE), f64::from(self.deals));
        let mean = sums.in_mean / all;
        let scatter = squares - mean * (2.0 * sums.in_error - mean * self.weights.in_error);
        Estimate { mean, error: (scatter.max(0.0) * deals / (deals - 1.0).max(1.0)).sqrt() / all }
    }
}
