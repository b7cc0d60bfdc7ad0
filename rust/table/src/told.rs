//! A round that was played elsewhere, from its typed events and one seat's hand.

use dominokit_engine::game::{Phase, Seat, Setting, Start};
use dominokit_engine::games::{AnyGame, AnyRules, Listed};
use dominokit_engine::tiles::Tile;
use dominokit_engine::transcript::{Account, Act, PadRound, ToldMove, offers, resolve, score_pad};
use dominokit_engine::with_game;
use serde::Serialize;

use crate::game::OfSeatRecord;
use crate::name::Name;
use crate::page::room;
use crate::refused::{Answer, Reason};
use crate::request::{Request, required};
use crate::{json, scene, setup};

/// As many as a transcript may have.
const MOST_MOVES: usize = 5000;

pub struct ToldRound {
    pub rules: AnyRules,
    pub names: Vec<Name>,
    pub seat: Seat,
    pub record: AnyGame<OfSeatRecord>,
    /// Each seat's tiles, where they were told or follow from the rest.
    pub hands: Vec<Option<Vec<Tile>>>,
    pub totals: Vec<u32>,
    pub is_over: bool,
    pub is_unscored: bool,
    pub told: Told,
    account: Account,
}

/// What the page needs to go on telling the round.
#[derive(Serialize)]
pub struct Told {
    /// With nothing left out.
    moves: Vec<ToldMove>,
    start: Start,
    first: Seat,
    setting: Option<Setting>,
    /// The tiles that the known seat could draw now.
    draws: Vec<Tile>,
    /// Where the game then stands, once the round is scored and another follows.
    next: Option<Start>,
}

pub fn show(request: &Request) -> Answer<String> {
    let mut round = ToldRound::asked(request)?;
    let offered = with_game!(&round.rules, |rules| offers(*rules, &round.account))?;
    round.told.draws = offered.draws;
    Ok(scene::of_told(&round, if round.is_over { &[] } else { &offered.moves }, room(request)))
}

/// The score pad of the request's rules, `names` and `rounds`.
pub fn pad(request: &Request) -> Answer<String> {
    let rounds = request.rounds.and_then(|rounds| serde_json::from_str(rounds.0).ok());
    let (rounds, seats): (Vec<PadRound>, _) =
        (required(rounds, "rounds")?, required(request.names.as_ref(), "names")?.len());
    Ok(json(&with_game!(setup::rules_asked(request)?, |rules| score_pad(rules, seats, &rounds))?))
}

impl ToldRound {
    /// From the request's rules, `round`, `seat` and `names`.
    pub fn asked(request: &Request) -> Answer<Self> {
        let (rules, round) = (setup::rules_asked(request)?, required(request.round, "round")?);
        let account = required(serde_json::from_str(round.0).ok().filter(is_well_formed), "round")?;
        if account.moves.len() > MOST_MOVES {
            return Err(Reason::TooManyTold { most: MOST_MOVES }.into());
        }
        let is_told = |seat: &Seat| {
            account.hands.get(usize::from(*seat)).is_some_and(|hand| !hand.contains(&None))
        };
        let seat = required(request.seat.filter(is_told), "seat")?;
        let mut names = request.names.clone().unwrap_or_default();
        names.resize(account.hands.len(), Name::default());
        with_game!(rules, |rules| Self::resolved(rules, account, seat, names))
    }

    fn resolved<R: Listed>(
        rules: R,
        account: Account,
        seat: Seat,
        names: Vec<Name>,
    ) -> Answer<Self> {
        let mut resolved = resolve(rules, &account)?;
        let record = resolved.records.swap_remove(seat.into());
        let (board, is_scored) = (record.board(), !record.is_unscored());
        let next = (is_scored && board.phase == Phase::RoundOver).then(|| Start {
            round: board.round + 1,
            totals: Some(resolved.totals.clone()),
            leader: board.due_leader,
            carried: board.carried.into(),
        });
        let moves = resolved
            .moves
            .iter()
            .map(|it| ToldMove::of(it.played, Some(it.seat), it.drawn))
            .collect();
        let (start, first, setting) = (resolved.start, board.leader, resolved.setting);
        Ok(Self {
            told: Told { moves, start, first, setting, draws: Vec::new(), next },
            account,
            rules: R::any(rules),
            names,
            seat,
            hands: resolved.hands,
            totals: resolved.totals,
            is_over: resolved.result.is_some(),
            is_unscored: record.is_unscored(),
            record: R::any(record),
        })
    }
}

/// Whether each seat that it names is at the table, and each lay has its tile.
fn is_well_formed(account: &Account) -> bool {
    let is_seated =
        |seat: Option<Seat>| seat.is_none_or(|at| usize::from(at) < account.hands.len());
    let is_whole =
        |told: &ToldMove| is_seated(told.seat) && (told.act != Act::Lay || told.tile.is_some());
    is_seated(account.first) && account.moves.iter().all(is_whole)
}
