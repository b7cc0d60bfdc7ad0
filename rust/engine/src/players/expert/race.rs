//! Candidates scored on the same samples, of which the clearly worse drop out.

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

impl Estimate {
    pub(super) fn of(count: u32, sum: f64, squares: f64) -> Self {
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
    /// The squared differences between each two candidates, the lower-numbered first.
    gaps: Vec<f64>,
}

impl Race {
    pub(super) fn new(candidates: usize) -> Self {
        let (sums, gaps) = (vec![0.0; candidates], vec![0.0; candidates * candidates]);
        Self { candidates, running: (0..candidates).collect(), samples: 0, sums, gaps }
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

    /// How far `first` is ahead of `second`.
    pub(super) fn gap(&self, first: usize, second: usize) -> Estimate {
        let squares = self.gaps[first.min(second) * self.candidates + first.max(second)];
        Estimate::of(self.samples, self.sums[first] - self.sums[second], squares)
    }

    pub(super) fn leader(&self) -> usize {
        let better =
            |best: usize, next: usize| if self.sums[next] > self.sums[best] { next } else { best };
        self.running.iter().copied().reduce(better).unwrap_or(0)
    }

    /// Drops those behind the leader by more than `errors` standard errors, and then the hindmost
    /// until at most `most` are left. `spared` is dropped only for being clearly behind.
    pub(super) fn thin(&mut self, errors: f64, most: usize, spared: usize) {
        let leader = self.leader();
        let mut kept = self.running.clone();
        kept.retain(|candidate| {
            let gap = self.gap(leader, *candidate);
            gap.mean <= errors * gap.error
        });
        let rank = |at: &usize| if *at == spared { f64::MAX } else { self.sums[*at] };
        kept.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        kept.truncate(most.max(2));
        kept.sort_unstable();
        self.running = kept;
    }
}
