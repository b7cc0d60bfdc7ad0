//! A player written in Python, as a policy.

use std::fmt;
use std::sync::Arc;

use pyo3::exceptions::{PyException, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::errors::illegal;
use crate::game::{Game, OfRecord};
use crate::moves;
use crate::package::package;
use crate::seating::Seating;
use crate::stream::Stream;
use crate::view::{OfSeatRecord, View};

use dominokit_engine::arena::Failure;
use dominokit_engine::game::{Move, Refusal, SeatRecord};
use dominokit_engine::games::Listed;
use dominokit_engine::observe::Log;
use dominokit_engine::players::{Fault, Needs, Policy, Turn};

/// The package's `OwnPlayer`.
#[derive(FromPyObject)]
pub struct OwnPlayer {
    name: Py<PyAny>,
    choose: Py<PyAny>,
    is_batched: bool,
}

pub struct OwnPolicy {
    pub player: OwnPlayer,
    pub seating: Arc<Seating>,
}

/// An exception, with the reason that the `PlayerError` will give.
#[derive(Debug)]
struct Raised(&'static str, PyErr);

impl fmt::Display for Raised {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.fmt(f)
    }
}

impl std::error::Error for Raised {}

fn fault(turn: usize, reason: &'static str) -> impl FnOnce(PyErr) -> Fault {
    move |error| Fault { turn, cause: Box::new(Raised(reason, error)) }
}

impl<R: Listed> Policy<R> for OwnPolicy {
    type Memory = R::Memory;

    fn needs(&self) -> Needs {
        Needs { log: true, history: true, batches: true, ..Needs::default() }
    }

    fn choose(&self, _: Turn<'_, R>, _: &mut R::Memory) -> Option<Move> {
        None
    }

    fn choose_all(&self, turns: Vec<Turn<'_, R>>) -> Result<Vec<Move>, Fault> {
        Python::attach(|py| {
            let answers = match self.player.is_batched {
                true => self.ask_all(py, &turns)?,
                false => {
                    let choose = self.player.choose.bind(py);
                    let ask = |(index, turn)| {
                        choose.call1(self.arguments(turn)).map_err(fault(index, "player_raised"))
                    };
                    turns.iter().enumerate().map(ask).collect::<Result<_, _>>()?
                }
            };
            let read = |(index, answer)| {
                moves::from_python(answer).map_err(fault(index, "player_moved_illegally"))
            };
            answers.iter().enumerate().map(read).collect()
        })
    }
}

impl OwnPolicy {
    fn arguments<R: Listed>(&self, turn: &Turn<'_, R>) -> (View, Stream) {
        let history = turn.log.and_then(Log::history).expect("this policy needs it").clone();
        let held = R::any::<OfSeatRecord>(SeatRecord::of(turn.view, history));
        (View { held, seating: self.seating.clone() }, Stream::of(turn.stream.clone()))
    }

    fn call_batched<'py, R: Listed>(
        &self,
        py: Python<'py>,
        turns: &[Turn<'_, R>],
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let lists: (Vec<_>, Vec<_>) = turns.iter().map(|turn| self.arguments(turn)).unzip();
        let mut answers = self.player.choose.bind(py).call1(lists)?.try_iter()?;
        // One too many shows a miscount, even in an endless answer.
        std::iter::from_fn(|| answers.next()).take(turns.len() + 1).collect()
    }

    fn ask_all<'py, R: Listed>(
        &self,
        py: Python<'py>,
        turns: &[Turn<'_, R>],
    ) -> Result<Vec<Bound<'py, PyAny>>, Fault> {
        match self.call_batched(py, turns) {
            Ok(answers) if answers.len() == turns.len() => Ok(answers),
            Ok(_) => Err(fault(0, "player_miscounted")(PyValueError::new_err(turns.len()))),
            Err(error) => {
                // Asking game by game finds the one to blame, unless only the whole batch fails.
                if error.is_instance_of::<PyException>(py) {
                    for (index, alone) in turns.chunks(1).enumerate() {
                        self.call_batched(py, alone).map_err(fault(index, "player_raised"))?;
                    }
                }
                Err(fault(0, "player_raised")(error))
            }
        }
    }

    /// The `PlayerError` for a failure of this player's. Ctrl-C and its kin pass through.
    pub fn blame<R: Listed>(&self, py: Python<'_>, failure: Failure<R>) -> PyErr {
        let Failure { game, cause, .. } = failure;
        let Raised(reason, error) = match cause.downcast::<Raised>() {
            Ok(raised) => *raised,
            Err(cause) => match cause.downcast::<Refusal>() {
                Ok(refusal) => {
                    Raised("player_moved_illegally", illegal(*refusal, game.board().rules.game()))
                }
                Err(cause) => return PyRuntimeError::new_err(cause.to_string()),
            },
        };
        if !error.is_instance_of::<PyException>(py) {
            return error;
        }
        let game = Game::of(R::any::<OfRecord>(game), self.seating.clone());
        let arguments = (&self.player.name, game, reason, error.value(py));
        match package(py).and_then(|package| package.blame.bind(py).call1(arguments)) {
            Ok(blamed) => {
                let blamed = PyErr::from_value(blamed);
                blamed.set_cause(py, Some(error));
                blamed
            }
            Err(failure) => failure,
        }
    }
}
