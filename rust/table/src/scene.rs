//! All that the page shows of a game, for the seat at the device.

use dominokit_engine::game::options::Value;
use dominokit_engine::game::{Detail, Message, Move, Phase, Place, Seat, Shape};
use dominokit_engine::games::AnyRules;
use dominokit_engine::players::BuiltIn;
use dominokit_engine::tiles::{Tile, TileSet};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::game::{Facts, Table, as_table};
use crate::geometry::{Geometry, Layout, Room};
use crate::module::phase_name;
use crate::name::Name;
use crate::refused::{Answer, Reason, Refused};
use crate::save::{Save, spelled_out};
use crate::teller::Teller;
use crate::told::{Told, ToldRound};
use crate::{json, seats, setup};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Scene<'a> {
    /// None for a round that was told.
    save: Option<String>,
    game: &'static str,
    /// The one whose options these are, if any.
    preset: Option<&'static str>,
    shape: &'static str,
    options: Vec<(&'static str, Value)>,
    set: u8,
    phase: &'static str,
    moves: u32,
    round: u32,
    rounds: Option<u32>,
    target: u32,
    lowest_wins: bool,
    /// Whose hand is shown.
    seat: Option<Seat>,
    you: Option<Seat>,
    to_play: Option<Seat>,
    seats: Vec<Sitting<'a>>,
    winners: Vec<Seat>,
    /// None if there is nothing to draw.
    boneyard: Option<u8>,
    /// The sum of the ends, where it scores.
    count: Option<u32>,
    table: Geometry,
    places: Vec<(Place, Message)>,
    last: Option<Last>,
    news: Option<Message>,
    status: Message,
    hand: Vec<Held>,
    /// The seat's legal moves that lay nothing.
    actions: Vec<String>,
    why_not_draw: Option<Box<RawValue>>,
    can_undo: bool,
    /// For each round that has ended, each seat's score.
    sheet: Vec<Vec<u32>>,
    /// The totals as each round began.
    standings: Vec<Vec<u32>>,
    told: Option<&'a Told>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Sitting<'a> {
    name: &'a Name,
    is_computer: bool,
    team: Option<u8>,
    tiles: u8,
    total: u32,
    /// Its tiles, once the round is over.
    left: Option<Vec<Tile>>,
    won_round: bool,
    /// How its score for the round was made, once that is over.
    parts: Vec<(&'static str, u32)>,
}

#[derive(Serialize)]
struct Last {
    seat: Option<Seat>,
    #[serde(rename = "move")]
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Held {
    tile: Tile,
    places: Vec<Place>,
    /// The places that make a difference.
    choices: Vec<Place>,
    why_not: Option<Box<RawValue>>,
}

/// What a scene shows that the tiles do not.
struct Seating<'a> {
    rules: &'a AnyRules,
    names: &'a [Name],
    /// The built-in player at each seat, or None for a person.
    computers: &'a [Option<BuiltIn>],
    /// The seat that is called "you".
    you: Option<Seat>,
}

/// `asked` is the seat whose person says that they hold the device.
pub fn of(save: &Save, asked: Option<Seat>, room: Room) -> Answer<String> {
    save.computers.iter().try_for_each(seats::check_effort)?;
    let game = &*save.game()?;
    let Save { rules, names, computers, .. } = save;
    let seating = Seating { rules, names, computers, you: save.you() };
    let scene = drawn(game, &seating, seat_shown(save, &game.facts(), asked), room);
    let can_undo = moves_before_undo(save)?.is_some();
    Ok(json(&Scene { save: Some(save.for_a_table()), can_undo, ..scene }))
}

/// A round that was told, for a seat whose hand was. On another's turn, its "hand" has the `offers`.
pub fn of_told(told: &ToldRound, offers: &[Move], room: Room) -> String {
    let computers = &vec![None; told.names.len()];
    let seating =
        Seating { rules: &told.rules, names: &told.names, computers, you: Some(told.seat) };
    let game = as_table(&told.record);
    let mut scene = drawn(game, &seating, seating.you, room);
    scene.actions = words_of(offers);
    if let Some(other) = scene.to_play.filter(|seat| *seat != told.seat) {
        let lay = |each: &Move| if let Move::Lay { tile, .. } = *each { Some(tile) } else { None };
        let (tiles, facts): (TileSet, _) = (offers.iter().filter_map(lay).collect(), game.facts());
        scene.hand = tiles.iter().map(|tile| held(game, &facts, offers, tile)).collect();
        scene.status = Message::new("follow.turn").with("name", Detail::Seat(other));
        scene.seat = Some(other);
    }
    for (at, sitting) in scene.seats.iter_mut().enumerate() {
        sitting.total = told.totals[at];
        sitting.left = told.hands[at].clone().filter(|_| told.is_over);
        sitting.won_round &= !told.is_unscored;
    }
    if told.is_unscored {
        (scene.phase, scene.to_play) = (phase_name(Phase::RoundOver), None);
        (scene.hand, scene.actions, scene.why_not_draw) = (Vec::new(), Vec::new(), None);
        scene.seats.iter_mut().for_each(|sitting| sitting.parts.clear());
        (scene.winners, scene.sheet) = (Vec::new(), Vec::new());
        scene.status = Message::new("follow.unscored");
    }
    json(&Scene { told: Some(&told.told), ..scene })
}

/// A past moment of a seat's record, in which nothing can be done but try a move.
pub fn of_moment(
    moment: &dyn Table,
    (rules, names, computers): (&AnyRules, &[Name], &[Option<BuiltIn>]),
    (seat, you): (Seat, Option<Seat>),
    room: Room,
) -> String {
    json(&drawn(moment, &Seating { rules, names, computers, you }, Some(seat), room))
}

fn drawn<'a>(game: &dyn Table, seating: &Seating<'a>, seat: Option<Seat>, room: Room) -> Scene<'a> {
    let (facts, on_table, results) = (game.facts(), game.on_table(), game.results());
    let teller = Teller::new(seating.you, game);
    let (is_playing, seats) = (facts.phase == Phase::Playing, seating.names.len());
    let is_turn = seat.is_some() && seat == facts.to_play;
    let legal = if is_turn { game.legal_moves() } else { Vec::new() };
    let sitting = |at: Seat| Sitting {
        name: &seating.names[usize::from(at)],
        is_computer: seating.computers[usize::from(at)].is_some(),
        team: facts.has_teams.then_some(at % 2),
        tiles: facts.hand_sizes[usize::from(at)],
        total: facts.totals[usize::from(at)],
        left: (!is_playing).then(|| game.hand(at)),
        won_round: !is_playing && results.last().is_some_and(|last| last.winners.contains(at)),
        parts: game.score_parts(at),
    };
    let hand = seat.filter(|_| is_playing).map(|seat| game.hand(seat)).unwrap_or_default();
    Scene {
        save: None,
        game: seating.rules.game(),
        preset: setup::preset_of(seating.rules, seats as u8),
        shape: facts.shape.into(),
        options: spelled_out(seating.rules, seats as u8),
        set: facts.set,
        phase: phase_name(facts.phase),
        moves: facts.moves,
        round: facts.round,
        rounds: facts.rounds,
        target: facts.target,
        lowest_wins: facts.lowest_wins,
        seat,
        you: seating.you,
        to_play: facts.to_play,
        seats: (0..seats as u8).map(sitting).collect(),
        winners: facts.winners.clone(),
        boneyard: (facts.draws && facts.boneyard > 0).then_some(facts.boneyard),
        count: if let Layout::Line(line) = &on_table.layout { line.count } else { None },
        table: on_table.geometry(room),
        places: facts.open_ends.iter().map(|&(at, end)| (at, teller.place(at, end))).collect(),
        last: game.last_event().map(|last| Last { seat: last.seat, text: last.played.to_string() }),
        news: teller.news(),
        status: game.status(seat),
        hand: hand.into_iter().map(|tile| held(game, &facts, &legal, tile)).collect(),
        actions: words_of(&legal),
        why_not_draw: game
            .check(Move::Draw)
            .err()
            .filter(|_| is_turn)
            .and_then(|why| raw(why.into())),
        can_undo: false,
        standings: game.standings(),
        told: None,
        sheet: results.iter().map(|result| result.scores.first(seats as u8).to_vec()).collect(),
    }
}

