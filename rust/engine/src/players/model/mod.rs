//! A player that is data: a small network that scores each move by its features.

mod error;
mod file;
mod network;
mod policy;

use std::any::Any;
use std::sync::{Arc, OnceLock};

pub use error::ModelError;
pub use file::MOST_MODEL_BYTES;
pub(crate) use network::accumulate;
pub use network::{Layer, Network};
pub use policy::ModelPlayer;

use crate::observe::features::{Featured, Features};

#[derive(Clone, Debug)]
pub struct Model {
    game: String,
    features: Vec<String>,
    network: Arc<Network>,
    /// Its [`ModelPlayer`]. Looking the features up takes longer than choosing a move.
    player: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl Model {
    /// Whether the game has these features is checked by [`Model::player`].
    pub fn new(game: &str, features: Vec<String>, layers: Vec<Layer>) -> Result<Self, ModelError> {
        let network = Arc::new(Network::new(features.len(), layers)?);
        Ok(Self { game: game.into(), features, network, player: OnceLock::new() })
    }

    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn features(&self) -> &[String] {
        &self.features
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The model as a player of `rules`, if they are of its game.
    pub fn player<R: Featured>(&self, rules: &R) -> Result<Arc<ModelPlayer<R>>, ModelError> {
        if rules.game() != self.game {
            return Err(ModelError::ModelForAnother {
                made_for: shown(&self.game),
                game: rules.game(),
            });
        }
        if let Some(Ok(player)) = self.player.get().cloned().map(Arc::downcast) {
            return Ok(player);
        }
        let features = features_named(rules, &self.features)?;
        let player = Arc::new(ModelPlayer::new(features, self.network.clone()));
        _ = self.player.set(player.clone());
        Ok(player)
    }
}

pub fn features_named<R: Featured>(rules: &R, names: &[String]) -> Result<Features<R>, ModelError> {
    Features::named(names).map_err(|name| match Features::<R>::all_names().contains(&name) {
        true => ModelError::FeatureTwice { value: name.into() },
        false => ModelError::UnknownFeature { value: shown(name), game: rules.game() },
    })
}

fn shown(name: &str) -> String {
    name.chars().take(40).collect()
}
