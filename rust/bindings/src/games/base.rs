//! The base classes, which tell the public facts. They hold nothing, and ask their subclass.
//!
//! `legal_moves` is not among them: CPython calls a class's own method sooner than an inherited one,
//! and a loop of moves feels it.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use dominokit_engine as engine;
use dominokit_engine::game::{Board, History, Phase, Rules, Shown, news, status};
use dominokit_engine::games::{AnyGame, Family, Listed};
use dominokit_engine::{map_game, with_game};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::games::classes::{BoardBase, Game, HistoryBase, Position, View};
use crate::values::convert::{plain, tuple, whole_number};
use crate::values::moves::{self, Shared};
use crate::values::package::{package, picture};
use crate::values::records;
use crate::values::seating::Seating;

struct OfView<'a>(PhantomData<&'a ()>);

impl<'a> Family for OfView<'a> {
    type Of<R: Listed> = engine::game::View<'a, R>;
}

/// A view's own seat's, and otherwise that of the seat to play.
fn view_of<'a, T>(any: &'a Bound<'_, T>) -> PyResult<(AnyGame<OfView<'a>>, &'a Seating)> {
    let any = any.as_any();
    Ok(if let Ok(game) = any.cast_exact::<Game>() {
        (map_game!(&game.get().held, |record| record.state().turn()), &game.get().seating)
    } else if let Ok(view) = any.cast_exact::<View>() {
        (map_game!(&view.get().held, |record| record.view()), &view.get().seating)
    } else {
        let position = any.cast_exact::<Position>()?.get();
        (map_game!(&position.held, |held| held.state().turn()), &position.seating)
    })
}

struct OfPast<'a>(PhantomData<&'a ()>);

impl<'a> Family for OfPast<'a> {
    type Of<R: Listed> = (&'a Board<R>, &'a History<R>);
}

fn past_of<'a>(any: &'a Bound<'_, HistoryBase>) -> PyResult<AnyGame<OfPast<'a>>> {
    let any = any.as_any();
    Ok(match any.cast_exact::<Game>() {
        Ok(game) => map_game!(&game.get().held, |record| (record.board(), record.history())),
        Err(_) => {
            let view = any.cast_exact::<View>()?.get();
            map_game!(&view.held, |record| (record.board(), record.history()))
        }
    })
}

#[pymethods]
impl BoardBase {
    #[getter]
    fn rules(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        Ok(view_of(slf)?.1.rules.clone_ref(slf.py()))
    }

    /// "playing", "roundOver" or "finished".
    #[getter]
    fn phase<'py>(slf: &Bound<'py, Self>) -> PyResult<&'py Bound<'py, PyString>> {
        Ok(match with_game!(view_of(slf)?.0, |view| view.board.phase) {
            Phase::Playing => intern!(slf.py(), "playing"),
            Phase::RoundOver => intern!(slf.py(), "roundOver"),
            Phase::Finished => intern!(slf.py(), "finished"),
        })
    }

    /// The seat to play, or None unless a round is being played.
    #[getter]
    fn to_play(slf: &Bound<'_, Self>) -> PyResult<Option<u8>> {
        with_game!(view_of(slf)?.0, |view| {
            Ok((view.board.phase == Phase::Playing).then_some(view.board.to_play))
        })
    }

    /// The round, counted from 0.
    #[getter]
    fn round(slf: &Bound<'_, Self>) -> PyResult<u32> {
        Ok(with_game!(view_of(slf)?.0, |view| view.board.round))
    }

    /// The number on this round's hub, or None in a game without one.
    #[getter]
    fn hub(slf: &Bound<'_, Self>) -> PyResult<Option<u8>> {
        Ok(with_game!(view_of(slf)?.0, |view| view.board.rules.hub(view.board.round)))
    }

    /// The seat that leads this round.
    #[getter]
    fn leader(slf: &Bound<'_, Self>) -> PyResult<u8> {
        Ok(with_game!(view_of(slf)?.0, |view| view.board.leader))
    }

    /// How many moves have been made.
    #[getter]
    fn move_count(slf: &Bound<'_, Self>) -> PyResult<u32> {
        Ok(with_game!(view_of(slf)?.0, |view| view.board.moves))
    }

    #[getter]
    fn hand_sizes<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let sizes =
            with_game!(view_of(slf)?.0, |view| view.board.hand_sizes.first(view.board.seats));
        PyTuple::new(slf.py(), sizes)
    }

    #[getter]
    fn boneyard_size(slf: &Bound<'_, Self>) -> PyResult<u8> {
        Ok(with_game!(view_of(slf)?.0, |view| view.board.boneyard_size))
    }

    /// The number that each open place needs, by place.
    #[getter]
    fn open_ends(slf: &Bound<'_, Self>) -> PyResult<BTreeMap<u8, u8>> {
        Ok(with_game!(view_of(slf)?.0, |view| view.board.open_ends().collect()))
    }

    /// Each seat's score so far. Partners both have their side's.
    #[getter]
    fn totals<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let totals = with_game!(view_of(slf)?.0, |view| view.board.totals.first(view.board.seats));
        PyTuple::new(slf.py(), totals)
    }

    /// What tied blocks have left for the winners of a later round.
    #[getter]
    fn carried(slf: &Bound<'_, Self>) -> PyResult<u16> {
        Ok(with_game!(view_of(slf)?.0, |view| view.board.carried))
    }

    /// The seats that won; empty until the game is finished.
    #[getter]
    fn winners<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(slf.py(), with_game!(view_of(slf)?.0, |view| view.board.winners).iter().map(Ok))
    }

    #[pyo3(signature = (r#move))]
    fn is_legal(slf: &Bound<'_, Self>, r#move: &Bound<'_, PyAny>) -> PyResult<bool> {
        let played = moves::from_python(r#move)?;
        Ok(with_game!(view_of(slf)?.0, |view| view.is_legal(played)))
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        package(slf.py())?.describe.bind(slf.py()).call1((slf,))?.extract()
    }
}

