//! The methods of `Position`, which can seat a player for a rollout.

use std::any::Any;

use dominokit_engine::arena::{Seated, Underway};
use dominokit_engine::game::options::Options;
use dominokit_engine::game::{self as engine, Malformed, PerSeat, Record, Start, State};
use dominokit_engine::games::Listed;
use dominokit_engine::players::{BuiltIn, Quick, roll_out};
use dominokit_engine::tiles::DealKey;
use dominokit_engine::{map_game, with_game};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::games::classes::{Position, View};
use crate::games::game::deal_of;
use crate::players::entrants::{Entrant, GivenPlayer, player_named};
use crate::players::own_player::cause_of;
use crate::values::convert::{hash_of, small_number};
use crate::values::errors::{bad_value, illegal};
use crate::values::interrupt::detached;
use crate::values::package::package;
use crate::values::stream::Stream;
use crate::values::{moves, records, tiles};

#[pymethods]
impl Position {
    /// Each seat's tiles, in the order in which it took them.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        with_game!(&self.held, |held| records::hands(py, held.state()))
    }

    /// The boneyard, in the order in which it is drawn.
    #[getter]
    fn boneyard<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tiles::to_tuple(py, with_game!(&self.held, |held| held.state().boneyard()).iter().copied())
    }

    /// How the round ended, or None while it is being played.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        with_game!(&self.held, |held| {
            let state = held.state();
            let (board, ended) =
                (state.board(), state.board().result.filter(|_| !state.is_playing()));
            ended.map(|result| records::result(py, board, &result, board.round)).transpose()
        })
    }

    /// The legal moves: place by place, and in hand order at each.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        moves::to_list(py, with_game!(&self.held, |held| held.state().turn().legal_moves()))
    }

    /// The position after a move. `IllegalMove` says why a move cannot be made.
    #[pyo3(signature = (r#move))]
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (played, mut after) = (moves::from_python(r#move)?, self.copy());
        with_game!(&mut after.held, |held| held
            .play(played)
            .map_err(|refusal| illegal(refusal, held.state().board().rules.game())))?;
        Ok(after)
    }

    /// What `seat` may know of this position.
    fn view(&self, seat: &Bound<'_, PyAny>) -> PyResult<View> {
        Ok(self.seen_by(small_number("seat", seat, self.seating.count as u8 - 1)?))
    }

    /// The position at the round's end, with `player` in every seat: by default, `classic`.
    #[pyo3(signature = (rng, player=None))]
    fn rollout(
        &self,
        py: Python<'_>,
        rng: &Stream,
        player: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let entrant = match player.map(|player| (player, player.cast::<PyString>())) {
            None => Entrant::BuiltIn(BuiltIn::Quick(Quick::Classic)),
            Some((_, Ok(name))) => Entrant::BuiltIn(player_named(name)?),
            Some((other, _)) => {
                let given = package(py)?.for_engine.bind(py).call1((other,))?;
                given.extract::<GivenPlayer>()?.seat_once(&self.seating)?
            }
        };
        let mut after = self.copy();
        with_game!(&mut after.held, |held| match &entrant {
            Entrant::BuiltIn(BuiltIn::Quick(quick)) =>
                rng.with(|stream| roll_out(held, quick, stream)),
            other => *held = roll_out_any(py, held, other, rng.with(|stream| stream.word()))?,
        });
        Ok(after)
    }

    fn __eq__(&self, other: &Self) -> bool {
        let theirs: &dyn Any = with_game!(&other.held, |held| held.state());
        with_game!(&self.held, |held| theirs.downcast_ref() == Some(held.state()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (seed, key) = with_game!(&self.held, |held| (held.state().seed(), held.state().key()));
        let arguments = (self.seen_by(0), self.hands(py)?, self.boneyard(py)?, seed, key.cipher());
        (py.import("dominokit._core")?.getattr("restore_position")?, arguments).into_pyobject(py)
    }

    fn __copy__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(slf: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        slf
    }

    fn __hash__(&self) -> u64 {
        with_game!(&self.held, |held| hash_of((held.state().board(), held.state().hands())))
    }
}

/// Stored pickles call this by name.
#[pyfunction]
#[pyo3(signature = (view, hands, boneyard, seed, cipher=None))]
pub fn restore_position(
    view: &View,
    hands: &Bound<'_, PyAny>,
    boneyard: &Bound<'_, PyAny>,
    seed: u32,
    cipher: Option<[u8; 32]>,
) -> PyResult<Position> {
    let key = cipher.map_or(seed.into(), DealKey::of_cipher);
    let tiles = &deal_of(hands, boneyard, Start::default())?;
    let held = map_game!(&view.held, |seen| {
        let state = State::with_tiles(*seen.board(), key, tiles);
        let state = state.ok_or_else(|| bad_value(Malformed::NotAView))?;
        engine::Position::at(Record::joining(seen.history().clone(), state))
    });
    Ok(Position { held, seating: view.seating.clone() })
}

impl Position {
    fn seen_by(&self, seat: u8) -> View {
        let held = map_game!(&self.held, |held| held.record().seen_by(seat));
        View { held, seating: self.seating.clone() }
    }

    fn copy(&self) -> Self {
        Self { held: map_game!(&self.held, |held| held.clone()), seating: self.seating.clone() }
    }
}

fn roll_out_any<R: Listed>(
    py: Python<'_>,
    start: &engine::Position<R>,
    entrant: &Entrant,
    player_seed: u32,
) -> PyResult<engine::Position<R>> {
    let player = entrant.player(&start.state().board().rules)?;
    let (is_slow, entrants) = (player.needs().time, &[Some(player)]);
    let seated = Seated { entrants, lineup: PerSeat::default(), skip_forced: true };
    let mut game = Underway::resume(&start.record(), player_seed.into());
    while !detached(py, is_slow, |halt| game.finish_round(&seated, halt))? {
        Underway::answer_next([(&mut game, seated.lineup)].into_iter(), entrants, 0)
            .map_err(cause_of)?;
    }
    Ok(engine::Position::at(game.record()))
}
