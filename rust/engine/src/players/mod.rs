//! The built-in players. Each is given a seat's view, never the game.

mod quick;

use std::fmt;
use std::str::FromStr;

pub(crate) use quick::best_lay;

use crate::{Malformed, Move, Rules, Stream, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Player {
    /// Any of the distinct lays, all equally likely.
    #[default]
    Random,
    /// The first tile in hand that fits.
    First,
    /// The tile with the most pips.
    Heaviest,
    /// The game's own rule of thumb.
    Classic,
}

impl Player {
    /// The move for `view`, whose turn it must be. `memory` is the seat's own, for one game.
    #[inline(always)]
    pub fn choose<R: Rules>(
        self,
        view: View<'_, R>,
        memory: &mut R::Memory,
        stream: &mut Stream,
    ) -> Move {
        let lay = match self {
            Self::Random => quick::random(view, stream),
            Self::First => quick::first(view),
            Self::Heaviest => quick::heaviest(view),
            Self::Classic => R::classic(view, memory),
        };
        lay.unwrap_or_else(|| R::stuck_move(view.board))
    }
}

impl FromStr for Player {
    type Err = Malformed;

    fn from_str(name: &str) -> Result<Self, Malformed> {
        match name.trim().to_ascii_lowercase().as_str() {
            "random" => Ok(Self::Random),
            "first" => Ok(Self::First),
            "heaviest" => Ok(Self::Heaviest),
            "classic" => Ok(Self::Classic),
            _ => Err(Malformed::NotAPlayer { value: name.chars().take(40).collect() }),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "random",
            Self::First => "first",
            Self::Heaviest => "heaviest",
            Self::Classic => "classic",
        })
    }
}
