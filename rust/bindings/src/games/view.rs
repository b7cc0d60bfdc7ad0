//! The methods of `View`.

use dominokit_engine::game::{self as engine, Malformed, Phase, SeatFacts, SeatRecord};
use dominokit_engine::games::AnyGame;
use dominokit_engine::players::{Playable, Sampler, Search};
use dominokit_engine::tiles::Stream as EngineStream;
use dominokit_engine::{map_game, with_game};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::games::classes::{OfSeatRecord, Position, View};
use crate::values::convert::{hash_of, plain, whole_number};
use crate::values::errors::{Argument, bad_value};
use crate::values::interrupt::interruptibly;
use crate::values::package::package;
use crate::values::rules::{NativeRules, table_of};
use crate::values::seating::Seating;
use crate::values::stream::Stream;
use crate::values::{moves, tiles};

const SAMPLES_FOR_CHANCES: u32 = 10_000;
const MOST_SAMPLES: i128 = 10_000_000;

#[pymethods]
impl View {
    #[getter]
    pub fn seat(&self) -> u8 {
        with_game!(&self.held, |record| record.view().seat)
    }

    /// The seat's tiles, in the order in which it took them.
    #[getter]
    fn hand<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tiles::to_tuple(py, with_game!(&self.held, |record| record.view().tiles()))
    }

    /// The tiles in the other hands and the boneyard, in ascending order.
    #[getter]
    fn unseen<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tiles::to_tuple(py, with_game!(&self.held, |record| record.view().unseen()).iter())
    }

    /// The seat's legal moves; none while another seat is to play.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        moves::to_list(py, with_game!(&self.held, |record| record.view().legal_moves()))
    }

    /// A position that agrees with all that the seat has seen. Each is as likely as the shuffle
    /// makes it, or with `infer` as the other seats' choices make it too.
    #[pyo3(signature = (rng, *, infer=false))]
    fn sample(&self, rng: &Stream, infer: bool) -> PyResult<Position> {
        self.require_round()?;
        let held = map_game!(&self.held, |seen| {
            let record = rng.with(|stream| {
                let mut sampler = sampler(seen, infer, stream)?;
                sampler.sample(stream).map(|state| sampler.record(seen.history(), state))
            });
            engine::Position::at(record.ok_or_else(|| bad_value(Malformed::NotAView))?)
        });
        Ok(Position { held, seating: self.seating.clone() })
    }

    /// Each unseen tile's chance of being in each seat's hand, from `samples` positions. What is
    /// left over is its chance of being in the boneyard.
    #[pyo3(signature = (samples=None, *, infer=false))]
    fn chances<'py>(
        &self,
        py: Python<'py>,
        samples: Option<&Bound<'py, PyAny>>,
        infer: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        self.require_round()?;
        let samples = samples.map(|count| whole_number("samples", count, 1, MOST_SAMPLES));
        let samples = samples.transpose()?.map_or(SAMPLES_FOR_CHANCES, |count| count as u32);
        let chances = interruptibly(py, |halt| {
            let stream = &mut EngineStream::new(0);
            with_game!(&self.held, |seen| sampler(seen, infer, stream)?
                .chances(samples, stream, halt))
        })?;
        let by_tile = PyDict::new(py);
        for (tile, seats) in chances.ok_or_else(|| bad_value(Malformed::NotAView))? {
            let seats = PyTuple::new(py, &seats.0[..self.seating.count])?;
            by_tile.set_item(tiles::to_python(py, tile)?, seats)?;
        }
        Ok(by_tile)
    }

    /// The view as versioned plain data, safe to send to the seat's player.
    fn to_dict<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        package(slf.py())?.view_dict.bind(slf.py()).call1((slf,))
    }

    /// The view that `to_dict` wrote. `BadValue` names whatever does not agree with the rest.
    #[staticmethod]
    fn from_dict<'py>(data: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        package(data.py())?.view_from_dict.bind(data.py()).call1((data,))
    }

    /// The seat's view at the deal and after each move, if this one came with its past.
    fn _moments(&self, py: Python<'_>) -> Vec<Self> {
        py.detach(|| {
            with_game!(&self.held, |seen| {
                seen.moments().into_iter().map(|each| Self::of(each, &self.seating)).collect()
            })
        })
    }

    fn __eq__(&self, other: &Self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.identity() == other.identity() && self.seating.same_players(&other.seating, py)?)
    }

    fn __hash__(&self) -> u64 {
        with_game!(&self.held, |record| hash_of((record.board(), record.view().hand)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let facts = plain(py, &with_game!(&self.held, |record| record.facts()))?;
        let seating = &self.seating;
        let arguments = (&seating.rules, seating.players(py)?, seating.computers(py)?, facts);
        (py.import("dominokit._core")?.getattr("restore_view")?, arguments).into_pyobject(py)
    }
}

impl View {
    pub fn require_round(&self) -> PyResult<()> {
        let is_playing = with_game!(&self.held, |seen| seen.board().phase == Phase::Playing);
        is_playing.then_some(()).ok_or_else(|| bad_value(Argument::NoRoundUnderWay))
    }

    pub fn require_turn(&self) -> PyResult<()> {
        let is_turn = with_game!(&self.held, |seen| seen.view().is_my_turn());
        is_turn.then_some(()).ok_or_else(|| bad_value(Argument::NotYourTurn { seat: self.seat() }))
    }

    fn identity(&self) -> impl PartialEq {
        with_game!(&self.held, |record| (table_of(record.board()), record.facts()))
    }
}

/// Stored pickles call this by name.
#[pyfunction]
pub fn restore_view(
    rules: &Bound<'_, PyAny>,
    players: &Bound<'_, PyAny>,
    computers: &Bound<'_, PyAny>,
    facts: &Bound<'_, PyAny>,
) -> PyResult<View> {
    let (native, seating) =
        (NativeRules::of(rules)?, Seating::new(rules, players, Some(computers))?);
    let facts: SeatFacts =
        pythonize::depythonize(facts).map_err(|_| bad_value(Malformed::NotAView))?;
    let held: AnyGame<OfSeatRecord> =
        map_game!(&native.get().0, |rules| SeatRecord::restore(*rules, &facts)
            .map_err(bad_value)?);
    if usize::from(with_game!(&held, |record| record.board().seats)) != seating.count {
        return Err(bad_value(Malformed::NotAView));
    }
    Ok(View { held, seating })
}

/// With `infer`, it heeds the beliefs of `learned`.
fn sampler<R: Playable>(
    seen: &SeatRecord<R>,
    infers: bool,
    stream: &mut EngineStream,
) -> Option<Sampler<R>> {
    Search { infers, ..Search::usual(&seen.board().rules) }.sampler(seen, stream)
}
