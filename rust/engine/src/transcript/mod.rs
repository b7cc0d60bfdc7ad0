//! A round as people tell it: some hands unknown, and whatever goes without saying left out.
//!
//! The moves are made on a [`Board`](crate::game::Board), which needs no hands. After each, the
//! [`Clues`](crate::players::Clues) must still leave some deal that would explain them all.

mod account;
mod dealing;
mod fault;
mod hidden;
mod reading;
mod scoring;
mod taken;

pub use account::{Account, Act, Followed, Made, Said};
pub use fault::{Cause, Fault};
pub use reading::follow;
pub use taken::tiles_taken;
