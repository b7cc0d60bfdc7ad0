//! Analysis and solving.

use std::time::Duration;

use dominokit_engine::game::{Malformed, Unsolvable};
use dominokit_engine::games::AnyGame;
use dominokit_engine::players::expert::{self, Effort, Estimate};
use dominokit_engine::with_game;
use pyo3::prelude::*;

use crate::convert::plain;
use crate::errors::bad_value;
use crate::interrupt::interruptibly;
use crate::moves::{self, Shared};
use crate::position::Position;
use crate::rules::NativeRules;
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
                &seen.view().legal_moves(),
                effort,
                stream,
                halt
            ))
        })
    })?;
    if ranked.is_empty() {
        return Err(bad_value(Malformed::NotAView));
    }
    Ok(ranked.into_iter().map(advice).collect())
}

/// The best move, the advice on the one that was `made`, and the verdict.
#[pyfunction]
pub fn judge<'py>(
    view: &View,
    made: &Bound<'py, PyAny>,
    playouts: u32,
    seed: u32,
) -> PyResult<(Shared, Advice, Bound<'py, PyAny>)> {
    let (py, made) = (made.py(), moves::from_python(made)?);
    let judged = interruptibly(py, |halt| {
        let stream = &mut dominokit_engine::tiles::Stream::new(seed);
        with_game!(&view.held, |seen| {
            expert::judge((seen.view(), seen.history()), made, playouts, stream, halt)
        })
    })?;
    let judged = judged.ok_or_else(|| bad_value(Malformed::NotAView))?;
    Ok((Shared(judged.best), advice(judged.made), plain(py, &judged.verdict)?))
}

fn advice(each: expert::Advice) -> Advice {
    (Shared(each.candidate), [each.win_chance, each.score, each.loss].map(pair), each.playouts)
}

/// The seat's chance of winning and its standard error: as things stand, or before the round's deal.
#[pyfunction]
pub fn win_chance(
    py: Python<'_>,
    view: &View,
    before_deal: bool,
    playouts: u32,
    seed: u32,
) -> PyResult<(f64, f64)> {
    let found = interruptibly(py, |halt| {
        let stream = &mut dominokit_engine::tiles::Stream::new(seed);
        with_game!(&view.held, |seen| if before_deal {
            expert::chance_before_deal(
                seen.history().opening(),
                view.seat(),
                playouts,
                stream,
                halt,
            )
        } else {
            expert::chance(seen.view(), seen.history(), playouts, stream, halt)
        })
    })?;
    found.map(pair).ok_or_else(|| bad_value(Malformed::NotAView))
}

/// The playouts of a hint.
#[pyfunction]
pub fn usual_playouts(rules: &NativeRules) -> u32 {
    with_game!(&rules.0, |rules| expert::usual_playouts(rules))
}

fn pair(estimate: Estimate) -> (f64, f64) {
    (estimate.mean, estimate.error)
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
