//! A model in a seat.

use std::cell::RefCell;
use std::sync::Arc;

use multiversion::multiversion;

use crate::game::{Move, View};
use crate::network::{Activations, Network, Pass, Trunk};
use crate::observe::features::{Candidates, Featured, Features, TurnCache};
use crate::observe::{Log, Sight};
use crate::players::{Classic, Needs, Policy, Turn};

const SHORT: usize = 16;

#[derive(Clone, Debug)]
pub struct ModelPlayer<R: Featured> {
    features: Features<R>,
    network: Arc<Network>,
    trunk: Option<Arc<Trunk>>,
    is_short: bool,
}

thread_local! {
    /// Kept from move to move, so that a trunk allocates nothing.
    static SCRATCH: RefCell<(Sight, Pass, Activations)> = RefCell::default();
}

impl<R: Featured> ModelPlayer<R> {
    pub(super) fn new(
        features: Features<R>,
        network: Arc<Network>,
        trunk: Option<Arc<Trunk>>,
    ) -> Self {
        let is_short = network.layers().len() == 1 && features.count() <= SHORT;
        Self { features, network, trunk, is_short }
    }

    /// The score of each of `moves`, which must be legal for the seat.
    pub fn scores(&self, view: View<'_, R>, log: &Log<R>, moves: &[Move]) -> Vec<f32> {
        if let Some(trunk) = &self.trunk {
            return SCRATCH.with_borrow_mut(|scratch| {
                scores_with_trunk(self, trunk, (view, log), moves, scratch).into()
            });
        }
        let rows = self.features.rows((view, Some(log)), moves);
        let [row, spare] = &mut [[0.0; Network::WIDEST]; 2];
        let score = |features: &[f32]| {
            row[..features.len()].copy_from_slice(features);
            self.network.score(row, spare)
        };
        rows.chunks(self.features.count()).map(score).collect()
    }
}

impl<R: Featured + Classic> Policy<R> for ModelPlayer<R> {
    type Memory = R::Memory;

    fn needs(&self) -> Needs {
        Needs { log: self.features.reads_log() || self.trunk.is_some(), ..Needs::default() }
    }

    fn choose(&self, turn: Turn<'_, R>, _: &mut R::Memory) -> Option<Move> {
        let Some(trunk) = &self.trunk else { return Some(best_move(self, turn.view, turn.log)) };
        let (seen, listed) = ((turn.view, turn.log?), &mut Candidates::default());
        let candidates = listed.gather(turn.view);
        if candidates.len() < 2 {
            return Some(candidates.first().copied().unwrap_or(R::stuck_move(turn.view.board)));
        }
        SCRATCH.with_borrow_mut(|scratch| {
            let scored =
                candidates.iter().zip(scores_with_trunk(self, trunk, seen, candidates, scratch));
            scored.max_by_key(|(candidate, score)| rank(**candidate, **score)).map(|best| *best.0)
        })
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn scores_with_trunk<'a, R: Featured>(
    player: &ModelPlayer<R>,
    trunk: &Trunk,
    (view, log): (View<'_, R>, &Log<R>),
    moves: &[Move],
    (sight, pass, rows): &'a mut (Sight, Pass, Activations),
) -> &'a [f32] {
    sight.look(view, log, None);
    pass.clear();
    rows.clear();
    let (graph, cache) = (trunk.forward(&sight.graph, pass), &mut TurnCache::default());
    for &candidate in moves {
        let start = rows.inputs.len();
        rows.inputs.resize(start + player.features.count(), 0.0);
        player.features.measure((view, Some(log)), candidate, cache, &mut rows.inputs[start..]);
        pass.add_context(graph, sight.focus(view.board, candidate), &mut rows.inputs);
    }
    rows.forward(player.network.layers());
    rows.scores()
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn best_move<R: Featured>(
    player: &ModelPlayer<R>,
    view: View<'_, R>,
    log: Option<&Log<R>>,
) -> Move {
    let (mut best, cache) = ((0, R::stuck_move(view.board)), &mut TurnCache::default());
    // Clearing the wide rows would take as long as a short linear model's scoring.
    let (mut short, mut wide);
    let (row, spare): (&mut [f32], &mut [f32]) = if player.is_short {
        short = [0.0; SHORT];
        (&mut short, &mut [])
    } else {
        wide = [0.0; 2 * Network::WIDEST];
        wide.split_at_mut(Network::WIDEST)
    };
    for &candidate in Candidates::default().gather(view) {
        player.features.measure((view, log), candidate, cache, row);
        let rank = rank(candidate, player.network.score(row, spare));
        best = std::hint::select_unpredictable(rank > best.0, (rank, candidate), best);
    }
    best.1
}

/// Higher for a higher score, then for a lay, the larger tile number and the lower place. Never 0.
#[inline(always)]
fn rank(candidate: Move, score: f32) -> u64 {
    // Weights can be large enough to overflow, and processors differ in the sign of a NaN.
    let bits = (if score.is_nan() { f32::NEG_INFINITY } else { score } + 0.0).to_bits();
    let ordered = bits ^ ((bits as i32 >> 31) as u32 | 1 << 31);
    let tie_break = match candidate {
        Move::Lay { tile, place } => u32::from_le_bytes([!place, tile.number(), 1, 0]),
        _ => 0,
    };
    u64::from(ordered) << 32 | u64::from(tie_break)
}
