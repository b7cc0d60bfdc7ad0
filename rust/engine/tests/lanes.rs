//! Every way of playing lanes that this processor has, against the scalar engine.

use dominokit_engine::arena::{Instructions, Keep, RunPlan};
use dominokit_engine::game::State;
use dominokit_engine::game::options::{Choices, Value};
use dominokit_engine::games::{DrawOrBlock, FivesOrThrees};
use dominokit_engine::players::{BuiltIn, Halt, Playable, Quick};
use dominokit_engine::tiles::Stream;

const PLAYERS: [Quick; 4] = [Quick::Classic, Quick::Random, Quick::Heaviest, Quick::First];

fn pick<T: Clone>(stream: &mut Stream, items: &[T]) -> T {
    items[stream.below(items.len() as u32) as usize].clone()
}

/// Any options of a table that the lanes know, each changed half the time.
fn random_table<R: Playable>(usual: R, stream: &mut Stream) -> State<R> {
    loop {
        let mut rules = usual;
        for option in usual.options() {
            let value = match (option.name, option.choices) {
                ("redeal", _) => continue,
                _ if stream.below(2) == 0 => continue,
                ("set", _) => pick(stream, &[2, 4, 5, 6]).into(),
                ("hand", _) => pick(stream, &[2, 3, 5, 7, 9, 14]).into(),
                ("target", _) => pick(stream, &[0, 3, 30, 61]).into(),
                (_, Choices::Flag) => (stream.below(2) == 0).into(),
                (_, Choices::Words(words)) => pick(stream, words).into(),
                (_, Choices::Numbers(numbers)) => Value::Number(pick(stream, numbers)),
                (_, Choices::Range(_, most)) => {
                    Value::Number(most.min(pick(stream, &[0, 1, 2, 25])))
                }
            };
            rules = rules.with(option.name, value).unwrap();
        }
        let is_endless = rules.target() > 3 && format!("{rules:?}").contains("love: true");
        match State::new(rules, 2 + stream.below(3) as usize, 0, None) {
            Ok(table) if !is_endless && rules.hand_size(table.board().seats) > 1 => return table,
            _ => {}
        }
    }
}

fn assert_lanes_agree<R: Playable>(usual: R) {
    let stream = &mut Stream::new(16);
    for _ in 0..120 {
        let table = random_table(usual, stream);
        let (rules, seats) = (table.board().rules, table.board().seats);
        let mut lineup = || (0..seats).map(|_| stream.below(4) as u8).collect();
        let schedule = vec![vec![lineup(), lineup()], vec![lineup()]];
        let entrants = PLAYERS.map(|quick| BuiltIn::Quick(quick).player(&rules)).to_vec();
        let mut plan = RunPlan::new(table, entrants, schedule).unwrap();
        (plan.first_seed, plan.player_seed) = (stream.word(), stream.word().into());
        plan.keep = Keep { games: true, rounds: true, score_counts: true, moves: false };
        plan.instructions = Instructions::Scalar;
        let expected = plan.play(3..90, &Halt::default()).unwrap();
        for instructions in Instructions::available() {
            plan.instructions = instructions;
            let played = plan.play(3..90, &Halt::default()).unwrap();
            for (round, expected) in played.rounds.iter().zip(&expected.rounds) {
                assert_eq!(round, expected, "{instructions:?}, {seats} seats, {rules:?}");
            }
            assert!(played == expected, "{instructions:?}, {seats} seats, {rules:?}");
        }
    }
}

#[test]
fn block() {
    assert_lanes_agree(DrawOrBlock::block());
}

#[test]
fn draw() {
    assert_lanes_agree(DrawOrBlock::draw());
}

#[test]
fn all_fives() {
    assert_lanes_agree(FivesOrThrees::all_fives());
}

#[test]
fn fives_and_threes() {
    assert_lanes_agree(FivesOrThrees::fives_and_threes());
}
