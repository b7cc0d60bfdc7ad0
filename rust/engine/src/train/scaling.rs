//! Features and rewards brought to one size, by what a sample of random play shows. A model's own
//! weights are for the features as they come, so the scaling is folded into its first layer.

use std::collections::HashMap;

use super::TrainingTable;
use super::objective::{chances_after, even_chances, round_rewards};
use crate::arena::Underway;
use crate::env::Episode;
use crate::game::{Move, Phase};
use crate::network::{Layer, ModelError, Network};
use crate::observe::features::{Candidates, Features};
use crate::players::{Needs, Playable};
use crate::tiles::Stream;

const ROUNDS: usize = 400;

/// For each feature, its mean and its spread. A feature that never varied has no spread.
pub(super) struct Scaling {
    means: Vec<f32>,
    spreads: Vec<f32>,
    factors: Vec<f32>,
}

impl Scaling {
    #[inline(always)]
    pub(super) fn apply(&self, row: &mut [f32]) {
        for ((value, mean), factor) in row.iter_mut().zip(&self.means).zip(&self.factors) {
            *value = (*value - mean) * factor;
        }
    }

    /// A feature that never varied starts with no weight, or it would upset play at other tables.
    pub(super) fn fresh_actor(
        &self,
        hidden: &[usize],
        stream: &mut Stream,
    ) -> Result<Network, ModelError> {
        let widths = [&[self.means.len()], hidden, &[1]].concat();
        let mut actor = Network::new(widths[0], Network::random(&widths, stream).layers)?;
        let rows = actor.layers[0].weights.chunks_mut(widths[1]).zip(&self.spreads);
        rows.filter(|(_, spread)| **spread == 0.0).for_each(|(row, _)| row.fill(0.0));
        Ok(actor)
    }

    /// The network that scores scaled features as `raw` does raw ones.
    pub(super) fn for_scaled(&self, raw: &Network) -> Network {
        let undone =
            self.factors.iter().zip(&self.means).map(|(factor, mean)| (1.0 / factor, *mean));
        Network { layers: with_inputs_changed(raw, undone) }
    }

    /// The reverse.
    pub(super) fn for_raw(&self, scaled: &Network) -> Vec<Layer> {
        let done =
            self.factors.iter().zip(&self.means).map(|(factor, mean)| (*factor, -mean * factor));
        with_inputs_changed(scaled, done)
    }
}

/// The layers that make of `x` what `network` makes of `x * factor + shift`.
fn with_inputs_changed(network: &Network, changes: impl Iterator<Item = (f32, f32)>) -> Vec<Layer> {
    let mut layers = network.layers.clone();
    layers.iter_mut().for_each(Layer::unround);
    let [weights, bias] = layers[0].parts_mut();
    for (row, (factor, shift)) in weights.chunks_mut(bias.len()).zip(changes) {
        for (weight, bias) in row.iter_mut().zip(&mut *bias) {
            *bias += *weight * shift;
            *weight *= factor;
        }
    }
    layers
}

pub(super) fn features_that_vary<R: Playable>(tables: &[TrainingTable<R>]) -> Vec<String> {
    let names = Features::<R>::all_names();
    let (scaling, _) =
        sample(tables, &Features::named(&names).expect("they are the game's own"), Episode::Round);
    // The first is kept in any case, for a table at which there is nothing to choose.
    let varies = |(at, _): &(usize, &str)| *at == 0 || scaling.spreads[*at] > 0.0;
    names.iter().copied().enumerate().filter(varies).map(|(_, name)| name.into()).collect()
}

/// The features' scaling over all the tables, and a factor for each table's rewards.
pub(super) fn sample<R: Playable>(
    tables: &[TrainingTable<R>],
    features: &Features<R>,
    played_for: Episode,
) -> (Scaling, Vec<f32>) {
    let mut moments = vec![Moments::default(); features.count()];
    let mut spreads = HashMap::new();
    let reward_scale = |table: &TrainingTable<R>| {
        // A table may be listed many times, with other players.
        let known = spreads.entry((table.state.board().rules, table.state.board().seats));
        let spread = *known
            .or_insert_with(|| play_at_random(table, features, played_for, &mut moments).spread());
        if spread > 0.0 { 1.0 / spread } else { 1.0 }
    };
    let reward_scales = tables.iter().map(reward_scale).collect();
    let spreads: Vec<f32> = moments.iter().map(Moments::spread).collect();
    // A rare flag's spread is tiny, and dividing by it would make the flag huge.
    let factors = spreads.iter().map(|spread| 1.0 / spread.max(0.25)).collect();
    (
        Scaling { means: moments.iter().map(|each| each.mean as f32).collect(), spreads, factors },
        reward_scales,
    )
}

/// Adds each candidate's features to `moments`, and returns those of the rewards.
fn play_at_random<R: Playable>(
    table: &TrainingTable<R>,
    features: &Features<R>,
    played_for: Episode,
    moments: &mut [Moments],
) -> Moments {
    let (stream, mut rewards) = (&mut Stream::new(0), Moments::default());
    let mut game = Underway::dealt(&table.state, u32::MAX, 0, Needs::default());
    let judge = table.state.board().rules.judge(None);
    let mut before = even_chances(table.state.board());
    for _ in 0..ROUNDS {
        while game.state().is_playing() {
            let (view, candidates) = (game.state().turn(), &mut Candidates::default());
            let chosen = view.forced_move().unwrap_or_else(|| {
                let candidates = candidates.gather(view);
                for row in
                    features.rows((view, Some(game.log())), candidates).chunks(moments.len().max(1))
                {
                    moments.iter_mut().zip(row).for_each(|(moments, value)| moments.add(*value));
                }
                candidates[stream.below(candidates.len() as u32) as usize]
            });
            game.make(chosen);
        }
        let board = game.state().board();
        let after = chances_after(judge, board);
        round_rewards(board, played_for, [&before, &after])
            .first(board.seats)
            .iter()
            .for_each(|reward| rewards.add(*reward));
        before = if board.phase == Phase::RoundOver { after } else { even_chances(board) };
        match board.phase {
            Phase::RoundOver => game.make(Move::Next),
            _ => game.restart(game.state().seed() - 1, 0),
        }
    }
    rewards
}

/// Welford's running mean and variance.
#[derive(Clone, Default)]
struct Moments {
    count: f64,
    mean: f64,
    squares: f64,
}

impl Moments {
    fn add(&mut self, value: f32) {
        let gap = f64::from(value) - self.mean;
        self.count += 1.0;
        self.mean += gap / self.count;
        self.squares += gap * (f64::from(value) - self.mean);
    }

    fn spread(&self) -> f32 {
        (self.squares / self.count.max(1.0)).sqrt() as f32
    }
}
