//! Who sits at a table: what a game carries that the engine has no use for.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::values::convert::{as_int, whole_number};
use crate::values::package::package;

pub struct Seating {
    /// The Python rules object, as the caller gave it.
    pub rules: Py<PyAny>,
    pub count: usize,
    /// The names and the computer flags; None where all are unnamed people.
    named: Option<(Py<PyTuple>, Py<PyTuple>)>,
}

impl Seating {
    pub fn unnamed(rules: &Bound<'_, PyAny>, count: usize) -> Arc<Self> {
        Arc::new(Self { rules: rules.clone().unbind(), count, named: None })
    }

    pub fn new(
        rules: &Bound<'_, PyAny>,
        players: &Bound<'_, PyAny>,
        computers: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Arc<Self>> {
        if computers.is_none() && as_int(players).is_some() {
            return Ok(Self::unnamed(
                rules,
                whole_number("players", players, 0, i32::MAX.into())? as usize,
            ));
        }
        let py = rules.py();
        let named = package(py)?.seating.bind(py).call1((players, computers))?;
        let (names, computers): (Py<PyTuple>, Py<PyTuple>) = named.extract()?;
        let count = names.bind(py).len();
        Ok(Arc::new(Self { rules: rules.clone().unbind(), count, named: Some((names, computers)) }))
    }

    pub fn players<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        match &self.named {
            Some((names, _)) => Ok(names.bind(py).clone()),
            None => PyTuple::new(py, vec![""; self.count]),
        }
    }

    pub fn computers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        match &self.named {
            Some((_, computers)) => Ok(computers.bind(py).clone()),
            None => PyTuple::new(py, vec![false; self.count]),
        }
    }

    pub fn same_players(&self, other: &Self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.players(py)?.eq(other.players(py)?)?
            && self.computers(py)?.eq(other.computers(py)?)?)
    }
}
