//! Whatever chooses a move is a [`Policy`], and one loop, [`play_on`], plays policies out.

mod built_in;
mod clues;
mod deal_clues;
pub mod expert;
mod halt;
mod learned;
pub mod model;
mod play;
mod policy;
mod quick;
mod sampler;

pub use built_in::BuiltIn;
pub use clues::Clues;
pub use expert::{Expert, Playout, Search};
pub use halt::Halt;
pub(crate) use learned::shipped;
pub use learned::{LEARNED_REVISION, Learned, Shipped};
pub use play::{Observer, Randomness, move_in_view, next_move, play_on, roll_out};
pub use policy::{Fault, Needs, Player, Policy, Simple, Turn};
pub(crate) use quick::random_lay;
pub use quick::{Classic, Quick};
pub use sampler::{Pool, Sampler};
pub(crate) use sampler::{first_filling, is_a_chain};

/// A game that every built-in player can play.
pub trait Playable: Classic + Playout + Learned {}

impl<R: Classic + Playout + Learned> Playable for R {}
