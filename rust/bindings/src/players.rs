//! Asking the built-in players for a move.

use dominokit_engine::search::Effort;
use dominokit_engine::{Halt, Player, Refusal, with_game};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{Argument, bad_value};
use crate::game::Game;
use crate::moves;
use crate::patience::interruptibly;
use crate::stream::Stream;

pub fn player_named(name: &Bound<'_, PyString>) -> PyResult<Player> {
    name.to_string_lossy().parse().map_err(bad_value)
}

/// A player whose moves follow from the seeds alone.
pub fn repeatable_player(name: &Bound<'_, PyString>) -> PyResult<Player> {
    match player_named(name)? {
        Player::Expert(Effort::Time(_)) => Err(bad_value(Argument::NotRepeatable)),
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
    let choose = |halt: &Halt| {
        with_game!(&game.held, |record| record.computer_move_until(halt, player, player_seed))
    };
    let chosen = match player {
        Player::Quick(_) => choose(&Halt::default()),
        Player::Expert(_) => interruptibly(py, choose)?,
    };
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
    Stream::of(with_game!(&game.held, |record| record.player_stream(player_seed)))
}
