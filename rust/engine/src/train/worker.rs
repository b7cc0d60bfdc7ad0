//! One worker's share of a step: whole rounds, played until it has enough decisions.

use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::Learner;
use super::batch::{Batch, Moment};
use super::networks::Networks;
use super::objective::{chances_after, even_chances, round_rewards};
use crate::arena::{Seated, Underway};
use crate::game::{Board, Move, PerSeat, Phase};
use crate::players::{Halt, Playable};
use crate::tiles::Stream;

/// A worker's share of a step ends with the round that reaches either of these. A trunk learns
/// better from twice as many steps of half the size.
const DECISIONS_A_STEP: usize = 128;
const MOST_ROUNDS_A_STEP: u32 = 256;
/// At one turn in so many, the trunk is also shown the game as it is seen off a decision.
const TURNS_A_WATCH: u32 = 32;
/// Training deals only from here up, so any lower seed is one that it never saw.
const FIRST_SEED: u32 = 1 << 31;

pub(super) struct Worker<R: Playable> {
    stream: Stream,
    pub(super) table: usize,
    pub(super) game: Underway<R>,
    pub(super) lineup: PerSeat<u16>,
    /// The board as the game's last round ended.
    last_end: Option<Board<R>>,
    pub(super) games: u64,
    rounds: u32,
    pub(super) is_done: bool,
    pub(super) lesson: Lesson,
    batch: Batch,
    /// Those of this step, once it is done.
    pub(super) decisions: usize,
    pub(super) gradient: Networks,
}

/// Where the teacher's next move stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lesson {
    Unasked,
    Awaited,
    Given(Move),
}

/// A worker between two steps.
#[derive(Serialize, Deserialize)]
pub(super) struct WorkerState {
    stream: u32,
    table: usize,
    seed: u32,
    moves: String,
    games: u64,
}

impl<R: Playable> Worker<R> {
    pub(super) fn new(learner: &Learner<R>, number: usize, seed: u32) -> Self {
        let table = &learner.tables[0];
        let mut worker = Self {
            stream: Stream::new(seed),
            table: number,
            game: Underway::dealt(&table.state, 0, 0, table.league.needs()),
            lineup: PerSeat::default(),
            last_end: None,
            games: 0,
            rounds: 0,
            is_done: false,
            lesson: Lesson::Unasked,
            batch: Batch::default(),
            decisions: 0,
            gradient: learner.networks.clone(),
        };
        worker.deal_next_game(learner);
        worker
    }

    pub(super) fn state(&self) -> WorkerState {
        let (seed, moves) =
            (self.game.state().seed(), Move::join(self.game.log().moves().iter().copied()));
        WorkerState {
            stream: self.stream.state(),
            table: self.table,
            seed,
            moves,
            games: self.games,
        }
    }

    /// None if the state is not of this training.
    pub(super) fn restore(&mut self, learner: &Learner<R>, state: &WorkerState) -> Option<()> {
        learner.tables.get(state.table)?;
        (self.stream, self.table, self.games) =
            (Stream::new(state.stream), state.table, state.games);
        self.deal(learner, state.seed);
        for played in Move::parse_all(&state.moves) {
            match played.ok().filter(|played| self.game.state().turn().check(*played).is_ok())? {
                Move::Next => self.deal_next_round(),
                played => self.game.make(played),
            }
        }
        Some(())
    }

    pub(super) fn begin_step(&mut self) {
        (self.rounds, self.is_done) = (0, false);
        self.decisions = 0;
    }

