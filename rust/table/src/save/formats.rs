//! What each format can express. Formats 1 and 2 are closed, so nothing new is ever listed here.

use dominokit_engine::game::options::Value;

pub const LATEST: i64 = 4;
/// It is format 3 with a text for its seed.
pub const WITH_TEXT_SEED: i64 = 4;
pub const FORMAT_1_GAME: &str = "mexican-train";
pub const FORMAT_1_OPTIONS: [&str; 3] = ["length", "doubles", "mexican"];

/// An option with the values that it takes: none are listed for a count or a flag.
type Held = (&'static str, &'static [&'static str]);

const LENGTH: Held = ("length", &["full", "short"]);
const HAND: Held = ("hand", &[]);
const BLANK: Held = ("blank", &["0", "25", "50"]);
const SET: Held = ("set", &["6", "9", "12"]);
const TEAMS: Held = ("teams", &[]);
const RESERVE: Held = ("reserve", &["0", "1", "2"]);
const LEAD: Held = ("lead", &["highest", "winner", "rotate"]);
const COUNT: Held = ("count", &["opponents", "net", "all"]);
const TARGET: Held = ("target", &[]);

const FORMAT_2: [(&str, &[Held]); 5] = [
    (
        "mexican-train",
        &[
            ("set", &["9", "12", "15"]),
            LENGTH,
            ("doubles", &["one", "chain"]),
            ("mexican", &["any", "ownFirst"]),
            HAND,
            BLANK,
            ("opening", &["one", "train"]),
            ("blocked", &["passes", "strict"]),
            ("dead_double", &["stays", "released"]),
        ],
    ),
    ("draw", &[SET, HAND, TEAMS, RESERVE, LEAD, COUNT, TARGET]),
    ("block", &[SET, HAND, TEAMS, LEAD, COUNT, TARGET]),
    ("all-fives", &[SET, HAND, TEAMS, RESERVE, LEAD, COUNT, TARGET, ("spinner", &[])]),
    (
        "chicken-foot",
        &[("set", &["6", "9", "12", "15"]), LENGTH, HAND, ("toes", &["4", "6"]), BLANK],
    ),
];

fn format_2(game: &str) -> Option<&'static [Held]> {
    FORMAT_2.iter().find(|(name, _)| *name == game).map(|(_, options)| *options)
}

pub fn most_seats_in_format_2(game: &str) -> usize {
    if matches!(game, "mexican-train" | "chicken-foot") { 8 } else { 4 }
}

/// The options that are written even at their defaults. A later game goes by All Fives.
pub fn always_written(game: &str) -> impl Iterator<Item = &'static str> {
    format_2(game).or(format_2("all-fives")).into_iter().flatten().map(|(name, _)| *name)
}

/// The first thing among a game and its saved options that format 2 cannot express.
pub fn past_format_2(game: &str, options: &[(&str, Value)]) -> Option<String> {
    let Some(held) = format_2(game) else { return Some(game.into()) };
    options.iter().find_map(|(name, value)| {
        let value = value.to_string();
        let value = value.trim_matches('"');
        let takes = |values: &[&str]| values.is_empty() || values.contains(&value);
        let is_held = held.iter().any(|(option, values)| option == name && takes(values));
        (!is_held).then(|| format!("{name}={value}"))
    })
}
