//! Hints and reviews for the page, of a save or of a round that was told.
//!
//! A review is asked for a step at a time, so that the page can show progress and give up. It then
//! sends back what the steps found.

use dominokit_engine::advice::{Curve, Finding, Plan, Review, Settings, Summary, best_move};
use dominokit_engine::game::{Message, Move, Phase, Refusal, Seat};
use dominokit_engine::games::{AnyGame, Listed};
use dominokit_engine::players::{Halt, Learned, Search};
use dominokit_engine::tiles::Tile;
use dominokit_engine::with_game;
use serde::Serialize;

use crate::game::{OfSeatRecord, Table, as_table};
use crate::geometry::{Geometry, Layout};
use crate::page::{require_turn, room};
use crate::refused::{Answer, Reason};
use crate::request::{Request, required};
use crate::scene::Teller;
use crate::told::ToldRound;
use crate::{json, setup};

const WORST_SHOWN: usize = 3;
const CURVE_SIZE: (f64, f64) = (400.0, 120.0);

#[derive(Serialize)]
struct Named {
    #[serde(rename = "move")]
    played: Move,
    name: Message,
}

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
    worst: Vec<Position>,
    is_finished: bool,
}

/// The table as one of the review's choices was made.
#[derive(Serialize)]
struct Position {
    /// Its place among the review's judgements.
    judgement: usize,
    round: u32,
    made: Message,
    best: Message,
    table: Geometry,
    hand: Vec<Tile>,
}

/// The seat that is advised.
struct Advised {
    record: AnyGame<OfSeatRecord>,
    you: Option<Seat>,
    player_seed: u32,
}

impl Advised {
    /// In a save, a hint is for the seat to play, if its person holds the device.
    fn asked(request: &Request, is_hint: bool) -> Answer<Self> {
        let advised = if request.round.is_some() {
            let ToldRound { record, seat, .. } = ToldRound::asked(request)?;
            Some(Self { record, you: Some(seat), player_seed: 0 })
        } else {
            let save = request.table_save()?;
            let game = save.game()?;
            if is_hint {
                require_turn(&save, &*game, request)?;
            }
            let seat = if is_hint { game.to_play() } else { request.seat };
            let seat = required(seat.filter(|at| usize::from(*at) < save.names.len()), "seat")?;
            let (you, player_seed) = (save.you(), save.player_seed as u32);
            game.record_of(seat).map(|record| Self { record, you, player_seed })
        };
        let has_networks =
            |each: &Self| with_game!(&each.record, |seen| seen.board().rules.shipped().is_ready());
        match advised.filter(has_networks) {
            Some(advised) => Ok(advised),
            None => Err(needs_networks(request)?.into()),
        }
    }
}

/// What sends the page for the strong build, and the model of the request's game.
pub fn needs_networks(request: &Request) -> Answer<Reason> {
    let rules = match request.round {
        Some(_) => setup::rules_asked(request)?,
        None => request.table_save()?.rules,
    };
    Ok(Reason::NeedsNetworks { game: rules.game() })
}

pub fn hint(request: &Request, halt: &Halt) -> Answer<String> {
    let Advised { record, you, player_seed } = Advised::asked(request, true)?;
    let played = with_game!(&record, |seen| match seen.to_play().filter(|_| !seen.is_unscored()) {
        None => return Err(Refusal::RoundOver.into()),
        Some(seat) if seat != seen.view().seat =>
            return Err(Reason::NotAtTheDevice { seat }.into()),
        Some(_) => best_move(&Search::usual(&seen.board().rules), seen, player_seed, halt)
            .ok_or(Reason::RequestAbandoned)?,
    });
    Ok(json(&Named { played, name: Teller::new(you, as_table(&record)).move_name(played) }))
}

pub fn review_step(request: &Request, halt: &Halt) -> Answer<String> {
    with_game!(Advised::asked(request, false)?.record, |seen| {
        let plan = Plan::new(Search::usual(&seen.board().rules), &seen, Settings::default())
            .ok_or(Reason::ScoreUnknown)?;
        let (step, steps) = (request.step.map(|step| step as usize), plan.step_count());
        let step = required(step.filter(|step| *step < steps), "step")?;
        Ok(json(&Step { steps, finding: plan.weigh(step, halt).ok_or(Reason::RequestAbandoned)? }))
    })
}

pub fn review(request: &Request) -> Answer<String> {
    let Advised { record, you, .. } = Advised::asked(request, false)?;
    with_game!(record, |seen| {
        let plan = Plan::new(Search::usual(&seen.board().rules), &seen, Settings::default())
            .ok_or(Reason::ScoreUnknown)?;
        Ok(json(&required(reviewed(&plan, you, request), "findings")?))
    })
}

/// None unless the request has a finding for each step.
fn reviewed<R: Listed<Layout: Into<Layout>>>(
    plan: &Plan<R>,
    you: Option<Seat>,
    request: &Request,
) -> Option<Reviewed> {
    let findings: Vec<Finding> = serde_json::from_str(request.findings?.0).ok()?;
    let review = (findings.len() == plan.step_count()).then(|| Review::of(&findings))?;
    let summary = Summary::of(&review);
    let position = |&judgement: &usize| {
        let judged = review.judgements[judgement];
        let seen = plan.before_move(judged.number)?;
        let teller = Teller::new(you, seen);
        Some(Position {
            judgement,
            round: seen.board().round,
            made: teller.move_name(judged.made),
            best: teller.move_name(judged.best),
            table: seen.on_table().geometry(room(request)),
            hand: seen.view().tiles().to_vec(),
        })
    };
    Some(Reviewed {
        worst: summary.worst.iter().take(WORST_SHOWN).map(position).collect::<Option<_>>()?,
        curve: Curve::of(&review, CURVE_SIZE.0, CURVE_SIZE.1),
        is_finished: plan.last_moment().board().phase == Phase::Finished,
        summary,
        review,
    })
}
