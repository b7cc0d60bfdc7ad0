//! Many games: who sits where, playing them on threads, and adding up the results.

mod batch;
mod contest;
mod floor;
mod sprint;
mod tally;
mod threads;

pub use batch::{Batch, GameRow, Keep, RoundRow};
pub use contest::{Contest, Lineup};
pub use floor::Floor;
pub use tally::{EntrantTally, Tally, WIN};
pub use threads::play_on_threads;
