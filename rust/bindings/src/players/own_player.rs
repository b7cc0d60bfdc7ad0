//! A player written in Python, as a policy.

use std::fmt;
use std::sync::{Arc, OnceLock};

use dominokit_engine::arena::Failure;
use dominokit_engine::game::{Move, Refusal, SeatRecord};
use dominokit_engine::games::Listed;
use dominokit_engine::observe::{Encoding, Log};
use dominokit_engine::players::{Fault, Needs, Policy, Turn};
use numpy::{PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::{PyException, PyRuntimeError, PySystemExit, PyValueError};
use pyo3::prelude::*;

use crate::games::classes::{Game, OfRecord, OfSeatRecord, View};
use crate::values::errors::{Argument, bad_value, illegal};
use crate::values::moves;
use crate::values::package::package;
use crate::values::seating::Seating;
use crate::values::stream::Stream;

/// The package's `OwnPlayer`.
#[derive(FromPyObject)]
pub struct OwnPlayer {
    name: Py<PyAny>,
    choose: Py<PyAny>,
    is_batched: bool,
    /// Unless this is 0, it is given observations of this version and masks, and answers with actions.
    version: u32,
}

pub struct OwnPolicy {
    player: OwnPlayer,
    seating: Arc<Seating>,
    encoding: OnceLock<Encoding>,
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
        Needs { log: true, history: self.player.version == 0, batches: true, time: false }
    }

    fn choose(&self, _: Turn<'_, R>, _: &mut R::Memory) -> Option<Move> {
        None
    }

    fn choose_all(&self, turns: Vec<Turn<'_, R>>) -> Result<Vec<Move>, Fault> {
        Python::attach(|py| {
            let answers = if self.player.version > 0 {
                let actions = ask_all(py, &turns, |turns| self.call_with_arrays(py, turns))?;
                return self.meanings(&turns, actions);
            } else if self.player.is_batched {
                ask_all(py, &turns, |turns| self.call_batched(py, turns))?
            } else {
                let choose = self.player.choose.bind(py);
                let ask = |(index, turn)| {
                    choose.call1(self.arguments(turn)).map_err(fault(index, "player_raised"))
                };
                turns.iter().enumerate().map(ask).collect::<Result<_, _>>()?
            };
            let read = |(index, answer)| {
                moves::from_python(answer).map_err(fault(index, "player_moved_illegally"))
            };
            answers.iter().enumerate().map(read).collect()
        })
    }
}

impl OwnPolicy {
    pub fn new(player: OwnPlayer, seating: Arc<Seating>) -> Self {
        Self { player, seating, encoding: OnceLock::new() }
    }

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

    fn encoding<R: Listed>(&self, turn: &Turn<'_, R>) -> &Encoding {
        self.encoding.get_or_init(|| Encoding::new(turn.view, self.player.version))
    }

    fn call_with_arrays<R: Listed>(
        &self,
        py: Python<'_>,
        turns: &[Turn<'_, R>],
    ) -> PyResult<Vec<i64>> {
        let encoding = self.encoding(&turns[0]);
        let rows = PyArray2::zeros(py, [turns.len(), encoding.observation_size()], false);
        let masks = PyArray2::zeros(py, [turns.len(), encoding.action_count()], false);
        encoding.observe_all(
            turns.iter().map(|turn| (turn.view, turn.log.expect("this policy needs it"))),
            rows.readwrite().as_slice_mut()?,
            masks.readwrite().as_slice_mut()?,
        );
        let actions = self.player.choose.bind(py).call1((rows, masks))?;
        Ok(actions.extract::<PyReadonlyArray1<i64>>()?.to_vec()?)
    }

    fn meanings<R: Listed>(
        &self,
        turns: &[Turn<'_, R>],
        actions: Vec<i64>,
    ) -> Result<Vec<Move>, Fault> {
        let meaning = |Turn { view, .. }: &Turn<'_, R>, action: i64| {
            let encoding = self.encoding(&turns[0]);
            let meant = usize::try_from(action).ok().and_then(|at| encoding.meaning(*view, at));
            let meant = meant.ok_or_else(|| {
                let (value, most) = (action.to_string(), encoding.action_count() as i128 - 1);
                bad_value(Argument::OutOfRange { name: "action", value, least: 0, most })
            })?;
            view.check(meant).map(|()| meant).map_err(|why| illegal(why, view.board.rules.game()))
        };
        let pairs = turns.iter().zip(actions).enumerate();
        pairs
            .map(|(at, (turn, action))| meaning(turn, action).map_err(fault(at, "player_raised")))
            .collect()
    }

    /// The `PlayerError` for a failure of this player's. Ctrl-C and its kin pass through.
    pub fn blame<R: Listed>(&self, py: Python<'_>, failure: Failure<R>) -> PyErr {
        let mut game = Game::of(R::any::<OfRecord>(failure.game.clone()), self.seating.clone());
        game.seed = failure.seed.clone().unwrap_or(game.seed);
        let Raised(reason, error) = raised(failure);
        if !is_its_own(py, &error) {
            return error;
        }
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

/// Whether a player is to blame for what it raised. One that calls `sys.exit` is.
fn is_its_own(py: Python<'_>, error: &PyErr) -> bool {
    error.is_instance_of::<PyException>(py) || error.is_instance_of::<PySystemExit>(py)
}

fn ask_all<R: Listed, Answer>(
    py: Python<'_>,
    turns: &[Turn<'_, R>],
    call: impl Fn(&[Turn<'_, R>]) -> PyResult<Vec<Answer>>,
) -> Result<Vec<Answer>, Fault> {
    match call(turns) {
        Ok(answers) if answers.len() == turns.len() => Ok(answers),
        Ok(_) => Err(fault(0, "player_miscounted")(PyValueError::new_err(turns.len()))),
        Err(error) => {
            // Asking game by game finds the one to blame, unless only the whole batch fails.
            if is_its_own(py, &error) {
                for (index, alone) in turns.chunks(1).enumerate() {
                    call(alone).map_err(fault(index, "player_raised"))?;
                }
            }
            Err(fault(0, "player_raised")(error))
        }
    }
}

/// The player's own exception, for a game that no save could stand for.
pub fn cause_of<R: Listed>(failure: Failure<R>) -> PyErr {
    raised(failure).1
}

fn raised<R: Listed>(Failure { game, cause, .. }: Failure<R>) -> Raised {
    match cause.downcast::<Raised>().map_err(|cause| cause.downcast::<Refusal>()) {
        Ok(raised) => *raised,
        Err(Ok(refusal)) => {
            Raised("player_moved_illegally", illegal(*refusal, game.board().rules.game()))
        }
        Err(Err(cause)) => Raised("player_raised", PyRuntimeError::new_err(cause.to_string())),
    }
}
