//! Whatever chooses a move is a [`Policy`], and one loop, [`play_on`], plays policies out.

mod built_in;
mod clues;
pub mod expert;
mod halt;
mod play;
mod policy;
mod quick;
mod sampler;

pub use built_in::BuiltIn;
pub use expert::{Expert, Playout};
pub use halt::Halt;
pub use play::{Observer, Randomness, move_in_view, next_move, play_on};
pub use policy::{Fault, Needs, Player, Policy, Turn};
pub(crate) use quick::random_lay;
pub use quick::{Classic, Quick};
pub use sampler::Sampler;

use crate::observe::Observed;

/// A game that every built-in player can play.
pub trait Playable: Classic + Playout + Observed {}

impl<R: Classic + Playout + Observed> Playable for R {}
