//! Mexican Train's options.

use super::super::hub::{BLANK_COSTS, Engine, Length};
use crate::game::options::{Choices, Options, Word, option_fields, words};

words!(pub(super) Doubles: One, Chain);
words!(pub(super) Mexican: Any, #[strum(serialize = "ownFirst")] OwnFirst);
words!(pub(super) Opening: One, Train);
words!(pub(super) Blocked: Passes, Strict);
words!(pub(super) DeadDouble: Stays, Released);

/// With `n` seats, train `s` belongs to seat `s` and train `n` is the Mexican Train.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MexicanTrain {
    pub(super) set: u8,
    pub(super) length: Length,
    pub(super) doubles: Doubles,
    pub(super) mexican: Mexican,
    pub(super) hand: Option<u8>,
    pub(super) blank: u8,
    pub(super) opening: Opening,
    pub(super) blocked: Blocked,
    pub(super) dead_double: DeadDouble,
    pub(super) engine: Engine,
}

impl Default for MexicanTrain {
    fn default() -> Self {
        Self {
            set: 12,
            length: Length::Full,
            doubles: Doubles::One,
            mexican: Mexican::Any,
            hand: None,
            blank: 0,
            opening: Opening::One,
            blocked: Blocked::Passes,
            dead_double: DeadDouble::Stays,
            engine: Engine::SetOut,
        }
    }
}

impl Options for MexicanTrain {
    fn game(&self) -> &'static str {
        "mexican-train"
    }

    option_fields! { rules;
        set: Choices::Numbers(&[9, 12, 15]);
        length: Length::CHOICES;
        doubles: Doubles::CHOICES;
        mexican: Mexican::CHOICES;
        hand: Choices::Range(1, 67);
        blank: BLANK_COSTS;
        opening: Opening::CHOICES;
        blocked: Blocked::CHOICES;
        dead_double: DeadDouble::CHOICES;
        engine: Engine::CHOICES;
    }
}
