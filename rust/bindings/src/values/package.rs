//! What the Python package hands over as it is imported: the values that are defined in Python.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

/// Classes and functions, as `dominokit/_connect.py` describes them.
#[derive(FromPyObject)]
pub struct Package {
    pub tile: Py<PyAny>,
    pub read_tile: Py<PyAny>,
    pub read_tiles: Py<PyAny>,
    pub deal: Py<PyAny>,
    pub event: Py<PyAny>,
    pub round_result: Py<PyAny>,
    pub layout: Py<PyAny>,
    pub seating: Py<PyAny>,
    pub describe: Py<PyAny>,
    pub view_dict: Py<PyAny>,
    pub view_from_dict: Py<PyAny>,
    pub picture: Py<PyAny>,
    pub for_engine: Py<PyAny>,
    pub blame: Py<PyAny>,
    pub stop_if_cancelled: Py<PyAny>,
    // The stable ABI cannot subclass native exceptions before 3.12.
    pub bad_value: Py<PyAny>,
    pub bad_model: Py<PyAny>,
    pub bad_rules: Py<PyAny>,
    pub illegal_move: Py<PyAny>,
}

static PACKAGE: PyOnceLock<Package> = PyOnceLock::new();

#[pyfunction]
pub fn connect(py: Python<'_>, package: Package) {
    // If the package is reloaded, its first classes stand: shared tiles are already made of them.
    _ = PACKAGE.set(py, package);
}

pub fn package(py: Python<'_>) -> PyResult<&'static Package> {
    PACKAGE.get(py).ok_or_else(|| PyRuntimeError::new_err("dominokit has not finished importing"))
}

/// A tile, a game or a view as a notebook draws it.
#[pyfunction]
pub fn picture(value: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
    package(value.py())?.picture.call1(value.py(), (value,))
}
