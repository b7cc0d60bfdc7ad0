//! The vector environment, stepping into NumPy arrays with the GIL released.

use std::sync::Arc;

use dominokit_engine::env::{Arrays, Settings, VectorEnv};
use dominokit_engine::game::State;
use dominokit_engine::games::{AnyGame, Family, Listed};
use dominokit_engine::players::{BuiltIn, Needs};
use dominokit_engine::{map_game, with_game};
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::episodes::EpisodeSettings;
use crate::errors::{Argument, bad_rules, bad_step, bad_value};
use crate::game::{Game, OfRecord};
use crate::interrupt::detached;
use crate::players::{Entrant, repeatable_player};
use crate::rules::NativeRules;
use crate::seating::Seating;

pub struct OfVector;

impl Family for OfVector {
    type Of<R: Listed> = VectorEnv<R>;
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
    is_slow: bool,
    /// Ctrl-C cut a step short, so the games are not what their players would have made them.
    is_spoilt: bool,
}

#[pymethods]
impl NativeVector {
    #[new]
    fn new(
        rules: &Bound<'_, PyAny>,
        seats: Vec<Option<Bound<'_, PyString>>>,
        seed: u32,
        player_seed: u64,
        settings: EpisodeSettings,
        threads: usize,
        mut step: Borrowed<'_>,
    ) -> PyResult<Self> {
        let (py, native, arrays) = (rules.py(), NativeRules::of(rules)?, step.arrays()?);
        let named = seats.iter().map(|name| name.as_ref().map(repeatable_player).transpose());
        let (named, count) = (named.collect::<PyResult<Vec<_>>>()?, arrays.done.len() as u32);
        let is_slow;
        let game = native.get().0.game();
        let held = map_game!(&native.get().0, |rules| {
            let table = State::new(*rules, seats.len(), 0, None).map_err(bad_rules)?;
            let players: Vec<_> = named.iter().map(|name| name.map(BuiltIn::player)).collect();
            is_slow = Needs::of_all(players.iter().flatten()).time;
            let settings =
                Settings { players, player_seed, seed_step: count, ..settings.for_agents() };
            let started = detached(py, is_slow, |halt| {
                VectorEnv::start(&table, settings, (count, seed), arrays, halt)
            })?;
            let mut env = started.map_err(|error| bad_step(error, game))?;
            env.threads = threads;
            env
        });
        Ok(Self {
            held,
            seating: Seating::unnamed(rules, seats.len()),
            game,
            is_slow,
            is_spoilt: false,
        })
    }

    fn step(&mut self, actions: PyReadonlyArray1<'_, i64>, mut step: Borrowed<'_>) -> PyResult<()> {
        let (py, actions, arrays) = (actions.py(), actions.as_slice()?, step.arrays()?);
        if self.is_spoilt {
            return Err(bad_value(Argument::NotReset));
        }
        let held = &mut self.held;
        let stepped = detached(py, self.is_slow, |halt| {
            with_game!(held, |env| env.step(actions, arrays, halt))
        });
        self.is_spoilt = stepped.is_err();
        stepped?.map_err(|error| bad_step(error, self.game))
    }

    fn actions_of<'py>(
        &mut self,
        player: &Bound<'py, PyString>,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let (py, entrant) = (player.py(), Entrant::BuiltIn(repeatable_player(player)?));
        let actions = with_game!(&mut self.held, |env| {
            let player = entrant.player();
            detached(py, player.needs().time, |halt| env.actions_of(&player, halt))?
                .map_err(|failure| entrant.blame(py, failure))?
        });
        Ok(PyArray1::from_vec(py, actions))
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