/// The moves that lay nothing.
fn words_of(moves: &[Move]) -> Vec<String> {
    moves.iter().filter(|each| !matches!(each, Move::Lay { .. })).map(Move::to_string).collect()
}

/// Among several people, a hand is covered outside its turn.
pub fn seat_shown(save: &Save, facts: &Facts, asked: Option<Seat>) -> Option<Seat> {
    asked.filter(|seat| asked == facts.to_play && save.people().contains(seat)).or(save.you())
}

/// How many moves came before the last in this round of a person who plays alone.
pub fn moves_before_undo(save: &Save) -> Answer<Option<usize>> {
    let (you, mut count, mut found) = (save.you(), 0, None);
    save.replay(&mut |game, played| {
        if played == Move::Next {
            found = None;
        } else if you.is_some() && game.to_play() == you {
            found = Some(count);
        }
        count += 1;
    })?;
    Ok(found)
}

fn held(game: &dyn Table, facts: &Facts, legal: &[Move], tile: Tile) -> Held {
    let place_of = |played: &Move| match *played {
        Move::Lay { tile: laid, place } if laid == tile => Some(place),
        _ => None,
    };
    let places: Vec<Place> = legal.iter().filter_map(place_of).collect();
    let end_at = |place| facts.open_ends.iter().find(|(at, _)| *at == place).map(|(_, end)| *end);
    let (twins, mut choices) = (game.twins(), Vec::<Place>::new());
    for &place in places.iter().filter(|place| !twins.contains(place)) {
        let is_same_arm =
            |other: &Place| facts.shape == Shape::Feet && end_at(*other) == end_at(place);
        if !choices.iter().any(is_same_arm) {
            choices.push(place);
        }
    }
    let matching = facts.open_ends.iter().find(|(_, end)| tile.shows(*end)).map(|(at, _)| *at);
    let why_not = match matching.or(facts.open_ends.is_empty().then_some(0)) {
        _ if legal.is_empty() || !places.is_empty() => None,
        Some(place) => game.check(Move::Lay { tile, place }).err().map(Refused::from),
        None => Some(Reason::FitsNowhere { tile }.into()),
    };
    Held { tile, places, choices, why_not: why_not.and_then(raw) }
}

fn raw(refused: Refused) -> Option<Box<RawValue>> {
    RawValue::from_string(refused.0).ok()
}
