//! A player that is data: a small network that scores each move by its features, and may
//! have a trunk that sees the whole table.

mod evaluation;
mod file;
mod policy;

use std::any::Any;
use std::sync::{Arc, OnceLock};

pub use evaluation::{Evaluation, beliefs, chance_after_round, evaluate};
pub(crate) use evaluation::{believed, channel_of, value};
pub use file::MOST_MODEL_BYTES;
pub(crate) use policy::rank;
pub use policy::{Linear, ModelPlayer};

use crate::network::{CONTEXT, Layer, ModelError, Network, Trunk};
use crate::observe::features::{Featured, Features};

#[derive(Clone, Debug)]
pub struct Model {
    game: String,
    features: Vec<String>,
    network: Arc<Network>,
    trunk: Option<Arc<Trunk>>,
    /// How it was made, as JSON.
    pub made: Option<String>,
    /// Its [`ModelPlayer`]. Looking the features up takes longer than choosing a move.
    player: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl Model {
    /// Whether the game has these features is checked by [`Model::player`]. The first layer
    /// takes the features, and after them it may take the trunk's context.
    pub fn new(
        game: &str,
        features: Vec<String>,
        layers: Vec<Layer>,
        trunk: Option<Trunk>,
    ) -> Result<Self, ModelError> {
        let with_context = features.len() + CONTEXT;
        let reads_trunk = trunk.is_some()
            && !features.is_empty()
            && layers.first().is_some_and(|first| first.inputs() == with_context);
        let network = Arc::new(Network::new(
            if reads_trunk { with_context } else { features.len() },
            layers,
        )?);
        let trunk = trunk.map(Arc::new);
        Ok(Self {
            game: game.into(),
            features,
            network,
            trunk,
            made: None,
            player: OnceLock::new(),
        })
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

    pub fn trunk(&self) -> Option<&Trunk> {
        self.trunk.as_deref()
    }

    /// Whether its moves depend on the trunk.
    pub fn reads_trunk(&self) -> bool {
        self.network.layers()[0].inputs() > self.features.len()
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
        let player = Arc::new(ModelPlayer::new(self, features_named(rules, &self.features)?));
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
