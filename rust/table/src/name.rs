//! A player's name. Saves count it in UTF-16 units, and may hold half of a surrogate pair.

use std::fmt;

use serde::de::Visitor;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::json;

const LONGEST: usize = 20;
const SPACE: u16 = b' ' as u16;

/// Text as JavaScript has it, which a `String` cannot always hold.
#[derive(Clone, Default)]
pub struct Utf16(Vec<u16>);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Utf16")]
pub struct Name(Utf16);

impl From<Utf16> for Name {
    /// With single spaces, trimmed, and cut short between two characters.
    fn from(Utf16(units): Utf16) -> Self {
        let words = units.split(|unit| is_space(*unit)).filter(|word| !word.is_empty());
        let spaced = words.collect::<Vec<_>>().join(&SPACE);
        let mut kept = Vec::new();
        for character in char::decode_utf16(spaced.iter().copied()) {
            let end = kept.len() + character.map_or(1, char::len_utf16);
            if end > LONGEST {
                break;
            }
            kept.extend(&spaced[kept.len()..end]);
        }
        kept.pop_if(|last| *last == SPACE);
        Self(Utf16(kept))
    }
}

/// As JavaScript has it.
fn is_space(unit: u16) -> bool {
    unit == 0xFEFF || unit != 0x85 && char::from_u32(unit.into()).is_some_and(char::is_whitespace)
}

impl Serialize for Utf16 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let escaped = char::decode_utf16(self.0.iter().copied()).map(|each| match each {
            Ok(character) => {
                let quoted = json(&character);
                quoted[1..quoted.len() - 1].to_owned()
            }
            Err(half) => format!("\\u{:04x}", half.unpaired_surrogate()),
        });
        let text = format!("\"{}\"", escaped.collect::<String>());
        RawValue::from_string(text).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Utf16 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Asked for bytes, serde_json spells half a pair as UTF-8 would spell any other number.
        deserializer.deserialize_bytes(Utf16Visitor)
    }
}

struct Utf16Visitor;

impl Visitor<'_> for Utf16Visitor {
    type Value = Utf16;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Utf16, E> {
        let mut units = Vec::new();
        for character in bytes.chunk_by(|_, next| next & 0xC0 == 0x80) {
            match str::from_utf8(character) {
                Ok(whole) => units.extend(whole.encode_utf16()),
                Err(_) => units.push(character.iter().fold(0, |unit: u16, byte| {
                    unit << 6 | u16::from(byte & if *byte > 0xBF { 0x0F } else { 0x3F })
                })),
            }
        }
        Ok(Utf16(units))
    }
}
