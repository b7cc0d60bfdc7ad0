//! What one choice cost, for a review.

use serde::Serialize;

use super::{Advice, Effort, analyse};
use crate::game::{History, Move, View};
use crate::players::{Halt, Playable};
use crate::tiles::Stream;

/// The least loss for each verdict. Half of it must be beyond doubt.
const GRADES: [(Verdict, f64); 3] =
    [(Verdict::Blunder, 0.20), (Verdict::Mistake, 0.10), (Verdict::Inaccuracy, 0.02)];
/// So many standard errors leave 2.5% on each side.
const ERRORS_OF_DOUBT: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub best: Move,
    pub made: Advice,
    pub verdict: Option<Verdict>,
}

/// None unless `made` is a legal move of the seat to play.
pub fn judge<R: Playable>(
    (view, history): (View<'_, R>, &History<R>),
    made: Move,
    playouts: u32,
    stream: &mut Stream,
    halt: &Halt,
) -> Option<Judgement> {
    let mut rank =
        |moves: &[Move]| analyse(view, history, moves, Effort::Playouts(playouts), stream, halt);
    let mut ranked = rank(&view.legal_moves());
    let first = ranked.first()?.candidate;
    if first != made && view.is_legal(made) {
        // The best of several was partly lucky, so the loss is measured on fresh deals.
        ranked = rank(&[made, first]);
    }
    let own = *ranked.iter().find(|each| each.candidate == made)?;
    let sure = own.loss.mean.min(2.0 * (own.loss.mean - ERRORS_OF_DOUBT * own.loss.error));
    let verdict = GRADES.into_iter().find(|(_, least)| sure >= *least).map(|(grade, _)| grade);
    Some(Judgement { best: ranked[0].candidate, made: own, verdict })
}
