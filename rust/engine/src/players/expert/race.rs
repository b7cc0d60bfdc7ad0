//! Candidates, and what is known of each so far.
//!
//! A candidate's standing lies between a guess and its mean in the model's playouts. The guess is its
//! mean in quick playouts, less a handicap for the model's doubt of it. Handicaps and margins are in
//! units of the playouts' spread, so that one set of numbers serves every game.

use super::quick::worth;
use super::tally::{Estimate, Tally, Value, Weight};
use crate::game::{Board, Ending, Move, Seat};
use crate::players::Playable;
use crate::players::model::rank;

/// The gap in the model's scores at which a move is half doubted.
const HALF_DOUBT: f64 = 15.0;
/// A full doubt's further handicap, which is shared out among the quick deals.
const FADING: f64 = 20.0;
/// The part of a gap in quick playouts that the model's own bear out.
const BORNE_OUT: f64 = 0.7;
/// The guess is as good as so many deals, times the square of the tiles still to be laid: the longer
/// a round has to go, the less a move matters beside its luck.
const WORTH_OF_A_GUESS: f64 = 0.35;
/// By how many standard errors a candidate must trail to drop out.
const ERRORS_TO_DROP: f64 = 2.0;

/// What a move leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub candidate: Move,
    pub win_chance: Estimate,
    /// What the round adds to the seat's total.
    pub score: Estimate,
    /// The chances that the side wins the round, and that it ends in a block.
    pub round_chance: Estimate,
    pub block_chance: Estimate,
    /// How much better the side does in the round than the others on average, in points.
    pub margin: Estimate,
    /// How far its chance is below the best move's.
    pub loss: Estimate,
    /// By the model.
    pub playouts: u32,
}

pub(super) struct Race {
    /// The model's favourite first.
    pub(super) moves: Vec<Move>,
    pub(super) running: Vec<usize>,
    /// How many tiles are still to be laid.
    pub(super) length: f64,
    doubts: Vec<f64>,
    handicap: f64,
    /// Scales [`WORTH_OF_A_GUESS`].
    pub(super) weight_of_guess: f64,
    pub(super) quick: Tally,
    quick_spread: f64,
    /// Those of the model's playouts.
    worths: Tally,
    chances: Tally,
    rounds: [Tally; 4],
}

impl Race {
    pub(super) fn new(moves: &[Move], scores: &[f32], handicap: f64) -> Self {
        let mut scored: Vec<_> = moves.iter().copied().zip(scores.iter().copied()).collect();
        scored.sort_by_key(|&(each, score)| !rank(each, score));
        // Scores can overflow, and `max` passes over a NaN.
        let gap = |score: f32| f64::from(scored[0].1 - score).max(0.0);
        let doubt = |&(_, score): &(Move, f32)| 1.0 - HALF_DOUBT / (gap(score) + HALF_DOUBT);
        let tally = || Tally::new(moves.len());
        Self {
            moves: scored.iter().map(|(each, _)| *each).collect(),
            running: (0..moves.len()).collect(),
            length: 1.0,
            doubts: scored.iter().map(doubt).collect(),
            handicap,
            weight_of_guess: 1.0,
            quick: tally(),
            quick_spread: 0.0,
            worths: tally(),
            chances: tally(),
            rounds: [(); 4].map(|()| tally()),
        }
    }

    /// Takes in the quick playouts so far, which laid `length` tiles each.
    pub(super) fn guess(&mut self, length: f64) {
        (self.length, self.quick_spread) = (length, self.quick.spread(&self.running));
    }

    /// Adds one deal that the model played out: for each running candidate, the round's end and the
    /// seat's chance there.
    pub(super) fn add<R: Playable>(
        &mut self,
        weight: Weight,
        seat: Seat,
        ends: &[(Board<R>, f64)],
    ) {
        let add = |tally: &mut Tally, of: &dyn Fn(&Board<R>, f64) -> f64| {
            let values: Vec<_> = ends.iter().map(|(board, chance)| of(board, *chance)).collect();
            tally.add(weight, &self.running, &values);
        };
        add(&mut self.worths, &|board, chance| worth(board, seat, chance));
        add(&mut self.chances, &|_, chance| chance);
        for (at, tally) in self.rounds.iter_mut().enumerate() {
            add(tally, &|board, _| of_round(board, seat)[at]);
        }
    }

