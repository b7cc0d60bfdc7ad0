//! All the weights that are trained. A gradient has the same shape.

use std::iter::{once, repeat};

use super::critic;
use crate::network::{CONTEXT, Layer, Network, Trunk, WIDTH};
use crate::tiles::Stream;

/// What a model's trunk is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrunkUse {
    None,
    /// Who will win, and who holds what. Moves go by their features alone, and stay quick.
    Chances,
    /// Those, and moves too.
    Moves,
}

#[derive(Clone)]
pub(super) struct Networks {
    pub(super) actor: Network,
    pub(super) trunk: Option<Trunk>,
    pub(super) critic: Network,
    /// Only where the actor reads its trunk.
    pub(super) critic_trunk: Option<Trunk>,
}

impl Networks {
    /// An actor that gains or loses the trunk's inputs keeps its weights for the features.
    pub(super) fn new(
        mut actor: Network,
        trunk: Option<Trunk>,
        features: usize,
        (used, judge): (TrunkUse, &Trunk),
        stream: &mut Stream,
    ) -> Self {
        let (first, for_moves) = (&mut actor.layers[0], used == TrunkUse::Moves);
        first.weights.resize((features + CONTEXT * usize::from(for_moves)) * first.outputs(), 0.0);
        Self {
            actor,
            trunk: (used != TrunkUse::None)
                .then(|| trunk.unwrap_or_else(|| Trunk::random(judge, stream))),
            critic: critic::fresh(features, for_moves, stream),
            critic_trunk: for_moves.then(|| Trunk::random(judge, stream)),
        }
    }

    pub(super) fn reads_trunk(&self) -> bool {
        self.critic_trunk.is_some()
    }

    fn layers_mut(&mut self) -> impl Iterator<Item = &mut Layer> {
        let trunks =
            self.trunk.iter_mut().chain(&mut self.critic_trunk).flat_map(|each| &mut each.layers);
        self.actor.layers.iter_mut().chain(&mut self.critic.layers).chain(trunks)
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = &[f32]> {
        let trunks = self.trunk.iter().chain(&self.critic_trunk).flat_map(Trunk::layers);
        self.actor.layers.iter().chain(&self.critic.layers).chain(trunks).flat_map(Layer::parts)
    }

    pub(super) fn parts_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.layers_mut().flat_map(Layer::parts_mut)
    }

    pub(super) fn count(&self) -> usize {
        self.parts().map(<[f32]>::len).sum()
    }

    /// The actor's and the critic's lead only to what they read of their trunks.
    pub(super) fn reversed(&self) -> Self {
        let dense = |network: &Network, read: usize| {
            let unread = network.layers[0].inputs() - read * usize::from(self.reads_trunk());
            let layers = network.layers.iter().zip(once(unread).chain(repeat(0)));
            Network { layers: layers.map(|(layer, first)| layer.reversed(first)).collect() }
        };
        let trunk = |trunk: &Trunk| Trunk {
            layers: trunk.layers.iter().map(|layer| layer.reversed(0)).collect(),
            is_rounded: true,
        };
        let mut reversed = Self {
            actor: dense(&self.actor, CONTEXT),
            trunk: self.trunk.as_ref().map(trunk),
            critic: dense(&self.critic, WIDTH),
            critic_trunk: self.critic_trunk.as_ref().map(trunk),
        };
        reversed.round();
        reversed
    }

    pub(super) fn round(&mut self) {
        self.layers_mut().for_each(Layer::round);
    }

    pub(super) fn clear(&mut self) {
        self.parts_mut().for_each(|part| part.fill(0.0));
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (sums, values) in self.parts_mut().zip(other.parts()) {
            sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
        }
    }
}
