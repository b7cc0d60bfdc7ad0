//! JSON for serde's derives, read as Python's codec reads it: keys in any case, the last of two
//! alike, `12.0` for 12, and a refusal that names the key at fault.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::value::{BorrowedStrDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};
use serde_json::value::RawValue;

use crate::refused::{Wanted, WrongKey};

/// The text of one JSON value. As a field's type, it leaves the value to be read later.
#[derive(Clone, Copy, Deserialize)]
pub struct Json<'a>(pub &'a str);

impl<'a> Json<'a> {
    pub fn read<T: Deserialize<'a>>(self) -> Result<T, WrongKey> {
        T::deserialize(Reader { value: Some(self), key: String::new() })
    }

    pub fn text(self) -> Option<String> {
        serde_json::from_str(self.0).ok()
    }

    /// A whole number, however it is written. It is rounded beyond 2⁵³.
    pub fn whole(self) -> Option<f64> {
        serde_json::from_str(self.0).ok().filter(|number: &f64| number.fract() == 0.0)
    }

    pub fn integer(self) -> Option<i64> {
        let whole = || self.whole().filter(|number| number.abs() < i64::MAX as f64);
        self.0.parse().ok().or_else(|| whole().map(|number| number as i64))
    }

    pub fn items(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = serde_json::from_str(self.0).ok()?;
        Some(items.into_iter().map(|item| Self(item.get())).collect())
    }

    /// An object's keys, in lower case. A key that already was is the one that counts.
    pub fn entries(self) -> Option<Vec<(String, Self)>> {
        let given = serde_json::Deserializer::from_str(self.0).deserialize_map(Entries).ok()?;
        let (mut entries, mut seen) = (Vec::new(), BTreeSet::new());
        for in_lower_case in [true, false] {
            for (key, value) in given.iter().rev() {
                let lower = key.to_ascii_lowercase();
                if (lower == *key) == in_lower_case && seen.insert(lower.clone()) {
                    entries.push((lower, *value));
                }
            }
        }
        entries.reverse();
        Some(entries)
    }
}

struct Entries;

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(String, Json<'a>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            // A key with half of a surrogate pair is merely one that nobody knows.
            entries.push((Json(key.get()).text().unwrap_or_default(), Json(value.get())));
        }
        Ok(entries)
    }
}

struct Reader<'a> {
    /// None if the key is absent.
    value: Option<Json<'a>>,
    /// Such as `deal.hands[0]`.
    key: String,
}

type Children<'a> = SeqDeserializer<std::vec::IntoIter<Reader<'a>>, WrongKey>;

impl<'a> Reader<'a> {
    fn get<T>(
        &self,
        wanted: Wanted,
        read: impl FnOnce(Json<'a>) -> Option<T>,
    ) -> Result<T, WrongKey> {
        let wanted = if self.value.is_some() { wanted } else { Wanted::Anything };
        self.value.and_then(read).ok_or_else(|| WrongKey { wanted, key: self.key.clone() })
    }

    fn items(&self) -> Result<Children<'a>, WrongKey> {
        let item = |(at, item)| Self { value: Some(item), key: format!("{}[{at}]", self.key) };
        let items = self.get(Wanted::List, Json::items)?.into_iter().enumerate();
        Ok(SeqDeserializer::new(items.map(item).collect::<Vec<_>>().into_iter()))
    }

    /// A derive takes its fields in order, as from a list.
    fn fields(&self, names: &[&str]) -> Result<Children<'a>, WrongKey> {
        let entries = self.get(Wanted::Object, Json::entries)?;
        let dot = if self.key.is_empty() { "" } else { "." };
        let field = |name: &&str| Self {
            value: entries.iter().find(|each| each.0.eq_ignore_ascii_case(name)).map(|each| each.1),
            key: format!("{}{dot}{name}", self.key),
        };
        Ok(SeqDeserializer::new(names.iter().map(field).collect::<Vec<_>>().into_iter()))
    }
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = WrongKey;

    /// Whatever has no method of its own here is a whole number.
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, WrongKey> {
        self.get(Wanted::Number, |json| match json.0.parse() {
            Ok(number) => visitor.visit_u64::<WrongKey>(number).ok(),
            Err(_) => visitor.visit_i64::<WrongKey>(json.integer()?).ok(),
        })
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, WrongKey> {
        visitor.visit_bool(self.get(Wanted::Flag, |json| json.0.parse().ok())?)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, WrongKey> {
        visitor.visit_string(self.get(Wanted::Text, Json::text)?)
    }

    fn deserialize_bytes<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, WrongKey> {
        self.get(Wanted::Text, |json| {
            serde_json::Deserializer::from_str(json.0).deserialize_bytes(visitor).ok()
        })
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, WrongKey> {
        match self.value {
            None | Some(Json("null")) => visitor.visit_none(),
            Some(_) => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, WrongKey> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value, WrongKey> {
        visitor.visit_seq(self.fields(names)?)
    }

    /// Only for [`Json`].
    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, WrongKey> {
        let json = self.get(Wanted::Anything, Some)?;
        visitor.visit_newtype_struct(BorrowedStrDeserializer::new(json.0))
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str byte_buf unit unit_struct tuple tuple_struct
        map enum identifier ignored_any
    }
}

impl<'a> IntoDeserializer<'a, WrongKey> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// A visitor's own complaint is never shown: `Reader::get` replaces it.
impl Error for WrongKey {
    fn custom<T>(_: T) -> Self {
        Wanted::Anything.at("")
    }
}
