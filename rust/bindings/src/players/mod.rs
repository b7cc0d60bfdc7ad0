//! Whatever chooses or weighs a move.

pub mod advice;
pub mod asking;
pub mod entrants;
pub mod model;
pub mod own_player;
pub mod position;
pub mod solve;
pub mod table;
