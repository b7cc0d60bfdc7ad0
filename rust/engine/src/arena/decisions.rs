//! A row for each real choice, found by playing a finished game over again.

use std::sync::Arc;

use multiversion::multiversion;

use super::batch::share;
use super::{Lineup, RunPlan, Underway};
use crate::game::{Board, Move, Rules, Seat, Seats};
use crate::observe::{Encoding, KeptMoves, MoveArrays, grown};
use crate::players::model::ModelPlayer;
use crate::players::{Expert, Halt, Needs, Playable};
use crate::tiles::PlayerStreams;

/// What to keep of each choice.
pub struct Recorder<R: Playable> {
    pub encoding: Encoding,
    pub keeps_observations: bool,
    pub valuer: Option<Valuer<R>>,
    pub move_arrays: Option<MoveArrays<R>>,
}

/// Who gives each legal move a value.
pub enum Valuer<R: Playable> {
    /// Its chance of winning, as in a hint.
    Expert(Expert<R>),
    Model(Arc<ModelPlayer<R>>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decisions {
    pub rows: Vec<DecisionRow>,
    /// Each of these has a stretch for every row, or is empty.
    pub observations: Vec<f32>,
    pub masks: Vec<i8>,
    /// By action number, with NaN for an illegal one.
    pub values: Vec<f32>,
    pub moves: KeptMoves,
}

impl Decisions {
    /// Those of its rows and its floats, beside which the rest are small.
    pub(super) fn bytes(&self) -> usize {
        let floats = [&self.observations, &self.values].into_iter().chain(&self.moves.floats);
        size_of_val(&self.rows[..]) + floats.map(|each| size_of_val(&each[..])).sum::<usize>()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DecisionRow {
    pub seed: u32,
    /// Which of its deal's games this is.
    pub rotation: u8,
    pub round: u32,
    /// The move's place in the game, from 1.
    pub number: u32,
    pub seat: Seat,
    pub entrant: u8,
    pub played: Move,
    pub action: u16,
    pub round_end: Outcome,
    pub game_end: Outcome,
}

/// How a round or a game ended for one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub score: u32,
    /// Its share of [`WIN`](super::WIN).
    pub win: u16,
}

impl Outcome {
    fn of<R: Rules>(board: &Board<R>, seat: Seat, score: u32, winners: Seats) -> Self {
        Self { score, win: share(board, winners) * u16::from(winners.contains(seat)) }
    }
}

/// A finished game of a run.
pub(super) struct Played<'a> {
    pub(super) seed: u32,
    pub(super) rotation: u8,
    pub(super) lineup: &'a Lineup,
    pub(super) moves: &'a [Move],
}

/// Adds the game's choices to `out`. If it is halted, their values are worthless.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn record<R: Playable>(
    (plan, recorder): (&RunPlan<R>, &Recorder<R>),
    Played { seed, rotation, lineup, moves }: Played<'_>,
    out: &mut Decisions,
    halt: &Halt,
) {
    let history = matches!(recorder.valuer, Some(Valuer::Expert(_)));
    let needs = Needs { history, ..Needs::default() };
    let mut game = plan.game(seed, needs);
    let (game_start, mut round_start) = (out.rows.len(), out.rows.len());
    for &played in moves {
        let view = game.state().turn();
        if played != Move::Next && view.forced_move().is_none() {
            out.rows.push(DecisionRow {
                seed,
                rotation,
                round: view.board.round,
                number: view.board.moves + 1,
                seat: view.seat,
                entrant: lineup[usize::from(view.seat)],
                played,
                action: recorder.encoding.action(view, played) as u16,
                round_end: Outcome::default(),
                game_end: Outcome::default(),
            });
            recorder.observe(&game, out);
            recorder.value(&game, plan.player_seed, out, halt);
        }
        game.make(played);
        let board = game.state().board();
        if let Some(result) = board.result.filter(|_| !game.state().is_playing()) {
            for row in &mut out.rows[round_start..] {
                row.round_end =
                    Outcome::of(board, row.seat, result.scores[row.seat], result.winners);
            }
            round_start = out.rows.len();
        }
    }
    let board = game.state().board();
    for row in &mut out.rows[game_start..] {
        row.game_end = Outcome::of(board, row.seat, board.totals[row.seat], board.winners);
    }
}

impl<R: Playable> Recorder<R> {
    #[inline(always)]
    fn observe(&self, game: &Underway<R>, out: &mut Decisions) {
        if self.keeps_observations {
            let row = grown(&mut out.observations, self.encoding.observation_size(), 0.0);
            let mask = grown(&mut out.masks, self.encoding.action_count(), 0);
            self.encoding.observe(game.state().turn(), game.log(), row, mask);
        }
        if let Some(arrays) = &self.move_arrays {
            let turn = [(game.state().turn(), game.log())];
            arrays.fill(&self.encoding, turn.into_iter(), out.moves.grown(arrays.sizes()));
        }
    }

    fn value(&self, game: &Underway<R>, player_seed: u64, out: &mut Decisions, halt: &Halt) {
        let Some(valuer) = &self.valuer else { return };
        let (view, cells) =
            (game.state().turn(), grown(&mut out.values, self.encoding.action_count(), f32::NAN));
        let (moves, mut set) =
            (view.legal_moves(), |each, value| cells[self.encoding.action(view, each)] = value);
        match valuer {
            _ if halt.is_set() => {}
            Valuer::Model(model) => {
                let scores = model.scores(view, game.log(), &moves);
                moves.into_iter().zip(scores).for_each(|(each, score)| set(each, score));
            }
            Valuer::Expert(Expert { search, effort }) => {
                let streams = PlayerStreams::new(player_seed, game.state().seed());
                let stream = &mut streams.for_move(view.board.moves);
                for advice in search.rank((view, game.log()), &moves, *effort, stream, halt) {
                    set(advice.candidate, advice.win_chance.mean as f32);
                }
            }
        }
    }
}
