//! Tiles to and from Python, where a `Tile` is an `int`.

use dominokit_engine::tiles::run::{self, By};
use dominokit_engine::tiles::{MOST_TILES, Tile, TileError, TileSet};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyTuple};

use crate::values::convert::{as_int, items, small_number, tuple, whole_number};
use crate::values::errors::{Argument, bad_value, quoted};
use crate::values::package::package;

/// A search of this many visits takes well under a second.
const MOST_VISITS: i128 = 10_000_000;
const TILE_FORMS: &str = "a number, a pair or text such as \"6-4\"";

pub fn from_python(value: &Bound<'_, PyAny>) -> PyResult<Tile> {
    if value.is_instance_of::<PyString>() {
        return from_python(&package(value.py())?.read_tile.bind(value.py()).call1((value,))?);
    }
    let byte = |value: &Bound<'_, PyAny>| as_int(value)?.extract::<u8>().ok();
    let end = |value| byte(value).filter(|end| *end < 16);
    let tile = if as_int(value).is_some() {
        byte(value).and_then(|number| number.try_into().ok())
    } else {
        match &items("a tile", TILE_FORMS, value, 3)?[..] {
            [a, b] => end(a).zip(end(b)).map(|(a, b)| Tile::new(a, b)),
            _ => None,
        }
    };
    tile.ok_or_else(|| bad_value(TileError::NotATile { value: quoted(value) }))
}

/// Reading one more than a whole set is enough to find a tile that is there twice.
pub fn list_from_python(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Vec<Tile>> {
    if value.is_instance_of::<PyString>() {
        let read = package(value.py())?.read_tiles.bind(value.py()).call1((value,))?;
        return list_from_python(name, &read);
    }
    items(name, "a list of tiles", value, MOST_TILES + 1)?.iter().map(from_python).collect()
}

pub fn to_python(py: Python<'_>, tile: Tile) -> PyResult<Bound<'_, PyAny>> {
    static TILES: [PyOnceLock<Py<PyAny>>; 256] = [const { PyOnceLock::new() }; 256];
    let make = || package(py)?.tile.bind(py).call1((tile.number(),));
    let made = TILES[usize::from(tile.number())].get_or_try_init(py, || make().map(Bound::unbind));
    Ok(made?.bind(py).clone())
}

pub fn to_tuple(
    py: Python<'_>,
    tiles: impl IntoIterator<Item = Tile>,
) -> PyResult<Bound<'_, PyTuple>> {
    tuple(py, tiles.into_iter().map(|tile| to_python(py, tile)))
}

#[pyfunction]
pub fn tile_number(value: &Bound<'_, PyAny>) -> PyResult<u8> {
    from_python(value).map(Tile::number)
}

/// Every tile of the double-`set` set, in ascending order.
#[pyfunction]
pub fn tile_set<'py>(set: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
    to_tuple(set.py(), TileSet::whole(small_number("set", set, 15)?).iter())
}

/// The best run that `hand` can lay from the number `end`, or with none from any: the longest and
/// then the heaviest, or `by="pips"` the other way round. Then tiles early in the hand come first.
///
/// It is exact unless `visits` bounds the search; 4000 gives the classic player's plan.
#[pyfunction]
#[pyo3(
    signature = (hand, end=None, *, by=None, visits=None),
    text_signature = "(hand, end=None, *, by='tiles', visits=None)"
)]
pub fn longest_run<'py>(
    hand: &Bound<'py, PyAny>,
    end: Option<&Bound<'py, PyAny>>,
    by: Option<&Bound<'py, PyString>>,
    visits: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyTuple>> {
    let (py, hand) = (hand.py(), list_from_python("hand", hand)?);
    let end = end.map(|end| small_number("end", end, 15)).transpose()?;
    let visits = visits.map(|visits| whole_number("visits", visits, 0, MOST_VISITS)).transpose()?;
    let by = by.map_or("tiles".into(), |by| by.to_string_lossy());
    let by = match &*by {
        "tiles" => By::Tiles,
        "pips" => By::Pips,
        _ => {
            let (value, allowed) = (format!("\"{by:.40}\""), "tiles, pips".into());
            return Err(bad_value(Argument::NotOneOf { name: "by", value, allowed }));
        }
    };
    let found = match (visits, end, by) {
        (None, ..) => py.detach(|| run::best_run(&hand, end, by)),
        (Some(visits), Some(end), By::Tiles) => {
            py.detach(|| run::longest_run(&hand, end, Some(visits as u32)))
        }
        _ => return Err(bad_value(Argument::VisitsNeedAnEnd)),
    };
    to_tuple(py, found.map_err(bad_value)?)
}
