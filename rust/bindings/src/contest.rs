//! Bulk play, with the GIL released.

use std::sync::Arc;

use dominokit_engine::arena::{self, Batch, Keep, Lineup};
use dominokit_engine::games::{AnyGame, Family};
use dominokit_engine::options::Options;
use dominokit_engine::{Rules, State, map_game, with_game};
use pyo3::exceptions::{PyIndexError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::columns::{PyBatch, batch_to_python};
use crate::errors::{bad_rules, illegal};
use crate::game::Game;
use crate::moves;
use crate::patience::detached;
use crate::players::repeatable_player;
use crate::rules::NativeRules;
use crate::seating::Seating;
use crate::stream::Stream;
use crate::view::View;

pub struct OfContest;

impl Family for OfContest {
    type Of<R: Rules> = arena::Contest<R>;
}

pub struct OfFloor;

impl Family for OfFloor {
    type Of<R: Rules> = arena::Floor<R>;
}

#[pyclass(module = "dominokit._core", frozen)]
pub struct Contest {
    held: AnyGame<OfContest>,
    seating: Arc<Seating>,
}

#[pymethods]
impl Contest {
    /// `seeds` are the first deal's and the players'; `keep` is the fields of [`Keep`].
    #[new]
    fn new(
        rules: &Bound<'_, PyAny>,
        entrants: Vec<Option<Bound<'_, PyString>>>,
        schedule: Vec<Vec<Lineup>>,
        seeds: (u32, u64),
        keep: (bool, bool, bool, bool),
        timed: bool,
    ) -> PyResult<Self> {
        let seats = schedule.iter().flatten().next().map_or(0, Vec::len);
        let entrants = entrants.iter().map(|name| name.as_ref().map(repeatable_player).transpose());
        let entrants = entrants.collect::<PyResult<Vec<_>>>()?;
        let held = map_game!(&NativeRules::of(rules)?.get().0, |rules| {
            let table = State::new(*rules, seats, 0, None).map_err(bad_rules)?;
            let mut contest = arena::Contest::new(table, entrants, schedule)
                .ok_or_else(|| PyValueError::new_err("the lineups do not seat the entrants"))?;
            (contest.first_seed, contest.player_seed) = seeds;
            contest.keep =
                Keep { games: keep.0, rounds: keep.1, moves: keep.2, score_counts: keep.3 };
            contest.timed = timed;
            contest
        });
        Ok(Self { held, seating: Seating::unnamed(rules, seats) })
    }

    /// Plays the deals from `start` up to `stop`, calling `deliver` with each batch in order.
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
                    deliver.call1(py, batch_to_python(py, batch, self.seating.count as u8)?)?;
                }
                py.check_signals()
            })
        };
        let play = || {
            with_game!(&self.held, |held| arena::play_on_threads(
                held,
                start..stop,
                threads,
                deliver
            ))
        };
        py.detach(play)?
            .then_some(())
            .ok_or_else(|| PyRuntimeError::new_err("can't start a thread"))
    }

    /// The games of these deals, to be stepped together.
    fn floor(&self, start: u64, stop: u64) -> Floor {
        let held = map_game!(&self.held, |contest| arena::Floor::new(contest, start..stop));
        let player_seed = with_game!(&self.held, |contest| contest.player_seed);
        let has_expert = with_game!(&self.held, |contest| contest.has_expert());
        Floor { held, seating: self.seating.clone(), player_seed, has_expert }
    }
}

#[pyclass(module = "dominokit._core")]
pub struct Floor {
    held: AnyGame<OfFloor>,
    seating: Arc<Seating>,
    player_seed: u64,
    has_expert: bool,
}

#[pymethods]
impl Floor {
    /// Plays on until each game is finished or waits for a Python player.
    fn advance(&mut self, py: Python<'_>, threads: usize) -> PyResult<()> {
        let (held, threads) = (&mut self.held, if self.has_expert { threads } else { 1 });
        detached(py, self.has_expert, |halt| with_game!(held, |floor| floor.advance(threads, halt)))
    }

    /// The games that wait for `entrant`: their indices, views and streams.
    fn waiting(&self, entrant: u8) -> (Vec<usize>, Vec<View>, Vec<Stream>) {
        let indices: Vec<usize> = with_game!(&self.held, |floor| floor.waiting(entrant).collect());
        let view = |index: &usize| View {
            held: map_game!(&self.held, |floor| {
                let record = floor.game(*index);
                record.seen_by(record.board().to_play)
            }),
            seating: self.seating.clone(),
        };
        let stream = |index: &usize| {
            with_game!(&self.held, |floor| floor.game(*index).player_stream(self.player_seed))
        };
        let streams = indices.iter().map(stream).map(Stream::of).collect();
        (indices.clone(), indices.iter().map(view).collect(), streams)
    }

    fn game(&self, index: usize) -> PyResult<Game> {
        self.check(index)?;
        Ok(Game::of(
            map_game!(&self.held, |floor| Box::new(floor.game(index).clone())),
            self.seating.clone(),
        ))
    }

    fn play(&mut self, index: usize, chosen: &Bound<'_, PyAny>) -> PyResult<()> {
        self.check(index)?;
        let chosen = moves::from_python(chosen)?;
        with_game!(&mut self.held, |floor| floor
            .play(index, chosen)
            .map_err(|refusal| illegal(refusal, floor.game(index).board().rules.game())))
    }

    /// The results, or None while a game is unfinished.
    fn collect<'py>(&self, py: Python<'py>) -> PyResult<Option<PyBatch<'py>>> {
        let mut batch = Batch::default();
        let finished = with_game!(&self.held, |floor| floor.collect(&mut batch));
        finished.map(|()| batch_to_python(py, batch, self.seating.count as u8)).transpose()
    }
}

impl Floor {
    fn check(&self, index: usize) -> PyResult<()> {
        let exists = index < with_game!(&self.held, |floor| floor.games());
        exists.then_some(()).ok_or_else(|| PyIndexError::new_err("no such game"))
    }
}
