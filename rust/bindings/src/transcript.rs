//! Following a transcript, and the facts from which one is written.

use dominokit_engine::game::{Malformed, Opening, Rules, Start};
use dominokit_engine::transcript::{self, Account};
use dominokit_engine::with_game;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::plain;
use crate::errors::bad_value;
use crate::rules::NativeRules;
use crate::tiles;
use crate::view::View;

/// The engine's `Followed` for its `Account`, both as plain data.
#[pyfunction]
pub fn follow<'py>(
    rules: &NativeRules,
    account: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, account): (_, Account) = (account.py(), pythonize::depythonize(account)?);
    let followed = py.detach(|| with_game!(&rules.0, |rules| transcript::follow(*rules, &account)));
    plain(py, &followed.map_err(bad_value)?)
}

/// The tiles that take part in a shuffled round, but for its hub.
#[pyfunction]
pub fn dealable<'py>(
    py: Python<'py>,
    rules: &NativeRules,
    round: u32,
) -> PyResult<Bound<'py, PyTuple>> {
    tiles::to_tuple(py, with_game!(&rules.0, |rules| rules.dealable(round)).iter())
}

/// Each round's start and opening.
#[pyfunction]
pub fn dealings<'py>(py: Python<'py>, view: &View) -> PyResult<Bound<'py, PyAny>> {
    let dealings: Vec<_> = with_game!(&view.held, |seen| {
        let openings = seen.history().openings().into_iter();
        openings.map(|board| (Start::of(board), Opening::of(board))).collect()
    });
    plain(py, &dealings)
}

/// The seat's tiles of this round, in the order in which it took them.
#[pyfunction]
pub fn tiles_taken<'py>(py: Python<'py>, view: &View) -> PyResult<Bound<'py, PyTuple>> {
    let taken = with_game!(&view.held, |seen| transcript::tiles_taken(seen));
    tiles::to_tuple(py, taken.ok_or_else(|| bad_value(Malformed::NotAView))?)
}
