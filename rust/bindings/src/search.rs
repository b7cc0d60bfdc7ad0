//! Analysis and solving.

use std::time::Duration;

use dominokit_engine::game::Unsolvable;
use dominokit_engine::games::AnyGame;
use dominokit_engine::players::expert::{self, Effort, Estimate};
use dominokit_engine::with_game;
use pyo3::prelude::*;

use crate::errors::bad_value;
use crate::interrupt::interruptibly;
use crate::moves::Shared;
use crate::position::Position;
use crate::stream::Stream;
use crate::view::View;

/// A move; its win chance, its score and its loss, each with a standard error; and its playouts.
type Advice = (Shared, [(f64, f64); 3], u32);

/// Searches for `milliseconds` if that is not 0, else for `playouts` if that is not, and else as usual.
#[pyfunction]
pub fn analyse(
    py: Python<'_>,
    view: &View,
    playouts: u32,
    milliseconds: u64,
    rng: &Stream,
) -> PyResult<Vec<Advice>> {
    view.require_round()?;
    view.require_turn()?;
    let effort = match (milliseconds, playouts) {
        (0, 0) => Effort::Usual,
        (0, _) => Effort::Playouts(playouts),
        _ => Effort::Time(Duration::from_millis(milliseconds)),
    };
    let ranked = interruptibly(py, |halt| {
        rng.with(|stream| {
            with_game!(&view.held, |seen| expert::analyse(
                seen.view(),
                seen.history(),
                effort,
                stream,
                halt
            ))
        })
    })?;
    let pair = |estimate: Estimate| (estimate.mean, estimate.error);
    let plain = |each: expert::Advice| {
        (Shared(each.candidate), [each.win_chance, each.score, each.loss].map(pair), each.playouts)
    };
    Ok(ranked.into_iter().map(plain).collect())
}

/// The outcome, the points and a best move.
#[pyfunction]
pub fn solve(py: Python<'_>, position: &Position) -> PyResult<(i8, i16, Shared)> {
    let AnyGame::DrawOrBlock(position) = &position.held else {
        return Err(bad_value(Unsolvable::NotTwoSidedBlock));
    };
    let solution =
        interruptibly(py, |halt| dominokit_engine::games::solve(position.state(), halt))?
            .map_err(bad_value)?;
    Ok((solution.outcome, solution.points, Shared(solution.best)))
}
