//! Numbers, sequences and plain data, to and from Python.

use std::hash::{DefaultHasher, Hash, Hasher};

use dominokit_engine::tiles::Seed;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyInt, PyString, PyTuple};
use serde::Serialize;

use crate::values::errors::{Argument, bad_value, quoted, wrong_type};

/// The largest whole number that JavaScript holds exactly.
const MOST_EXACT: i64 = (1 << 53) - 1;

/// `value` as a Python int, if it is any kind of whole number. `True` is not.
pub fn as_int<'py>(value: &Bound<'py, PyAny>) -> Option<Bound<'py, PyAny>> {
    if value.is_instance_of::<PyBool>() {
        None
    } else if value.is_instance_of::<PyInt>() {
        Some(value.clone())
    } else {
        value.call_method0("__index__").ok().filter(|int| int.is_instance_of::<PyInt>())
    }
}

/// Checks that the argument `name` is a whole number from `least` to `most`.
#[pyfunction]
pub fn whole_number(
    name: &str,
    value: &Bound<'_, PyAny>,
    least: i128,
    most: i128,
) -> PyResult<i128> {
    let int = as_int(value).ok_or_else(|| wrong_type(name, "a whole number", value))?;
    let number = int.extract::<i64>().map(i128::from).or_else(|_| int.extract::<i128>());
    number
        .ok()
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| bad_value(Argument::OutOfRange { name, value: quoted(&int), least, most }))
}

pub fn small_number(name: &str, value: &Bound<'_, PyAny>, most: u8) -> PyResult<u8> {
    Ok(whole_number(name, value, 0, most.into())? as u8)
}

/// A game's seed. Without one, a secret is drawn.
pub fn seed(value: Option<&Bound<'_, PyAny>>) -> PyResult<Seed> {
    let Some(value) = value else { return Ok(Seed::Text(fresh_secret()?.into())) };
    match value.cast::<PyString>() {
        // Half of a surrogate pair has no UTF-8, and a control character is refused alike.
        Ok(text) => text.to_str().unwrap_or("\0").parse().map_err(bad_value),
        Err(_) => number_seed(value, "a whole number or text").map(Seed::Number),
    }
}

/// As it is saved: as given where JavaScript can hold it, and else modulo 2³².
pub fn number_seed(value: &Bound<'_, PyAny>, wanted: &str) -> PyResult<i64> {
    let int = as_int(value).ok_or_else(|| wrong_type("seed", wanted, value))?;
    match int.extract::<i64>() {
        Ok(seed) if (-MOST_EXACT..=MOST_EXACT).contains(&seed) => Ok(seed),
        _ => int.bitand(u32::MAX)?.extract(),
    }
}

/// A whole-number seed that nobody chose.
#[pyfunction]
pub fn fresh_seed() -> PyResult<u32> {
    getrandom::u32().map_err(|error| PyOSError::new_err(error.to_string()))
}

/// 128 bits from the system, as a text seed. The hyphens keep it from looking like a number.
#[pyfunction]
pub fn fresh_secret() -> PyResult<String> {
    let groups = (0..4).map(|_| Ok(format!("{:08x}", fresh_seed()?)));
    Ok(groups.collect::<PyResult<Vec<_>>>()?.join("-"))
}

/// The first `most` items of an iterable that is not text. The cap stops an endless one.
pub fn items<'py>(
    name: &str,
    wanted: &str,
    value: &Bound<'py, PyAny>,
    most: usize,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    let iterator = value.try_iter().ok().filter(|_| !is_text);
    let mut iterator = iterator.ok_or_else(|| wrong_type(name, wanted, value))?;
    // Asking for its length, as `collect` would, fails noisily on a huge range.
    std::iter::from_fn(|| iterator.next()).take(most).collect()
}

pub fn tuple<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl IntoIterator<Item = PyResult<T>>,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.into_iter().collect::<PyResult<Vec<T>>>()?)
}

pub fn plain<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    Ok(pythonize::pythonize(py, value)?)
}

pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
