//! What the page asks.

use dominokit_engine::game::{Message, Move, Phase, Seat};
use dominokit_engine::players::Halt;
use dominokit_engine::players::expert::Verdict;
use dominokit_engine::tiles::Tile;
use serde::Serialize;

use crate::fields::Fields;
use crate::game::Game;
use crate::geometry::{Geometry, Room};
use crate::module::{move_of, require_networks, save_in};
use crate::name::Name;
use crate::refused::{Answer, Reason};
use crate::save::Save;
use crate::scene::{self, Teller};
use crate::{json, seats, setup};

#[derive(Serialize)]
struct Named {
    #[serde(rename = "move")]
    text: String,
    name: Message,
}

/// Chances are in thousandths.
#[derive(Serialize)]
struct Judged {
    round: u32,
    made: Named,
    best: Named,
    chance: u32,
    loss: u32,
    verdict: Option<Verdict>,
    /// The position, if there is a verdict.
    seen: Option<(Geometry, Vec<Tile>)>,
}

pub fn new(request: &Fields) -> Answer<String> {
    let named: Vec<String> = request.need("seats")?;
    let sitters = named.iter().map(|name| seats::named(name)).collect::<Answer<Vec<_>>>()?;
    let mut names: Vec<Name> = request.get("names")?.unwrap_or_default();
    names.resize(sitters.len(), Name::default());
    shown(&Save::new(setup::rules_asked(request)?, request.seed("seed")?, names, sitters), request)
}

pub fn again(request: &Fields) -> Answer<String> {
    let mut save = save_in(request)?;
    (save.seed, save.deal, save.moves) = (request.seed("seed")?, None, Vec::new());
    shown(&save, request)
}

pub fn show(request: &Fields) -> Answer<String> {
    shown(&save_in(request)?, request)
}

pub fn make(request: &Fields) -> Answer<String> {
    let (mut save, made): (_, Move) = (save_in(request)?, request.need::<String>("move")?.parse()?);
    let game = save.game()?;
    if made != Move::Next {
        require_turn(&save, &*game, request)?;
    }
    game.check(made)?;
    save.moves.push(made);
    // Whoever deals the next round need not be the one who leads it.
    scene::of(&save, request.get("seat")?.filter(|_| made != Move::Next), room(request)?)
}

pub fn computer(request: &Fields, halt: &Halt) -> Answer<String> {
    let mut save = save_in(request)?;
    save.sitters.iter().try_for_each(seats::check_effort)?;
    let game = save.game()?;
    let player = game.facts().to_play.and_then(|seat| save.sitters[usize::from(seat)]);
    let player = player.ok_or(Reason::NoComputerToPlay)?;
    save.moves.push(move_of(&save, &*game, player, save.player_seed, halt)?);
    scene::of(&save, None, room(request)?)
}

pub fn undo(request: &Fields) -> Answer<String> {
    let mut save = save_in(request)?;
    let count = scene::moves_before_undo(&save)?.ok_or(Reason::NothingToUndo)?;
    save.moves.truncate(count);
    shown(&save, request)
}

pub fn hint(request: &Fields, halt: &Halt) -> Answer<String> {
    let save = save_in(request)?;
    let game = save.game()?;
    require_turn(&save, &*game, request)?;
    require_networks(&save, &*game)?;
    let best = game.hint(save.player_seed as u32, halt).ok_or(Reason::RequestAbandoned)?;
    Ok(json(&named(&save, &*game, best)))
}

/// The news of every move.
pub fn moves(request: &Fields) -> Answer<String> {
    let (save, mut told) = (save_in(request)?, Vec::new());
    let mut tell = |game: &dyn Game| told.extend(Teller::new(&save, game).news());
    let last = save.replay(&mut |game, _| tell(game))?;
    tell(&*last);
    Ok(json(&told))
}

/// For each of a seat's real choices, how many moves came before it.
pub fn choices(request: &Fields) -> Answer<String> {
    let (seat, mut choosers): (Seat, _) = (request.need("seat")?, Vec::new());
    save_in(request)?.replay(&mut |game, _| choosers.push(game.chooser()))?;
    let own = (0u32..).zip(choosers).filter(|(_, chooser)| *chooser == Some(seat));
    Ok(json(&own.map(|(at, _)| at).collect::<Vec<_>>()))
}

/// The choice that came `after` so many moves.
pub fn judge(request: &Fields, halt: &Halt) -> Answer<String> {
    let (mut save, after) = (save_in(request)?, request.need::<u32>("after")? as usize);
    let no_choice = || Reason::RequestField { key: "after".into() };
    let made = *save.moves.get(after).ok_or_else(no_choice)?;
    save.moves.truncate(after);
    let game = save.game()?;
    let seat = game.chooser().ok_or_else(no_choice)?;
    game.check(made)?;
    require_networks(&save, &*game)?;
    let (judged, room) = (game.judge(made, halt).ok_or(Reason::RequestAbandoned)?, room(request)?);
    let thousandths = |chance: f64| (1000.0 * chance).round() as u32;
    Ok(json(&Judged {
        round: game.facts().round,
        made: named(&save, &*game, made),
        best: named(&save, &*game, judged.best),
        chance: thousandths(judged.made.win_chance.mean),
        loss: thousandths(judged.made.loss.mean),
        verdict: judged.verdict,
        seen: judged.verdict.map(|_| (game.on_table().geometry(room), game.hand(seat))),
    }))
}

fn named(save: &Save, game: &dyn Game, played: Move) -> Named {
    Named { text: played.to_string(), name: Teller::new(save, game).move_name(played) }
}

fn shown(save: &Save, request: &Fields) -> Answer<String> {
    scene::of(save, request.get("seat")?, room(request)?)
}

/// The width and the height that the page has for the table, in pixels.
fn room(request: &Fields) -> Answer<Room> {
    match request.get::<Vec<u32>>("room")?.as_deref() {
        Some(&[width, height]) => Ok(Room::of_screen(width, height)),
        _ => Ok(Room::PICTURE),
    }
}

fn require_turn(save: &Save, game: &dyn Game, request: &Fields) -> Answer<()> {
    let facts = game.facts();
    match facts.to_play {
        Some(seat) if scene::seat_shown(save, &facts, request.get("seat")?) != Some(seat) => {
            Err(Reason::NotAtTheDevice { seat }.into())
        }
        _ if facts.phase != Phase::Playing => Ok(game.check(Move::Pass)?),
        _ => Ok(()),
    }
}
