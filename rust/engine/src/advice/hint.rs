//! A seat's legal moves, ranked.

use serde::Serialize;

use crate::game::{Move, SeatRecord};
use crate::observe::Log;
use crate::players::expert::{Effort, Estimate, Outcome};
use crate::players::{Halt, Playable, Search};
use crate::tiles::Stream;

/// The standard errors on each side of a 95% interval.
pub(super) const Z: f64 = 1.959963984540054;

/// The least and the most, at 95%.
pub type Interval = (f64, f64);

/// An [`Outcome`] as people are told it: with intervals, and nothing out of its range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Advice {
    #[serde(rename = "move")]
    pub candidate: Move,
    pub win_chance: f64,
    pub win_chance_ci: Interval,
    pub score: f64,
    pub score_ci: Interval,
    pub playouts: u32,
    pub loss: f64,
    pub loss_ci: Interval,
    pub round_chance: f64,
    pub round_chance_ci: Interval,
    pub block_chance: f64,
    pub block_chance_ci: Interval,
    pub margin: f64,
    pub margin_ci: Interval,
}

impl From<Outcome> for Advice {
    fn from(outcome: Outcome) -> Self {
        let within = |Estimate { mean, error }, most: f64| {
            let mean = mean.clamp(0.0, most);
            (mean, ((mean - Z * error).max(0.0), (mean + Z * error).min(most)))
        };
        let (win_chance, win_chance_ci) = within(outcome.win_chance, 1.0);
        let (score, score_ci) = within(outcome.score, f64::INFINITY);
        let (loss, loss_ci) = within(outcome.loss, 1.0);
        let (round_chance, round_chance_ci) = within(outcome.round_chance, 1.0);
        let (block_chance, block_chance_ci) = within(outcome.block_chance, 1.0);
        let Outcome { candidate, playouts, margin: Estimate { mean: margin, error }, .. } = outcome;
        let margin_ci = (margin - Z * error, margin + Z * error);
        Self {
            candidate,
            win_chance,
            win_chance_ci,
            score,
            score_ci,
            playouts,
            loss,
            loss_ci,
            round_chance,
            round_chance_ci,
            block_chance,
            block_chance_ci,
            margin,
            margin_ci,
        }
    }
}

/// The best move first. Empty unless it is the seat's turn, and some deal agrees with what it saw.
pub fn hint<R: Playable>(
    search: &Search<R>,
    seen: &SeatRecord<R>,
    effort: Effort,
    seed: u32,
    halt: &Halt,
) -> Vec<Advice> {
    let (view, stream) = (seen.view(), &mut Stream::new(seed));
    let log = &Log::after(seen.history().clone());
    let ranked = search.rank((view, log), &view.legal_moves(), effort, stream, halt);
    ranked.into_iter().map(Advice::from).collect()
}

pub(super) fn has_a_choice<R: Playable>(seen: &SeatRecord<R>) -> bool {
    seen.view().is_my_turn() && seen.view().forced_move().is_none()
}
