//! The national forms of the line games. A save holds their options, not their names.

use crate::game::options::Value;

pub struct Preset {
    pub name: &'static str,
    pub game: &'static str,
    options: &'static str,
}

pub const PRESETS: [Preset; 8] = [
    Preset { name: "venezuelan", game: "block", options: "teams=true lead=follow" },
    Preset {
        name: "dominican",
        game: "block",
        options: "teams=true lead=winner after_block=winner count=all block=blocker tie=leader \
                  capicua=25 capicua_double=25 shut_out=25 opening_pass=25 target=200",
    },
    Preset {
        name: "dominican-draw",
        game: "draw",
        options: "lead=winner after_block=winner count=all block=blocker tie=leader capicua=25 \
                  capicua_double=25 dead_line=ends target=200",
    },
    Preset {
        name: "puerto-rican",
        game: "block",
        options: "teams=true lead=winner after_block=winner count=all capicua=100 blank_out=100 \
                  early_rounds=true target=500",
    },
    Preset {
        name: "cuban",
        game: "block",
        options: "set=9 hand=10 teams=true lead=winner after_block=winner block=lightest redeal=5",
    },
    Preset {
        name: "jamaican",
        game: "block",
        options: "teams=true lead=winner after_block=winner block=lightest count=round love=true \
                  target=6",
    },
    Preset {
        name: "brazilian",
        game: "block",
        options: "teams=true lead=winner after_block=winner count=round double_out=1 capicua=2 \
                  capicua_double=3 target=6",
    },
    Preset { name: "muggins", game: "all-fives", options: "spinner=false" },
];

impl Preset {
    /// Those that differ from the game's own.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, Value)> {
        let value = |text: &str| {
            let parsed = text.parse().map(Value::Flag).or(text.parse().map(Value::Number));
            parsed.unwrap_or_else(|_| text.into())
        };
        let pairs = self.options.split_whitespace().filter_map(|pair| pair.split_once('='));
        pairs.map(move |(name, text)| (name, value(text)))
    }
}
