//! A model in a seat.

use std::sync::Arc;

use multiversion::multiversion;

use super::Network;
use crate::game::{Move, View};
use crate::observe::Log;
use crate::observe::features::{Candidates, Featured, Features, Notes};
use crate::players::{Classic, Needs, Policy, Turn};

const SHORT: usize = 16;

#[derive(Clone, Debug)]
pub struct ModelPlayer<R: Featured> {
    features: Features<R>,
    network: Arc<Network>,
    is_short: bool,
}

impl<R: Featured> ModelPlayer<R> {
    pub(super) fn new(features: Features<R>, network: Arc<Network>) -> Self {
        let is_short = network.layers().len() == 1 && features.count() <= SHORT;
        Self { features, network, is_short }
    }

    /// The score of each of `moves`, which must be legal for the seat.
    pub fn scores(&self, view: View<'_, R>, log: &Log<R>, moves: &[Move]) -> Vec<f32> {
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
        Needs { log: self.features.reads_log(), ..Needs::default() }
    }

    fn choose(&self, turn: Turn<'_, R>, _: &mut R::Memory) -> Option<Move> {
        Some(best_move(self, turn.view, turn.log))
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn best_move<R: Featured>(
    player: &ModelPlayer<R>,
    view: View<'_, R>,
    log: Option<&Log<R>>,
) -> Move {
    let (mut best, notes) = ((0, R::stuck_move(view.board)), &mut Notes::default());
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
        player.features.measure((view, log), candidate, notes, row);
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
