//! The dominokit engine: rules, seeded deals, computer players and bulk simulation.
//!
//! Each module uses only those above it:
//!
//! | Module | Holds |
//! | --- | --- |
//! | [`tiles`] | Tiles, sets of them, the shuffle and the longest run |
//! | [`game`] | The trait [`Rules`](game::Rules), and a game's board, state, views and history |
//! | [`network`] | Layers, the trunk and their gradients. It knows no game |
//! | [`observe`] | What a seat knows, as numbers |
//! | [`players`] | The trait [`Policy`](players::Policy), the play loop and the built-in players |
//! | [`advice`] | Hints, reviews and luck, from what one seat knows |
//! | [`transcript`] | A round as it was told, with some hands unknown |
//! | [`games`] | A folder for each game |
//! | [`arena`] | Many games: threads and tallies |
//! | [`env`](mod@env) | Episodes, rewards and the vector environment |
//! | [`train`] | The trainer |
//!
//! ```
//! use dominokit_engine::game::{Record, options::Options};
//! use dominokit_engine::games::MexicanTrain;
//! use dominokit_engine::players::{Halt, Quick, next_move};
//!
//! let rules = MexicanTrain::default().with("set", 9)?.with("length", "short")?;
//! let mut game = Record::new(rules, 3, 2026, None)?;
//! while let Some(chosen) = next_move(&game, &Quick::Classic, 0, &Halt::default()) {
//!     game.play(chosen)?;
//! }
//! assert_eq!(game.board().totals.first(3), [88, 117, 57]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(unsafe_code)]

pub mod advice;
pub mod arena;
pub mod env;
pub mod game;
pub mod games;
pub mod network;
pub mod observe;
pub mod players;
pub mod tiles;
pub mod train;
pub mod transcript;
