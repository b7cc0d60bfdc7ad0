//! The public facts that games, views and positions all tell, written once.

use dominokit_engine::{Board, Ending, Event, History, RoundResult, Rules};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{imported, plain, tuple};
use crate::moves;

/// Getters for a class with the fields `seating` and `held`, whose `board()` is public.
macro_rules! board_getters {
    ($class:ty) => {
        #[pymethods]
        impl $class {
            #[getter]
            fn rules(&self, py: Python<'_>) -> Py<PyAny> {
                self.seating.rules.clone_ref(py)
            }

            /// "playing", "roundOver" or "finished".
            #[getter]
            fn phase<'py>(&self, py: Python<'py>) -> &Bound<'py, pyo3::types::PyString> {
                use dominokit_engine::Phase::{Finished, Playing, RoundOver};
                match with_game!(&self.held, |held| held.board().phase) {
                    Playing => pyo3::intern!(py, Playing.name()),
                    RoundOver => pyo3::intern!(py, RoundOver.name()),
                    Finished => pyo3::intern!(py, Finished.name()),
                }
            }

            /// The seat to play, or None unless a round is being played.
            #[getter]
            fn to_play(&self) -> Option<u8> {
                with_game!(&self.held, |held| {
                    let board = held.board();
                    (board.phase == dominokit_engine::Phase::Playing).then_some(board.to_play)
                })
            }

            /// The round, counted from 0.
            #[getter]
            fn round(&self) -> u32 {
                with_game!(&self.held, |held| held.board().round)
            }

            /// The number on this round's hub, or None in a game without one.
            #[getter]
            fn hub(&self) -> Option<u8> {
                use dominokit_engine::Rules;
                with_game!(&self.held, |held| held.board().rules.hub(held.board().round))
            }

            /// The seat that leads this round.
            #[getter]
            fn leader(&self) -> u8 {
                with_game!(&self.held, |held| held.board().leader)
            }

            /// How many moves have been made.
            #[getter]
            fn move_count(&self) -> u32 {
                with_game!(&self.held, |held| held.board().moves)
            }

            #[getter]
            fn hand_sizes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                let sizes = with_game!(&self.held, |held| held.board().hand_sizes);
                PyTuple::new(py, &sizes.0[..self.seating.count])
            }

            #[getter]
            fn boneyard_size(&self) -> u8 {
                with_game!(&self.held, |held| held.board().boneyard_size)
            }

            /// The number that each open place needs, by place.
            #[getter]
            fn open_ends(&self) -> std::collections::BTreeMap<u8, u8> {
                with_game!(&self.held, |held| held.board().open_ends().collect())
            }

            /// Each seat's score so far. Partners both have their side's.
            #[getter]
            fn totals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                let totals = with_game!(&self.held, |held| held.board().totals);
                PyTuple::new(py, &totals.0[..self.seating.count])
            }

            /// The seats that won; empty until the game is finished.
            #[getter]
            fn winners<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                let winners = with_game!(&self.held, |held| held.board().winners);
                $crate::convert::tuple(py, winners.iter().map(Ok))
            }
        }
    };
}

/// Getters for a class that also has a public `history()`.
macro_rules! history_getters {
    ($class:ty) => {
        #[pymethods]
        impl $class {
            /// The seats' names; a blank one is left blank.
            #[getter]
            fn players<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                self.seating.players(py)
            }

            /// Whether each seat is a computer.
            #[getter]
            fn computers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                self.seating.computers(py)
            }

            /// The seats that are people.
            #[getter]
            fn people<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                let computers: Vec<bool> = self.seating.computers(py)?.extract()?;
                let people = (0..computers.len()).filter(|seat| !computers[*seat]);
                $crate::convert::tuple(py, people.map(Ok))
            }

            /// The tiles on the table, in a type of the game's own.
            #[getter]
            fn table<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                use $crate::getters::table;
                with_game!(&self.held, |held| table(py, held.board(), held.history()))
            }

            #[getter]
            fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                $crate::moves::to_tuple(py, with_game!(&self.held, |held| held.history().moves()))
            }

            #[getter]
            fn last_move<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
                let last = with_game!(&self.held, |held| held.history().last());
                last.map(|event| $crate::moves::to_python(py, event.played)).transpose()
            }

            /// Every move with the seat that made it. A draw does not show its tile.
            #[getter]
            fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                let events = with_game!(&self.held, |held| held.history().events());
                $crate::convert::tuple(py, events.iter().map(|e| $crate::getters::event(py, e)))
            }

            #[getter]
            fn last_event<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
                let last = with_game!(&self.held, |held| held.history().last());
                last.map(|event| $crate::getters::event(py, event)).transpose()
            }

            /// The result of each round that has ended.
            #[getter]
            fn results<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                use $crate::getters::results;
                with_game!(&self.held, |held| results(py, held.board(), held.history()))
            }
        }
    };
}

/// Getters for a class that knows every tile. `$state` finds the state in what it holds.
macro_rules! hidden_getters {
    ($class:ty, |$held:ident| $state:expr) => {
        #[pymethods]
        impl $class {
            /// Each seat's tiles, in the order in which it took them.
            #[getter]
            fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                let hand = |seat| with_game!(&self.held, |$held| $state.view(seat).tiles());
                tuple(py, (0..self.seating.count as u8).map(|seat| tiles::to_tuple(py, hand(seat))))
            }

            /// The boneyard, in the order in which it is drawn.
            #[getter]
            fn boneyard<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                let boneyard = with_game!(&self.held, |$held| $state.boneyard());
                tiles::to_tuple(py, boneyard.iter().copied())
            }

            /// The legal moves: place by place, and in hand order at each.
            fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
                moves::to_list(py, with_game!(&self.held, |$held| $state.turn().legal_moves()))
            }

            #[pyo3(signature = (r#move))]
            fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> PyResult<bool> {
                let played = moves::from_python(r#move)?;
                Ok(with_game!(&self.held, |$held| $state.turn().check(played)).is_ok())
            }
        }
    };
}

pub(crate) use {board_getters, hidden_getters, history_getters};

pub fn table<'py, R: Rules>(
    py: Python<'py>,
    board: &Board<R>,
    history: &History<R>,
) -> PyResult<Bound<'py, PyAny>> {
    let layout = plain(py, &R::layout(board, &history.round_events()))?;
    imported!(py, "dominokit.layouts", "_from_engine")?.call1((board.rules.game(), layout))
}

pub fn event<'py>(py: Python<'py>, event: &Event) -> PyResult<Bound<'py, PyAny>> {
    let fields = (event.seat, moves::Shared(event.played), event.points);
    imported!(py, "dominokit._facts", "Event")?.call1(fields)
}

pub fn results<'py, R: Rules>(
    py: Python<'py>,
    board: &Board<R>,
    history: &History<R>,
) -> PyResult<Bound<'py, PyTuple>> {
    let ended = history.results(board);
    tuple(py, ended.iter().zip(0..).map(|(each, round)| result(py, board, each, round)))
}

pub fn result<'py, R: Rules>(
    py: Python<'py>,
    board: &Board<R>,
    result: &RoundResult,
    round: u32,
) -> PyResult<Bound<'py, PyAny>> {
    imported!(py, "dominokit._facts", "RoundResult")?.call1((
        board.rules.hub(round),
        result.leader,
        Ending::NAMES[result.ending as usize],
        result.out,
        tuple(py, result.winners.iter().map(Ok))?,
        PyTuple::new(py, result.pips.first(board.seats))?,
        PyTuple::new(py, result.scores.first(board.seats))?,
    ))
}
