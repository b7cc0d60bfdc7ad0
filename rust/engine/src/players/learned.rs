//! The networks that ship with the engine. `scripts/train_learned.py` makes the player `learned`,
//! and the example `fit_expert` the two with which the expert reads the games of the playouts' model.

use std::sync::{Arc, OnceLock};

use super::model::{Model, ModelPlayer};
use crate::network::{ModelError, Network};
use crate::observe::features::Featured;

/// Rises whenever a shipped player changes.
pub const LEARNED_REVISION: u32 = 2;

/// A game that has shipped networks.
pub trait Learned: Featured {
    fn shipped(&self) -> &'static Shipped;

    fn learned(&self) -> &'static Model {
        self.shipped().model(0)
    }

    fn learned_player(&self) -> Arc<ModelPlayer<Self>> {
        self.learned().player(self).expect("a shipped model is for its own game")
    }

    /// A quick model with no trunk, by which the search orders moves and plays rounds out.
    fn playout_player(&self) -> Arc<ModelPlayer<Self>> {
        self.shipped().model(3).player(self).expect("a shipped model is for its own game")
    }
}

/// A game's four files, each of which is read on first use.
pub struct Shipped([&'static [u8]; 4], [OnceLock<Model>; 4]);

impl Shipped {
    pub const fn new(files: [&'static [u8]; 4]) -> Self {
        Self(files, [const { OnceLock::new() }; 4])
    }

    /// WebAssembly carries no files, so that a game can begin before they have been fetched. There
    /// they are supplied in order: the player, the tells, the outlook, the playouts' model.
    pub fn supply(&self, file: &[u8]) -> Result<(), ModelError> {
        if let Some(empty) = self.1.iter().find(|model| model.get().is_none()) {
            _ = empty.set(Model::from_bytes(file)?);
        }
        Ok(())
    }

    pub fn is_ready(&self) -> bool {
        !self.0[0].is_empty() || self.1[3].get().is_some()
    }

    pub(super) fn tells(&self) -> &Network {
        self.model(1).network()
    }

    pub(super) fn outlook(&self) -> &Network {
        self.model(2).network()
    }

    fn model(&self, at: usize) -> &Model {
        self.1[at].get_or_init(|| Model::from_bytes(self.0[at]).expect("a shipped model is sound"))
    }
}

/// The shipped networks of the game of this name.
macro_rules! shipped {
    ($game:literal) => {
        $crate::players::shipped!($game in "", "tells/", "outlooks/", "playouts/")
    };
    ($game:literal in $($folder:literal),+) => {{
        #[cfg(target_family = "wasm")]
        static SHIPPED: $crate::players::Shipped = $crate::players::Shipped::new([&[]; 4]);
        #[cfg(not(target_family = "wasm"))]
        static SHIPPED: $crate::players::Shipped = $crate::players::Shipped::new([$(include_bytes!(
            concat!(env!("CARGO_MANIFEST_DIR"), "/models/", $folder, $game, ".safetensors")
        )),+]);
        &SHIPPED
    }};
}

pub(crate) use shipped;
