//! A game for people: a request in, and a scene out, of geometry and message keys.
//!
//! It keeps nothing and does no I/O, so it serves `domino serve` and WebAssembly alike. Each
//! request brings its save, or else the events of a round that was played elsewhere.

#![deny(unsafe_code)]

mod advice;
mod advised;
mod game;
pub mod geometry;
mod lenient;
mod module;
mod name;
mod page;
mod refused;
mod request;
mod review;
mod save;
mod scene;
mod seats;
mod setup;
mod teller;
mod told;

use dominokit_engine::players::Halt;
use game::IS_STRONG;
pub use refused::Refused;
use refused::{Answer, Reason};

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
        "moves" if request.round.is_none() => page::moves(&request),
        "run" if request.round.is_none() => page::run(&request),
        "show" | "moves" | "run" | "pad" | "account" | "moment" | "hint" | "track"
        | "review_step" | "review" => match IS_STRONG {
            true => answer_strongly(&request, halt),
            false => Err(advised::needs_networks(&request)?.into()),
        },
        "deal" => module::deal(&request),
        "open" => module::open(&request),
        "play" => module::play(&request),
        "choose" => module::choose(&request, model, halt),
        _ => Err(Reason::RequestUnknown { value: action.chars().take(40).collect() }.into()),
    }
}

/// What the quick build leaves to the strong one.
fn answer_strongly(request: &request::Request, halt: &Halt) -> Answer<String> {
    match request.action.as_str() {
        "show" => told::show(request),
        "pad" => told::pad(request),
        "moves" => advice::moves(request),
        "run" => advice::run(request),
        "account" => advice::account(request),
        "hint" => advice::hint(request, halt),
        "track" => advice::track(request, halt),
        "moment" => review::moment(request),
        "review_step" => review::step(request, halt),
        _ => review::summed_up(request),
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
