//! Fits the expert's two networks for each game that is named, or for all, and writes them in
//! `models/`. Run it after the playouts' model or the networks' inputs change, and raise `EXPERT_REVISION`.
//!
//! `cargo run --release --example fit_expert [GAME...]`

mod outlook;
mod tables;
mod tells;

use std::error::Error;
use std::path::Path;

use dominokit_engine::game::{Board, Move, Phase, Record};
use dominokit_engine::games::AnyRules;
use dominokit_engine::observe::Log;
use dominokit_engine::players::{BuiltIn, Halt, Playable, Player, Quick, Turn};
use dominokit_engine::tiles::Stream;
use dominokit_engine::train::Fitter;
use dominokit_engine::with_game;

/// The work for one game, whatever the length of its rounds.
const MOVES: u32 = 20_000_000;
/// The benches play seeds from here on.
const FIRST_UNSEEN_SEED: u32 = 1_000_000_000;
/// Games with these players among the seats keep the expert from trusting a choice too far. `None`
/// is the playouts' model.
const STRANGERS: [Option<Quick>; 6] = [
    None,
    None,
    Some(Quick::Classic),
    Some(Quick::Classic),
    Some(Quick::Heaviest),
    Some(Quick::Random),
];

fn main() -> Result<(), Box<dyn Error>> {
    let named: Result<Vec<_>, _> =
        std::env::args().skip(1).map(|name| AnyRules::named(&name)).collect();
    for rules in Some(named?).filter(|named| !named.is_empty()).unwrap_or_else(AnyRules::all) {
        let fitted = with_game!(&rules, |rules| fit(*rules));
        for (folder, fitter) in ["tells", "outlooks"].into_iter().zip(fitted) {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("models").join(folder);
            let bytes = fitter.model(rules.game())?.to_bytes();
            std::fs::write(folder.join(rules.game()).with_extension("safetensors"), bytes)?;
        }
        println!("{} is fitted", rules.game());
    }
    Ok(())
}

fn fit<R: Playable>(usual: R) -> [Fitter; 2] {
    let stream = &mut Stream::new(3);
    let (mut tells, mut outlook) = (tells::Lessons::new(stream), outlook::Lessons::default());
    let mut moves = 0;
    while moves < MOVES {
        let (rules, seats) = tables::any(usual, stream);
        let is_mixed = stream.below(3) == 0;
        let mut player = || match is_mixed.then(|| tables::pick(stream, &STRANGERS)).flatten() {
            Some(quick) => BuiltIn::Quick(quick).player(&rules),
            None => rules.playout_player(),
        };
        let players: Vec<_> = (0..seats).map(|_| player()).collect();
        let mut game = Record::new(rules, seats, stream.below(FIRST_UNSEEN_SEED), None).unwrap();
        let mut ends: Vec<Board<R>> = Vec::new();
        loop {
            play_round(&mut game, &players, &mut tells, 1.0 - moves as f32 / MOVES as f32, stream);
            if game.board().phase == Phase::Finished {
                break;
            }
            ends.push(*game.board());
            game.play(Move::Next).unwrap();
        }
        if !is_mixed {
            outlook.add(&ends, game.board(), stream);
        }
        moves += game.board().moves.max(1);
    }
    [tells.fitter, outlook.fit(stream)]
}

fn play_round<R: Playable>(
    game: &mut Record<R>,
    players: &[Player<R>],
    tells: &mut tells::Lessons,
    left: f32,
    stream: &mut Stream,
) {
    let (mut log, halt) = (Log::at_deal(game.board()), &Halt::default());
    let mut slots = tells::Slots::at_deal(game.state());
    while game.state().is_playing() {
        let view = game.state().turn();
        let chosen = view.forced_move().unwrap_or_else(|| {
            tells.perhaps_add(game, &slots, left, stream);
            let turn = Turn { view, log: Some(&log), stream, halt };
            players[usize::from(view.seat)].choose(turn, &mut Default::default()).unwrap()
        });
        log.note_move(game.state(), chosen);
        slots.note(game.state(), chosen);
        game.play(chosen).unwrap();
    }
}
