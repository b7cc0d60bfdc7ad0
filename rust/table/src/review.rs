//! A review for the page. It is asked for a step at a time, so that the page can show progress and
//! give up. The page then sends back what the steps found.

use dominokit_engine::advice::{Curve, Finding, Plan, Review, Settings, Summary};
use dominokit_engine::game::{Message, Phase, Seat, SeatRecord};
use dominokit_engine::games::Listed;
use dominokit_engine::players::{Halt, Search};
use dominokit_engine::with_game;
use serde::Serialize;

use crate::advice::playouts;
use crate::advised::Advised;
use crate::game::as_table;
use crate::geometry::Layout;
use crate::page::room;
use crate::refused::{Answer, Reason};
use crate::request::{Request, required};
use crate::teller::Teller;
use crate::{json, scene};

const CURVE_SIZE: (f64, f64) = (400.0, 120.0);

#[derive(Serialize)]
struct Step {
    steps: usize,
    finding: Finding,
}

#[derive(Serialize)]
struct Reviewed {
    review: Review,
    summary: Summary,
    curve: Curve,
    /// For each judgement: the move that was made, and the best.
    names: Vec<[Message; 2]>,
    is_finished: bool,
}

/// Each choice gets the playouts of the page's hint.
fn plan<R: Listed>(seen: &SeatRecord<R>) -> Answer<Plan<R>> {
    let rules = &seen.board().rules;
    let settings = Settings { playouts: Some(playouts(rules)), ..Settings::default() };
    Ok(Plan::new(Search::usual(rules), seen, settings).ok_or(Reason::ScoreUnknown)?)
}

pub fn step(request: &Request, halt: &Halt) -> Answer<String> {
    with_game!(Advised::asked(request, false)?.record, |seen| {
        let plan = plan(&seen)?;
        let (step, steps) = (request.step.map(|step| step as usize), plan.step_count());
        let step = required(step.filter(|step| *step < steps), "step")?;
        Ok(json(&Step { steps, finding: plan.weigh(step, halt).ok_or(Reason::RequestAbandoned)? }))
    })
}

pub fn summed_up(request: &Request) -> Answer<String> {
    let Advised { record, you, .. } = Advised::asked(request, false)?;
    with_game!(record, |seen| Ok(json(&required(
        reviewed(&plan(&seen)?, you, request),
        "findings"
    )?)))
}

/// The scene at the request's `at`.
pub fn moment(request: &Request) -> Answer<String> {
    let Advised { record, seat, you, rules, names, computers, .. } =
        Advised::asked(request, false)?;
    Ok(scene::of_moment(
        as_table(&record),
        (&rules, &names, &computers),
        (seat, you),
        room(request),
    ))
}

/// None unless the request has a finding for each step.
fn reviewed<R: Listed<Layout: Into<Layout>>>(
    plan: &Plan<R>,
    you: Option<Seat>,
    request: &Request,
) -> Option<Reviewed> {
    let findings: Vec<Finding> = serde_json::from_str(request.findings?.0).ok()?;
    let review = (findings.len() == plan.step_count()).then(|| Review::of(&findings))?;
    let names = review.judgements.iter().map(|judged| {
        let teller = Teller::new(you, plan.before_move(judged.number)?);
        Some([judged.made, judged.best].map(|each| teller.move_name(each)))
    });
    Some(Reviewed {
        names: names.collect::<Option<_>>()?,
        curve: Curve::of(&review, CURVE_SIZE.0, CURVE_SIZE.1),
        is_finished: plan.last_moment().board().phase == Phase::Finished,
        summary: Summary::of(&review),
        review,
    })
}
