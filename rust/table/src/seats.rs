//! Who plays each seat: a person, or a built-in player. A save never names code to run.

use std::time::Duration;

use dominokit_engine::players::BuiltIn;
use dominokit_engine::players::expert::Effort;

use crate::refused::{Answer, Reason};

const MOST_PLAYOUTS: u32 = 20_000;
const MOST_MILLISECONDS: u32 = 1000;
/// WebAssembly has no clock, and makes about so many playouts in a millisecond.
const PLAYOUTS_A_MILLISECOND: u32 = 200;

/// The built-in player that each name stands for, or None for a person.
pub fn named(names: &[String]) -> Answer<Vec<Option<BuiltIn>>> {
    let computer = |name: &String| {
        let is_person = ["human", "you"].iter().any(|each| name.trim().eq_ignore_ascii_case(each));
        Ok((!is_person).then(|| name.parse()).transpose()?)
    };
    names.iter().map(computer).collect()
}

/// `player` at each seat that is flagged as a computer's.
pub fn flagged(flags: &[bool], seats: usize, player: BuiltIn) -> Answer<Vec<Option<BuiltIn>>> {
    if flags.len() != seats {
        return Err(Reason::ComputersCount { computers: flags.len(), seats }.into());
    }
    Ok(flags.iter().map(|is_computer| is_computer.then_some(player)).collect())
}

pub fn name_of(computer: &Option<BuiltIn>) -> String {
    computer.map_or("human".into(), |player| player.to_string())
}

/// A page, or a server that anyone can reach, must not be kept thinking for long.
pub fn check_effort(computer: &Option<BuiltIn>) -> Answer<()> {
    let is_too_great = match computer {
        Some(BuiltIn::Expert(Effort::Playouts(count))) => *count > MOST_PLAYOUTS,
        Some(BuiltIn::Expert(Effort::Time(time))) => {
            *time > Duration::from_millis(MOST_MILLISECONDS.into())
        }
        _ => false,
    };
    let (value, playouts, ms) = (name_of(computer), MOST_PLAYOUTS, MOST_MILLISECONDS);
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
