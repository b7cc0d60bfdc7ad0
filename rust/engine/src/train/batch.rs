//! One worker's decisions in a step, and the gradient that they give.

use std::ops::Range;

use multiversion::multiversion;

use super::Learner;
use super::answers::Answers;
use super::critic::{TRACE, glimpses};
use super::networks::Networks;
use super::objective::earned;
use crate::arena::Underway;
use crate::game::{Board, Move, PerSeat, Rules, Seat};
use crate::network::{
    Activations, CHANNELS, CONTEXT, Focus, Pass, Slopes, WIDTH, multiply_add, softmax,
};
use crate::observe::features::{Candidates, TurnCache};
use crate::observe::{Sight, grown};
use crate::players::Playable;

/// The critic's trunk learns from one decision in so many. Those of a round have much the same to teach.
const DECISIONS_A_LESSON: usize = 3;

#[derive(Default)]
pub(super) struct Batch {
    decisions: Vec<Decision>,
    /// The decisions from this one on are of the round under way.
    judged: usize,
    sight: Sight,
    /// The actor has a row for each candidate, and the critic one for each decision.
    actor: Activations,
    critic: Activations,
    trunk: Pass,
    critic_trunk: Pass,
    slopes: Slopes,
    pub(super) answers: Answers,
    /// For each candidate: its chance of being chosen, and what it reads of which graph.
    chances: Vec<f32>,
    focuses: Vec<(usize, Focus)>,
    features: Vec<f32>,
}

struct Decision {
    seat: Seat,
    /// The candidates' rows, and that of the one that was chosen.
    rows: Range<usize>,
    chosen: usize,
    /// What the round's lays had already earned each seat.
    earned: PerSeat<f32>,
    /// By role, how much better things went than the critic expected. The first is the seat's own.
    surprises: [f32; CHANNELS],
}

/// What a decision needs beside the game.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    /// From 0 to 1, to choose by.
    pub(super) luck: f32,
    /// The teacher's move, which is then the one that is made.
    pub(super) taught: Option<Move>,
    /// The seat's chance of the game as the round began.
    pub(super) chance_before: f32,
    pub(super) teaches_answers: bool,
}

impl Batch {
    pub(super) fn len(&self) -> usize {
        self.decisions.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.decisions.is_empty() && self.answers.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.judged = 0;
        self.decisions.clear();
        self.chances.clear();
        self.focuses.clear();
        self.answers.clear();
        [&mut self.actor, &mut self.critic].into_iter().for_each(Activations::clear);
        [&mut self.trunk, &mut self.critic_trunk].into_iter().for_each(Pass::clear);
    }

    /// Adds the position as `seat` sees it, for the trunk's answers alone.
    pub(super) fn watch<R: Playable>(
        &mut self,
        learner: &Learner<R>,
        game: &Underway<R>,
        seat: Seat,
    ) {
        let Some(trunk) = &learner.networks.trunk else { return };
        look(&mut self.sight, game, seat, false);
        let graph = self.trunk.add(trunk, &self.sight.graph);
        self.answers.ask(&self.sight, (game.state(), seat), (&self.trunk, graph));
    }

    pub(super) fn decide<R: Playable>(
        &mut self,
        learner: &Learner<R>,
        game: &Underway<R>,
        moment: Moment,
    ) -> Move {
        let (view, listed) = (game.state().turn(), &mut Candidates::default());
        let (candidates, first) = (listed.gather(view), self.chances.len());
        self.weigh(learner, game, candidates, moment);
        self.criticise(learner, game, first, moment);
        let mut luck = moment.luck;
        let is_reached = |chance: &f32| {
            luck -= chance;
            luck < 0.0
        };
        let chosen = match moment.taught {
            Some(taught) => Candidates::place_of(view, candidates, taught),
            None => self.chances[first..].iter().position(is_reached),
        };
        let chosen = chosen.unwrap_or(candidates.len() - 1);
        self.decisions.push(Decision {
            seat: view.seat,
            rows: first..self.chances.len(),
            chosen: first + chosen,
            earned: earned(view.board, learner.played_for),
            surprises: [0.0; CHANNELS],
        });
        candidates[chosen]
    }

    /// Adds each candidate's chance.
    fn weigh<R: Playable>(
        &mut self,
        learner: &Learner<R>,
        game: &Underway<R>,
        candidates: &[Move],
        moment: Moment,
    ) {
        let (view, networks, cache) =
            (game.state().turn(), &learner.networks, &mut TurnCache::default());
        let graph = networks.trunk.as_ref().filter(|_| networks.reads_trunk()).map(|trunk| {
            look(&mut self.sight, game, view.seat, false);
            self.trunk.add(trunk, &self.sight.graph)
        });
        if let Some(graph) = graph.filter(|_| moment.teaches_answers) {
            self.answers.ask(&self.sight, (game.state(), view.seat), (&self.trunk, graph));
        }
        self.features.resize(candidates.len() * learner.features.count(), 0.0);
        for (row, candidate) in self.features.chunks_mut(learner.features.count()).zip(candidates) {
            learner.features.measure((view, Some(game.log())), *candidate, cache, row);
            learner.scaling.apply(row);
            self.actor.inputs.extend_from_slice(row);
            if let Some(graph) = graph {
                let focus = self.sight.focus(view.board, *candidate);
                self.trunk.latest.context(focus, grown(&mut self.actor.inputs, CONTEXT, 0.0));
                self.focuses.push((graph, focus));
            }
        }
        let first = self.chances.len();
        self.actor.forward(&networks.actor.layers);
        self.chances.extend(&self.actor.scores()[first..]);
        softmax(&mut self.chances[first..]);
    }