    /// How many of the model's deals would say as much as the guess does.
    pub(super) fn worth_of_guess(&self) -> f64 {
        WORTH_OF_A_GUESS * self.weight_of_guess * self.length * self.length
    }

    /// The guess's share in a standing.
    fn trust(&self) -> f64 {
        self.worth_of_guess() / (self.worth_of_guess() + self.worths.worth_in_samples())
    }

    /// How far the guess moves a candidate from its mean in the model's playouts.
    fn shift(&self, at: usize) -> f64 {
        let fading = FADING / f64::from(self.quick.deals.max(1));
        let handicap = (self.quick_spread + 1e-9) * (self.handicap + fading);
        let guess = BORNE_OUT * (self.quick.of(at).mean - handicap * self.doubts[at]);
        self.trust() * (guess - self.worths.of(at).mean)
    }

    fn standing(&self, at: usize) -> f64 {
        self.worths.of(at).mean + self.shift(at)
    }

    pub(super) fn leader(&self) -> usize {
        let by_standing = |a: &usize, b: &usize| self.standing(*b).total_cmp(&self.standing(*a));
        self.running.iter().copied().min_by(by_standing).unwrap_or(0)
    }

    /// Drops those that more playouts would hardly bring level: quick ones, and the model's if they
    /// are `to_come`. Returns whether there is still a race.
    pub(super) fn thin(&mut self, to_come: bool) -> bool {
        let (leader, trust) = (self.leader(), self.trust());
        let spread = self.quick_spread.max(self.worths.spread(&self.running));
        let of_guess = if to_come { spread * (trust / self.worth_of_guess()).sqrt() } else { 0.0 };
        let is_near = |at: &usize| {
            let error = of_guess + trust * BORNE_OUT * self.quick.gap(leader, *at).error;
            self.standing(leader) - self.standing(*at) <= ERRORS_TO_DROP * error
        };
        self.running = self.running.iter().copied().filter(is_near).collect();
        self.running.len() > 1
    }

    /// Of a race that was never thinned, the best first.
    pub(super) fn outcomes(&self, value: Value) -> Vec<Outcome> {
        let mean = |of: &dyn Fn(usize) -> f64| {
            (0..self.moves.len()).map(of).sum::<f64>() / self.moves.len() as f64
        };
        let (level, error) = (mean(&|at| self.shift(at)), mean(&|at| self.chances.of(at).error));
        // The guess compares moves and leaves their level alone, as it does a chance that never varied.
        let shift = |at: usize| {
            (self.shift(at) - level) * (2.0 * self.chances.of(at).error / (error + 1e-6)).min(1.0)
        };
        let key = |at: usize| self.worths.of(at).mean + shift(at);
        let mut ranked = self.running.clone();
        ranked.sort_by(|a, b| key(*b).total_cmp(&key(*a)));
        let found = |at: usize| Estimate {
            mean: self.chances.of(at).mean + shift(at),
            ..self.chances.of(at)
        };
        let pull = value.pull(found(ranked[0]));
        let chance = |at: usize| (found(at).mean + pull).clamp(0.0, 1.0);
        let outcome = |&at: &usize| Outcome {
            candidate: self.moves[at],
            win_chance: Estimate { mean: chance(at), ..self.chances.of(at) },
            score: self.rounds[0].of(at),
            round_chance: self.rounds[1].of(at),
            block_chance: self.rounds[2].of(at),
            margin: self.rounds[3].of(at),
            loss: Estimate {
                mean: chance(ranked[0]) - chance(at),
                ..self.chances.gap(ranked[0], at)
            },
            playouts: self.chances.deals,
        };
        ranked.iter().map(outcome).collect()
    }
}

/// For the round that has ended: the seat's score, its side's share of the win, whether it was a block,
/// and the side's margin.
fn of_round<R: Playable>(board: &Board<R>, seat: Seat) -> [f64; 4] {
    let (result, side) = (board.result.unwrap_or_default(), board.side(seat));
    let others = (0..board.seats).filter(|other| !side.contains(*other));
    let mean = others.map(|other| f64::from(result.scores[other])).sum::<f64>()
        / f64::from(u32::from(board.seats) - side.count());
    let (score, share) = (
        f64::from(result.scores[seat]),
        f64::from(side.count()) / f64::from(result.winners.count().max(1)),
    );
    let margin = if R::LOWEST_WINS { mean - score } else { score - mean };
    [
        score,
        share * f64::from(result.winners.contains(seat)),
        f64::from(result.ending == Ending::Blocked),
        margin,
    ]
}
