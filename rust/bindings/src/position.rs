//! The `Position` class.

use std::sync::Arc;

use dominokit_engine::games::{AnyGame, Family};
use dominokit_engine::options::Options;
use dominokit_engine::{Rules, State, map_game, with_game};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::convert::{hash_of, imported, tuple};
use crate::errors::{Argument, bad_value, illegal};
use crate::getters::{self, board_getters, hidden_getters};
use crate::players::player_named;
use crate::seating::Seating;
use crate::stream::Stream;
use crate::{moves, tiles};

pub struct OfState;

impl Family for OfState {
    type Of<R: Rules> = State<R>;
}

/// A game at one moment with every hand known, and no history: what a search plays on.
#[pyclass(module = "dominokit", frozen)]
pub struct Position {
    pub held: AnyGame<OfState>,
    pub seating: Arc<Seating>,
}

board_getters!(Position);
hidden_getters!(Position, |state| state);

#[pymethods]
impl Position {
    /// How the round ended, or None while it is being played.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        with_game!(&self.held, |state| {
            let (board, ended) =
                (state.board(), state.board().result.filter(|_| !state.is_playing()));
            ended.map(|result| getters::result(py, board, &result, board.round)).transpose()
        })
    }

    /// The position after a move. `IllegalMove` says why a move cannot be made.
    #[pyo3(signature = (r#move))]
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (played, mut after) = (moves::from_python(r#move)?, self.copy());
        with_game!(&mut after.held, |state| state
            .play(played)
            .map_err(|refusal| illegal(refusal, state.board().rules.game())))?;
        Ok(after)
    }

    /// The position at the round's end, with a quick player in every seat.
    #[pyo3(signature = (rng, player=None))]
    fn rollout(&self, rng: &Stream, player: Option<&Bound<'_, PyString>>) -> PyResult<Self> {
        let quick = match player.map(player_named).transpose()? {
            Some(player) => player.quick().ok_or_else(|| bad_value(Argument::NotQuick))?,
            None => dominokit_engine::Quick::Classic,
        };
        let mut after = self.copy();
        rng.with(|stream| with_game!(&mut after.held, |state| quick.finish_round(state, stream)));
        Ok(after)
    }

    fn __eq__(&self, other: &Self, py: Python<'_>) -> PyResult<bool> {
        let board = |of: &Self| {
            with_game!(&of.held, |state| (state.seed(), format!("{:?}", state.board())))
        };
        Ok(board(self) == board(other)
            && self.hands(py)?.eq(other.hands(py)?)?
            && self.boneyard(py)?.eq(other.boneyard(py)?)?)
    }

    fn __copy__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(slf: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        slf
    }

    fn __hash__(&self) -> u64 {
        with_game!(&self.held, |state| hash_of((state.board(), state.hands())))
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        imported!(slf.py(), "dominokit._display", "position_repr")?.call1((slf,))?.extract()
    }
}

impl Position {
    fn copy(&self) -> Self {
        Self { held: map_game!(&self.held, |state| state.clone()), seating: self.seating.clone() }
    }
}
