//! A game for people: a request in, and a scene out, of geometry and message keys.
//!
//! It keeps nothing and does no I/O, so it serves `domino serve` and WebAssembly alike. Each
//! request brings its save.

#![deny(unsafe_code)]

mod fields;
mod game;
pub mod geometry;
mod module;
mod name;
mod page;
mod refused;
mod save;
mod scene;
mod seats;
mod setup;

use dominokit_engine::players::Halt;
pub use refused::Refused;
use refused::{Answer, Reason};

/// Both are JSON. The request's `action` says what is asked.
pub fn answer(request: &[u8], halt: &Halt) -> Answer<String> {
    let request = fields::Fields::of_request(request)?;
    let action: String = request.need("action")?;
    match &*action {
        "new" => page::new(&request),
        "again" => page::again(&request),
        "show" => page::show(&request),
        "move" => page::make(&request),
        "computer" => page::computer(&request, halt),
        "undo" => page::undo(&request),
        "hint" => page::hint(&request, halt),
        "moves" => page::moves(&request),
        "choices" => page::choices(&request),
        "judge" => page::judge(&request, halt),
        "deal" => module::deal(&request),
        "open" => module::open(&request),
        "play" => module::play(&request),
        "choose" => module::choose(&request, halt),
        _ => Err(Reason::RequestUnknown { value: action.chars().take(40).collect() }.into()),
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
