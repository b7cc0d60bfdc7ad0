//! Finds the save's JSON object in text as people keep it and paste it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::lenient::Json;
use crate::refused::{Answer, Reason};

const MOST_BYTES_BESIDE_MOVES: usize = 1 << 20;
const MOST_BYTES: usize = 64 << 20;
const MOST_DEPTH: isize = 32;
const MOST_DIGITS: usize = 4300;
/// Each may cost a pass over the text.
const MOST_REREADINGS: usize = 64;

/// The one save that stands whole in `text`, or as text in an object there. Failing that, the text
/// read as one object, so that the refusal says what it lacks.
pub fn find(text: &str) -> Answer<String> {
    if is_too_large(text) {
        return Err(Reason::SaveTooLarge.into());
    }
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(Reason::SaveEmpty.into());
    }
    let text = &without_reply_marks(text);
    check_limits(text)?;
    let mut failure = None;
    for looks_inside in [false, true] {
        if let Some(save) = only_save(text, looks_inside, &mut failure)? {
            return Ok(save);
        }
    }
    let whole = failure.map_or_else(|| value_at(text, 0), Err)?;
    Ok(whole.entries().map(|_| whole.0.into()).ok_or(Reason::SaveNotObject)?)
}

fn only_save(
    text: &str,
    looks_inside: bool,
    failure: &mut Option<Reason>,
) -> Answer<Option<String>> {
    let (mut first, mut read_to, mut rereadings) = (None, 0, 0);
    for (at, _) in text.match_indices('{') {
        if at < read_to || !text[at + 1..].trim_start().starts_with('"') {
            continue;
        }
        if rereadings == MOST_REREADINGS {
            break;
        }
        let object = value_at(text, at).map_err(|why| failure.get_or_insert(why)).ok();
        let save = object.map(save_in).transpose()?.flatten();
        match object {
            Some(object) if save.is_some() || !looks_inside => read_to = at + object.0.len(),
            _ => rereadings += 1,
        }
        match (&first, save) {
            (None, Some(save)) => first = Some((at, save)),
            (Some((first, one)), Some(other)) if digest(Json(one)) != digest(Json(&other)) => {
                let (first, second) = (line_at(text, *first), line_at(text, at));
                return Err(Reason::SaveAmbiguous { first, second }.into());
            }
            _ => {}
        }
    }
    Ok(first.map(|(_, save)| save))
}

/// The object itself if it has a version, or else the save that it holds as text.
fn save_in(object: Json) -> Answer<Option<String>> {
    // A stray quote before the object hides it from the check of the whole text.
    check_limits(object.0)?;
    let entries = object.entries().unwrap_or_default();
    let get = |wanted| entries.iter().find(|(key, _)| key == wanted).map(|(_, value)| *value);
    if get("v").is_some() {
        return Ok(Some(object.0.into()));
    }
    let mut texts = ["saved", "save"].into_iter().filter_map(|key| get(key)?.text());
    texts.find(|text| text.contains('{')).as_deref().map(find).transpose()
}

/// The same for two copies, however they are spaced, ordered and escaped.
fn digest(json: Json) -> u64 {
    let hash =
        |text: &str, inner: u64| BuildHasherDefault::<DefaultHasher>::new().hash_one((text, inner));
    if let Some(entries) = json.entries() {
        entries.iter().fold(0, |sum, (key, value)| sum ^ hash(key, digest(*value)))
    } else if let Some(items) = json.items() {
        items.into_iter().fold(1, |before, item| hash("", before ^ digest(item)))
    } else if let Some(number) = json.integer() {
        hash("number", number as u64)
    } else {
        json.text().map_or_else(|| hash(json.0, 0), |text| hash(&text, 1))
    }
}

fn value_at(text: &str, at: usize) -> Result<Json<'_>, Reason> {
    let read = serde::Deserialize::deserialize(&mut Deserializer::from_str(&text[at..]));
    read.map(|value: &RawValue| Json(value.get())).map_err(|error| Reason::SaveNotJson {
        line: line_at(text, at) + error.line().max(1) - 1,
        column: error.column(),
    })
}

fn line_at(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

/// They are blanked, so that each place stays where it was.
fn without_reply_marks(text: &str) -> String {
    let blanked = |line: &str| {
        let rest = line.trim_start_matches(['>', ' ', '\t']);
        " ".repeat(line.len() - rest.len()) + rest
    };
    text.split_inclusive('\n').map(blanked).collect()
}

fn is_too_large(text: &str) -> bool {
    let is_of_moves = |character| "pdxsnPDXSN0123456789., \\".contains(character);
    let moves =
        || text.split('"').filter(|piece| piece.contains('.') && piece.chars().all(is_of_moves));
    text.len() > MOST_BYTES
        || text.len() > MOST_BYTES_BESIDE_MOVES
            && text.len() - moves().map(str::len).sum::<usize>() > MOST_BYTES_BESIDE_MOVES
}

fn check_limits(text: &str) -> Result<(), Reason> {
    let (mut bytes, mut is_quoted, mut depth, mut digits) = (text.bytes(), false, 0, 0);
    while let Some(byte) = bytes.next() {
        digits = if byte.is_ascii_digit() && !is_quoted && depth > 0 { digits + 1 } else { 0 };
        match (byte, is_quoted) {
            (b'"', _) => is_quoted = !is_quoted,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth -= 1,
            _ => {}
        }
        if depth > MOST_DEPTH {
            return Err(Reason::SaveTooDeep { most: MOST_DEPTH });
        }
        if digits > MOST_DIGITS {
            return Err(Reason::SaveNumberTooLong);
        }
    }
    Ok(())
}
