//! The limit on a search.

use std::time::{Duration, Instant};

/// How long a search thinks about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    /// The game's usual count of playouts.
    Usual,
    /// At most this many playouts, or two for each candidate if that is more.
    Playouts(u32),
    /// The one effort whose moves cannot be repeated.
    Time(Duration),
}

impl Effort {
    pub const MOST_PLAYOUTS: u32 = 100_000_000;
    pub const MOST_TIME: Duration = Duration::from_secs(600);
}

/// What is left of an effort, counted in quick playouts.
pub(super) enum Budget {
    Playouts(f64),
    /// With the quick playouts that a second is expected to give. WebAssembly has no clock.
    Until(Instant, f64),
}

impl Budget {
    /// `pace` is in quick playouts a millisecond.
    pub(super) fn new(effort: Effort, usual: u32, pace: u32) -> Self {
        match effort {
            Effort::Usual => Self::Playouts(usual.into()),
            Effort::Playouts(most) => Self::Playouts(most.into()),
            Effort::Time(most) => Self::Until(Instant::now() + most, 1000.0 * f64::from(pace)),
        }
    }

    pub(super) fn left(&self) -> f64 {
        match self {
            Self::Playouts(left) => *left,
            Self::Until(end, pace) => {
                end.saturating_duration_since(Instant::now()).as_secs_f64() * pace
            }
        }
    }

    pub(super) fn spend(&mut self, playouts: f64) {
        if let Self::Playouts(left) = self {
            *left -= playouts;
        }
    }
}
