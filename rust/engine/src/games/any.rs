//! The list of games, and a way to hold any of them.

use super::{ChickenFoot, DrawOrBlock, FivesOrThrees, MexicanTrain};
use crate::game::options::{Options, same_name};
use crate::game::{SetupError, Shown};
use crate::players::Playable;

/// A type that exists for each game, such as its record.
pub trait Family {
    type Of<R: Listed>;
}

/// A game that [`AnyGame`] can hold.
pub trait Listed: Playable + Shown {
    fn any<F: Family>(held: F::Of<Self>) -> AnyGame<F>;
}

/// `$d` is a dollar sign, for the macros that this one writes.
macro_rules! list_games {
    ($d:tt $($game:ident),+) => {
        /// A member of a [`Family`], for a game that is chosen at run time.
        pub enum AnyGame<F: Family> {
            $($game(F::Of<$game>)),+
        }

        $(impl Listed for $game {
            fn any<F: Family>(held: F::Of<Self>) -> AnyGame<F> {
                AnyGame::$game(held)
            }
        })+

        /// Evaluates an expression on what an [`AnyGame`] holds.
        #[macro_export]
        macro_rules! with_game {
            ($d any:expr, |$d held:pat_param| $d body:expr) => {
                match $d any {
                    $($crate::games::AnyGame::$game($d held) => $d body),+
                }
            };
        }

        /// Makes an [`AnyGame`] of another family from one of the same game.
        #[macro_export]
        macro_rules! map_game {
            ($d any:expr, |$d held:pat_param| $d body:expr) => {
                match $d any {
                    $($crate::games::AnyGame::$game($d held) => {
                        $crate::games::AnyGame::$game($d body)
                    }),+
                }
            };
        }
    };
}

list_games!($ MexicanTrain, DrawOrBlock, FivesOrThrees, ChickenFoot);

/// The family of the rules themselves.
pub struct OfRules;

impl Family for OfRules {
    type Of<R: Listed> = R;
}

pub type AnyRules = AnyGame<OfRules>;

impl AnyRules {
    /// Every game, with its defaults.
    pub fn all() -> Vec<Self> {
        vec![
            Self::MexicanTrain(MexicanTrain::default()),
            Self::DrawOrBlock(DrawOrBlock::draw()),
            Self::DrawOrBlock(DrawOrBlock::block()),
            Self::FivesOrThrees(FivesOrThrees::all_fives()),
            Self::ChickenFoot(ChickenFoot::default()),
            Self::FivesOrThrees(FivesOrThrees::fives_and_threes()),
        ]
    }

    /// The game of this name, with its defaults.
    pub fn named(name: &str) -> Result<Self, SetupError> {
        Self::all().into_iter().find(|rules| same_name(rules.game(), name)).ok_or_else(|| {
            let known = Self::all().iter().map(Self::game).collect::<Vec<_>>().join(", ");
            SetupError::UnknownGame { value: name.chars().take(40).collect(), known }
        })
    }

    pub fn game(&self) -> &'static str {
        with_game!(self, |rules| rules.game())
    }
}
