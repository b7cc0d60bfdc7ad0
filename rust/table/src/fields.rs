//! A JSON object whose values are read one at a time, so that a refusal can name the key.

use std::collections::BTreeMap;

use dominokit_engine::game::options::Value;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::refused::{Answer, Reason};

type Object = BTreeMap<String, Box<RawValue>>;

#[derive(Default)]
pub struct Fields {
    values: Object,
    /// Within a save, the keys that lead here. None in a request.
    path: Option<String>,
}

/// What a value must be.
pub trait Field: DeserializeOwned {
    fn wanted(key: String) -> Reason;
}

macro_rules! fields {
    ($($reason:ident: $($kind:ty),+;)+) => {$($(
        impl Field for $kind {
            fn wanted(key: String) -> Reason {
                Reason::$reason { key }
            }
        }
    )+)+};
}

fields! {
    SaveWantsNumber: u8, u32, u64, i64;
    SaveWantsText: String;
    SaveWantsObject: Object;
}

impl<T: DeserializeOwned> Field for Vec<T> {
    fn wanted(key: String) -> Reason {
        Reason::SaveWantsList { key }
    }
}

impl Fields {
    pub fn of_request(body: &[u8]) -> Answer<Self> {
        let text = str::from_utf8(body).map_err(|_| Reason::RequestNotJson)?;
        Ok(Self::new(serde_json::from_str(text).map_err(|_| Reason::RequestNotJson)?, None))
    }

    /// None if `text` is not an object.
    pub fn of_save(text: &str) -> Option<Self> {
        Some(Self::new(serde_json::from_str(text).ok()?, Some(String::new())))
    }

    /// Keys may be in any case. One that is in lower case already is the one that counts.
    fn new(given: Object, path: Option<String>) -> Self {
        let mut values = Object::new();
        for (key, value) in given {
            values.insert(key.to_ascii_lowercase(), without_points(value));
        }
        Self { values, path }
    }

    /// None if it is absent or null.
    pub fn raw(&self, key: &str) -> Option<&RawValue> {
        self.values
            .get(&key.to_ascii_lowercase())
            .map(AsRef::as_ref)
            .filter(|raw| raw.get() != "null")
    }

    pub fn get<T: Field>(&self, key: &str) -> Answer<Option<T>> {
        let read = |raw: &RawValue| serde_json::from_str(raw.get());
        Ok(self.raw(key).map(read).transpose().map_err(|_| self.refusal(key, T::wanted))?)
    }

    pub fn need<T: Field>(&self, key: &str) -> Answer<T> {
        Ok(self.get(key)?.ok_or_else(|| self.refusal(key, |key| Reason::SaveMissing { key }))?)
    }

    pub fn object(&self, key: &str) -> Answer<Option<Self>> {
        let path = self.path.as_ref().map(|path| format!("{path}{key}."));
        Ok(self.get(key)?.map(|values| Self::new(values, path)))
    }

    /// A whole number of any size. Beyond what JavaScript holds exactly, it is kept modulo 2³².
    pub fn seed(&self, key: &str) -> Answer<i64> {
        let text = self.raw(key).map_or("", RawValue::get);
        let digits = text.strip_prefix('-').unwrap_or(text);
        let exact = self.need::<i64>(key);
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return exact;
        }
        let add = |sum: u32, digit: u8| sum.wrapping_mul(10).wrapping_add((digit - b'0').into());
        let low = digits.bytes().fold(0, add);
        let low = if digits == text { low } else { low.wrapping_neg() };
        Ok(exact.ok().filter(|seed| seed.unsigned_abs() < 1 << 53).unwrap_or(low.into()))
    }

    /// Anything that no option takes becomes a word, so that the engine names what would work.
    pub fn options(&self) -> impl Iterator<Item = (&str, Value)> {
        self.values.iter().map(|(name, raw)| {
            let value = match raw.get() {
                "null" => Value::ByTable,
                flag @ ("true" | "false") => Value::Flag(flag == "true"),
                text => text.parse().map(Value::Number).unwrap_or_else(|_| {
                    Value::Word(serde_json::from_str(text).unwrap_or_else(|_| text.into()))
                }),
            };
            (name.as_str(), value)
        })
    }

    pub fn refusal(&self, key: &str, in_a_save: fn(String) -> Reason) -> Reason {
        match &self.path {
            Some(path) => in_a_save(format!("{path}{key}")),
            None => Reason::RequestField { key: key.into() },
        }
    }
}

/// `12.0` passes for 12, alone or in a list of numbers.
fn without_points(raw: Box<RawValue>) -> Box<RawValue> {
    if raw.get().contains('"') {
        return raw;
    }
    let mut pieces = raw.get().split('.');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches('0');
        let is_whole = !rest.starts_with(|next: char| next.is_ascii_alphanumeric());
        text.extend(if is_whole { ["", rest] } else { [".", piece] });
    }
    RawValue::from_string(text).unwrap_or(raw)
}
