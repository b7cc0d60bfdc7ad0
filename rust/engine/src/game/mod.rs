//! What all games share: the trait [`Rules`], and the state, views and history of a game.
//!
//! A [`State`] is one moment of a game, flat and cheap to copy, and a [`Record`] adds the history.
//! Players are handed a [`View`], never a state.

mod board;
mod deal;
mod error;
mod history;
mod lays;
mod list;
mod messages;
mod moves;
pub mod options;
mod position;
mod record;
mod rules;
mod seat;
mod seat_facts;
mod seat_record;
mod setting;
mod shown;
mod state;
mod view;

pub use board::{Board, Ending, Phase, RoundResult};
pub(crate) use deal::check_tiles;
pub use deal::{Deal, MOST_AT_START, MOST_CARRIED, Start};
pub use error::{Malformed, Refusal, ReplayError, SetupError, Unsolvable};
pub use history::{Event, History};
pub(crate) use lays::{Best, Lay, Lays};
pub use messages::{Detail, Message, news, score_parts, status};
pub use moves::{Fit, Move, Place};
pub use position::Position;
pub use record::Record;
pub use rules::Rules;
pub use seat::{MOST_SEATS, PerSeat, Seat, Seats};
pub use seat_facts::{Opening, SeatFacts};
pub use seat_record::SeatRecord;
pub use setting::{Setting, SettingError};
pub use shown::{Claims, Shape, Shown};
pub use state::State;
pub use view::View;
