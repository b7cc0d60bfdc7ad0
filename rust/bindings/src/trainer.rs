//! The trainer, which Python drives a step at a time.

use dominokit_engine::env::{Course, Start, Trainer};
use dominokit_engine::game::State;
use dominokit_engine::games::{AnyGame, Family, Listed};
use dominokit_engine::{map_game, with_game};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::{Argument, bad_model, bad_rules, bad_value};
use crate::interrupt::detached;
use crate::model::NativeModel;
use crate::players::{GivenLists, Lists};
use crate::rules::NativeRules;
use crate::seating::Seating;

pub struct OfTrainer;

impl Family for OfTrainer {
    type Of<R: Listed> = Trainer<R>;
}

#[pyclass(module = "dominokit._core")]
pub struct NativeTrainer {
    held: AnyGame<OfTrainer>,
    /// For each table.
    lists: Vec<Lists>,
}

#[pymethods]
impl NativeTrainer {
    /// `tables` are rules of one game, each with a list of players for every seat.
    #[new]
    fn new(
        tables: Vec<(Bound<'_, PyAny>, GivenLists<'_>)>,
        start: Option<&NativeModel>,
        features: Option<Vec<String>>,
        hidden: Vec<usize>,
        seed: u32,
    ) -> PyResult<Self> {
        let (rules, lists): (Vec<_>, Vec<_>) = tables.into_iter().unzip();
        let seated = rules.iter().zip(lists).map(|(rules, lists)| {
            let seating = Seating::unnamed(rules, lists.len());
            Lists::seat(lists, &seating)
        });
        let lists = seated.collect::<PyResult<Vec<_>>>()?;
        let start =
            start.map_or(Start::Afresh { features, hidden: &hidden }, |it| Start::From(&it.0));
        let first = NativeRules::of(rules.first().ok_or_else(not_one_game)?)?;
        let held = map_game!(&first.get().0, |first| {
            let courses =
                rules.iter().zip(&lists).map(|(rules, lists)| course(first, rules, lists));
            Trainer::new(courses.collect::<PyResult<_>>()?, start, seed).map_err(bad_model)?
        });
        Ok(Self { held, lists })
    }

    /// Plays a batch of rounds and learns from it. Returns the games that have been played in all.
    fn step(&mut self, py: Python<'_>, left: f32, threads: usize) -> PyResult<u64> {
        with_game!(&mut self.held, |trainer| {
            let needs = trainer.needs();
            let threads = if needs.batches && !needs.time { 1 } else { threads };
            loop {
                let games = detached(py, needs.time, |halt| trainer.advance(threads, halt))?;
                let games = games.ok_or_else(|| bad_value(Argument::NoDecisions))?;
                let has_asked = trainer.ask().map_err(|(course, failure)| {
                    self.lists[course].blame(py, trainer.league(course), failure)
                })?;
                if !has_asked {
                    trainer.learn(left);
                    return Ok(games);
                }
            }
        })
    }

    fn model(&self) -> PyResult<NativeModel> {
        with_game!(&self.held, |trainer| trainer.model()).map(NativeModel).map_err(bad_model)
    }
}

fn course<R: Listed>(first: &R, rules: &Bound<'_, PyAny>, lists: &Lists) -> PyResult<Course<R>> {
    let native = NativeRules::of(rules)?;
    let any: &dyn std::any::Any = with_game!(&native.get().0, |rules| rules);
    let rules = any.downcast_ref::<R>().filter(|rules| rules.game() == first.game());
    let rules = rules.ok_or_else(not_one_game)?;
    let table = State::new(*rules, lists.seats(), 0, None).map_err(bad_rules)?;
    Ok(Course { table, league: lists.league(rules)? })
}

fn not_one_game() -> PyErr {
    PyValueError::new_err("the tables must be of one game")
}
