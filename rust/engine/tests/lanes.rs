//! Every way of playing lanes that this processor has, against the scalar engine.

use dominokit_engine::arena::{Instructions, Keep, RunPlan};
use dominokit_engine::game::State;
use dominokit_engine::game::options::{Choices, Value};
use dominokit_engine::games::{DrawOrBlock, FivesOrThrees};
use dominokit_engine::network::Layer;
use dominokit_engine::players::model::Model;
use dominokit_engine::players::{BuiltIn, Halt, Playable, Player, Quick};
use dominokit_engine::tiles::Stream;

const PLAYERS: [Quick; 4] = [Quick::Classic, Quick::Random, Quick::Heaviest, Quick::First];
const IN_LANES: &str = "pips is_double is_lay opened_number held_covered held_opened unseen_covered
    unseen_opened holds_covered_double holds_opened_double covered_double_unseen opened_double_unseen
    hand_pips numbers_held doubles_held ends ends_held sole_ends held_fits doubles_fit unseen_fits";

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

/// A model of a few features that the lanes know, with weights that often tie.
fn linear<R: Playable>(rules: &R, stream: &mut Stream) -> Player<R> {
    let mut names: Vec<String> = IN_LANES.split_whitespace().map(Into::into).collect();
    stream.shuffle(&mut names);
    names.truncate(1 + stream.below(5) as usize);
    let weights: Vec<f32> = names.iter().map(|_| pick(stream, &[-3.0, -0.1, 0.3, 1.0])).collect();
    let layer = Layer::from_tensors(0, (&[1, names.len()], &weights), (&[1], &[0.7])).unwrap();
    let model = Model::new(rules.game(), names, vec![layer], None).unwrap();
    model.player(rules).unwrap()
}

fn assert_lanes_agree<R: Playable>(usual: R) {
    let stream = &mut Stream::new(16);
    for _ in 0..120 {
        let table = random_table(usual, stream);
        let (rules, seats) = (table.board().rules, table.board().seats);
        let mut lineup = || (0..seats).map(|_| stream.below(6) as u8).collect();
        let schedule = vec![vec![lineup(), lineup()], vec![lineup()]];
        let mut entrants = PLAYERS.map(|quick| BuiltIn::Quick(quick).player(&rules)).to_vec();
        entrants.extend([linear(&rules, stream), linear(&rules, stream)]);
        let mut plan = RunPlan::new(table, entrants, schedule).unwrap();
        (plan.first_seed, plan.player_seed) = (stream.word(), stream.word().into());
        plan.keep = Keep { games: true, rounds: false, score_counts: true, moves: false };
        plan.instructions = Instructions::Scalar;
        let expected = plan.play(3..90, &Halt::default()).unwrap();
        for instructions in Instructions::available() {
            plan.instructions = instructions;
            let played = plan.play(3..90, &Halt::default()).unwrap();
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
