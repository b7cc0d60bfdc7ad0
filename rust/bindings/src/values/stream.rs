//! The `Stream` class.

use std::sync::{Mutex, PoisonError};

use dominokit_engine::tiles as engine;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyMapping, PyType};

use crate::values::convert::{self, whole_number};
use crate::values::errors::{Argument, bad_value, wrong_type};

/// Seeded random numbers that are the same on every machine: the generator that deals the tiles.
#[pyclass(module = "dominokit", frozen)]
pub struct Stream(Mutex<engine::Stream>);

impl Stream {
    pub fn of(stream: engine::Stream) -> Self {
        Self(stream.into())
    }

    /// `draw` must not call Python, which might wait for a thread that waits for this stream.
    pub fn with<T>(&self, draw: impl FnOnce(&mut engine::Stream) -> T) -> T {
        draw(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[pymethods]
impl Stream {
    #[new]
    fn new(seed: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self::of(engine::Stream::new(convert::number_seed(seed, "a whole number")? as u32)))
    }

    /// The next 32 bits.
    fn word(&self) -> u32 {
        self.with(engine::Stream::word)
    }

    /// A fraction from 0 up to but not including 1.
    fn random(&self) -> f64 {
        f64::from(self.word()) / (f64::from(u32::MAX) + 1.0)
    }

    /// A whole number from 0 up to but not including `stop`.
    fn randrange(&self, stop: &Bound<'_, PyAny>) -> PyResult<u32> {
        let stop = whole_number("stop", stop, 1, u32::MAX.into())?;
        Ok(self.with(|stream| stream.below(stop as u32)))
    }

    /// One of `items`.
    fn choice<'py>(&self, items: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let count = items.len().ok().filter(|_| items.cast::<PyMapping>().is_err());
        let count = count.ok_or_else(|| wrong_type("items", "a sequence", items))?;
        if count == 0 {
            return Err(bad_value(Argument::NothingToChoose));
        }
        items.get_item(self.with(|stream| stream.below(count.min(u32::MAX as usize) as u32)))
    }

    /// A new list of `items`, shuffled as tiles are.
    fn shuffled<'py>(&self, items: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
        let count = items.len().map_err(|_| wrong_type("items", "a sequence", items))?;
        let py = items.py();
        whole_number("len(items)", count.into_pyobject(py)?.as_any(), 0, 100_000_000)?;
        let mut items = items.try_iter()?.take(count).collect::<PyResult<Vec<_>>>()?;
        self.with(|stream| stream.shuffle(&mut items));
        PyList::new(py, items)
    }

    fn __repr__(&self) -> String {
        format!("Stream({})", self.with(|stream| stream.state()))
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> (Bound<'py, PyType>, (u32,)) {
        (slf.get_type(), (slf.get().with(|stream| stream.state()),))
    }
}
