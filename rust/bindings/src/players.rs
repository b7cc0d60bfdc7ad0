//! The players that Python names or gives.

use std::sync::Arc;

use dominokit_engine::arena::Failure;
use dominokit_engine::game::Refusal;
use dominokit_engine::games::Listed;
use dominokit_engine::players::expert::Effort;
use dominokit_engine::players::{BuiltIn, Expert, Halt, Player, next_move};
use dominokit_engine::tiles::PlayerStreams;
use dominokit_engine::with_game;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{Argument, bad_value};
use crate::game::Game;
use crate::interrupt::interruptibly;
use crate::moves;
use crate::own_player::{OwnPlayer, OwnPolicy};
use crate::seating::Seating;
use crate::stream::Stream;

#[derive(FromPyObject)]
pub enum GivenPlayer<'py> {
    Name(Bound<'py, PyString>),
    Own(OwnPlayer),
}

impl GivenPlayer<'_> {
    pub fn seat(self, seating: &Arc<Seating>) -> PyResult<Entrant> {
        Ok(match self {
            Self::Name(name) => Entrant::BuiltIn(repeatable_player(&name)?),
            Self::Own(player) => {
                Entrant::Own(Arc::new(OwnPolicy { player, seating: seating.clone() }))
            }
        })
    }
}

/// A player at a table of any game.
pub enum Entrant {
    BuiltIn(BuiltIn),
    Own(Arc<OwnPolicy>),
}

impl Entrant {
    pub fn player<R: Listed>(&self) -> Player<R> {
        match self {
            Self::BuiltIn(built_in) => built_in.player(),
            Self::Own(policy) => policy.clone(),
        }
    }

    pub fn blame<R: Listed>(&self, py: Python<'_>, failure: Failure<R>) -> PyErr {
        match self {
            Self::Own(policy) => policy.blame(py, failure),
            Self::BuiltIn(name) => PyRuntimeError::new_err(format!("{name}: {}", failure.cause)),
        }
    }
}

pub fn player_named(name: &Bound<'_, PyString>) -> PyResult<BuiltIn> {
    name.to_string_lossy().parse().map_err(bad_value)
}

/// A player whose moves follow from the seeds alone.
pub fn repeatable_player(name: &Bound<'_, PyString>) -> PyResult<BuiltIn> {
    match player_named(name)? {
        BuiltIn::Expert(Effort::Time(_)) => Err(bad_value(Argument::NotRepeatable)),
        player => Ok(player),
    }
}

/// A built-in player's name, as results spell it.
#[pyfunction]
#[pyo3(signature = (name, *, repeatable=false))]
pub fn builtin_name(name: &Bound<'_, PyString>, repeatable: bool) -> PyResult<String> {
    Ok(if repeatable { repeatable_player(name)? } else { player_named(name)? }.to_string())
}

#[pyfunction]
pub fn builtin_move<'py>(
    game: &Game,
    player: &Bound<'py, PyString>,
    player_seed: u64,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, player) = (player.py(), player_named(player)?);
    let chosen = with_game!(&game.held, |record| match player {
        BuiltIn::Quick(quick) => next_move(record, &quick, player_seed, &Halt::default()),
        BuiltIn::Expert(effort) => {
            interruptibly(py, |halt| next_move(record, &Expert(effort), player_seed, halt))?
        }
    });
    moves::to_python(py, chosen.ok_or_else(|| game.illegal(Refusal::GameOver))?)
}

/// The move of the seat to play, if it has no real choice.
#[pyfunction]
pub fn forced_move<'py>(py: Python<'py>, game: &Game) -> PyResult<Option<Bound<'py, PyAny>>> {
    let forced = with_game!(&game.held, |record| record.state().turn().forced_move());
    forced.map(|forced| moves::to_python(py, forced)).transpose()
}

/// The stream that the player of the game's next move is given.
#[pyfunction]
pub fn player_stream(game: &Game, player_seed: u64) -> Stream {
    let moves = with_game!(&game.held, |record| record.board().moves);
    Stream::of(PlayerStreams::new(player_seed, game.seed as u32).for_move(moves))
}