#[pymethods]
impl HistoryBase {
    /// The seats' names; a blank one is left blank.
    #[getter]
    fn players<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        view_of(slf)?.1.players(slf.py())
    }

    /// Whether each seat is a computer.
    #[getter]
    fn computers<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        view_of(slf)?.1.computers(slf.py())
    }

    /// The seats that are people.
    #[getter]
    fn people<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let computers: Vec<bool> = Self::computers(slf)?.extract()?;
        tuple(slf.py(), (0..computers.len()).filter(|seat| !computers[*seat]).map(Ok))
    }

    /// The tiles on the table, in the type for the table's shape.
    #[getter]
    fn table<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        with_game!(past_of(slf)?, |(board, history)| records::table(slf.py(), board, history))
    }

    #[getter]
    fn moves<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        moves::to_tuple(slf.py(), with_game!(past_of(slf)?, |(_, history)| history.moves()))
    }

    #[getter]
    fn last_move(slf: &Bound<'_, Self>) -> PyResult<Option<Shared>> {
        Ok(with_game!(past_of(slf)?, |(_, history)| history.last()).map(|last| Shared(last.played)))
    }

    /// Every move with the seat that made it. A draw does not show its tile.
    #[getter]
    fn history<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let events = with_game!(past_of(slf)?, |(_, history)| history.events());
        tuple(slf.py(), events.iter().map(|event| records::event(slf.py(), event)))
    }

    #[getter]
    fn last_event<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let last = with_game!(past_of(slf)?, |(_, history)| history.last());
        last.map(|event| records::event(slf.py(), event)).transpose()
    }

    /// The result of each round that has ended.
    #[getter]
    fn results<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        with_game!(past_of(slf)?, |(board, history)| records::results(slf.py(), board, history))
    }

    /// How a notebook draws it.
    fn _repr_svg_(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        picture(slf)
    }

    /// The engine's message for the last move, if there is one.
    fn _news<'py>(slf: &Bound<'py, Self>, you: Option<u8>) -> PyResult<Bound<'py, PyAny>> {
        plain(slf.py(), &with_game!(past_of(slf)?, |(board, history)| news(board, history, you)))
    }

    fn _status<'py>(slf: &Bound<'py, Self>, you: Option<u8>) -> PyResult<Bound<'py, PyAny>> {
        plain(slf.py(), &with_game!(view_of(slf)?.0, |view| status(view, you)))
    }

    fn _place_name<'py>(
        slf: &Bound<'py, Self>,
        place: &Bound<'py, PyAny>,
        you: Option<u8>,
    ) -> PyResult<Bound<'py, PyAny>> {
        with_game!(past_of(slf)?, |(board, _)| {
            let place = whole_number("place", place, 0, Shown::last_place(board).into())?;
            plain(slf.py(), &Shown::place_name(board, place as u8, you))
        })
    }
}
