//! The dominokit engine: rules, seeded deals, computer players and bulk simulation.
//!
//! A game is a type that implements [`Rules`]. A [`State`] is one moment of it, flat and cheap to
//! copy; a [`Record`] adds the history. Players are handed a [`View`], never a state.
//!
//! ```
//! use dominokit_engine::{Quick, Record, Rules, games::MexicanTrain};
//!
//! let rules = MexicanTrain::default().with("set", 9)?.with("length", "short")?;
//! let mut game = Record::new(rules, 3, 2026, None)?;
//! while let Some(chosen) = game.computer_move(Quick::Classic, 0) {
//!     game.play(chosen)?;
//! }
//! assert_eq!(game.board().totals.first(3), [88, 117, 57]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(unsafe_code)]

pub mod arena;
mod board;
mod deal;
pub mod env;
mod error;
pub mod games;
mod halt;
mod history;
mod lays;
mod list;
mod moves;
mod nth_bit;
pub mod options;
mod players;
mod record;
mod rules;
pub mod run;
pub mod search;
mod seat;
mod seat_record;
mod share;
mod state;
mod stream;
mod tile;
mod tile_set;
mod view;

pub use board::{Board, Ending, Phase, RoundResult};
pub use deal::Deal;
pub use error::{Malformed, Refusal, ReplayError, SetupError, Unsolvable};
pub use halt::Halt;
pub use history::{Event, History};
pub use moves::{Fit, Move, Place};
pub use players::{Player, Quick};
pub use record::Record;
pub use rules::Rules;
pub use seat::{MOST_SEATS, PerSeat, Seat, Seats};
pub use seat_record::{SeatRecord, Transcript};
pub use state::State;
pub use stream::{PlayerStreams, Stream};
pub use tile::{LaidTile, MOST_TILES, Tile};
pub use tile_set::TileSet;
pub use view::View;
