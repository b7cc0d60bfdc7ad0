//! What every game must do, at random tables.

mod common;

use common::{play_checked, random_table};
use dominokit_engine::game::{Board, Move, Record, Rules, SeatRecord, State};
use dominokit_engine::players::{Halt, Quick, next_move};
use dominokit_engine::tiles::{Stream, TileSet};
use dominokit_engine::with_game;

fn every_move<R: Rules>(board: &Board<R>) -> Vec<Move> {
    let places = (0..Board::<R>::PLACES).chain([u8::MAX]);
    let tiles = TileSet::whole(board.rules.set());
    let lays = places.flat_map(|place| tiles.iter().map(move |tile| Move::Lay { tile, place }));
    lays.chain([Move::Draw, Move::Pass, Move::Stop, Move::Next]).collect()
}

#[test]
fn the_legality_check_agrees_with_the_move_list() {
    let mut stream = Stream::new(1);
    for seed in 0..60 {
        let (any, seats) = random_table(&mut stream);
        with_game!(any, |rules| {
            let start = State::new(rules, seats, seed, None).unwrap();
            let candidates = every_move(start.board());
            play_checked(start, &mut stream, |state| {
                if state.board().moves % 37 == seed % 37 {
                    let listed = state.turn().legal_moves();
                    for candidate in &candidates {
                        let verdict = state.turn().check(*candidate);
                        assert_eq!(verdict.is_ok(), listed.contains(candidate), "{candidate}");
                    }
                }
            });
        });
    }
}

#[test]
fn every_quick_player_moves_legally_and_views_survive_their_facts() {
    let mut stream = Stream::new(2);
    for seed in 0..100 {
        let (any, seats) = random_table(&mut stream);
        with_game!(any, |rules| {
            let mut game = Record::new(rules, seats, seed, None).unwrap();
            let players = [Quick::Random, Quick::First, Quick::Heaviest, Quick::Classic];
            while let Some(chosen) =
                next_move(&game, &players[stream.below(4) as usize], 0, &Halt::default())
            {
                game.play(chosen).unwrap();
                if stream.below(50) == 0 || !game.state().is_playing() {
                    let seen = game.seen_by(stream.below(seats as u32) as u8);
                    let restored = SeatRecord::restore(rules, &seen.facts()).unwrap();
                    assert_eq!(restored.board(), game.board());
                    assert_eq!(restored.history().events(), game.history().events());
                }
            }
        });
    }
}
