//! A round as people tell it: some hands unknown, and whatever goes without saying left out.
//!
//! The moves are made on a [`Board`](crate::game::Board), which needs no hands. After each, the
//! [`Clues`](crate::players::Clues) must still leave some deal that would explain them all. What
//! comes out is a [`SeatRecord`](crate::game::SeatRecord), as a game gives one.

mod account;
mod dealing;
mod fault;
mod hidden;
mod pad;
mod reading;
mod received;
mod scoring;
mod sharing;

pub use account::{Account, Act, Offers, Resolved, ResolvedMove, ToldMove};
pub use fault::{Cause, Fault};
pub use pad::{Pad, PadRound, score_pad};
pub use reading::{offers, resolve};
pub use received::tiles_received;
