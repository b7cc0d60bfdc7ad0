//! The models that ship with the engine, one for each game. `scripts/train_learned.py` makes them.

use std::sync::{Arc, OnceLock};

use super::model::{Model, ModelPlayer};
use crate::network::{ModelError, Trunk};
use crate::observe::features::Featured;

/// Rises whenever a shipped player changes.
pub const LEARNED_REVISION: u32 = 2;

/// A game that has a shipped model.
pub trait Learned: Featured {
    fn shipped(&self) -> &'static Shipped;

    fn learned(&self) -> &'static Model {
        let Shipped { file, model } = self.shipped();
        model.get_or_init(|| Model::from_bytes(file).expect("a shipped model is sound"))
    }

    fn learned_player(&self) -> Arc<ModelPlayer<Self>> {
        self.learned().player(self).expect("a shipped model is for its own game")
    }

    /// The trunk that judges a round's end: a model's `own`, or else that of `learned`.
    fn judge<'a>(&self, own: Option<&'a Trunk>) -> &'a Trunk {
        own.or_else(|| self.learned().trunk()).expect("a shipped model has a trunk")
    }
}

/// A game's model, which is read on first use.
pub struct Shipped {
    file: &'static [u8],
    model: OnceLock<Model>,
}

impl Shipped {
    pub const fn new(file: &'static [u8]) -> Self {
        Self { file, model: OnceLock::new() }
    }

    /// WebAssembly carries no file, so that a game can begin before it has been fetched.
    pub fn supply(&self, file: &[u8]) -> Result<(), ModelError> {
        _ = self.model.set(Model::from_bytes(file)?);
        Ok(())
    }

    pub fn is_ready(&self) -> bool {
        !self.file.is_empty() || self.model.get().is_some()
    }
}

/// The shipped model of the game of this name.
macro_rules! shipped {
    ($game:literal) => {{
        #[cfg(target_family = "wasm")]
        static SHIPPED: $crate::players::Shipped = $crate::players::Shipped::new(&[]);
        #[cfg(not(target_family = "wasm"))]
        static SHIPPED: $crate::players::Shipped = $crate::players::Shipped::new(include_bytes!(
            concat!(env!("CARGO_MANIFEST_DIR"), "/models/", $game, ".safetensors")
        ));
        &SHIPPED
    }};
}

pub(crate) use shipped;
