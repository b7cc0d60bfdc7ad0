//! What a game tells, as the package's values.

use dominokit_engine::game::{Board, Event, History, RoundResult, Rules, Shown, State};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::values::convert::{plain, tuple};
use crate::values::moves::Shared;
use crate::values::package::package;
use crate::values::tiles;

pub fn table<'py, R: Shown>(
    py: Python<'py>,
    board: &Board<R>,
    history: &History<R>,
) -> PyResult<Bound<'py, PyAny>> {
    let layout = plain(py, &R::layout(board, history))?;
    package(py)?.layout.bind(py).call1((<&str>::from(R::SHAPE), layout))
}

pub fn event<'py>(py: Python<'py>, event: &Event) -> PyResult<Bound<'py, PyAny>> {
    package(py)?.event.bind(py).call1((event.seat, Shared(event.played), event.points))
}

pub fn results<'py, R: Rules>(
    py: Python<'py>,
    board: &Board<R>,
    history: &History<R>,
) -> PyResult<Bound<'py, PyTuple>> {
    let ended = history.results(board);
    tuple(
        py,
        ended
            .iter()
            .zip(history.first_round()..)
            .map(|(each, round)| result(py, board, each, round)),
    )
}

pub fn result<'py, R: Rules>(
    py: Python<'py>,
    board: &Board<R>,
    result: &RoundResult,
    round: u32,
) -> PyResult<Bound<'py, PyAny>> {
    package(py)?.round_result.bind(py).call1((
        board.rules.hub(round),
        result.leader,
        <&str>::from(result.ending),
        result.out,
        tuple(py, result.winners.iter().map(Ok))?,
        PyTuple::new(py, result.pips.first(board.seats))?,
        PyTuple::new(py, result.scores.first(board.seats))?,
    ))
}

pub fn hands<'py, R: Rules>(py: Python<'py>, state: &State<R>) -> PyResult<Bound<'py, PyTuple>> {
    tuple(py, (0..state.board().seats).map(|seat| tiles::to_tuple(py, state.view(seat).tiles())))
}
