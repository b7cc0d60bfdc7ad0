//! Candidates scored on the same samples, of which the clearly worse drop out.
//!
//! Each starts behind by the doubt that was had of it beforehand. Playouts by rules of thumb are never
//! quite right, so some of that handicap stays however many there are.

use serde::{Deserialize, Serialize};

/// A full doubt's handicap that stays, and the part that is shared out among the samples.
const LASTING: f64 = 0.1;
const FADING: f64 = 7.0;

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

impl Estimate {
    pub(crate) fn of(count: u32, sum: f64, squares: f64) -> Self {
        let count = f64::from(count.max(1));
        let mean = sum / count;
        let variance = (squares / count - mean * mean).max(0.0);
        Self { mean, error: (variance / (count - 1.0).max(1.0)).sqrt() }
    }
}

pub(super) struct Race {
    candidates: usize,
    pub(super) running: Vec<usize>,
    pub(super) samples: u32,
    sums: Vec<f64>,
    doubts: Vec<f64>,
    /// The squared differences between each two candidates, the lower-numbered first.
    gaps: Vec<f64>,
}

impl Race {
    pub(super) fn new(doubts: Vec<f64>) -> Self {
        let candidates = doubts.len();
        let (sums, gaps) = (vec![0.0; candidates], vec![0.0; candidates * candidates]);
        Self { candidates, running: (0..candidates).collect(), samples: 0, sums, doubts, gaps }
    }

    /// Adds one sample's value for each candidate that is still running.
    #[inline(always)]
    pub(super) fn add(&mut self, values: &[f64]) {
        self.samples += 1;
        for (at, (&first, value)) in self.running.iter().zip(values).enumerate() {
            self.sums[first] += value;
            for (&second, other) in self.running.iter().zip(values).skip(at + 1) {
                self.gaps[first * self.candidates + second] += (value - other) * (value - other);
            }
        }
    }

    /// How far `first` did better than `second`.
    fn gap(&self, first: usize, second: usize) -> Estimate {
        let squares = self.gaps[first.min(second) * self.candidates + first.max(second)];
        Estimate::of(self.samples, self.sums[first] - self.sums[second], squares)
    }

    /// The running candidates with their means less their handicaps, the best first.
    fn standings(&self) -> Vec<(usize, f64)> {
        let samples = f64::from(self.samples);
        // Handicaps are in units of how much the choice of move changes a playout.
        let errors = self.running[1..].iter().map(|other| self.gap(self.running[0], *other).error);
        let spread = errors.sum::<f64>() / (self.running.len().max(2) - 1) as f64 * samples.sqrt();
        let handicap = (spread + 1e-9) * (LASTING + FADING / samples);
        let standing = |&at: &usize| (at, self.sums[at] / samples - handicap * self.doubts[at]);
        let mut standings: Vec<_> = self.running.iter().map(standing).collect();
        standings.sort_by(|a, b| b.1.total_cmp(&a.1));
        standings
    }

    pub(super) fn leader(&self) -> usize {
        // One sample has no spread, and says less than the doubts do.
        if self.samples < 2 { 0 } else { self.standings()[0].0 }
    }

    /// Drops those behind the leader by more than `errors` standard errors, and then the hindmost
    /// until at most `most` are left.
    pub(super) fn thin(&mut self, errors: f64, most: usize) {
        let standings = self.standings();
        let (leader, best) = standings[0];
        let is_near =
            |(at, standing): &(usize, f64)| best - standing <= errors * self.gap(leader, *at).error;
        let kept = standings.into_iter().filter(is_near).take(most.max(2));
        self.running = kept.map(|(at, _)| at).collect();
        self.running.sort_unstable();
    }
}
