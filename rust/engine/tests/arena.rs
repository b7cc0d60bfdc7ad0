//! The tight loop, which keeps plans between moves and may use newer instructions, against
//! recorded games that do neither.

#[allow(dead_code)]
mod common;

use std::convert::Infallible;

use dominokit_engine::arena::{Keep, RunPlan, play_on_threads};
use dominokit_engine::game::options::Options;
use dominokit_engine::game::{Record, State};
use dominokit_engine::games::{DrawOrBlock, MexicanTrain};
use dominokit_engine::players::{BuiltIn, Halt, Playable, Quick, next_move};
use dominokit_engine::tiles::Stream;
use dominokit_engine::with_game;

const PLAYERS: [Quick; 4] = [Quick::Classic, Quick::Random, Quick::Heaviest, Quick::First];

fn plan<R: Playable>(rules: R, lineup: &[u8]) -> RunPlan<R> {
    let table = State::new(rules, lineup.len(), 0, None).unwrap();
    let entrants = PLAYERS.map(|quick| BuiltIn::Quick(quick).player(&rules)).to_vec();
    let mut plan = RunPlan::new(table, entrants, vec![vec![lineup.to_vec()]]).unwrap();
    (plan.first_seed, plan.player_seed) = (u32::MAX - 9, 7);
    plan.keep = Keep { games: true, rounds: true, ..Keep::default() };
    plan
}

#[test]
fn bulk_play_repeats_move_by_move_play() {
    let mut stream = Stream::new(3);
    for _ in 0..120 {
        let (any, seats) = common::random_table(&mut stream);
        let lineup: Vec<u8> = match stream.below(2) {
            0 => vec![stream.below(4) as u8; seats],
            _ => (0..seats).map(|_| stream.below(4) as u8).collect(),
        };
        with_game!(any, |rules| assert_bulk_play_repeats(rules, &lineup, 5));
    }
}

/// Hands of about twenty tiles are those whose plans the limit cuts short.
#[test]
fn a_plan_that_is_kept_is_the_one_that_a_new_search_finds() {
    for hand in 17..=24 {
        let rules = MexicanTrain::default().with("length", "short").unwrap();
        assert_bulk_play_repeats(rules.with("hand", hand).unwrap(), &[0, 0, 0], 60);
    }
}

fn assert_bulk_play_repeats<R: Playable>(rules: R, lineup: &[u8], games: u64) {
    let halt = Halt::default();
    let rows = plan(rules, lineup).play(0..games, &halt).unwrap().games;
    assert_eq!(rows.len() as u64, games);
    for row in rows {
        let mut game = Record::new(rules, lineup.len(), row.seed, None).unwrap();
        let player = |seat: u8| PLAYERS[usize::from(lineup[usize::from(seat)])];
        while let Some(chosen) = next_move(&game, &player(game.board().to_play), 7, &halt) {
            game.play(chosen).unwrap();
        }
        let board = game.board();
        assert_eq!((row.moves, row.totals), (board.moves, board.totals), "{rules:?}");
        assert_eq!(row.winners, board.winners);
    }
}

#[test]
fn threads_deliver_the_same_rows_in_the_same_order() {
    let plan = plan(DrawOrBlock::block(), &[0, 1, 2]);
    let alone = plan.play(0..3000, &Halt::default()).unwrap();
    for threads in [1, 2, 7] {
        let (mut games, mut rounds) = (Vec::new(), Vec::new());
        let finished = play_on_threads(&plan, 0..3000, threads, |batch| {
            let batch = batch.unwrap_or_default();
            games.extend(batch.games);
            rounds.extend(batch.rounds);
            Ok::<(), Infallible>(())
        });
        assert_eq!(finished, Ok(true));
        assert!(games == alone.games && rounds == alone.rounds);
    }
}

#[test]
fn an_error_from_the_caller_stops_the_threads() {
    let plan = plan(DrawOrBlock::block(), &[0, 1]);
    assert_eq!(play_on_threads(&plan, 0..u64::MAX, 4, |_| Err("stop")), Err("stop"));
}
