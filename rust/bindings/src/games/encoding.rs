//! Observations and action numbers for single views.

use dominokit_engine::game::{Refusal, State};
use dominokit_engine::observe::{Encoding, Log};
use dominokit_engine::with_game;
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;

use crate::games::classes::{Game, View};
use crate::values::convert::whole_number;
use crate::values::errors::{Argument, bad_rules, bad_value, illegal};
use crate::values::moves::{self, Shared};
use crate::values::rules::{NativeRules, Table, table_of};

#[pyclass(module = "dominokit._core", frozen)]
pub struct NativeEncoding {
    encoding: Encoding,
    table: Table,
}

#[pymethods]
impl NativeEncoding {
    #[new]
    fn new(rules: &Bound<'_, PyAny>, seats: usize, version: u32) -> PyResult<Self> {
        with_game!(&NativeRules::of(rules)?.get().0, |rules| {
            let state = State::new(*rules, seats, 0, None).map_err(bad_rules)?;
            Ok(Self {
                encoding: Encoding::new(state.turn(), version),
                table: table_of(state.board()),
            })
        })
    }

    /// The name, start and stop of each field of the full state.
    #[getter]
    fn layout(&self) -> Vec<(&'static str, usize, usize)> {
        self.encoding.layout().iter().map(|(name, cells)| (*name, cells.start, cells.end)).collect()
    }

    #[getter]
    fn observation_size(&self) -> usize {
        self.encoding.observation_size()
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.encoding.action_count()
    }

    /// The views' observations and masks, each kind end to end.
    fn observe<'py>(
        &self,
        py: Python<'py>,
        views: Vec<PyRef<'py, View>>,
    ) -> PyResult<Observed<'py>> {
        let (size, actions) = (self.encoding.observation_size(), self.action_count());
        let made = (
            PyArray1::zeros(py, size * views.len(), false),
            PyArray1::zeros(py, actions * views.len(), false),
        );
        let (mut rows, mut masks) = (made.0.readwrite(), made.1.readwrite());
        let cells =
            rows.as_slice_mut()?.chunks_mut(size).zip(masks.as_slice_mut()?.chunks_mut(actions));
        for (view, (row, mask)) in views.iter().zip(cells) {
            self.check_table(view)?;
            with_game!(&view.held, |seen| _ =
                self.encoding.observe(seen.view(), &Log::after(seen.history().clone()), row, mask));
        }
        Ok(made.clone())
    }

    /// The games' full states, end to end.
    fn states<'py>(
        &self,
        py: Python<'py>,
        games: Vec<PyRef<'py, Game>>,
    ) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let size = self.encoding.state_size();
        let mut rows = vec![0.0; size * games.len()];
        for (game, row) in games.iter().zip(rows.chunks_mut(size)) {
            with_game!(&game.held, |record| {
                self.check(table_of(record.board()))?;
                self.encoding.fill_state(
                    record.state(),
                    &Log::after(record.history().clone()),
                    row,
                );
            });
        }
        Ok(PyArray1::from_vec(py, rows))
    }

    fn action(&self, view: &View, chosen: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.check_turn(view)?;
        let chosen = moves::from_python(chosen)?;
        with_game!(&view.held, |seen| {
            seen.view().check(chosen).map_err(|refusal| self.illegal(refusal))?;
            Ok(self.encoding.action(seen.view(), chosen))
        })
    }

    fn meaning(&self, view: &View, action: &Bound<'_, PyAny>) -> PyResult<Option<Shared>> {
        self.check_turn(view)?;
        let action = whole_number("action", action, 0, self.action_count() as i128 - 1)? as usize;
        with_game!(&view.held, |seen| {
            let meant = self.encoding.meaning(seen.view(), action);
            meant
                .map(|meant| seen.view().check(meant))
                .transpose()
                .map_err(|why| self.illegal(why))?;
            Ok(meant.map(Shared))
        })
    }
}

type Observed<'py> = (Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<i8>>);

impl NativeEncoding {
    fn check_table(&self, view: &View) -> PyResult<()> {
        self.check(with_game!(&view.held, |seen| table_of(seen.board())))
    }

    fn check(&self, table: Table) -> PyResult<()> {
        (table == self.table).then_some(()).ok_or_else(|| bad_value(Argument::AnotherTable))
    }

    fn check_turn(&self, view: &View) -> PyResult<()> {
        self.check_table(view)?;
        view.require_turn()
    }

    fn illegal(&self, refusal: Refusal) -> PyErr {
        illegal(refusal, self.table.0)
    }
}
