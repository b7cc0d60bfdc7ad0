//! One worker's share of a step: whole rounds, and the gradient that they give.

use std::ops::Range;

use super::Learner;
use super::backward::{Tape, backward, forward};
use super::critic::{TRACE, glimpses};
use crate::arena::{Seated, Underway};
use crate::env::reward::{margins, rewards};
use crate::env::{Episode, Reward};
use crate::game::{Board, Move, PerSeat, Phase, Rules, Seat};
use crate::observe::features::{Candidates, Notes};
use crate::players::model::{Network, accumulate};
use crate::players::{Halt, Playable};
use crate::tiles::Stream;

/// A worker's share of a step ends with the round that reaches either of these.
const DECISIONS_A_STEP: usize = 64;
const MOST_ROUNDS_A_STEP: u32 = 256;
/// Training deals only from here up, so any lower seed is one that it never saw.
const FIRST_SEED: u32 = 1 << 31;

pub(super) struct Worker<R: Playable> {
    stream: Stream,
    course: usize,
    game: Underway<R>,
    lineup: PerSeat<u16>,
    pub(super) games: u64,
    /// This step's rounds and decisions. Those from `judged` on are of the round under way.
    rounds: u32,
    decisions: Vec<Decision>,
    judged: usize,
    is_done: bool,
    /// The actor's tape has a row for each candidate, and the critic's for each decision.
    tapes: [Tape; 2],
    /// Each candidate's chance of being chosen.
    chances: Vec<f32>,
    pub(super) gradients: [Network; 2],
}

struct Decision {
    seat: Seat,
    /// The candidates' rows, and that of the one that was chosen.
    rows: Range<usize>,
    chosen: usize,
    /// What the round's lays had already earned the seat.
    earned: f32,
    /// How much better things went than the critic expected.
    advantage: f32,
}

/// A game of one round is played to win it, and a round of a longer game for the margin.
pub(super) fn round_rewards<R: Rules>(board: &Board<R>) -> PerSeat<f32> {
    let reward = if board.rules.rounds() == Some(1) { Reward::Win } else { Reward::Score };
    rewards(board, Episode::Round, reward)
}

impl<R: Playable> Worker<R> {
    pub(super) fn new(learner: &Learner<R>, number: u32, seed: u32) -> Self {
        let (networks, course) = ([&learner.actor, &learner.critic], &learner.courses[0]);
        let mut worker = Self {
            stream: Stream::new(seed),
            course: number as usize,
            game: Underway::dealt(&course.table, 0, 0, course.league.needs()),
            lineup: PerSeat::default(),
            games: 0,
            rounds: 0,
            decisions: Vec::new(),
            judged: 0,
            is_done: false,
            tapes: networks.map(Tape::new),
            chances: Vec::new(),
            gradients: networks.map(Network::zeroed),
        };
        worker.deal_game(learner);
        worker
    }

    pub(super) fn begin_step(&mut self) {
        (self.rounds, self.judged, self.is_done) = (0, 0, false);
        self.decisions.clear();
        self.chances.clear();
        self.tapes.iter_mut().for_each(Tape::clear);
    }

    /// False once a whole step has gone by without one.
    pub(super) fn has_choices(&self) -> bool {
        !self.is_done || !self.decisions.is_empty()
    }

    /// Its game and lineup, if it has stopped short at this course.
    pub(super) fn waiting_at(&mut self, course: usize) -> Option<(&mut Underway<R>, PerSeat<u16>)> {
        (!self.is_done && self.course == course).then_some((&mut self.game, self.lineup))
    }

    pub(super) fn play(&mut self, learner: &Learner<R>, halt: &Halt) {
        while !self.is_done && play_round(self, learner, halt) {
            self.judge_round(learner);
            if self.game.state().board().phase == Phase::RoundOver {
                self.game.make(Move::Next);
            } else {
                self.games += 1;
                self.deal_game(learner);
            }
            self.rounds += 1;
            if self.decisions.len() >= DECISIONS_A_STEP || self.rounds == MOST_ROUNDS_A_STEP {
                self.find_gradients(learner);
                self.is_done = true;
            }
        }
    }

    fn deal_game(&mut self, learner: &Learner<R>) {
        self.course = (self.course + 1) % learner.courses.len();
        let (course, seed) = (&learner.courses[self.course], self.stream.word() | FIRST_SEED);
        self.game = Underway::dealt(&course.table, seed, 0, course.league.needs());
        self.lineup = course.league.lineup(self.game.state().board(), seed.into());
    }

