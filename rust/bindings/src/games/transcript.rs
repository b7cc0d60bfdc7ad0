//! Resolving a transcript, and the facts from which one is written.

use dominokit_engine::game::{Malformed, Opening, Rules, Start};
use dominokit_engine::transcript::{self, Account};
use dominokit_engine::with_game;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::games::classes::View;
use crate::values::convert::plain;
use crate::values::errors::bad_value;
use crate::values::rules::NativeRules;
use crate::values::seating::Seating;
use crate::values::tiles;

/// The engine's `Resolved` for its `Account`, both as plain data, and each seat's record.
#[pyfunction]
pub fn resolve_account<'py>(
    rules: &Bound<'py, PyAny>,
    players: &Bound<'py, PyAny>,
    computers: &Bound<'py, PyAny>,
    account: &Bound<'py, PyAny>,
) -> PyResult<(Bound<'py, PyAny>, Vec<View>)> {
    let (py, account): (_, Account) = (account.py(), pythonize::depythonize(account)?);
    let seating = Seating::new(rules, players, Some(computers))?;
    with_game!(&NativeRules::of(rules)?.get().0, |rules| {
        let resolved = py.detach(|| transcript::resolve(*rules, &account)).map_err(bad_value)?;
        let data = plain(py, &resolved)?;
        Ok((data, resolved.records.into_iter().map(|seen| View::of(seen, &seating)).collect()))
    })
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

/// The seat's tiles of this round, in the order in which it received them.
#[pyfunction]
pub fn tiles_received<'py>(py: Python<'py>, view: &View) -> PyResult<Bound<'py, PyTuple>> {
    let received = with_game!(&view.held, |seen| transcript::tiles_received(seen));
    tiles::to_tuple(py, received.ok_or_else(|| bad_value(Malformed::NotAView))?)
}

/// The position at which the game was joined, or None if it was followed from a deal.
#[pyfunction]
pub fn setting<'py>(py: Python<'py>, view: &View) -> PyResult<Bound<'py, PyAny>> {
    plain(py, &with_game!(&view.held, |seen| seen.history().first_setting()))
}
