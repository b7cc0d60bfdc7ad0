//! What each format can express.

use dominokit_engine::game::options::Value;

pub const LATEST: i64 = 3;
pub const FORMAT_1_GAME: &str = "mexican-train";
pub const FORMAT_1_OPTIONS: [&str; 3] = ["length", "doubles", "mexican"];

/// Format 2 holds these options for good, and spells each of them out.
const FORMAT_2: [(&str, &str); 5] = [
    ("mexican-train", "set length doubles mexican hand blank opening blocked dead_double"),
    ("draw", "set hand teams reserve lead count target"),
    ("block", "set hand teams lead count target"),
    ("all-fives", "set hand teams reserve lead count target spinner"),
    ("chicken-foot", "set length hand toes blank"),
];

pub fn format_2_options(game: &str) -> Option<impl Iterator<Item = &'static str>> {
    FORMAT_2.iter().find(|(name, _)| *name == game).map(|(_, options)| options.split(' '))
}

pub fn is_always_spelled(option: &str) -> bool {
    FORMAT_2.iter().any(|(_, options)| options.split(' ').any(|each| each == option))
}

/// The first thing among a game and its saved options that format 2 cannot express.
pub fn past_format_2(game: &str, options: &[(&str, Value)]) -> Option<String> {
    let is_later = |(name, value): &&(&str, Value)| match (*name, value) {
        ("set", Value::Number(set)) => set % 3 != 0 || *set == 3,
        ("lead" | "count", Value::Word(word)) => word == "follow" || word == "round",
        _ => !is_always_spelled(name),
    };
    match format_2_options(game) {
        Some(_) => options.iter().find(is_later).map(|(name, value)| format!("{name}={value}")),
        None => Some(game.into()),
    }
}
