//! The view or the game from which a run starts.

use std::any::Any;

use dominokit_engine::arena::Origin;
use dominokit_engine::game::{Malformed, Record, SeatRecord};
use dominokit_engine::games::Listed;
use dominokit_engine::with_game;
use pyo3::prelude::*;

use crate::players::advice::{Assumed, search};
use crate::players::asking::Asked;
use crate::values::errors::{Argument, bad_value, illegal};
use crate::values::moves;

/// A view or a game, what the dealing of its hidden tiles assumes, and any move to begin with.
pub type GivenOrigin<'py> = (Bound<'py, PyAny>, Assumed<'py>, Option<Bound<'py, PyAny>>);

pub fn origin<R: Listed>(
    rules: &R,
    (start, assumed, first): &GivenOrigin<'_>,
) -> PyResult<Origin<R>> {
    let held: &dyn Any = match start.extract()? {
        Asked::Game(game) => with_game!(&game.held, |record| &**record),
        Asked::View(view) => with_game!(&view.held, |seen| seen),
    };
    let (mut origin, view) = if let Some(game) = held.downcast_ref::<Record<R>>() {
        (Origin::whole(game), game.state().turn())
    } else {
        let seen: &SeatRecord<R> =
            held.downcast_ref().ok_or_else(|| bad_value(Argument::AnotherTable))?;
        let origin = Origin::seen(seen, &search(rules, assumed)?);
        (origin.ok_or_else(|| bad_value(Malformed::NotAView))?, seen.view())
    };
    origin.first = first.as_ref().map(moves::from_python).transpose()?.or(origin.first);
    let checked = origin.first.map(|first| view.check(first)).transpose();
    checked.map(|_| origin).map_err(|refusal| illegal(refusal, rules.game()))
}
