//! Asking a player for one move.

use dominokit_engine::game::options::Options;
use dominokit_engine::game::{History, Move, Refusal};
use dominokit_engine::games::Listed;
use dominokit_engine::players::{Halt, move_in_view};
use dominokit_engine::tiles::PlayerStreams;
use dominokit_engine::{game as engine, with_game};
use pyo3::prelude::*;

use crate::games::classes::{Game, View};
use crate::players::entrants::{Entrant, GivenPlayer};
use crate::values::errors::{Argument, bad_value, illegal, wrong_type};
use crate::values::interrupt::interruptibly;
use crate::values::moves::{self, Shared};
use crate::values::stream::Stream;

/// A game, or a view. A view has no seed, so it is taken to be 0.
pub enum Asked<'a> {
    Game(&'a Game),
    View(&'a View),
}

impl<'a> FromPyObject<'a, '_> for Asked<'a> {
    type Error = PyErr;

    fn extract(given: Borrowed<'a, '_, PyAny>) -> PyResult<Self> {
        match (given.cast_exact::<Game>(), given.cast_exact::<View>()) {
            (Ok(game), _) => Ok(Self::Game(game.get())),
            (_, Ok(view)) => Ok(Self::View(view.get())),
            _ => Err(wrong_type("game", "a Game or a View", &given)),
        }
    }
}

/// The move that a built-in player or a model makes next.
#[pyfunction]
pub fn native_move(
    py: Python<'_>,
    asked: Asked<'_>,
    player: GivenPlayer<'_>,
    player_seed: u64,
) -> PyResult<Shared> {
    let streams = asked.streams(player_seed);
    match asked {
        Asked::Game(game) => with_game!(&game.held, |record| {
            ask(
                py,
                (record.state().turn(), record.history()),
                player.seat_once(&game.seating)?,
                streams,
            )
        }),
        Asked::View(view) => with_game!(&view.held, |seen| {
            ask(py, (seen.view(), seen.history()), player.seat_once(&view.seating)?, streams)
        }),
    }
    .map(Shared)
}

/// The next move, if there is no real choice.
#[pyfunction]
pub fn forced_move(asked: Asked<'_>) -> PyResult<Option<Shared>> {
    let forced = match asked {
        Asked::Game(game) => with_game!(&game.held, |record| forced(record.state().turn())),
        Asked::View(view) => with_game!(&view.held, |seen| forced(seen.view())),
    };
    Ok(forced?.map(Shared))
}

/// A player's answer as a move, if it is legal. It must be the seat's turn.
#[pyfunction]
pub fn checked_move(view: &View, answer: &Bound<'_, PyAny>) -> PyResult<Shared> {
    let chosen = moves::from_python(answer)?;
    with_game!(&view.held, |seen| {
        seen.view().check(chosen).map_err(|refusal| illegal(refusal, seen.board().rules.game()))?;
    });
    Ok(Shared(chosen))
}

/// The stream that the player of the next move is given.
#[pyfunction]
pub fn player_stream(asked: Asked<'_>, player_seed: u64) -> Stream {
    let moves = match &asked {
        Asked::Game(game) => with_game!(&game.held, |record| record.board().moves),
        Asked::View(view) => with_game!(&view.held, |seen| seen.board().moves),
    };
    Stream::of(asked.streams(player_seed).for_move(moves))
}

impl Asked<'_> {
    fn streams(&self, player_seed: u64) -> PlayerStreams {
        let seed = match self {
            Self::Game(game) => with_game!(&game.held, |record| record.state().seed()),
            Self::View(_) => 0,
        };
        PlayerStreams::new(player_seed, seed)
    }
}

fn forced<R: Listed>(view: engine::View<'_, R>) -> PyResult<Option<Move>> {
    match view.board.phase {
        engine::Phase::Finished => Err(illegal(Refusal::GameOver, view.board.rules.game())),
        engine::Phase::RoundOver => Ok(Some(Move::Next)),
        _ if view.is_my_turn() => Ok(view.forced_move()),
        _ => Err(bad_value(Argument::NotYourTurn { seat: view.seat })),
    }
}

fn ask<R: Listed>(
    py: Python<'_>,
    (view, history): (engine::View<'_, R>, &History<R>),
    entrant: Entrant,
    streams: PlayerStreams,
) -> PyResult<Move> {
    let player = entrant.player(&view.board.rules)?;
    if let Some(forced) = forced(view)? {
        return Ok(forced);
    }
    let choose = |halt: &Halt| move_in_view(view, history, &*player, streams, halt);
    let is_slow = player.needs().time;
    let chosen = if is_slow { interruptibly(py, choose)? } else { choose(&Halt::default()) };
    Ok(chosen.expect("a player of the engine's own answers unless it is halted"))
}