    /// Adds the critic's row. The candidates' chances begin at `first`.
    fn criticise<R: Playable>(
        &mut self,
        learner: &Learner<R>,
        game: &Underway<R>,
        first: usize,
        moment: Moment,
    ) {
        let (row, width) = (&mut self.critic.inputs, learner.features.count());
        let start = row.len();
        row.resize(start + width, 0.0);
        multiply_add(&mut row[start..], &self.chances[first..], &self.features, width);
        row.extend(glimpses(game.state(), moment.chance_before));
        if let Some(trunk) = &learner.networks.critic_trunk {
            look(&mut self.sight, game, game.state().board().to_play, true);
            match self.decisions.len() % DECISIONS_A_LESSON {
                0 => _ = self.critic_trunk.add(trunk, &self.sight.graph),
                _ => trunk.work(&self.sight.graph, &mut self.critic_trunk.latest),
            }
            row.extend_from_slice(&self.critic_trunk.latest.summary);
        }
    }

    /// Schulman's generalised advantage, from the round's end back. `rewards` are yet to be scaled.
    pub(super) fn judge_round<R: Playable>(
        &mut self,
        learner: &Learner<R>,
        board: &Board<R>,
        rewards: PerSeat<f32>,
        scale: f32,
    ) {
        self.critic.forward(&learner.networks.critic.layers);
        // For each seat, what the whole round is thought to pay it, as seen from the next decision.
        let mut foreseen = PerSeat(rewards.0.map(|reward| reward * scale));
        let guessed = self.decisions.iter_mut().zip(self.critic.scores().chunks(CHANNELS));
        // Without a trunk, the critic knows too little to speak for the other seats.
        let roles = if learner.networks.reads_trunk() { CHANNELS } else { 1 };
        for (decision, guesses) in guessed.skip(self.judged).rev() {
            for (role, guess) in guesses.iter().enumerate().take(roles) {
                let Some(seat) = only_seat_in(role, board, decision.seat) else { continue };
                let expected = decision.earned[seat] * scale + guess;
                decision.surprises[role] = foreseen[seat] - expected;
                foreseen[seat] = expected + TRACE * decision.surprises[role];
            }
        }
        self.judged = self.decisions.len();
    }

    pub(super) fn find_gradient<R: Playable>(
        &mut self,
        learner: &Learner<R>,
        gradient: &mut Networks,
    ) {
        let (networks, reversed) = (&learner.networks, &learner.reversed);
        let (scores, mut slopes) = (self.actor.scores(), Vec::with_capacity(self.chances.len()));
        for Decision { rows, chosen, surprises, .. } in &self.decisions {
            let mean: f32 = rows.clone().map(|row| self.chances[row] * scores[row]).sum();
            let advantage = if learner.is_imitating { 1.0 } else { surprises[0] };
            slopes.extend(rows.clone().map(|row| {
                let (chance, was_chosen) = (self.chances[row], f32::from(u8::from(row == *chosen)));
                advantage * (was_chosen - chance)
                    + learner.exploration * chance * (mean - scores[row])
            }));
        }
        gradient.clear();
        let of_moves =
            self.actor.backward(&reversed.actor.layers, &slopes, &mut gradient.actor.layers);
        let slopes = &mut self.slopes;
        if let (Some(trunk), Some(reversed), Some(gradient)) =
            (&networks.trunk, &reversed.trunk, &mut gradient.trunk)
        {
            slopes.begin(&self.trunk);
            for ((graph, focus), row) in self.focuses.iter().zip(of_moves.chunks(CONTEXT)) {
                slopes.add_context(&self.trunk, *graph, *focus, row);
            }
            self.answers.backward(&self.trunk, [trunk, reversed], slopes, gradient);
            slopes.backward(&self.trunk, reversed, gradient);
        }
        let errors: Vec<_> =
            self.decisions.iter().flat_map(|decision| decision.surprises).collect();
        let of_guesses =
            self.critic.backward(&reversed.critic.layers, &errors, &mut gradient.critic.layers);
        if let (Some(reversed), Some(gradient)) =
            (&reversed.critic_trunk, &mut gradient.critic_trunk)
        {
            slopes.begin(&self.critic_trunk);
            for (graph, row) in of_guesses.chunks(WIDTH).step_by(DECISIONS_A_LESSON).enumerate() {
                slopes.add_summary(graph, row);
            }
            slopes.backward(&self.critic_trunk, reversed, gradient);
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn look<R: Playable>(sight: &mut Sight, game: &Underway<R>, seat: Seat, sees_all: bool) {
    sight.look(game.state().view(seat), game.log(), sees_all.then(|| game.state().hands()));
}

/// The seat that has one of [`Sight::roles`] for `viewer`, unless none has or several have.
fn only_seat_in<R: Rules>(role: usize, board: &Board<R>, viewer: Seat) -> Option<Seat> {
    match (role, board.seats) {
        (0 | 1, _) | (2, 4) => Some(board.seat_from(viewer, role as u8)),
        (3, 3..) => Some(board.seat_before(viewer)),
        _ => None,
    }
}
