//! Tiles, moves, rules, numbers and errors, to and from Python.

pub mod convert;
pub mod errors;
pub mod interrupt;
pub mod moves;
pub mod package;
pub mod records;
pub mod rules;
pub mod seating;
pub mod stream;
pub mod tiles;
