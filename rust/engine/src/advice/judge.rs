//! What one choice cost, for a review.

use serde::{Deserialize, Serialize};

use super::{Advice, Interval, rank_moves};
use crate::game::{Move, SeatRecord};
use crate::players::expert::Effort;
use crate::players::{Halt, Playable};
use crate::tiles::Stream;

/// The least loss for each verdict. Half of it must be beyond doubt.
const GRADES: [(Verdict, f64); 3] =
    [(Verdict::Blunder, 0.20), (Verdict::Mistake, 0.10), (Verdict::Inaccuracy, 0.02)];
/// So many standard errors leave 2.5% on each side.
const ERRORS_OF_DOUBT: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// The move's place in the game, from 1.
    pub number: u32,
    #[serde(rename = "move")]
    pub made: Move,
    pub best: Move,
    pub win_chance: f64,
    /// How much more `best` would have left.
    pub loss: f64,
    pub loss_ci: Interval,
    pub verdict: Option<Verdict>,
}

/// None unless `made` is a legal move of the seat to play.
pub(super) fn judge<R: Playable>(
    seen: &SeatRecord<R>,
    made: Move,
    playouts: u32,
    stream: &mut Stream,
    halt: &Halt,
) -> Option<Judgement> {
    let (view, history) = (seen.view(), seen.history());
    let mut rank =
        |moves: &[Move]| rank_moves(view, history, moves, Effort::Playouts(playouts), stream, halt);
    let mut ranked = rank(&view.legal_moves());
    let first = ranked.first()?.candidate;
    if first != made && view.is_legal(made) {
        // The best of several was partly lucky, so the loss is measured on fresh deals.
        ranked = rank(&[made, first]);
    }
    let own = *ranked.iter().find(|each| each.candidate == made)?;
    let sure = own.loss.mean.min(2.0 * (own.loss.mean - ERRORS_OF_DOUBT * own.loss.error));
    let verdict = GRADES.into_iter().find(|(_, least)| sure >= *least).map(|(grade, _)| grade);
    let Advice { win_chance, loss, loss_ci, .. } = own.into();
    let (number, best) = (view.board.moves + 1, ranked[0].candidate);
    Some(Judgement { number, made, best, win_chance, loss, loss_ci, verdict })
}
