//! Games and views, and what can be read from them.

pub mod base;
pub mod classes;
pub mod encoding;
pub mod game;
pub mod transcript;
pub mod view;
