//! Many games that take one step together, into the caller's arrays.

use std::sync::atomic::{AtomicBool, Ordering};

use multiversion::multiversion;
use serde::Serialize;
use thiserror::Error;

use crate::arena::{Failure, Underway, share_out};
use crate::env::{Episodes, Settings};
use crate::game::{Move, Record, Refusal, State, View};
use crate::observe::{Encoding, Lacks};
use crate::players::{Halt, Needs, Playable, Player};

/// A row for each game. The rows of the first two are as long as the [`Encoding`] says, and those
/// of `rewards` have a cell for each seat.
pub struct Arrays<'a> {
    pub observations: &'a mut [f32],
    pub masks: &'a mut [i8],
    pub to_play: &'a mut [i8],
    pub rewards: &'a mut [f32],
    pub done: &'a mut [bool],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum StepError {
    #[error("environment {env}: there is no action {action}; they run from 0 to {last}")]
    NoSuchAction { env: usize, action: i64, last: usize },
    #[error("environment {env}: action {action}: {cause}")]
    Illegal { env: usize, action: i64, cause: Refusal },
    #[error("the arrays do not have a row of the right size for each environment")]
    WrongArrays,
    #[error("the agents' seats never have a move to choose")]
    NoDecisions,
    #[error("there is not enough memory for so many environments")]
    NoMemory,
}

pub struct VectorEnv<R: Playable> {
    encoding: Encoding,
    settings: Settings<R>,
    games: Vec<Episodes<R>>,
    /// The agents' moves for the step under way.
    chosen: Vec<Option<Move>>,
    pub threads: usize,
}

impl<R: Playable> VectorEnv<R> {
    /// Deals `count` games at the table of `table`, game `i` from `seed + i`, and plays each to its
    /// first decision.
    pub fn start(
        table: &State<R>,
        settings: Settings<R>,
        (count, seed): (u32, u32),
        arrays: Arrays<'_>,
        halt: &Halt,
    ) -> Result<Self, StepError> {
        let mut games = Vec::new();
        games.try_reserve_exact(count as usize).map_err(|_| StepError::NoMemory)?;
        let needs = Needs::of_all(settings.players.iter().flatten());
        let dealt = |i| Underway::dealt(table, seed.wrapping_add(i), settings.player_seed, needs);
        games.extend((0..count).map(dealt).map(Episodes::new));
        let chosen = vec![None; count as usize];
        let mut env = Self { encoding: Encoding::new(table), settings, games, chosen, threads: 1 };
        env.advance(arrays, halt)?;
        Ok(env)
    }

    /// Makes one move in every game. If any is illegal, none is made. A step that is halted ends
    /// soon, and may leave games waiting for an expert.
    pub fn step(
        &mut self,
        actions: &[i64],
        arrays: Arrays<'_>,
        halt: &Halt,
    ) -> Result<(), StepError> {
        if actions.len() != self.games.len() {
            return Err(StepError::WrongArrays);
        }
        read_actions(&self.encoding, &self.games, actions, &mut self.chosen)?;
        self.advance(arrays, halt)
    }

    /// The action that `player` would take in each game.
    pub fn actions_of(&mut self, player: &Player<R>, halt: &Halt) -> Result<Vec<i64>, Failure<R>> {
        let mut games: Vec<_> = self.games.iter_mut().map(|each| &mut each.game).collect();
        let moves = Underway::ask(&mut games, (0, player), halt)?;
        let action = |(game, chosen): (&mut Underway<R>, Move)| {
            self.encoding.action(game.state().turn(), chosen) as i64
        };
        Ok(games.into_iter().zip(moves).map(action).collect())
    }

    pub fn game(&self, index: usize) -> Option<Record<R>> {
        self.games.get(index).map(Episodes::game)
    }

    /// Game `index` as it stood when its last episode ended.
    pub fn ended_game(&self, index: usize) -> Option<Record<R>> {
        self.games.get(index)?.ended_game()
    }

    fn advance(&mut self, arrays: Arrays<'_>, halt: &Halt) -> Result<(), StepError> {
        let Arrays { observations, masks, to_play, rewards, done } = arrays;
        let (encoding, settings, count) = (&self.encoding, &self.settings, self.games.len());
        let seats =
            self.games.first().ok_or(StepError::WrongArrays)?.game.state().board().seats.into();
        let widths = [encoding.observation_size(), encoding.action_count(), 1, seats, 1];
        let sizes = [observations.len(), masks.len(), to_play.len(), rewards.len(), done.len()];
        if sizes != widths.map(|width| width * count) {
            return Err(StepError::WrongArrays);
        }
        let share = count.div_ceil(self.threads.max(1));
        let outputs =
            (observations.chunks_mut(share * widths[0]).zip(masks.chunks_mut(share * widths[1])))
                .zip(to_play.chunks_mut(share).zip(rewards.chunks_mut(share * seats)))
                .zip(done.chunks_mut(share))
                .map(|(((observations, masks), (to_play, rewards)), done)| Arrays {
                    observations,
                    masks,
                    to_play,
                    rewards,
                    done,
                });
        let parts = self.games.chunks_mut(share).zip(self.chosen.chunks(share)).zip(outputs);
        let stuck = AtomicBool::new(false);
        share_out(parts, count.div_ceil(share), |((games, chosen), arrays)| {
            if advance_games(encoding, settings, games, chosen, arrays, halt).is_none() {
                stuck.store(true, Ordering::Relaxed);
            }
        });
        if stuck.into_inner() { Err(StepError::NoDecisions) } else { Ok(()) }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn read_actions<R: Playable>(
    encoding: &Encoding,
    games: &[Episodes<R>],
    actions: &[i64],
    chosen: &mut [Option<Move>],
) -> Result<(), StepError> {
    for (env, ((episodes, &action), chosen)) in games.iter().zip(actions).zip(chosen).enumerate() {
        let (view, last) = (episodes.game.state().turn(), encoding.action_count() - 1);
        let meant = usize::try_from(action).ok().and_then(|action| encoding.meaning(view, action));
        let meant = meant.ok_or(StepError::NoSuchAction { env, action, last })?;
        view.check(meant).map_err(|cause| StepError::Illegal { env, action, cause })?;
        *chosen = Some(meant);
    }
    Ok(())
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn advance_games<R: Playable>(
    encoding: &Encoding,
    settings: &Settings<R>,
    games: &mut [Episodes<R>],
    chosen: &[Option<Move>],
    arrays: Arrays<'_>,
    halt: &Halt,
) -> Option<()> {
    let mut observations = arrays.observations.chunks_exact_mut(encoding.observation_size());
    let mut masks = arrays.masks.chunks_exact_mut(encoding.action_count());
    arrays.rewards.fill(0.0);
    let mut rewards = arrays.rewards.chunks_exact_mut(arrays.rewards.len() / games.len());
    for (index, episodes) in games.iter_mut().enumerate() {
        if let Some(chosen) = chosen[index] {
            episodes.decide(chosen);
        }
        arrays.done[index] = episodes.advance(settings, rewards.next()?, halt).ok()?;
        let (view, lacks) = (episodes.game.state().turn(), episodes.game.log().lacks());
        arrays.to_play[index] = view.seat as i8;
        observe(encoding, view, lacks, observations.next()?, masks.next()?);
    }
    Some(())
}

/// A function of its own, so that the play loop does not crowd it out of the registers.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
#[inline(never)]
fn observe<R: Playable>(
    encoding: &Encoding,
    view: View<'_, R>,
    lacks: &Lacks,
    row: &mut [f32],
    mask: &mut [i8],
) {
    encoding.observe(view, lacks, row, mask);
}
