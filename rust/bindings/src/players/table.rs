//! The browser table's requests, and the geometry of notebooks' pictures.

use dominokit_engine::with_game;
use dominokit_table::geometry::{OnTable, Room};
use pyo3::prelude::*;

use crate::players::asking::Asked;
use crate::values::convert::plain;
use crate::values::interrupt::interruptibly;

/// Whether the request was granted, and the answer or the refusal as JSON.
#[pyfunction]
pub fn table_answer(py: Python<'_>, request: &[u8]) -> PyResult<(bool, String)> {
    let answer = interruptibly(py, |halt| dominokit_table::answer(request, &[], halt))?;
    Ok((answer.is_ok(), answer.unwrap_or_else(|refused| refused.0)))
}

#[pyfunction]
pub fn geometry<'py>(
    py: Python<'py>,
    asked: Asked<'_>,
    is_mirrored: bool,
    room: Option<(u32, u32)>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut table = match asked {
        Asked::Game(game) => with_game!(&game.held, |it| OnTable::of(it.board(), it.history())),
        Asked::View(view) => with_game!(&view.held, |it| OnTable::of(it.board(), it.history())),
    };
    table.is_mirrored = is_mirrored;
    let room = room.map_or(Room::PICTURE, |(width, height)| Room::of_screen(width, height));
    plain(py, &table.geometry(room))
}
