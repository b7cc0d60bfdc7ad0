//! What the page asks.

use dominokit_engine::game::{Move, Phase, Seat};
use dominokit_engine::players::{BuiltIn, Halt};
use dominokit_engine::tiles::Tile;
use dominokit_engine::tiles::run::{By, best_run};

use crate::game::{Game, Table};
use crate::geometry::Room;
use crate::module::{move_of, own_model};
use crate::name::Name;
use crate::refused::{Answer, Reason};
use crate::request::{Request, required};
use crate::save::Save;
use crate::teller::Teller;
use crate::{json, scene, seats, setup};

pub fn new(request: &Request) -> Answer<String> {
    let computers = seats::named(required(request.seats.as_ref(), "seats")?)?;
    let mut names = request.names.clone().unwrap_or_default();
    names.resize(computers.len(), Name::default());
    shown(&Save::new(setup::rules_asked(request)?, request.seed()?, names, computers), request)
}

pub fn again(request: &Request) -> Answer<String> {
    let mut save = request.table_save()?;
    (save.seed, save.deal, save.moves) = (request.seed()?, None, Vec::new());
    shown(&save, request)
}

pub fn show(request: &Request) -> Answer<String> {
    shown(&request.table_save()?, request)
}

pub fn make(request: &Request) -> Answer<String> {
    let (mut save, made) = (request.table_save()?, request.made()?);
    let game = save.game()?;
    if made != Move::Next {
        require_turn(&save, &*game, request)?;
    }
    game.check(made)?;
    save.moves.push(made);
    // Whoever deals the next round need not be the one who leads it.
    scene::of(&save, request.seat.filter(|_| made != Move::Next), room(request))
}

/// A site's own `model` plays only as `learned`, and only at its own game.
pub fn computer(request: &Request, model: &[u8], halt: &Halt) -> Answer<String> {
    let mut save = request.table_save()?;
    save.computers.iter().try_for_each(seats::check_effort)?;
    let game = save.game()?;
    let player = game.facts().to_play.and_then(|seat| save.computers[usize::from(seat)]);
    let player = player.ok_or(Reason::NoComputerToPlay)?;
    let own = own_model(if player == BuiltIn::Learned { model } else { &[] })?;
    let own = own.as_ref().filter(|own| own.game() == save.rules.game());
    save.moves.push(move_of(&save, &*game, (player, own), save.player_seed, halt)?);
    scene::of(&save, None, room(request))
}

pub fn undo(request: &Request) -> Answer<String> {
    let mut save = request.table_save()?;
    let count = scene::moves_before_undo(&save)?.ok_or(Reason::NothingToUndo)?;
    save.moves.truncate(count);
    shown(&save, request)
}

/// The news of every move.
pub fn moves(request: &Request) -> Answer<String> {
    let (save, mut told) = (request.table_save()?, Vec::new());
    let mut tell = |game: &dyn Game| told.extend(Teller::new(save.you(), game).news());
    let last = save.replay(&mut |game, _| tell(game))?;
    tell(&*last);
    Ok(json(&told))
}

/// The longest run that the seat at the device could lay on its own train.
pub fn run(request: &Request) -> Answer<String> {
    let save = request.table_save()?;
    let (game, seat) = (save.game()?, request.seat);
    let seat = required(scene::seat_shown(&save, &game.facts(), seat), "seat")?;
    Ok(json(&run_of(&*game, seat)))
}

pub fn run_of(table: &dyn Table, seat: Seat) -> Vec<Tile> {
    let end = table.facts().open_ends.iter().find(|(train, _)| *train == seat).map(|(_, end)| *end);
    best_run(&table.hand(seat), end, By::Tiles).unwrap_or_default().to_vec()
}

fn shown(save: &Save, request: &Request) -> Answer<String> {
    scene::of(save, request.seat, room(request))
}

/// The width and the height that the page has for the table, in pixels.
pub fn room(request: &Request) -> Room {
    match request.room.as_deref() {
        Some(&[width, height]) => Room::of_screen(width, height),
        _ => Room::PICTURE,
    }
}

pub fn require_turn(save: &Save, game: &dyn Game, request: &Request) -> Answer<()> {
    let facts = game.facts();
    match facts.to_play {
        Some(seat) if scene::seat_shown(save, &facts, request.seat) != Some(seat) => {
            Err(Reason::NotAtTheDevice { seat }.into())
        }
        _ if facts.phase != Phase::Playing => Ok(game.check(Move::Pass)?),
        _ => Ok(()),
    }
}
