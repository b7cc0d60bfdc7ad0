//! What one choice cost, for a review.

use serde::{Deserialize, Serialize};

use super::{Advice, Interval};
use crate::game::{Move, SeatRecord};
use crate::observe::Log;
use crate::players::expert::{Effort, Outcome};
use crate::players::{Halt, Playable, Search};
use crate::tiles::Stream;

/// The least loss for each verdict. Half of it must be beyond doubt.
const GRADES: [(Verdict, f64); 3] =
    [(Verdict::Blunder, 0.20), (Verdict::Mistake, 0.10), (Verdict::Inaccuracy, 0.02)];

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

impl Advice {
    pub fn verdict(&self) -> Option<Verdict> {
        let sure = self.loss.min(2.0 * self.loss_ci.0);
        GRADES.into_iter().find(|(_, least)| sure >= *least).map(|(grade, _)| grade)
    }
}

/// None unless `made` is a legal move of the seat to play.
pub(super) fn judge<R: Playable>(
    search: &Search<R>,
    seen: &SeatRecord<R>,
    made: Move,
    playouts: u32,
    stream: &mut Stream,
    halt: &Halt,
) -> Option<Judgement> {
    let (view, log) = (seen.view(), &Log::after(seen.history().clone()));
    let mut rank =
        |moves: &[Move]| search.rank((view, log), moves, Effort::Playouts(playouts), stream, halt);
    let mut ranked = rank(&view.legal_moves());
    let own_among = |ranked: &[Outcome]| ranked.iter().find(|each| each.candidate == made).copied();
    if own_among(&ranked)?.loss.mean > 0.0 {
        // The best of several was partly lucky, so the loss is measured on fresh deals.
        ranked = rank(&[made, ranked[0].candidate]);
    }
    let own = Advice::from(own_among(&ranked)?);
    let (Advice { win_chance, loss, loss_ci, .. }, verdict) = (own, own.verdict());
    let (number, best) =
        (view.board.moves + 1, if loss > 0.0 { ranked[0].candidate } else { made });
    Some(Judgement { number, made, best, win_chance, loss, loss_ci, verdict })
}
