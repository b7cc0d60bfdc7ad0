//! The built-in players. Each is given a seat's view, never the game.

mod quick;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

pub use quick::Quick;
pub(crate) use quick::random_lay;

use crate::search::{self, Effort};
use crate::{Halt, History, Malformed, Move, Rules, Stream, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Quick(Quick),
    Expert(Effort),
}

const QUICK_NAMES: [(Quick, &str); 4] = [
    (Quick::Random, "random"),
    (Quick::First, "first"),
    (Quick::Heaviest, "heaviest"),
    (Quick::Classic, "classic"),
];

impl Player {
    /// The move for `view`, whose turn it must be. `memory` is the seat's own, for one game. If
    /// halted, the expert answers at once with its best so far.
    pub fn choose<R: Rules>(
        self,
        (view, history): (View<'_, R>, &History<R>),
        memory: &mut R::Memory,
        stream: &mut Stream,
        halt: &Halt,
    ) -> Move {
        match self {
            Self::Quick(quick) => quick.choose(view, memory, stream),
            Self::Expert(effort) => search::choose(view, history, effort, stream, halt),
        }
    }

    pub fn quick(self) -> Option<Quick> {
        if let Self::Quick(quick) = self { Some(quick) } else { None }
    }
}

impl From<Quick> for Player {
    fn from(quick: Quick) -> Self {
        Self::Quick(quick)
    }
}

/// Reads a quick player's name, `expert`, `expert:2000` (playouts) or `expert:500ms`.
impl FromStr for Player {
    type Err = Malformed;

    fn from_str(given: &str) -> Result<Self, Malformed> {
        let name = given.trim().to_ascii_lowercase();
        let value = || given.chars().take(40).collect();
        if let Some((quick, _)) = QUICK_NAMES.iter().find(|(_, known)| *known == name) {
            return Ok(Self::Quick(*quick));
        } else if name == "expert" {
            return Ok(Self::Expert(Effort::Usual));
        }
        let effort =
            name.strip_prefix("expert:").ok_or_else(|| Malformed::NotAPlayer { value: value() })?;
        let count = |digits: &str| digits.parse::<u32>().ok().filter(|count| *count > 0);
        let effort = match effort.strip_suffix("ms") {
            Some(digits) => count(digits)
                .map(|milliseconds| Duration::from_millis(milliseconds.into()))
                .filter(|time| *time <= Effort::MOST_TIME)
                .map(Effort::Time),
            None => {
                count(effort).filter(|most| *most <= Effort::MOST_PLAYOUTS).map(Effort::Playouts)
            }
        };
        effort.map(Self::Expert).ok_or_else(|| Malformed::NotAnEffort { value: value() })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Quick(quick) => f.write_str(QUICK_NAMES[*quick as usize].1),
            Self::Expert(Effort::Usual) => f.write_str("expert"),
            Self::Expert(Effort::Playouts(most)) => write!(f, "expert:{most}"),
            Self::Expert(Effort::Time(most)) => write!(f, "expert:{}ms", most.as_millis()),
        }
    }
}
