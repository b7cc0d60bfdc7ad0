//! The vector environment, stepping into NumPy arrays with the GIL released.

use std::sync::Arc;

use dominokit_engine::env::{Arrays, Settings, VectorEnv};
use dominokit_engine::games::{AnyGame, Family};
use dominokit_engine::{PerSeat, Rules, State, map_game, with_game};
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::encoding::episode_and_reward;
use crate::errors::{Argument, bad_rules, bad_step, bad_value};
use crate::game::{Game, OfRecord};
use crate::patience::detached;
use crate::players::repeatable_player;
use crate::rules::NativeRules;
use crate::seating::Seating;

pub struct OfVector;

impl Family for OfVector {
    type Of<R: Rules> = VectorEnv<R>;
}

/// The arrays of a `Step`, borrowed for one call.
#[derive(FromPyObject)]
pub struct Borrowed<'py>(
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray2<'py, i8>,
    PyReadwriteArray1<'py, i8>,
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray1<'py, bool>,
);

impl Borrowed<'_> {
    fn arrays(&mut self) -> PyResult<Arrays<'_>> {
        Ok(Arrays {
            observations: self.0.as_slice_mut()?,
            masks: self.1.as_slice_mut()?,
            to_play: self.2.as_slice_mut()?,
            rewards: self.3.as_slice_mut()?,
            done: self.4.as_slice_mut()?,
        })
    }
}

#[pyclass(module = "dominokit._core")]
pub struct NativeVector {
    held: AnyGame<OfVector>,
    seating: Arc<Seating>,
    game: &'static str,
    has_expert: bool,
    /// Ctrl-C cut a step short, so the games are not what their players would have made them.
    is_spoilt: bool,
}

#[pymethods]
impl NativeVector {
    /// `seeds` are the first game's and the players'. `switches` say whether an episode is a round,
    /// whether the reward is the score, and whether forced moves are skipped.
    #[new]
    fn new(
        rules: &Bound<'_, PyAny>,
        seats: Vec<Option<Bound<'_, PyString>>>,
        seeds: (u32, u64),
        switches: (bool, bool, bool),
        threads: usize,
        mut step: Borrowed<'_>,
    ) -> PyResult<Self> {
        let (py, native, arrays) = (rules.py(), NativeRules::of(rules)?, step.arrays()?);
        let mut players = PerSeat::default();
        for (player, name) in players.0.iter_mut().zip(&seats) {
            *player = name.as_ref().map(repeatable_player).transpose()?;
        }
        let ((episode, reward), count) =
            (episode_and_reward(switches.0, switches.1), arrays.done.len() as u32);
        let (player_seed, skip_forced) = (seeds.1, switches.2);
        let settings =
            Settings { players, player_seed, episode, reward, skip_forced, seed_step: count };
        let has_expert = players.0.iter().flatten().any(|player| player.quick().is_none());
        let game = native.get().0.game();
        let held = map_game!(&native.get().0, |rules| {
            let table = State::new(*rules, seats.len(), 0, None).map_err(bad_rules)?;
            let started = detached(py, has_expert, |halt| {
                VectorEnv::start(&table, settings, (count, seeds.0), arrays, halt)
            })?;
            let mut env = started.map_err(|error| bad_step(error, game))?;
            env.threads = threads;
            env
        });
        Ok(Self {
            held,
            seating: Seating::unnamed(rules, seats.len()),
            game,
            has_expert,
            is_spoilt: false,
        })
    }

    fn step(&mut self, actions: PyReadonlyArray1<'_, i64>, mut step: Borrowed<'_>) -> PyResult<()> {
        let (py, actions, arrays) = (actions.py(), actions.as_slice()?, step.arrays()?);
        if self.is_spoilt {
            return Err(bad_value(Argument::NotReset));
        }
        let held = &mut self.held;
        let stepped = detached(py, self.has_expert, |halt| {
            with_game!(held, |env| env.step(actions, arrays, halt))
        });
        self.is_spoilt = stepped.is_err();
        stepped?.map_err(|error| bad_step(error, self.game))
    }

    fn actions_of<'py>(
        &mut self,
        player: &Bound<'py, PyString>,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let (py, player, held) = (player.py(), repeatable_player(player)?, &mut self.held);
        let ask = |halt: &_| with_game!(held, |env| env.actions_of(player, halt));
        Ok(PyArray1::from_vec(py, detached(py, player.quick().is_none(), ask)?))
    }

    fn game(&self, index: usize, ended: bool) -> PyResult<Game> {
        let held: AnyGame<OfRecord> = map_game!(&self.held, |env| {
            let record = if ended { env.ended_game(index) } else { env.game(index) };
            record
                .map(Box::new)
                .ok_or_else(|| bad_value(Argument::NoEpisodeEnded { env: index }))?
        });
        Ok(Game::of(held, self.seating.clone()))
    }
}
