//! Hints and reviews, as plain data.

use std::time::Duration;

use dominokit_engine::advice::{self, Curve, Plan, Review, Settings, Summary};
use dominokit_engine::game::Malformed;
use dominokit_engine::games::Listed;
use dominokit_engine::players::Search;
use dominokit_engine::players::expert::Effort;
use dominokit_engine::with_game;
use pyo3::prelude::*;

use crate::games::classes::View;
use crate::players::model::NativeModel;
use crate::values::convert::plain;
use crate::values::errors::bad_value;
use crate::values::interrupt::interruptibly;
use crate::values::moves;
use crate::values::stream::Stream;

/// The model to search with, if not `learned`, and whether to infer from the others' choices.
pub type Assumed<'py> = (Option<Bound<'py, NativeModel>>, bool);

pub fn search<R: Listed>(rules: &R, (model, infers): &Assumed<'_>) -> PyResult<Search<R>> {
    let model = model.as_ref().map(|model| model.get().player(rules)).transpose()?;
    Ok(Search { infers: *infers, ..Search::with(model.unwrap_or_else(|| rules.learned_player())) })
}

/// Searches for `milliseconds` if that is not 0, else for `playouts` if that is not, and else as usual.
#[pyfunction]
pub fn hint<'py>(
    py: Python<'py>,
    view: &View,
    assumed: Assumed<'py>,
    playouts: u32,
    milliseconds: u64,
    seed: &Stream,
    threads: usize,
) -> PyResult<Bound<'py, PyAny>> {
    view.require_round()?;
    view.require_turn()?;
    let effort = match (milliseconds, playouts) {
        (0, 0) => Effort::Usual,
        (0, _) => Effort::Playouts(playouts),
        _ => Effort::Time(Duration::from_millis(milliseconds)),
    };
    let seed = seed.with(|stream| stream.state());
    let ranked = with_game!(&view.held, |seen| {
        let search = Search { threads, ..search(&seen.board().rules, &assumed)? };
        interruptibly(py, |halt| advice::hint(&search, seen, effort, seed, halt))?
    });
    if ranked.is_empty() {
        return Err(bad_value(Malformed::NotAView));
    }
    plain(py, &ranked)
}

/// The engine's message for why the first of a hint's moves is better than the next, if it has one.
#[pyfunction]
pub fn hint_reason<'py>(view: &View, ranked: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let mut moves =
        ranked.try_iter()?.map(|each| moves::from_python(&each?)).collect::<PyResult<Vec<_>>>()?;
    with_game!(&view.held, |seen| {
        moves.retain(|each| seen.view().is_legal(*each));
        plain(ranked.py(), &advice::reason(seen, &moves))
    })
}

/// The engine's `Review`; the view at each of its choices, and the last; its playouts; its deals.
type Reviewed<'py> = (Bound<'py, PyAny>, Vec<View>, u32, Vec<u32>);

/// None if the seat knew no moment to review.
#[pyfunction]
pub fn review<'py>(
    record: &View,
    assumed: Assumed<'py>,
    round: Option<u32>,
    playouts: Option<u32>,
    seed: &Stream,
    threads: usize,
    progress: &Bound<'py, PyAny>,
) -> PyResult<Option<Reviewed<'py>>> {
    let settings = Settings { round, playouts, seed: seed.with(|stream| stream.state()) };
    with_game!(&record.held, |seen| {
        let plan = Plan::new(search(&seen.board().rules, &assumed)?, seen, settings);
        plan.map(|plan| run(&plan, record, threads, progress)).transpose()
    })
}

fn run<'py, R: Listed>(
    plan: &Plan<R>,
    record: &View,
    threads: usize,
    progress: &Bound<'py, PyAny>,
) -> PyResult<Reviewed<'py>> {
    let (py, progress) = (progress.py(), progress.as_unbound());
    let watch = |done: Option<usize>| {
        Python::attach(|py| {
            if let Some(done) = done.filter(|_| !progress.is_none(py)) {
                progress.call1(py, (done, plan.step_count()))?;
            }
            py.check_signals()
        })
    };
    let found = py.detach(|| plan.review(threads, watch))?;
    let found = found.ok_or_else(|| bad_value(Malformed::NotAView))?;
    let choices = found.judgements.iter().filter_map(|each| plan.before_move(each.number));
    let views = choices.chain([plan.last_moment()]);
    let views = views.map(|seen| View::of(seen.clone(), &record.seating)).collect();
    Ok((plain(py, &found)?, views, plan.playouts(), plan.deals()))
}

#[pyfunction]
pub fn review_summary<'py>(review: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    plain(review.py(), &Summary::of(&pythonize::depythonize::<Review>(review)?))
}

#[pyfunction]
pub fn review_curve<'py>(
    review: &Bound<'py, PyAny>,
    width: f64,
    height: f64,
) -> PyResult<Bound<'py, PyAny>> {
    plain(review.py(), &Curve::of(&pythonize::depythonize(review)?, width, height))
}
