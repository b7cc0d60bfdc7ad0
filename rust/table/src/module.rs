//! What the ES module asks: a game with every hand, for a program.

use dominokit_engine::game::{Move, Phase, Seat};
use dominokit_engine::players::model::Model;
use dominokit_engine::players::{BuiltIn, Halt};
use dominokit_engine::tiles::Tile;
use serde::Serialize;

use crate::game::{Game, IS_STRONG};
use crate::name::Name;
use crate::refused::{Answer, Reason};
use crate::request::{Request, required};
use crate::save::Save;
use crate::{json, seats, setup};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct State<'a> {
    save: String,
    players: &'a [Name],
    phase: &'static str,
    round: u32,
    to_play: Option<Seat>,
    hands: Vec<Vec<Tile>>,
    boneyard_size: u8,
    open_ends: Vec<(u8, u8)>,
    legal_moves: Vec<String>,
    totals: Vec<u32>,
    winners: Vec<Seat>,
}

pub fn deal(request: &Request) -> Answer<String> {
    let names = required(request.players.clone(), "players")?;
    let flags = required(request.computers.as_ref(), "computers")?;
    let computers = seats::flagged(flags, names.len(), BuiltIn::Learned)?;
    state(&Save::new(setup::rules_asked(request)?, request.seed()?, names, computers))
}

pub fn open(request: &Request) -> Answer<String> {
    state(&request.plain_save()?)
}

pub fn play(request: &Request) -> Answer<String> {
    let (mut save, made) = (request.plain_save()?, request.made()?);
    save.game()?.check(made)?;
    save.moves.push(made);
    state(&save)
}

pub fn choose(request: &Request, model: &[u8], halt: &Halt) -> Answer<String> {
    let (save, player) =
        (request.plain_save()?, required(request.player.as_ref(), "player")?.parse()?);
    seats::check_effort(&Some(player))?;
    required((model.is_empty() || !matches!(player, BuiltIn::Quick(_))).then_some(()), "model")?;
    let (own, seed) = (own_model(model)?, request.player_seed.unwrap_or(0));
    Ok(json(&move_of(&save, &*save.game()?, (player, own.as_ref()), seed, halt)?.to_string()))
}

/// None for no file. The quick build reads none, since it plays no model.
pub fn own_model(file: &[u8]) -> Answer<Option<Model>> {
    Ok((IS_STRONG && !file.is_empty()).then(|| Model::from_bytes(file)).transpose()?)
}

pub fn move_of(
    save: &Save,
    game: &dyn Game,
    (player, own): (BuiltIn, Option<&Model>),
    seed: u64,
    halt: &Halt,
) -> Answer<Move> {
    if !matches!(player, BuiltIn::Quick(_)) {
        require_networks(save, game)?;
    }
    if game.facts().phase == Phase::Finished {
        game.check(Move::Next)?;
    }
    Ok(game.choose(seats::runnable(player), own, seed, halt)?.ok_or(Reason::RequestAbandoned)?)
}

pub fn require_networks(save: &Save, game: &dyn Game) -> Answer<()> {
    let lacking = Reason::NeedsNetworks { game: save.rules.game() };
    if game.has_networks() { Ok(()) } else { Err(lacking.into()) }
}

pub fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Playing => "playing",
        Phase::RoundOver => "roundOver",
        Phase::Finished => "finished",
    }
}

fn state(save: &Save) -> Answer<String> {
    let game = save.game()?;
    let facts = game.facts();
    Ok(json(&State {
        save: save.plain(),
        players: &save.names,
        phase: phase_name(facts.phase),
        round: facts.round,
        to_play: facts.to_play,
        hands: (0..save.names.len() as u8).map(|seat| game.hand(seat)).collect(),
        boneyard_size: facts.boneyard,
        open_ends: facts.open_ends,
        legal_moves: game.legal_moves().iter().map(Move::to_string).collect(),
        totals: facts.totals,
        winners: facts.winners,
    }))
}
