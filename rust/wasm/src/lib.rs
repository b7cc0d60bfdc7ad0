//! What `engine.js` calls. Bytes go both ways through one buffer, so no pointer is ever read here.

use std::cell::RefCell;

use dominokit_engine::players::Halt;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer so long, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Replaces the request in the buffer, and any model's file after its `length`, with its answer or its
/// refusal. Returns the new length.
#[unsafe(no_mangle)]
pub extern "C" fn answer(length: usize) -> usize {
    BUFFER.with_borrow_mut(|bytes| {
        let (request, model) = bytes.split_at(length.min(bytes.len()));
        let answered = dominokit_table::answer(request, model, &Halt::default());
        *bytes = answered.unwrap_or_else(|refused| refused.0).into_bytes();
        bytes.len()
    })
}

/// Takes a game's name, a line break and its shipped model's file from the buffer.
#[cfg(feature = "strong")]
#[unsafe(no_mangle)]
pub extern "C" fn supply() -> bool {
    use dominokit_engine::{games::AnyRules, players::Learned, with_game};

    let supplied = BUFFER.with_borrow(|bytes| {
        let (name, file) = bytes.split_at(bytes.iter().position(|byte| *byte == b'\n')?);
        let rules = AnyRules::named(str::from_utf8(name).ok()?).ok()?;
        with_game!(rules, |rules| rules.shipped()).supply(&file[1..]).ok()
    });
    supplied.is_some()
}
