//! The games, one module each, and a way to hold any of them.

mod chicken_foot;
mod hub;
mod line;
mod mexican_train;

pub use chicken_foot::ChickenFoot;
pub use line::{AllFives, DrawOrBlock, Line, MOST_SOLVED_TILES, Solution, solve};
pub use mexican_train::MexicanTrain;

use crate::options::{Options, same_name};
use crate::{Rules, SetupError};

/// A type that exists for each game, such as its record.
pub trait Family {
    type Of<R: Rules>;
}

/// A member of a [`Family`], for a game that is chosen at run time.
pub enum AnyGame<F: Family> {
    MexicanTrain(F::Of<MexicanTrain>),
    DrawOrBlock(F::Of<DrawOrBlock>),
    AllFives(F::Of<AllFives>),
    ChickenFoot(F::Of<ChickenFoot>),
}

/// Evaluates an expression on what an [`AnyGame`] holds.
#[macro_export]
macro_rules! with_game {
    ($any:expr, |$held:pat_param| $body:expr) => {
        match $any {
            $crate::games::AnyGame::MexicanTrain($held) => $body,
            $crate::games::AnyGame::DrawOrBlock($held) => $body,
            $crate::games::AnyGame::AllFives($held) => $body,
            $crate::games::AnyGame::ChickenFoot($held) => $body,
        }
    };
}

/// Makes an [`AnyGame`] of another family from one of the same game.
#[macro_export]
macro_rules! map_game {
    ($any:expr, |$held:pat_param| $body:expr) => {{
        use $crate::games::AnyGame;
        match $any {
            AnyGame::MexicanTrain($held) => AnyGame::MexicanTrain($body),
            AnyGame::DrawOrBlock($held) => AnyGame::DrawOrBlock($body),
            AnyGame::AllFives($held) => AnyGame::AllFives($body),
            AnyGame::ChickenFoot($held) => AnyGame::ChickenFoot($body),
        }
    }};
}

/// The family of the rules themselves.
pub struct OfRules;

impl Family for OfRules {
    type Of<R: Rules> = R;
}

pub type AnyRules = AnyGame<OfRules>;

impl AnyRules {
    /// Every game, with its defaults.
    pub fn all() -> [Self; 5] {
        [
            Self::MexicanTrain(MexicanTrain::default()),
            Self::DrawOrBlock(DrawOrBlock::draw()),
            Self::DrawOrBlock(DrawOrBlock::block()),
            Self::AllFives(AllFives::default()),
            Self::ChickenFoot(ChickenFoot::default()),
        ]
    }

    /// The game of this name, with its defaults.
    pub fn named(name: &str) -> Result<Self, SetupError> {
        Self::all().into_iter().find(|rules| same_name(rules.game(), name)).ok_or_else(|| {
            let known = Self::all().map(|rules| rules.game()).join(", ");
            SetupError::UnknownGame { value: name.chars().take(40).collect(), known }
        })
    }

    pub fn game(&self) -> &'static str {
        with_game!(self, |rules| rules.game())
    }
}
