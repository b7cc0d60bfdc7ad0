//! The trainer, which Python drives a step at a time.

use dominokit_engine::game::State;
use dominokit_engine::games::{AnyGame, Family, Listed};
use dominokit_engine::train::{Blame, Start, Trainer, TrainingTable};
use dominokit_engine::{map_game, with_game};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::players::entrants::{Entrant, GivenLists, GivenPlayer, Lists};
use crate::players::model::NativeModel;
use crate::values::errors::{Argument, bad_model, bad_rules, bad_value};
use crate::values::interrupt::detached;
use crate::values::rules::NativeRules;
use crate::values::seating::Seating;

pub struct OfTrainer;

impl Family for OfTrainer {
    type Of<R: Listed> = Trainer<R>;
}

#[pyclass(module = "dominokit._core")]
pub struct NativeTrainer {
    held: AnyGame<OfTrainer>,
    /// For each table, its seats and its teacher.
    players: Vec<(Lists, Option<Entrant>)>,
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
        teacher: Option<Bound<'_, PyAny>>,
        recipe: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let (rules, lists): (Vec<_>, Vec<_>) = tables.into_iter().unzip();
        let seated = rules.iter().zip(lists).map(|(rules, lists)| {
            let seating = Seating::unnamed(rules, lists.len());
            let teacher =
                teacher.as_ref().map(|given| given.extract::<GivenPlayer>()?.seat(&seating));
            Ok((Lists::seat(lists, &seating)?, teacher.transpose()?))
        });
        let (players, recipe) =
            (seated.collect::<PyResult<Vec<_>>>()?, pythonize::depythonize(recipe)?);
        let start =
            start.map_or(Start::Afresh { features, hidden: &hidden }, |it| Start::From(&it.0));
        let first = NativeRules::of(rules.first().ok_or_else(not_one_game)?)?;
        let held = map_game!(&first.get().0, |first| {
            let tables = rules
                .iter()
                .zip(&players)
                .map(|(rules, players)| training_table(first, rules, players));
            Trainer::new(tables.collect::<PyResult<_>>()?, start, recipe).map_err(bad_model)?
        });
        Ok(Self { held, players })
    }

    /// Plays a batch of rounds and learns from it.
    fn step(&mut self, py: Python<'_>, left: f32, threads: usize) -> PyResult<()> {
        with_game!(&mut self.held, |trainer| {
            trainer.begin_step(left);
            let needs = trainer.needs();
            let threads = if needs.batches && !needs.time { 1 } else { threads };
            loop {
                if !detached(py, needs.time, |halt| trainer.advance(threads, halt))? {
                    return Err(bad_value(Argument::NoDecisions));
                }
                let has_asked = trainer.ask().map_err(|blame| match blame {
                    Blame::Opponent(at, failure) => {
                        self.players[at].0.blame(py, trainer.league(at), failure)
                    }
                    Blame::Teacher(at, failure) => {
                        self.players[at].1.as_ref().expect("it was asked").blame(py, failure)
                    }
                })?;
                if !has_asked {
                    trainer.learn();
                    return Ok(());
                }
            }
        })
    }

    /// The games and the decisions so far.
    #[getter]
    fn progress(&self) -> (u64, u64) {
        with_game!(&self.held, |trainer| trainer.progress())
    }

    /// `made` is JSON, for the model's file.
    fn model(&self, made: String) -> PyResult<NativeModel> {
        let mut model = with_game!(&self.held, |trainer| trainer.model()).map_err(bad_model)?;
        model.made = Some(made);
        Ok(NativeModel(model))
    }

    fn snapshot(&self) -> String {
        with_game!(&self.held, |trainer| trainer.snapshot())
    }

    /// False if it is no snapshot of this training.
    fn restore(&mut self, snapshot: &str) -> bool {
        with_game!(&mut self.held, |trainer| trainer.restore(snapshot)).is_some()
    }
}

fn training_table<R: Listed>(
    first: &R,
    rules: &Bound<'_, PyAny>,
    (lists, teacher): &(Lists, Option<Entrant>),
) -> PyResult<TrainingTable<R>> {
    let native = NativeRules::of(rules)?;
    let any: &dyn std::any::Any = with_game!(&native.get().0, |rules| rules);
    let rules = any.downcast_ref::<R>().filter(|rules| rules.game() == first.game());
    let rules = rules.ok_or_else(not_one_game)?;
    let state = State::new(*rules, lists.seats(), 0, None).map_err(bad_rules)?;
    let teacher = teacher.as_ref().map(|teacher| teacher.player(rules)).transpose()?;
    Ok(TrainingTable { state, league: lists.league(rules)?, teacher })
}

fn not_one_game() -> PyErr {
    PyValueError::new_err("the tables must be of one game")
}
