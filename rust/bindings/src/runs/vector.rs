//! The vector environment, stepping into NumPy arrays with the GIL released.

use std::sync::Arc;

use dominokit_engine::env::{Arrays, Settings, Snapshot, VectorEnv};
use dominokit_engine::game::State;
use dominokit_engine::game::options::Options;
use dominokit_engine::games::{AnyGame, Family, Listed};
use dominokit_engine::observe::MoveCells;
use dominokit_engine::{map_game, with_game};
use numpy::{
    PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2, PyReadwriteArrayDyn,
};
use pyo3::prelude::*;

use crate::games::classes::{Game, OfRecord};
use crate::players::entrants::{GivenLists, GivenPlayer, Lists};
use crate::players::model::{WantedArrays, move_arrays};
use crate::runs::episodes::EpisodeSettings;
use crate::values::convert::plain;
use crate::values::errors::{Argument, bad_rules, bad_step, bad_value};
use crate::values::interrupt::detached;
use crate::values::rules::NativeRules;
use crate::values::seating::Seating;

pub struct OfVector;

impl Family for OfVector {
    type Of<R: Listed> = VectorEnv<R>;
}

/// The arrays of a `Step`, and one for final observations that may be empty, borrowed for one call.
#[derive(FromPyObject)]
pub struct Borrowed<'py>(
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray2<'py, i8>,
    PyReadwriteArray1<'py, i8>,
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray1<'py, bool>,
    PyReadwriteArray2<'py, f32>,
);

impl Borrowed<'_> {
    fn arrays(&mut self) -> PyResult<Arrays<'_>> {
        Ok(Arrays {
            observations: self.0.as_slice_mut()?,
            masks: self.1.as_slice_mut()?,
            to_play: self.2.as_slice_mut()?,
            rewards: self.3.as_slice_mut()?,
            done: self.4.as_slice_mut()?,
            finals: self.5.as_slice_mut()?,
        })
    }
}

/// The arrays of a `Candidates`, borrowed for one call.
#[derive(FromPyObject)]
pub struct BorrowedMoves<'py>(
    PyReadwriteArrayDyn<'py, i16>,
    PyReadwriteArrayDyn<'py, i8>,
    PyReadwriteArrayDyn<'py, f32>,
    PyReadwriteArrayDyn<'py, f32>,
    PyReadwriteArrayDyn<'py, f32>,
    PyReadwriteArrayDyn<'py, f32>,
);

impl BorrowedMoves<'_> {
    fn cells(&mut self) -> PyResult<MoveCells<'_>> {
        Ok(MoveCells {
            actions: self.0.as_slice_mut()?,
            numbers: self.1.as_slice_mut()?,
            features: self.2.as_slice_mut()?,
            nodes: self.3.as_slice_mut()?,
            edges: self.4.as_slice_mut()?,
            table: self.5.as_slice_mut()?,
        })
    }
}

#[pyclass(module = "dominokit._core")]
pub struct NativeVector {
    held: AnyGame<OfVector>,
    seating: Arc<Seating>,
    lists: Lists,
    /// A step was cut short, so the games are not what their players would have made them.
    is_spoilt: bool,
}

#[pymethods]
impl NativeVector {
    /// `start` is a seed, or a snapshot to go on from.
    #[new]
    fn new(
        rules: &Bound<'_, PyAny>,
        seats: GivenLists<'_>,
        start: &Bound<'_, PyAny>,
        player_seed: u64,
        settings: EpisodeSettings,
        threads: usize,
        mut step: Borrowed<'_>,
    ) -> PyResult<Self> {
        let (seating, count) =
            (Seating::unnamed(rules, seats.len()), step.arrays()?.done.len() as u32);
        let (lists, seed) = (Lists::seat(seats, &seating)?, start.extract::<u32>().ok());
        let snapshots: Option<Vec<Snapshot>> =
            if seed.is_some() { None } else { Some(pythonize::depythonize(start)?) };
        let held = map_game!(&NativeRules::of(rules)?.get().0, |rules| {
            let table = State::new(*rules, seating.count, 0, None).map_err(bad_rules)?;
            let league = lists.league(rules)?;
            let settings = Settings { seed_step: count, ..settings.with(league, player_seed) };
            let env = match &snapshots {
                Some(snapshots) => VectorEnv::restored(&table, settings, snapshots),
                None => VectorEnv::new(&table, settings, count, seed.unwrap_or_default()),
            };
            let mut env = env.map_err(|error| bad_step(error, rules.game()))?;
            env.threads = threads;
            env
        });
        let mut started = Self { held, seating, lists, is_spoilt: false };
        if snapshots.is_none() {
            started.play_on(rules.py(), step)?;
        }
        Ok(started)
    }

