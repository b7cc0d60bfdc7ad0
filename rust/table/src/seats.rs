//! Who plays each seat: a person, or a built-in player. A save never names code to run.

use std::time::Duration;

use dominokit_engine::players::BuiltIn;
use dominokit_engine::players::expert::Effort;

use crate::refused::{Answer, Reason};

const MOST_PLAYOUTS: u32 = 20_000;
const MOST_MILLISECONDS: u32 = 1000;
/// WebAssembly has no clock, and makes about so many playouts in a millisecond.
const PLAYOUTS_A_MILLISECOND: u32 = 200;

/// None is a person.
pub type Sitter = Option<BuiltIn>;

pub fn named(name: &str) -> Answer<Sitter> {
    let is_person = ["human", "you"].iter().any(|each| name.trim().eq_ignore_ascii_case(each));
    Ok((!is_person).then(|| name.parse()).transpose()?)
}

pub fn name_of(sitter: &Sitter) -> String {
    sitter.map_or("human".into(), |player| player.to_string())
}

/// A page, or a server that anyone can reach, must not be kept thinking for long.
pub fn check_effort(sitter: &Sitter) -> Answer<()> {
    let is_too_great = match sitter {
        Some(BuiltIn::Expert(Effort::Playouts(count))) => *count > MOST_PLAYOUTS,
        Some(BuiltIn::Expert(Effort::Time(time))) => {
            *time > Duration::from_millis(MOST_MILLISECONDS.into())
        }
        _ => false,
    };
    let (value, playouts, ms) = (name_of(sitter), MOST_PLAYOUTS, MOST_MILLISECONDS);
    if is_too_great { Err(Reason::EffortTooGreat { value, playouts, ms }.into()) } else { Ok(()) }
}

/// The player as this build can run it.
pub fn runnable(player: BuiltIn) -> BuiltIn {
    match player {
        BuiltIn::Expert(Effort::Time(time)) if cfg!(target_family = "wasm") => {
            BuiltIn::Expert(Effort::Playouts(time.as_millis() as u32 * PLAYOUTS_A_MILLISECOND))
        }
        other => other,
    }
}
