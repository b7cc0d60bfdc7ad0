//! A round that was played elsewhere, from its typed events and one seat's hand.

use dominokit_engine::game::Seat;
use dominokit_engine::games::{AnyGame, AnyRules, Listed};
use dominokit_engine::tiles::Tile;
use dominokit_engine::transcript::{Account, Act, ToldMove, resolve};
use dominokit_engine::with_game;

use crate::game::OfSeatRecord;
use crate::name::Name;
use crate::refused::{Answer, Reason};
use crate::request::{Request, required};
use crate::setup;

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
        with_game!(rules, |rules| Self::resolved(rules, &account, seat, names))
    }

    fn resolved<R: Listed>(rules: R, told: &Account, seat: Seat, names: Vec<Name>) -> Answer<Self> {
        let mut resolved = resolve(rules, told)?;
        let record = resolved.records.swap_remove(seat.into());
        Ok(Self {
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