    /// None if the games need a reset.
    fn snapshot<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        plain(py, &(!self.is_spoilt).then(|| with_game!(&self.held, |env| env.snapshots())))
    }

    /// Returns the games in which an illegal action `forfeits` the episode. Those that are `held`
    /// do not move.
    fn step(
        &mut self,
        actions: PyReadonlyArray1<'_, i64>,
        step: Borrowed<'_>,
        forfeits: bool,
        held: Option<PyReadonlyArray1<'_, bool>>,
    ) -> PyResult<Vec<usize>> {
        self.require_sound()?;
        let forfeit = with_game!(&mut self.held, |env| {
            let decided = env.decide(actions.as_slice()?, forfeits);
            let forfeit = decided.map_err(|error| bad_step(error, env.rules().game()))?;
            if let Some(held) = &held {
                env.hold(held.as_slice()?);
            }
            forfeit
        });
        self.play_on(actions.py(), step)?;
        Ok(forfeit)
    }

    fn states<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<f32>>> {
        self.require_sound()?;
        Ok(PyArray1::from_vec(py, with_game!(&self.held, |env| env.states())))
    }

    fn candidates(
        &self,
        py: Python<'_>,
        wanted: WantedArrays,
        mut out: BorrowedMoves<'_>,
    ) -> PyResult<()> {
        self.require_sound()?;
        let cells = out.cells()?;
        with_game!(&self.held, |env| {
            let arrays = move_arrays(env.board(), &wanted)?;
            py.detach(|| env.candidates(&arrays, cells))
                .map_err(|error| bad_step(error, env.rules().game()))
        })
    }

    fn set_players(&mut self, seats: GivenLists<'_>) -> PyResult<()> {
        let lists = Lists::seat(seats, &self.seating)?;
        with_game!(&mut self.held, |env| env.set_league(lists.league(env.rules())?));
        self.lists = lists;
        Ok(())
    }

    fn opponents<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        PyArray1::from_vec(py, with_game!(&self.held, |env| env.opponents()))
    }

    fn actions_of<'py>(
        &mut self,
        py: Python<'py>,
        player: GivenPlayer<'py>,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        self.require_sound()?;
        let entrant = player.seat(&self.seating)?;
        let actions = with_game!(&mut self.held, |env| {
            let player = entrant.player(env.rules())?;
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

impl NativeVector {
    fn require_sound(&self) -> PyResult<()> {
        if self.is_spoilt { Err(bad_value(Argument::NotReset)) } else { Ok(()) }
    }

    /// Plays every game on to an agent's decision.
    fn play_on(&mut self, py: Python<'_>, mut step: Borrowed<'_>) -> PyResult<()> {
        self.is_spoilt = true;
        with_game!(&mut self.held, |env| {
            let needs = env.league().needs();
            loop {
                let arrays = step.arrays()?;
                let advanced = detached(py, needs.time, |halt| env.advance(arrays, halt))?;
                advanced.map_err(|error| bad_step(error, env.rules().game()))?;
                let asked = if needs.batches { env.ask() } else { Ok(false) };
                if !asked.map_err(|failure| self.lists.blame(py, env.league(), failure))? {
                    break;
                }
            }
        });
        self.is_spoilt = false;
        Ok(())
    }
}
