//! The one search, and the player that takes its first move. Hints and reviews rank moves by it too.
//!
//! A move is guessed at from the model's scores and from `quick` playouts. The model's own
//! `playouts`, on `deals` that heed the other seats' `choices`, then correct the guess.

mod choices;
mod deals;
mod effort;
mod player;
mod playouts;
mod purpose;
mod quick;
mod race;
mod run;
mod search;
mod tally;

pub use effort::Effort;
pub use player::{EXPERT_REVISION, Expert};
pub use quick::Playout;
pub use race::Outcome;
pub use search::{Search, usual_playouts};
pub use tally::Estimate;
