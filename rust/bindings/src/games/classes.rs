//! What a game, a view and a position hold. Each makes the others, so their methods stand apart.

use std::sync::Arc;

use dominokit_engine::game::{self as engine, Record, SeatRecord};
use dominokit_engine::games::{AnyGame, Family, Listed};
use dominokit_engine::tiles::Seed;
use pyo3::prelude::*;

use crate::values::seating::Seating;

/// What games, views and positions all tell.
#[pyclass(name = "_Board", module = "dominokit._core", frozen, subclass)]
pub struct BoardBase;

/// What games and views also tell: who is at the table, and what has happened.
#[pyclass(name = "_History", module = "dominokit._core", frozen, subclass, extends = BoardBase)]
pub struct HistoryBase;

impl HistoryBase {
    pub fn initializer() -> PyClassInitializer<Self> {
        PyClassInitializer::from(BoardBase).add_subclass(Self)
    }
}

pub struct OfRecord;

impl Family for OfRecord {
    // Boxed, or each new game would be copied several times on its way to Python.
    type Of<R: Listed> = Box<Record<R>>;
}

/// A game at one moment. It never changes: `play` returns a new one.
///
/// `players` is a number of unnamed players, or their names. `seed` is a whole number or text;
/// with none, a secret text is drawn. `deal` arranges the first round by hand, and `moves` are
/// replayed.
#[pyclass(module = "dominokit", frozen, extends = HistoryBase)]
pub struct Game {
    pub held: AnyGame<OfRecord>,
    pub seating: Arc<Seating>,
    pub seed: Seed,
}

impl<'py> IntoPyObject<'py> for Game {
    type Target = Self;
    type Output = Bound<'py, Self>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Bound::new(py, HistoryBase::initializer().add_subclass(self))
    }
}

pub struct OfSeatRecord;

impl Family for OfSeatRecord {
    type Of<R: Listed> = SeatRecord<R>;
}

/// What one seat may know of a game. It holds no seed and no other hand.
#[pyclass(module = "dominokit", frozen, extends = HistoryBase)]
pub struct View {
    pub held: AnyGame<OfSeatRecord>,
    pub seating: Arc<Seating>,
}

impl View {
    pub fn of<R: Listed>(seen: SeatRecord<R>, seating: &Arc<Seating>) -> Self {
        Self { held: R::any(seen), seating: seating.clone() }
    }
}

impl<'py> IntoPyObject<'py> for View {
    type Target = Self;
    type Output = Bound<'py, Self>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Bound::new(py, HistoryBase::initializer().add_subclass(self))
    }
}

pub struct OfPosition;

impl Family for OfPosition {
    type Of<R: Listed> = engine::Position<R>;
}

/// A game at one moment with every hand known: what a search plays on.
#[pyclass(module = "dominokit", frozen, extends = BoardBase)]
pub struct Position {
    pub held: AnyGame<OfPosition>,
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