    /// It borrows a batch from `spare`, since one that has just been used is still in the cache.
    pub(super) fn play(&mut self, learner: &Learner<R>, spare: &Mutex<Vec<Batch>>, halt: &Halt) {
        let spare = || spare.lock().unwrap_or_else(PoisonError::into_inner);
        if !self.is_done && self.batch.is_empty() {
            self.batch = spare().pop().unwrap_or_default();
        }
        while !self.is_done {
            let before = self.chances_before(learner);
            if !self.play_round(learner, &before, halt) {
                return;
            }
            let board = self.game.state().board();
            let after = chances_after(learner.judge(), board);
            let rewards = round_rewards(board, learner.played_for, [&before, &after]);
            self.batch.judge_round(learner, board, rewards, learner.reward_scales[self.table]);
            if self.batch.answers.is_waiting() {
                let [before, after] = [&before, &after].map(|each| each.first(board.sides()));
                self.batch.answers.end_round(after);
                self.last_end.inspect(|end| self.batch.answers.correct(end, before, after));
            }
            if board.phase == Phase::RoundOver {
                self.deal_next_round();
            } else {
                self.games += 1;
                self.deal_next_game(learner);
            }
            self.rounds += 1;
            let enough = DECISIONS_A_STEP >> u32::from(learner.networks.reads_trunk());
            if self.batch.len() >= enough || self.rounds == MOST_ROUNDS_A_STEP {
                self.batch.find_gradient(learner, &mut self.gradient);
                (self.decisions, self.is_done) = (self.batch.len(), true);
                self.batch.clear();
                spare().push(std::mem::take(&mut self.batch));
            }
        }
    }

    /// Each seat's chance of the game as this round began.
    fn chances_before(&self, learner: &Learner<R>) -> PerSeat<f32> {
        match &self.last_end {
            Some(end) => chances_after(learner.judge(), end),
            None => even_chances(self.game.state().board()),
        }
    }

    fn deal_next_round(&mut self) {
        self.last_end = Some(*self.game.state().board());
        self.game.make(Move::Next);
    }

    fn deal_next_game(&mut self, learner: &Learner<R>) {
        self.table = (self.table + 1) % learner.tables.len();
        let seed = self.stream.word() | FIRST_SEED;
        self.deal(learner, seed);
    }

    fn deal(&mut self, learner: &Learner<R>, seed: u32) {
        let table = &learner.tables[self.table];
        self.game = Underway::dealt(&table.state, seed, 0, table.league.needs());
        self.lineup = table.league.lineup(self.game.state().board(), seed.into());
        self.last_end = None;
    }

    /// Returns false if the round waits for another player.
    fn play_round(
        &mut self,
        learner: &Learner<R>,
        chances_before: &PerSeat<f32>,
        halt: &Halt,
    ) -> bool {
        let (table, has_trunk) = (&learner.tables[self.table], learner.networks.trunk.is_some());
        // The answers are for self-play, wherever the training has any.
        let teaches_answers =
            has_trunk && (table.is_self_play(self.lineup) || !learner.has_self_play);
        let seated = Seated {
            entrants: table.league.entrants(),
            lineup: self.lineup,
            skip_forced: !teaches_answers,
        };
        while !self.game.finish_round(&seated, halt) {
            let (seat, forced) =
                (self.game.state().board().to_play, self.game.state().turn().forced_move());
            if seated.entrants[usize::from(self.lineup[seat])].is_some() {
                return false;
            }
            let taught =
                match table.teacher.as_ref().filter(|_| learner.is_imitating && forced.is_none()) {
                    None => None,
                    Some(teacher) => {
                        if self.lesson == Lesson::Unasked && !teacher.needs().batches {
                            let Ok(moves) =
                                Underway::ask(&mut [&mut self.game], (0, teacher), halt)
                            else {
                                return false;
                            };
                            self.lesson = Lesson::Given(moves[0]);
                        }
                        let Lesson::Given(taught) =
                            std::mem::replace(&mut self.lesson, Lesson::Awaited)
                        else {
                            return false;
                        };
                        self.lesson = Lesson::Unasked;
                        Some(taught)
                    }
                };
            if teaches_answers && self.stream.below(TURNS_A_WATCH) == 0 {
                let seats = self.game.state().board().seats;
                let viewer = if self.stream.below(2) == 0 {
                    seat
                } else {
                    self.stream.below(seats.into()) as u8
                };
                self.batch.watch(learner, &self.game, viewer);
            }
            let chosen = forced.unwrap_or_else(|| {
                let (luck, chance_before) =
                    (self.stream.word() as f32 / u32::MAX as f32, chances_before[seat]);
                self.batch.decide(
                    learner,
                    &self.game,
                    Moment { luck, taught, chance_before, teaches_answers },
                )
            });
            self.game.make(chosen);
        }
        true
    }
}
