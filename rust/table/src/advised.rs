//! The seat that a request asks about, in a save or in a round that was told.

use dominokit_engine::game::Seat;
use dominokit_engine::games::{AnyGame, AnyRules};
use dominokit_engine::players::{BuiltIn, Learned};
use dominokit_engine::{map_game, with_game};

use crate::game::OfSeatRecord;
use crate::name::Name;
use crate::page::require_turn;
use crate::refused::{Answer, Reason};
use crate::request::{Request, required};
use crate::setup;
use crate::told::ToldRound;

pub struct Advised {
    /// At the request's moment, if it has one.
    pub record: AnyGame<OfSeatRecord>,
    pub seat: Seat,
    pub you: Option<Seat>,
    pub player_seed: u32,
    pub rules: AnyRules,
    pub names: Vec<Name>,
    pub computers: Vec<Option<BuiltIn>>,
}

impl Advised {
    /// In a save, a hint for the present is for the seat to play, if its person holds the device.
    pub fn asked(request: &Request, is_hint: bool) -> Answer<Self> {
        let advised = if request.round.is_some() {
            let ToldRound { record, seat, rules, names, .. } = ToldRound::asked(request)?;
            let computers = vec![None; names.len()];
            Some(Self { record, seat, you: Some(seat), player_seed: 0, rules, names, computers })
        } else {
            let (save, is_for_turn) = (request.table_save()?, is_hint && request.at.is_none());
            let game = save.game()?;
            if is_for_turn {
                require_turn(&save, &*game, request)?;
            }
            let seat = if is_for_turn { game.to_play() } else { request.seat };
            let seat = required(seat.filter(|at| usize::from(*at) < save.names.len()), "seat")?;
            let (you, player_seed) = (save.you(), save.player_seed as u32);
            let (rules, names, computers) = (save.rules, save.names, save.computers);
            game.record_of(seat).map(|record| Self {
                record,
                seat,
                you,
                player_seed,
                rules,
                names,
                computers,
            })
        };
        let has_networks =
            |each: &Self| with_game!(&each.record, |seen| seen.board().rules.shipped().is_ready());
        let Some(mut advised) = advised.filter(has_networks) else {
            return Err(needs_networks(request)?.into());
        };
        if let Some(at) = request.at {
            advised.record = map_game!(&advised.record, |seen| required(
                seen.moments().into_iter().nth(at as usize),
                "at"
            )?);
        }
        Ok(advised)
    }
}

/// What sends the page for the strong build, and the model of the request's game.
pub fn needs_networks(request: &Request) -> Answer<Reason> {
    let rules = match request.round.or(request.rounds) {
        Some(_) => setup::rules_asked(request)?,
        None => request.table_save()?.rules,
    };
    Ok(Reason::NeedsNetworks { game: rules.game() })
}
