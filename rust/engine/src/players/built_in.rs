//! The built-in players, by name.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use super::expert::Effort;
use super::model::ModelPlayer;
use crate::game::Malformed;
use crate::players::{Expert, Playable, Player, Quick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltIn {
    Quick(Quick),
    Learned,
    Expert(Effort),
}

impl BuiltIn {
    pub fn player<R: Playable>(self, rules: &R) -> Player<R> {
        self.with_model(|| rules.learned_player())
    }

    /// The player, with `model` in place of the shipped one.
    pub fn with_model<R: Playable>(self, model: impl FnOnce() -> Arc<ModelPlayer<R>>) -> Player<R> {
        match self {
            Self::Quick(quick) => Arc::new(quick),
            Self::Learned => model(),
            Self::Expert(effort) => Arc::new(Expert::new(model(), effort)),
        }
    }
}

/// Reads a quick player's name, `learned`, `expert`, `expert:2000` (playouts) or `expert:500ms`.
impl FromStr for BuiltIn {
    type Err = Malformed;

    fn from_str(given: &str) -> Result<Self, Malformed> {
        let name = given.trim().to_ascii_lowercase();
        let value = || given.chars().take(40).collect();
        if let Ok(quick) = name.parse() {
            return Ok(Self::Quick(quick));
        } else if name == "learned" {
            return Ok(Self::Learned);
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

impl fmt::Display for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Quick(quick) => f.write_str(quick.into()),
            Self::Learned => f.write_str("learned"),
            Self::Expert(Effort::Usual) => f.write_str("expert"),
            Self::Expert(Effort::Playouts(most)) => write!(f, "expert:{most}"),
            Self::Expert(Effort::Time(most)) => write!(f, "expert:{}ms", most.as_millis()),
        }
    }
}
