//! Sampling, analysis and solving.

use std::time::Duration;

use dominokit_engine::games::{self, AnyGame};
use dominokit_engine::search::{self, Effort, Estimate, Sampler};
use dominokit_engine::{self as engine, Malformed, Phase, Unsolvable, map_game, with_game};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::convert::whole_number;
use crate::errors::{Argument, bad_value};
use crate::moves::Shared;
use crate::patience::interruptibly;
use crate::position::Position;
use crate::stream::Stream;
use crate::tiles;
use crate::view::View;

const SAMPLES_FOR_CHANCES: u32 = 10_000;
const MOST_SAMPLES: i128 = 10_000_000;

#[pymethods]
impl View {
    /// A position that agrees with all that the seat has seen. Each is as likely as the shuffle
    /// makes it.
    fn sample(&self, rng: &Stream) -> PyResult<Position> {
        self.require_round()?;
        let held = map_game!(&self.held, |seen| rng
            .with(|stream| Sampler::new(seen.view(), seen.history(), stream)?.sample(stream))
            .ok_or_else(|| bad_value(Malformed::NotAView))?);
        Ok(Position { held, seating: self.seating.clone() })
    }

    /// Each unseen tile's chance of being in each seat's hand, from `samples` positions. What is
    /// left over is its chance of being in the boneyard.
    #[pyo3(signature = (samples=None))]
    fn chances<'py>(
        &self,
        py: Python<'py>,
        samples: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        self.require_round()?;
        let samples = samples.map(|count| whole_number("samples", count, 1, MOST_SAMPLES));
        let samples = samples.transpose()?.map_or(SAMPLES_FOR_CHANCES, |count| count as u32);
        let chances = interruptibly(py, |halt| {
            let stream = &mut engine::Stream::new(0);
            with_game!(&self.held, |seen| Sampler::new(seen.view(), seen.history(), stream)?
                .chances(samples, stream, halt))
        })?;
        let by_tile = PyDict::new(py);
        for (tile, seats) in chances.ok_or_else(|| bad_value(Malformed::NotAView))? {
            let seats = PyTuple::new(py, &seats.0[..self.seating.count])?;
            by_tile.set_item(tiles::to_python(py, tile)?, seats)?;
        }
        Ok(by_tile)
    }
}

impl View {
    fn require_round(&self) -> PyResult<()> {
        let is_playing = with_game!(&self.held, |seen| seen.board().phase == Phase::Playing);
        is_playing.then_some(()).ok_or_else(|| bad_value(Argument::NoRoundUnderWay))
    }
}

/// A move, its win chance and its score, each with a standard error, and its playouts.
type Advice = (Shared, (f64, f64), (f64, f64), u32);

/// Searches for `milliseconds` if that is not 0, and else for `playouts`.
#[pyfunction]
pub fn analyse(
    py: Python<'_>,
    view: &View,
    playouts: u32,
    milliseconds: u64,
    rng: &Stream,
) -> PyResult<Vec<Advice>> {
    view.require_round()?;
    if !with_game!(&view.held, |seen| seen.view().is_my_turn()) {
        return Err(bad_value(Argument::NotYourTurn { seat: view.seat() }));
    }
    let effort = match milliseconds {
        0 => Effort::Playouts(playouts),
        _ => Effort::Time(Duration::from_millis(milliseconds)),
    };
    let ranked = interruptibly(py, |halt| {
        rng.with(|stream| {
            with_game!(&view.held, |seen| search::analyse(
                seen.view(),
                seen.history(),
                effort,
                stream,
                halt
            ))
        })
    })?;
    let pair = |estimate: Estimate| (estimate.mean, estimate.error);
    let plain = |each: search::Advice| {
        (Shared(each.candidate), pair(each.win_chance), pair(each.score), each.playouts)
    };
    Ok(ranked.into_iter().map(plain).collect())
}

/// The outcome, the points and a best move.
#[pyfunction]
pub fn solve(py: Python<'_>, position: &Position) -> PyResult<(i8, i16, Shared)> {
    let AnyGame::DrawOrBlock(state) = &position.held else {
        return Err(bad_value(Unsolvable::NotTwoSidedBlock));
    };
    let solution = interruptibly(py, |halt| games::solve(state, halt))?.map_err(bad_value)?;
    Ok((solution.outcome, solution.points, Shared(solution.best)))
}
