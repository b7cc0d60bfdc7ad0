//! A game for people: a request in, and a scene out, of geometry and message keys.
//!
//! It keeps nothing and does no I/O, so it serves `domino serve` and WebAssembly alike. Each
//! request brings its save, or else the events of a round that was played elsewhere.

#![deny(unsafe_code)]

mod advice;
mod game;
pub mod geometry;
mod lenient;
mod module;
mod name;
mod page;
mod refused;
mod request;
mod save;
mod scene;
mod seats;
mod setup;
mod told;

use dominokit_engine::players::Halt;
use game::IS_STRONG;
pub use refused::Refused;
use refused::{Answer, Reason};
use told::ToldRound;

/// Both are JSON. The request's `action` says what is asked. Unless it is empty, `model` is the file of
/// one that plays in place of `learned`.
pub fn answer(request: &[u8], model: &[u8], halt: &Halt) -> Answer<String> {
    let request = request::Request::read(request)?;
    let action = request.action.as_str();
    match action {
        "new" => page::new(&request),
        "again" => page::again(&request),
        "show" if request.round.is_none() => page::show(&request),
        "move" => page::make(&request),
        "computer" => page::computer(&request, model, halt),
        "undo" => page::undo(&request),
        "moves" => page::moves(&request),
        "show" if IS_STRONG => {
            Ok(scene::of_told(&ToldRound::asked(&request)?, page::room(&request)))
        }
        "hint" if IS_STRONG => advice::hint(&request, halt),
        "review_step" if IS_STRONG => advice::review_step(&request, halt),
        "review" if IS_STRONG => advice::review(&request),
        "show" | "hint" | "review_step" | "review" => Err(advice::needs_networks(&request)?.into()),
        "deal" => module::deal(&request),
        "open" => module::open(&request),
        "play" => module::play(&request),
        "choose" => module::choose(&request, model, halt),
        _ => Err(Reason::RequestUnknown { value: action.chars().take(40).collect() }.into()),
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
