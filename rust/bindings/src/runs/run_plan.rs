//! Bulk play, with the GIL released.

use std::sync::Arc;

use dominokit_engine::arena::{
    Batch, GameGroup, Instructions, Keep, Lineup, Recorder, RunPlan, play_on_threads,
};
use dominokit_engine::game::{self as engine, State};
use dominokit_engine::games::{AnyGame, Family, Listed};
use dominokit_engine::observe::Encoding;
use dominokit_engine::players::Needs;
use dominokit_engine::tiles::Seed;
use dominokit_engine::{map_game, with_game};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::games::classes::Position;
use crate::players::entrants::{Entrant, GivenPlayer};
use crate::players::model::{WantedArrays, move_arrays};
use crate::runs::columns::{PyBatch, batch_to_python};
use crate::runs::origin::{GivenOrigin, origin};
use crate::values::errors::{Argument, bad_rules, bad_value};
use crate::values::interrupt::detached;
use crate::values::rules::NativeRules;
use crate::values::seating::Seating;

pub struct OfPlan;

impl Family for OfPlan {
    type Of<R: Listed> = RunPlan<R>;
}

/// The package's `Job`.
#[derive(FromPyObject)]
pub struct Job<'py> {
    rules: Bound<'py, PyAny>,
    seats: usize,
    entrants: Vec<GivenPlayer<'py>>,
    schedule: Vec<Vec<Lineup>>,
    seed: u32,
    #[pyo3(default)]
    secret: Option<String>,
    player_seed: u64,
    rows: Option<String>,
    /// Their version, or 0 for none.
    observations: u32,
    valuer: Option<GivenPlayer<'py>>,
    move_arrays: Option<WantedArrays>,
    saves: bool,
    score_counts: bool,
    timed: bool,
    origin: Option<GivenOrigin<'py>>,
    /// Whether the games are kept whichever the rows.
    measures: bool,
}

#[pyclass(module = "dominokit._core", frozen)]
pub struct NativePlan {
    held: AnyGame<OfPlan>,
    entrants: Vec<Entrant>,
    seating: Arc<Seating>,
    has_decisions: bool,
}

#[pymethods]
impl NativePlan {
    #[new]
    fn new(job: Job<'_>) -> PyResult<Self> {
        let seating = Seating::unnamed(&job.rules, job.seats);
        let entrants = job.entrants.into_iter().map(|given| given.seat(&seating));
        let entrants = entrants.collect::<PyResult<Vec<_>>>()?;
        let valuer = job.valuer.map(|given| given.seat(&seating)).transpose()?;
        if let Some(secret) = &job.secret {
            // Each game's own seed must be one too.
            for seed in [secret, &format!("{secret}-{}", u32::MAX)] {
                seed.parse::<Seed>().map_err(bad_value)?;
            }
        }
        let has_decisions = job.rows.as_deref() == Some("moves");
        let keep = Keep {
            games: job.rows.as_deref() == Some("games") || job.measures,
            rounds: job.rows.as_deref() == Some("rounds"),
            moves: job.saves,
            score_counts: job.score_counts,
        };
        let held = map_game!(&NativeRules::of(&job.rules)?.get().0, |rules| {
            let table = State::new(*rules, job.seats, 0, None).map_err(bad_rules)?;
            let players =
                entrants.iter().map(|each| each.player(rules)).collect::<PyResult<_>>()?;
            let mut plan = RunPlan::new(table, players, job.schedule)
                .ok_or_else(|| PyValueError::new_err("the lineups do not seat the entrants"))?;
            (plan.first_seed, plan.secret, plan.player_seed) =
                (job.seed, job.secret, job.player_seed);
            (plan.keep, plan.timed, plan.instructions) = (keep, job.timed, chosen_instructions()?);
            plan.origin = job.origin.as_ref().map(|given| origin(rules, given)).transpose()?;
            if has_decisions {
                plan.recorder = Some(Recorder {
                    encoding: Encoding::new(table.turn(), job.observations),
                    keeps_observations: job.observations > 0,
                    valuer: valuer.map(|each| each.valuer(rules)).transpose()?,
                    move_arrays: job
                        .move_arrays
                        .map(|it| move_arrays(table.board(), &it))
                        .transpose()?,
                });
            }
            plan
        });
        Ok(Self { held, entrants, seating, has_decisions })
    }

    /// Plays the deals from `start` up to `stop`, calling `deliver` with each batch in order. No
    /// entrant may be a Python player.
    fn play(
        &self,
        py: Python<'_>,
        start: u64,
        stop: u64,
        threads: usize,
        deliver: Py<PyAny>,
    ) -> PyResult<()> {
        let deliver = |batch: Option<Batch>| {
            Python::attach(|py| {
                if let Some(batch) = batch {
                    deliver.call1(py, self.to_python(py, batch)?)?;
                }
                py.check_signals()
            })
        };
        let deals = start..stop;
        py.detach(|| with_game!(&self.held, |plan| play_on_threads(plan, deals, threads, deliver)))?
            .then_some(())
            .ok_or_else(|| PyRuntimeError::new_err("can't start a thread"))
    }

    /// The game of this number as the run takes it up.
    fn beginning(&self, seed: u32) -> Position {
        let held = map_game!(&self.held, |plan| engine::Position::at(
            plan.game(seed, Needs::default()).record()
        ));
        Position { held, seating: self.seating.clone() }
    }

    /// Plays those deals all at once, so that Python players are asked in batches.
    fn play_together<'py>(
        &self,
        py: Python<'py>,
        start: u64,
        stop: u64,
        threads: usize,
    ) -> PyResult<PyBatch<'py>> {
        let mut batch = Batch::default();
        with_game!(&self.held, |plan| {
            let (mut group, is_slow) = (GameGroup::new(plan, start..stop), plan.needs().time);
            let threads = if is_slow { threads } else { 1 };
            loop {
                detached(py, is_slow, |halt| group.advance(threads, halt))?;
                py.check_signals()?;
                if !group
                    .ask()
                    .map_err(|failure| self.entrants[failure.entrant].blame(py, failure))?
                {
                    break;
                }
            }
            detached(py, self.has_decisions, |halt| group.collect(&mut batch, halt))?;
        });
        self.to_python(py, batch)
    }
}

impl NativePlan {
    fn to_python<'py>(&self, py: Python<'py>, batch: Batch) -> PyResult<PyBatch<'py>> {
        batch_to_python(py, batch, self.seating.count as u8, self.has_decisions)
    }
}

/// The cores that this process may use, within its affinity and its container's quota.
#[pyfunction]
pub fn usable_cores() -> usize {
    std::thread::available_parallelism().map_or(1, Into::into)
}

/// The name of the instructions with which a run would play its lanes.
#[pyfunction]
pub fn instructions() -> PyResult<&'static str> {
    chosen_instructions().map(Into::into)
}

fn chosen_instructions() -> PyResult<Instructions> {
    const NAME: &str = "DOMINOKIT_LANES";
    let given = std::env::var_os(NAME).unwrap_or_default();
    let given = given.to_string_lossy();
    let asked = |each: &Instructions| given.trim().is_empty() || given.trim().parse() == Ok(*each);
    Instructions::available().find(asked).ok_or_else(|| {
        let allowed = Instructions::available().map(<&str>::from).collect::<Vec<_>>().join(", ");
        bad_value(Argument::NotOneOf { name: NAME, value: format!("\"{given:.40}\""), allowed })
    })
}
