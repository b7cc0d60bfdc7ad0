//! The exact result of a round.

use dominokit_engine::game::Unsolvable;
use dominokit_engine::games::AnyGame;
use pyo3::prelude::*;

use crate::games::classes::Position;
use crate::values::errors::bad_value;
use crate::values::interrupt::interruptibly;
use crate::values::moves::Shared;

/// The outcome, the points and a best move.
#[pyfunction]
pub fn solve(py: Python<'_>, position: &Position) -> PyResult<(i8, i32, Shared)> {
    let AnyGame::DrawOrBlock(position) = &position.held else {
        return Err(bad_value(Unsolvable::NotTwoSidedBlock));
    };
    let solution =
        interruptibly(py, |halt| dominokit_engine::games::solve(position.state(), halt))?
            .map_err(bad_value)?;
    Ok((solution.outcome, solution.points, Shared(solution.best)))
}
