//! The `Position` class.

use std::any::Any;
use std::sync::Arc;

use dominokit_engine::game::options::Options;
use dominokit_engine::game::{PerSeat, State};
use dominokit_engine::games::{AnyGame, Family, Listed};
use dominokit_engine::players::{BuiltIn, Halt, Quick, Randomness, play_on};
use dominokit_engine::{map_game, with_game};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::base::BoardBase;
use crate::convert::hash_of;
use crate::errors::{Argument, bad_value, illegal};
use crate::players::player_named;
use crate::seating::Seating;
use crate::stream::Stream;
use crate::{moves, records, tiles};

pub struct OfState;

impl Family for OfState {
    type Of<R: Listed> = State<R>;
}

/// A game at one moment with every hand known, and no history: what a search plays on.
#[pyclass(module = "dominokit", frozen, extends = BoardBase)]
pub struct Position {
    pub held: AnyGame<OfState>,
    pub seating: Arc<Seating>,
}

impl<'py> IntoPyObject<'py> for Position {
    type Target = Self;
    type Output = Bound<'py, Self>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Bound::new(py, PyClassInitializer::from(BoardBase).add_subclass(self))
    }
}

#[pymethods]
impl Position {
    /// Each seat's tiles, in the order in which it took them.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        with_game!(&self.held, |state| records::hands(py, state))
    }

    /// The boneyard, in the order in which it is drawn.
    #[getter]
    fn boneyard<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tiles::to_tuple(py, with_game!(&self.held, |state| state.boneyard()).iter().copied())
    }

    /// How the round ended, or None while it is being played.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        with_game!(&self.held, |state| {
            let (board, ended) =
                (state.board(), state.board().result.filter(|_| !state.is_playing()));
            ended.map(|result| records::result(py, board, &result, board.round)).transpose()
        })
    }

    /// The legal moves: place by place, and in hand order at each.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        moves::to_list(py, with_game!(&self.held, |state| state.turn().legal_moves()))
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
            Some(BuiltIn::Quick(quick)) => quick,
            Some(_) => return Err(bad_value(Argument::NotQuick)),
            None => Quick::Classic,
        };
        let (mut after, halt) = (self.copy(), &Halt::default());
        rng.with(|stream| {
            let randomness = Randomness::Shared(stream);
            with_game!(&mut after.held, |state| {
                play_on(state, &quick, &mut PerSeat::default(), randomness, &mut (), halt)
            })
        });
        Ok(after)
    }

    fn __eq__(&self, other: &Self) -> bool {
        let theirs: &dyn Any = with_game!(&other.held, |state| state);
        with_game!(&self.held, |state| theirs.downcast_ref() == Some(state))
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
}

impl Position {
    fn copy(&self) -> Self {
        Self { held: map_game!(&self.held, |state| state.clone()), seating: self.seating.clone() }
    }
}
