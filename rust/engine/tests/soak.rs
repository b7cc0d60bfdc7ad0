//! Random play at random tables, with the invariants checked after every move.

mod common;

use dominokit_engine::game::State;
use dominokit_engine::game::options::Options;
use dominokit_engine::games::MexicanTrain;
use dominokit_engine::tiles::Stream;
use dominokit_engine::with_game;

/// Plays at least `moves` moves, and returns how many were made with a hand of more than 64 tiles.
fn soak(moves: u64) -> u64 {
    let (mut stream, mut made, mut with_huge_hand, mut games) = (Stream::new(4), 0, 0, 0);
    while made < moves {
        let (any, seats) = common::random_table(&mut stream);
        with_game!(any, |rules| {
            let start = State::new(rules, seats, stream.word(), None).unwrap();
            common::play_checked(start, &mut stream, |state| {
                made += 1;
                with_huge_hand +=
                    u64::from(state.board().hand_sizes.0.iter().any(|size| *size > 64));
            });
        });
        (made, games) = (made - 1, games + 1);
    }
    println!("{made} moves in {games} games, {with_huge_hand} with a hand of more than 64 tiles");
    with_huge_hand
}

#[test]
fn half_a_million_moves() {
    soak(500_000);
}

/// Random tables reach such hands only now and then.
#[test]
fn hands_of_more_than_64_tiles() {
    let rules = MexicanTrain::default().with("set", 15).and_then(|set| set.with("hand", 67));
    let mut largest = 0;
    common::play_checked(
        State::new(rules.unwrap(), 2, 0, None).unwrap(),
        &mut Stream::new(5),
        |state| {
            largest = largest.max(state.hands()[0].len());
        },
    );
    assert!(largest > 64);
}

#[test]
#[ignore = "takes minutes; run with --profile soak -- --ignored"]
fn a_hundred_million_moves() {
    assert!(soak(100_000_000) > 0);
}
