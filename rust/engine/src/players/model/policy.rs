//! A model in a seat.

use std::cell::RefCell;
use std::sync::Arc;

use multiversion::multiversion;

use super::Model;
use crate::game::{Move, View};
use crate::network::{Rows, Scorer, Trunk, Worked};
use crate::observe::features::{Candidates, Featured, Features, Seen, TurnCache};
use crate::observe::{Log, Sight};
use crate::players::{Classic, Needs, Policy, Simple, Turn};

const SHORT: usize = 16;

#[derive(Clone, Debug)]
pub struct ModelPlayer<R: Featured> {
    features: Features<R>,
    names: Vec<String>,
    scorer: Scorer,
    trunk: Option<Arc<Trunk>>,
    reads_trunk: bool,
    is_short: bool,
}

/// A model of one layer: each feature with its weight, in the order in which they are added to the bias.
pub struct Linear {
    pub terms: Vec<(String, f32)>,
    pub bias: f32,
}

type Scratch = (Sight, Worked, Rows);

thread_local! {
    /// Kept from move to move, so that scoring allocates nothing.
    static SCRATCH: RefCell<Box<Scratch>> = RefCell::default();
}

impl<R: Featured> ModelPlayer<R> {
    pub(super) fn new(model: &Model, features: Features<R>) -> Self {
        let (network, trunk) = (model.network(), model.trunk.clone());
        let is_linear = network.layers().len() == 1;
        let scorer = match &trunk {
            Some(trunk) if trunk.is_rounded && !is_linear => {
                Scorer::rounded(network, features.count())
            }
            _ => Scorer::in_floats(network),
        };
        let (is_short, names) = (is_linear && scorer.inputs <= SHORT, model.features.clone());
        Self { features, names, scorer, trunk, reads_trunk: model.reads_trunk(), is_short }
    }

    pub fn trunk(&self) -> Option<&Trunk> {
        self.trunk.as_deref()
    }

    /// `log` must be there if the player [needs](Policy::needs) it.
    pub fn best_move(&self, view: View<'_, R>, log: Option<&Log<R>>) -> Move {
        best_move(self, view, log)
    }

    /// The score of each of `moves`, which must be legal for the seat.
    pub fn scores(&self, view: View<'_, R>, log: &Log<R>, moves: &[Move]) -> Vec<f32> {
        SCRATCH.with_borrow_mut(|scratch| scores(self, (view, Some(log)), moves, scratch).into())
    }
}

impl<R: Featured + Classic> Policy<R> for ModelPlayer<R> {
    type Memory = R::Memory;

    fn needs(&self) -> Needs {
        Needs { log: self.features.reads_log() || self.reads_trunk, ..Needs::default() }
    }

    fn choose(&self, turn: Turn<'_, R>, _: &mut R::Memory) -> Option<Move> {
        Some(self.best_move(turn.view, turn.log))
    }

    fn as_simple(&self) -> Option<Simple> {
        let ([layer], false) = (self.scorer.network.layers(), self.reads_trunk) else {
            return None;
        };
        let terms = self.names.iter().cloned().zip(layer.weight()).collect();
        Some(Simple::Linear(Linear { terms, bias: layer.bias()[0] }))
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn scores<'a, R: Featured>(
    player: &ModelPlayer<R>,
    seen: Seen<'_, R>,
    moves: &[Move],
    (sight, worked, rows): &'a mut Scratch,
) -> &'a [f32] {
    let (scorer, cache) = (&player.scorer, &mut TurnCache::default());
    if let (true, Some(trunk), Some(log)) = (player.reads_trunk, &player.trunk, seen.1) {
        sight.look(seen.0, log, None);
        trunk.work(&sight.graph, worked);
    }
    let inputs = scorer.rows(moves.len(), rows);
    for (at, &candidate) in moves.iter().enumerate() {
        let row = &mut inputs[at * scorer.inputs..];
        player.features.measure(seen, candidate, cache, row);
        if player.reads_trunk {
            let focus = sight.focus(seen.0.board, candidate);
            worked.context(focus, &mut row[player.features.count()..]);
        }
    }
    scorer.scores(moves.len(), rows)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn best_move<R: Featured>(
    player: &ModelPlayer<R>,
    view: View<'_, R>,
    log: Option<&Log<R>>,
) -> Move {
    let (listed, mut best) = (&mut Candidates::default(), (0, R::stuck_move(view.board)));
    let mut weigh = |candidate: Move, score: f32| {
        let rank = rank(candidate, score);
        best = std::hint::select_unpredictable(rank > best.0, (rank, candidate), best);
    };
    match listed.gather(view) {
        [] => {}
        &[only] => return only,
        // Setting out rows would take as long as a short linear model's scoring.
        candidates if player.is_short => {
            let (row, cache) = (&mut [0.0; SHORT], &mut TurnCache::default());
            for &candidate in candidates {
                player.features.measure((view, log), candidate, cache, row);
                weigh(candidate, player.scorer.network.score(row, &mut []));
            }
        }
        candidates => SCRATCH.with_borrow_mut(|scratch| {
            let scores = scores(player, (view, log), candidates, scratch);
            candidates.iter().zip(scores).for_each(|(candidate, score)| weigh(*candidate, *score));
        }),
    }
    best.1
}

/// Higher for a higher score, then for a lay, the larger tile number and the lower place. Never 0.
#[inline(always)]
pub(crate) fn rank(candidate: Move, score: f32) -> u64 {
    // Weights can be large enough to overflow, and processors differ in the sign of a NaN.
    let bits = (if score.is_nan() { f32::NEG_INFINITY } else { score } + 0.0).to_bits();
    let ordered = bits ^ ((bits as i32 >> 31) as u32 | 1 << 31);
    let tie_break = match candidate {
        Move::Lay { tile, place } => u32::from_le_bytes([!place, tile.number(), 1, 0]),
        _ => 0,
    };
    u64::from(ordered) << 32 | u64::from(tie_break)
}
