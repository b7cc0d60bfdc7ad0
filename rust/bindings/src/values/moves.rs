//! Moves as Python objects. Each is made once, so listing them allocates only the list.

use dominokit_engine::game::{Malformed, Move};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::values::convert::{hash_of, items, small_number, whole_number};
use crate::values::errors::{bad_value, wrong_type};
use crate::values::tiles;

const SHARED_PLACES: usize = 64;
/// Of an iterable, which might never end.
const MOST_MOVES: usize = 1 << 20;

/// A move: a `Lay`, or one of `DRAW`, `PASS`, `STOP` and `NEXT`. `str` gives its form in a save.
#[pyclass(name = "Move", module = "dominokit", frozen, subclass)]
pub struct PyMove(Move);

/// The move that lays `tile` at `place`: a train, an end of the line, or an arm.
#[pyclass(module = "dominokit", frozen, extends = PyMove)]
pub struct Lay;

#[pymethods]
impl PyMove {
    /// The move that a save writes as `text`, such as "p156.0" or "d".
    #[staticmethod]
    fn parse<'py>(text: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        to_python(text.py(), from_python(text)?)
    }

    /// The tile laid, or None if the move lays none.
    #[getter]
    fn tile<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Move::Lay { tile, .. } = self.0 else { return Ok(None) };
        tiles::to_python(py, tile).map(Some)
    }

    /// Where the tile is laid, or None if the move lays none.
    #[getter]
    fn place(&self) -> Option<u8> {
        if let Move::Lay { place, .. } = self.0 { Some(place) } else { None }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        name(self.0)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.0)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let py = slf.py();
        Ok(match slf.get().0 {
            Move::Lay { tile, place } => {
                (slf.get_type(), (tile.number(), place)).into_pyobject(py)?.into_any()
            }
            constant => PyString::new(py, &name(constant)).into_any(),
        })
    }
}

#[pymethods]
impl Lay {
    #[new]
    fn new(
        tile: &Bound<'_, PyAny>,
        place: &Bound<'_, PyAny>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let (tile, place) = (tiles::from_python(tile)?, small_number("place", place, u8::MAX)?);
        Ok(Self::of(Move::Lay { tile, place }))
    }

    #[classattr]
    fn __match_args__() -> (&'static str, &'static str) {
        ("tile", "place")
    }
}

impl Lay {
    fn of(lay: Move) -> PyClassInitializer<Self> {
        PyClassInitializer::from(PyMove(lay)).add_subclass(Self)
    }
}

/// The move as Python code spells it.
pub fn name(played: Move) -> String {
    match played {
        Move::Lay { tile, place } => format!("Lay('{tile}', {place})"),
        other => format!("{other:?}").to_uppercase(),
    }
}

pub fn from_python(value: &Bound<'_, PyAny>) -> PyResult<Move> {
    read(value)?.map_err(bad_value)
}

fn read(value: &Bound<'_, PyAny>) -> PyResult<Result<Move, Malformed>> {
    if let Ok(played) = value.cast::<PyMove>() {
        return Ok(Ok(played.get().0));
    }
    let text = value.cast::<PyString>().map_err(|_| wrong_type("a move", "a Move or text", value));
    Ok(text?.to_string_lossy().parse())
}

/// Moves given one by one, or as the text of a save.
pub fn list_from_python(value: &Bound<'_, PyAny>) -> PyResult<Vec<Result<Move, Malformed>>> {
    if let Ok(text) = value.cast::<PyString>() {
        let text = text.to_string_lossy();
        let sound = Move::parse_all(&text).take_while(Result::is_ok).count();
        return Ok(Move::parse_all(&text).take(sound + 1).collect());
    }
    let ends = value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>();
    let most = if ends { value.len()? } else { MOST_MOVES };
    let moves = items("moves", "a list of moves", value, most + 1)?;
    whole_number("len(moves)", &moves.len().into_bound_py_any(value.py())?, 0, most as i128)?;
    moves.iter().map(read).collect()
}

pub fn to_python(py: Python<'_>, played: Move) -> PyResult<Bound<'_, PyAny>> {
    const LAYS: usize = 256 * SHARED_PLACES;
    static MADE: [PyOnceLock<Py<PyAny>>; LAYS + 4] = [const { PyOnceLock::new() }; LAYS + 4];
    let make = || match played {
        Move::Lay { .. } => Py::new(py, Lay::of(played)).map(Py::into_any),
        _ => Py::new(py, PyMove(played)).map(Py::into_any),
    };
    let index = match played {
        Move::Lay { tile, place } if usize::from(place) < SHARED_PLACES => {
            usize::from(place) * 256 + usize::from(tile.number())
        }
        Move::Lay { .. } => return Ok(make()?.into_bound(py)),
        Move::Draw => LAYS,
        Move::Pass => LAYS + 1,
        Move::Stop => LAYS + 2,
        Move::Next => LAYS + 3,
    };
    Ok(MADE[index].get_or_try_init(py, make)?.bind(py).clone())
}

/// Lets a list be built straight from the engine's moves.
pub struct Shared(pub Move);

impl<'py> IntoPyObject<'py> for Shared {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        to_python(py, self.0)
    }
}

pub fn to_list(py: Python<'_>, moves: Vec<Move>) -> PyResult<Bound<'_, PyList>> {
    PyList::new(py, moves.into_iter().map(Shared))
}

pub fn to_tuple(py: Python<'_>, moves: Vec<Move>) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, moves.into_iter().map(Shared))
}
