//! The methods of `Game`.

use std::sync::Arc;

use dominokit_engine::game::options::Options;
use dominokit_engine::game::{self as engine, Deal, MOST_SEATS, Move, Record, Refusal, Start};
use dominokit_engine::games::AnyGame;
use dominokit_engine::tiles::Seed;
use dominokit_engine::{map_game, with_game};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::games::classes::{Game, HistoryBase, OfRecord, Position, View};
use crate::values::convert::{self, hash_of, items, small_number, tuple};
use crate::values::errors::{bad_replay, bad_rules, illegal, wrong_type};
use crate::values::package::package;
use crate::values::rules::{NativeRules, table_of};
use crate::values::seating::Seating;
use crate::values::{moves, records, tiles};

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules, players, *, seed=None, computers=None, deal=None, moves=None))]
    fn new(
        rules: &Bound<'_, PyAny>,
        players: &Bound<'_, PyAny>,
        seed: Option<&Bound<'_, PyAny>>,
        computers: Option<&Bound<'_, PyAny>>,
        deal: Option<&Bound<'_, PyAny>>,
        moves: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let native = NativeRules::of(rules)?;
        let (seating, seed) = (Seating::new(rules, players, computers)?, convert::seed(seed)?);
        let deal = deal.map(deal_from_python).transpose()?;
        let moves = moves.map(moves::list_from_python).transpose()?.unwrap_or_default();
        let held = map_game!(&native.get().0, |rules| {
            let start = Record::new(*rules, seating.count, &seed, deal).map_err(bad_rules)?;
            Box::new(start.replay(moves).map_err(|error| bad_replay(error, rules.game()))?)
        });
        Ok(HistoryBase::initializer().add_subclass(Self { held, seating, seed }))
    }

    /// The seed as it is saved. It gives away every hand.
    #[getter]
    fn seed<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        convert::plain(py, &self.seed)
    }

    /// Each seat's tiles, in the order in which it took them.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        with_game!(&self.held, |record| records::hands(py, record.state()))
    }

    /// The boneyard, in the order in which it is drawn.
    #[getter]
    fn boneyard<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tiles::to_tuple(
            py,
            with_game!(&self.held, |record| record.state().boneyard()).iter().copied(),
        )
    }

    /// The first round as the caller arranged it, or None if it was shuffled.
    #[getter]
    fn deal<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(deal) = with_game!(&self.held, |record| record.deal()) else { return Ok(None) };
        let hands = tuple(py, deal.hands.iter().map(|hand| tiles::to_tuple(py, hand.clone())))?;
        let fields = (hands, tiles::to_tuple(py, deal.boneyard.clone())?);
        let start = convert::plain(py, &deal.start)?;
        package(py)?.deal.bind(py).call(fields, Some(start.cast()?)).map(Some)
    }

    /// The legal moves: place by place, and in hand order at each.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        moves::to_list(py, with_game!(&self.held, |record| record.state().turn().legal_moves()))
    }

    /// The game after a move. `IllegalMove` says why a move cannot be made.
    #[pyo3(signature = (r#move))]
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let played = moves::from_python(r#move)?;
        let held = map_game!(&self.held, |record| {
            record.after(played).map_err(|refusal| self.illegal(refusal))?
        });
        Ok(Self { held, seating: self.seating.clone(), seed: self.seed.clone() })
    }

    /// What `seat` may know: no seed and no other hand.
    fn view(&self, seat: &Bound<'_, PyAny>) -> PyResult<View> {
        Ok(self.seen_by(small_number("seat", seat, self.seating.count as u8 - 1)?))
    }

    /// The same with the seat's past, which a review needs.
    fn _record(&self, seat: &Bound<'_, PyAny>) -> PyResult<View> {
        let seat = small_number("seat", seat, self.seating.count as u8 - 1)?;
        Ok(with_game!(&self.held, |record| View::of(
            record.seen_throughout_by(seat),
            &self.seating
        )))
    }

    /// The game as it stands, to search from.
    fn position(&self) -> Position {
        let held = map_game!(&self.held, |record| engine::Position::at(Record::clone(record)));
        Position { held, seating: self.seating.clone() }
    }

    /// A new game at the same table, shuffled from `seed` or from one that is drawn.
    #[pyo3(signature = (seed=None))]
    fn again(&self, seed: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let (seating, seed) = (self.seating.clone(), convert::seed(seed)?);
        let held = map_game!(&self.held, |record| {
            Record::new(record.board().rules, seating.count, &seed, None)
                .map(Box::new)
                .map_err(bad_rules)?
        });
        Ok(Self { held, seating, seed })
    }

    fn __eq__(&self, other: &Self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.identity() == other.identity() && self.seating.same_players(&other.seating, py)?)
    }

    fn __hash__(&self) -> u64 {
        with_game!(&self.held, |record| hash_of((&self.seed, record.board())))
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let (py, game) = (slf.py(), slf.get());
        let keywords = PyDict::new(py);
        keywords.set_item("seed", game.seed(py)?)?;
        keywords.set_item("computers", game.seating.computers(py)?)?;
        keywords.set_item("deal", game.deal(py)?)?;
        keywords.set_item("moves", moves_text(game))?;
        let arguments =
            (slf.get_type(), (&game.seating.rules, game.seating.players(py)?), keywords);
        (py.import("copyreg")?.getattr("__newobj_ex__")?, arguments).into_pyobject(py)
    }
}

impl Game {
    /// A game that the engine dealt itself, from a whole number.
    pub fn of(held: AnyGame<OfRecord>, seating: Arc<Seating>) -> Self {
        let seed = Seed::Number(with_game!(&held, |record| record.state().seed()).into());
        Self { held, seating, seed }
    }

    pub fn seen_by(&self, seat: u8) -> View {
        let held = map_game!(&self.held, |record| record.seen_by(seat));
        View { held, seating: self.seating.clone() }
    }

    pub fn illegal(&self, refusal: Refusal) -> PyErr {
        illegal(refusal, with_game!(&self.held, |record| record.board().rules.game()))
    }

    /// All that a save holds but the names.
    fn identity(&self) -> impl PartialEq {
        with_game!(&self.held, |record| {
            (&self.seed, table_of(record.board()), record.deal(), record.history().moves())
        })
    }
}

/// A game's moves as a save holds them.
#[pyfunction]
pub fn moves_text(game: &Game) -> String {
    Move::join(with_game!(&game.held, |record| record.history().moves()))
}

fn deal_from_python(deal: &Bound<'_, PyAny>) -> PyResult<Deal> {
    let part = |name| deal.getattr(name).map_err(|_| wrong_type("deal", "a Deal", deal));
    let (hands, boneyard) = (part("hands")?, part("boneyard")?);
    let start = Start {
        round: part("round")?.extract()?,
        totals: part("totals")?.extract()?,
        leader: part("leader")?.extract()?,
        carried: part("carried")?.extract()?,
    };
    deal_of(&hands, &boneyard, start)
}

pub fn deal_of(
    hands: &Bound<'_, PyAny>,
    boneyard: &Bound<'_, PyAny>,
    start: Start,
) -> PyResult<Deal> {
    let hands = items("hands", "a list of hands", hands, MOST_SEATS + 1)?;
    let hands = hands.iter().map(|hand| tiles::list_from_python("a hand", hand));
    let boneyard = tiles::list_from_python("boneyard", boneyard)?;
    Ok(Deal { hands: hands.collect::<PyResult<_>>()?, boneyard, start })
}
