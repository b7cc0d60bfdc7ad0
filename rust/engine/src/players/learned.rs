//! The models that ship with the engine, as the player `learned`. `scripts/train_learned.py` makes them.

use std::sync::{Arc, OnceLock};

use super::model::{Model, ModelPlayer};
use crate::observe::features::Featured;

/// Rises whenever a shipped model changes.
pub const LEARNED_REVISION: u32 = 1;

/// A game that has a shipped model.
pub trait Learned: Featured {
    fn learned(&self) -> &'static Model;

    fn learned_player(&self) -> Arc<ModelPlayer<Self>> {
        self.learned().player(self).expect("a shipped model is for its own game")
    }
}

/// A model's file, which is read on first use.
pub struct Shipped(&'static [u8], OnceLock<Model>);

impl Shipped {
    pub const fn new(file: &'static [u8]) -> Self {
        Self(file, OnceLock::new())
    }

    pub fn model(&self) -> &Model {
        self.1.get_or_init(|| Model::from_bytes(self.0).expect("a shipped model is sound"))
    }
}

/// The shipped model of the game of this name.
macro_rules! shipped {
    ($game:literal) => {{
        static SHIPPED: $crate::players::Shipped = $crate::players::Shipped::new(include_bytes!(
            concat!(env!("CARGO_MANIFEST_DIR"), "/models/", $game, ".safetensors")
        ));
        SHIPPED.model()
    }};
}

pub(crate) use shipped;
