//! The limit on a search.

use std::time::{Duration, Instant};

use crate::game::View;
use crate::players::Playable;

/// How long the expert thinks about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    /// The game's usual count of playouts.
    Usual,
    /// At most this many playouts, or one for each candidate if that is more.
    Playouts(u32),
    /// The one effort whose moves cannot be repeated.
    Time(Duration),
}

impl Effort {
    pub const MOST_PLAYOUTS: u32 = 100_000_000;
    pub const MOST_TIME: Duration = Duration::from_secs(600);

    /// The clock is read only where it matters, since WebAssembly has none.
    pub(crate) fn start(self) -> Option<Instant> {
        matches!(self, Self::Time(_)).then(Instant::now)
    }

    /// The part of the effort that is spent.
    pub(crate) fn spent<R: Playable>(
        self,
        view: View<'_, R>,
        playouts: u32,
        started: Option<Instant>,
    ) -> f64 {
        match self {
            Self::Usual => f64::from(playouts) / f64::from(R::usual_playouts(view.board.seats)),
            Self::Playouts(most) => f64::from(playouts) / f64::from(most.max(1)),
            Self::Time(_) if playouts > Self::MOST_PLAYOUTS => 2.0,
            Self::Time(most) => started.map_or(2.0, |at| at.elapsed().div_duration_f64(most)),
        }
    }
}
