//! The `View` class.

use std::sync::Arc;

use dominokit_engine::games::{AnyGame, Family};
use dominokit_engine::{Malformed, Rules, SeatRecord, Transcript, map_game, with_game};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::convert::{hash_of, imported, plain};
use crate::errors::bad_value;
use crate::getters::{board_getters, history_getters};
use crate::rules::{NativeRules, table_of};
use crate::seating::Seating;
use crate::{moves, tiles};

pub struct OfSeatRecord;

impl Family for OfSeatRecord {
    type Of<R: Rules> = SeatRecord<R>;
}

/// What one seat may know of a game. It holds no seed and no other hand.
#[pyclass(module = "dominokit", frozen)]
pub struct View {
    pub held: AnyGame<OfSeatRecord>,
    pub seating: Arc<Seating>,
}

board_getters!(View);
history_getters!(View);

#[pymethods]
impl View {
    #[getter]
    pub fn seat(&self) -> u8 {
        with_game!(&self.held, |record| record.view().seat)
    }

    /// The seat's tiles, in the order in which it took them.
    #[getter]
    fn hand<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tiles::to_tuple(py, with_game!(&self.held, |record| record.view().tiles()))
    }

    /// The tiles in the other hands and the boneyard, in ascending order.
    #[getter]
    fn unseen<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tiles::to_tuple(py, with_game!(&self.held, |record| record.view().unseen()).iter())
    }

    /// The seat's legal moves; none while another seat is to play.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        moves::to_list(py, with_game!(&self.held, |record| record.view().legal_moves()))
    }

    #[pyo3(signature = (r#move))]
    fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> PyResult<bool> {
        let played = moves::from_python(r#move)?;
        Ok(with_game!(&self.held, |record| record.view().legal_moves()).contains(&played))
    }

    /// The view as versioned plain data, safe to send to the seat's player.
    fn to_dict<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        imported!(slf.py(), "dominokit._display", "view_dict")?.call1((slf,))
    }

    fn __eq__(&self, other: &Self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.identity() == other.identity() && self.seating.same_players(&other.seating, py)?)
    }

    fn __hash__(&self) -> u64 {
        with_game!(&self.held, |record| hash_of((record.board(), record.view().hand)))
    }

    /// How a notebook draws it.
    fn _repr_svg_(slf: &Bound<'_, Self>) -> PyResult<String> {
        imported!(slf.py(), "dominokit._svg", "view_svg")?.call1((slf,))?.extract()
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        imported!(slf.py(), "dominokit._display", "view_repr")?.call1((slf,))?.extract()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let facts = plain(py, &with_game!(&self.held, |record| record.transcript()))?;
        let arguments = (self.rules(py), self.players(py)?, self.computers(py)?, facts);
        (imported!(py, "dominokit._core", "restore_view")?, arguments).into_pyobject(py)
    }
}

impl View {
    fn identity(&self) -> impl PartialEq {
        with_game!(&self.held, |record| (table_of(record.board()), record.transcript()))
    }
}

/// Stored pickles call this by name.
#[pyfunction]
pub fn restore_view(
    rules: &Bound<'_, PyAny>,
    players: &Bound<'_, PyAny>,
    computers: &Bound<'_, PyAny>,
    facts: &Bound<'_, PyAny>,
) -> PyResult<View> {
    let (native, seating) =
        (NativeRules::of(rules)?, Seating::new(rules, players, Some(computers))?);
    let facts: Transcript =
        pythonize::depythonize(facts).map_err(|_| bad_value(Malformed::NotAView))?;
    let held: AnyGame<OfSeatRecord> =
        map_game!(&native.get().0, |rules| SeatRecord::restore(*rules, &facts)
            .map_err(bad_value)?);
    if usize::from(with_game!(&held, |record| record.board().seats)) != seating.count {
        return Err(bad_value(Malformed::NotAView));
    }
    Ok(View { held, seating })
}
