//! What the page asks of one seat's record: a hint, the tracker, and the round as that seat saw it.

use dominokit_engine::advice::{self, Verdict};
use dominokit_engine::game::{Malformed, Message, Move, Refusal, Seat, SeatRecord};
use dominokit_engine::games::Listed;
use dominokit_engine::observe::Log;
use dominokit_engine::players::expert::{Effort, usual_playouts};
use dominokit_engine::players::{Halt, Search};
use dominokit_engine::tiles::{Stream, Tile};
use dominokit_engine::transcript::Account;
use dominokit_engine::with_game;
use serde::Serialize;

use crate::advised::Advised;
use crate::game::{Table, as_table};
use crate::json;
use crate::page::run_of;
use crate::refused::{Answer, Reason};
use crate::request::Request;
use crate::teller::Teller;

/// A phone must answer within a second, so it gets this part of a usual hint's playouts, up to a limit.
const PART_OF_A_HINT: u32 = 5;
const MOST_PLAYOUTS: u32 = 500;
const SAMPLES_TO_TRACK: u32 = 1000;

#[derive(Serialize)]
struct Hint {
    moves: Vec<Ranked>,
    /// Not "reason", which marks a refusal.
    because: Option<Message>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ranked {
    #[serde(rename = "move")]
    played: Move,
    name: Message,
    chance: f64,
    loss: f64,
    /// Whether it cannot be told from the best.
    is_close: bool,
    verdict: Option<Verdict>,
}

#[derive(Serialize)]
struct Tracked {
    /// Each tile that is still out, with each seat's chance of holding it.
    tiles: Vec<(Tile, Vec<f64>)>,
    /// How many of them are in truth on the table.
    buried: u8,
    /// For each seat, the numbers that it is known to lack.
    lacks: Vec<Vec<u8>>,
}

pub fn playouts<R: Listed>(rules: &R) -> u32 {
    (usual_playouts(rules) / PART_OF_A_HINT).min(MOST_PLAYOUTS)
}

pub fn hint(request: &Request, halt: &Halt) -> Answer<String> {
    let Advised { record, you, player_seed, seat, .. } = Advised::asked(request, true)?;
    let (ranked, because) = with_game!(&record, |seen| {
        match seen.to_play().filter(|_| !seen.is_unscored()) {
            None => return Err(Refusal::RoundOver.into()),
            Some(other) if other != seat => {
                return Err(Reason::NotAtTheDevice { seat: other }.into());
            }
            Some(_) => {}
        }
        let rules = &seen.board().rules;
        let ranked = advice::hint(
            &Search::usual(rules),
            seen,
            Effort::Playouts(playouts(rules)),
            player_seed,
            halt,
        );
        let moves: Vec<_> = ranked.iter().map(|each| each.candidate).collect();
        (ranked, advice::reason(seen, &moves))
    });
    (!ranked.is_empty()).then_some(()).ok_or(Reason::RequestAbandoned)?;
    let teller = Teller::new(you, as_table(&record));
    let named = |each: advice::Advice| Ranked {
        played: each.candidate,
        name: teller.move_name(each.candidate),
        chance: each.win_chance,
        loss: each.loss,
        is_close: each.loss_ci.0 == 0.0,
        verdict: each.verdict(),
    };
    Ok(json(&Hint { moves: ranked.into_iter().map(named).collect(), because }))
}

pub fn track(request: &Request, halt: &Halt) -> Answer<String> {
    let record = Advised::asked(request, false)?.record;
    as_table(&record).to_play().ok_or(Refusal::RoundOver)?;
    Ok(json(&with_game!(&record, |seen| tracked(seen, halt)).ok_or(Refusal::RoundOver)?))
}

fn tracked<R: Listed>(seen: &SeatRecord<R>, halt: &Halt) -> Option<Tracked> {
    let (board, stream, log) =
        (seen.board(), &mut Stream::new(0), Log::after(seen.history().clone()));
    let chances = Search::usual(&board.rules).sampler(seen, stream)?.chances(
        SAMPLES_TO_TRACK,
        stream,
        halt,
    )?;
    let lacks = |seat: Seat| {
        let lacked = log.lacks().of(seat) & seen.view().unseen().numbers();
        (0..16).filter(|number| lacked >> number & 1 != 0).collect()
    };
    Some(Tracked {
        tiles: chances
            .into_iter()
            .map(|(tile, seats)| (tile, seats.first(board.seats).to_vec()))
            .collect(),
        buried: board.buried(),
        lacks: (0..board.seats).map(lacks).collect(),
    })
}

/// With no tile that the seat could not see.
pub fn account(request: &Request) -> Answer<String> {
    Ok(json(
        &with_game!(&Advised::asked(request, false)?.record, |seen| Account::of(seen))
            .ok_or(Malformed::NotAView)?,
    ))
}

/// The news of every move.
pub fn moves(request: &Request) -> Answer<String> {
    let Advised { record, you, .. } = Advised::asked(request, false)?;
    let told: Vec<_> = with_game!(&record, |seen| seen
        .moments()
        .iter()
        .filter_map(|each| Teller::new(you, each).news())
        .collect());
    Ok(json(&told))
}

pub fn run(request: &Request) -> Answer<String> {
    let Advised { record, seat, .. } = Advised::asked(request, false)?;
    Ok(json(&run_of(as_table(&record), seat)))
}