    #[inline(always)]
    fn decide(&mut self, learner: &Learner<R>) -> Move {
        let (state, listed) = (self.game.state(), &mut Candidates::default());
        let (candidates, notes) = (listed.gather(state.turn()), &mut Notes::default());
        let (width, first) = (learner.features.count(), self.chances.len());
        let [actor, critic] = &mut self.tapes;
        actor.inputs().resize((first + candidates.len()) * width, 0.0);
        for (row, candidate) in actor.inputs()[first * width..].chunks_mut(width).zip(candidates) {
            learner.features.measure((state.turn(), Some(self.game.log())), *candidate, notes, row);
            learner.scaling.apply(row);
        }
        forward(&learner.actor, actor);
        add_softmax(&actor.scores()[first..], &mut self.chances);
        let (chances, start) = (&self.chances[first..], critic.inputs().len());
        critic.inputs().resize(start + width, 0.0);
        let rows = &actor.inputs()[first * width..];
        accumulate(&mut critic.inputs()[start..], chances.iter().copied(), rows);
        critic.inputs().extend(glimpses(state));

        let mut luck = self.stream.word() as f32 / u32::MAX as f32;
        let is_reached = |chance: &f32| {
            luck -= chance;
            luck < 0.0
        };
        let chosen = chances.iter().position(is_reached).unwrap_or(chances.len() - 1);
        let (seat, rows) = (state.board().to_play, first..self.chances.len());
        let earned = earned(state.board())[seat];
        self.decisions.push(Decision {
            seat,
            rows,
            chosen: first + chosen,
            earned,
            advantage: 0.0,
        });
        candidates[chosen]
    }

    /// Schulman's generalised advantage, from the round's end back.
    fn judge_round(&mut self, learner: &Learner<R>) {
        forward(&learner.critic, &mut self.tapes[1]);
        let (board, scale) = (self.game.state().board(), learner.reward_scales[self.course]);
        // For each seat, what the whole round is thought to pay it, as seen from its next decision.
        let mut outlook = PerSeat(round_rewards(board).0.map(|reward| reward * scale));
        let guessed = self.decisions.iter_mut().zip(self.tapes[1].scores());
        for (decision, guess) in guessed.skip(self.judged).rev() {
            let expected = decision.earned * scale + guess;
            decision.advantage = outlook[decision.seat] - expected;
            outlook[decision.seat] = expected + TRACE * decision.advantage;
        }
        self.judged = self.decisions.len();
    }

    fn find_gradients(&mut self, learner: &Learner<R>) {
        let (scores, mut slopes) = (self.tapes[0].scores(), Vec::with_capacity(self.chances.len()));
        for Decision { rows, chosen, advantage, .. } in &self.decisions {
            let mean: f32 = rows.clone().map(|row| self.chances[row] * scores[row]).sum();
            slopes.extend(rows.clone().map(|row| {
                let (chance, was_chosen) = (self.chances[row], f32::from(u8::from(row == *chosen)));
                let to_entropy = chance * (mean - scores[row]);
                advantage * (was_chosen - chance) + learner.exploration * to_entropy
            }));
        }
        backward(&learner.actor, &self.tapes[0], slopes, &mut self.gradients[0]);
        let errors = self.decisions.iter().map(|decision| decision.advantage).collect();
        backward(&learner.critic, &self.tapes[1], errors, &mut self.gradients[1]);
    }
}

/// Returns false if the round waits for another player.
fn play_round<R: Playable>(worker: &mut Worker<R>, learner: &Learner<R>, halt: &Halt) -> bool {
    let entrants = learner.courses[worker.course].league.entrants();
    let seated = Seated { entrants, lineup: worker.lineup, skip_forced: true };
    while !worker.game.finish_round(&seated, halt) {
        let seat = worker.game.state().board().to_play;
        if entrants[usize::from(seated.lineup[seat])].is_some() {
            return false;
        }
        let chosen = worker.decide(learner);
        worker.game.make(chosen);
    }
    true
}

/// The part of each seat's reward that the round's lays have already made sure of.
#[inline(always)]
fn earned<R: Rules>(board: &Board<R>) -> PerSeat<f32> {
    match board.scored == PerSeat::default() || board.rules.rounds() == Some(1) {
        true => PerSeat::default(),
        false => margins(board, PerSeat(board.scored.0.map(|points| points as f32))),
    }
}

#[inline(always)]
fn add_softmax(scores: &[f32], chances: &mut Vec<f32>) {
    let (best, start) = (scores.iter().copied().fold(f32::MIN, f32::max), chances.len());
    // The platforms' own `exp` differ in the last bit. The floor keeps off subnormal numbers.
    chances.extend(scores.iter().map(|score| libm::expf((score - best).max(-20.0))));
    let sum: f32 = chances[start..].iter().sum();
    chances[start..].iter_mut().for_each(|chance| *chance /= sum);
}
