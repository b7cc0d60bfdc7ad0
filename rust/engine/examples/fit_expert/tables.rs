//! The tables to learn at: the usual rules, the presets, and options taken at random.

use dominokit_engine::game::options::{Choices, Value};
use dominokit_engine::games::PRESETS;
use dominokit_engine::players::Playable;
use dominokit_engine::tiles::Stream;

pub fn pick<T: Clone>(stream: &mut Stream, items: &[T]) -> T {
    items[stream.below(items.len() as u32) as usize].clone()
}

pub fn any<R: Playable>(usual: R, stream: &mut Stream) -> (R, usize) {
    loop {
        let options = match stream.below(5) {
            0 => Vec::new(),
            1 => vec![("teams", true.into())],
            2 | 3 => preset(usual.game(), stream),
            _ => at_random(usual, stream),
        };
        let rules =
            options.into_iter().try_fold(usual, |rules, (name, value)| rules.with(name, value));
        let seats = pick(stream, &[2, 2, 3, 4, 4, 4, 4, 6]);
        if let Some(rules) = rules.ok().filter(|rules| rules.check_table(seats).is_ok()) {
            return (rules, seats);
        }
    }
}

fn preset(game: &str, stream: &mut Stream) -> Vec<(&'static str, Value)> {
    let own: Vec<_> = PRESETS.iter().filter(|preset| preset.game == game).collect();
    if own.is_empty() { Vec::new() } else { pick(stream, &own).options().collect() }
}

fn at_random<R: Playable>(usual: R, stream: &mut Stream) -> Vec<(&'static str, Value)> {
    let mut options = Vec::new();
    for option in usual.options() {
        let value = match (option.name, option.choices) {
            // With a usual target, these would make a game of hundreds of rounds.
            ("love" | "count", _) => continue,
            _ if stream.below(3) != 0 => continue,
            ("set", _) => pick(stream, &[6, 9, 12]).into(),
            ("hand", _) => pick(stream, &[5, 7, 9, 12]).into(),
            ("target", _) => pick(stream, &[0, 0, 50, 150, 300]).into(),
            (_, Choices::Flag) => (stream.below(2) == 0).into(),
            (_, Choices::Words(words)) => pick(stream, words).into(),
            (_, Choices::Numbers(numbers)) => Value::Number(pick(stream, numbers)),
            (_, Choices::Range(..)) => continue,
        };
        options.push((option.name, value));
    }
    options
}
