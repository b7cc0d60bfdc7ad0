//! Options by name. Rules are changed only through these, so a value of a rules type is valid.

use std::fmt;

use serde::Serialize;
use strum::{VariantArray, VariantNames};

use crate::game::SetupError;

/// An option's value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// Left to depend on the table, as the size of a hand does.
    ByTable,
    Flag(bool),
    Number(i64),
    Word(String),
}

/// The values that an option takes.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Choices {
    Flag,
    Numbers(&'static [i64]),
    Range(i64, i64),
    Words(&'static [&'static str]),
}

/// A type that holds an option.
pub trait Setting: Sized {
    fn to_value(&self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
}

/// Reads `value` as option `option`, or says what would work.
pub fn read<T: Setting>(
    option: &'static str,
    choices: Choices,
    value: &Value,
) -> Result<T, SetupError> {
    let offered = match (value, choices) {
        (Value::Number(number), Choices::Numbers(numbers)) => numbers.contains(number),
        (Value::Number(number), Choices::Range(least, most)) => (least..=most).contains(number),
        (Value::Word(word), Choices::Words(words)) => {
            words.iter().any(|each| same_name(word, each))
        }
        _ => true,
    };
    T::from_value(value).filter(|_| offered).ok_or_else(|| SetupError::BadOption {
        option,
        value: value.to_string(),
        allowed: choices.to_string(),
    })
}

/// A name with its letter case and its word breaks ignored: `own-first` is `ownFirst`.
pub fn same_name(a: &str, b: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.trim().chars().filter(|c| !"-_ ".contains(*c)).map(|c| c.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

/// An enum whose variants, as strum spells them, are an option's words.
pub trait Word: VariantArray + VariantNames + Copy + PartialEq {
    const CHOICES: Choices = Choices::Words(<Self as VariantNames>::VARIANTS);
}

impl<T: Word> Setting for T {
    fn to_value(&self) -> Value {
        spelled().find(|(_, each)| self == each).map_or(Value::ByTable, |(word, _)| word.into())
    }

    fn from_value(value: &Value) -> Option<Self> {
        let Value::Word(given) = value else { return None };
        spelled().find(|(word, _)| same_name(given, word)).map(|(_, variant)| variant)
    }
}

fn spelled<T: Word>() -> impl Iterator<Item = (&'static str, T)> {
    let words = <T as VariantNames>::VARIANTS.iter().copied();
    words.zip(<T as VariantArray>::VARIANTS.iter().copied())
}

impl Setting for bool {
    fn to_value(&self) -> Value {
        Value::Flag(*self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Flag(flag) = value { Some(*flag) } else { None }
    }
}

macro_rules! number_settings {
    ($($number:ty),*) => {$(
        impl Setting for $number {
            fn to_value(&self) -> Value {
                Value::Number(i64::from(*self))
            }

            fn from_value(value: &Value) -> Option<Self> {
                if let Value::Number(number) = value { (*number).try_into().ok() } else { None }
            }
        }
    )*};
}

number_settings!(u8, u16);

impl<T: Setting> Setting for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::ByTable, T::to_value)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if *value == Value::ByTable { Some(None) } else { T::from_value(value).map(Some) }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Value {
    fn from(word: &str) -> Self {
        Self::Word(word.to_owned())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ByTable => f.write_str("null"),
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => write!(f, "\"{word:.40}\""),
        }
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag => f.write_str("true, false"),
            Self::Range(least, most) => write!(f, "{least}..{most}"),
            Self::Words(words) => f.write_str(&words.join(", ")),
            Self::Numbers(numbers) => {
                f.write_str(&numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// An option as a game lists it.
#[derive(Clone, Debug, Serialize)]
pub struct Listing {
    pub name: &'static str,
    pub choices: Choices,
    pub value: Value,
}

/// A game's name and its options, in the order of a save.
pub trait Options: Sized {
    fn game(&self) -> &'static str;
    fn options(&self) -> Vec<Listing>;
    /// Sets an option that [`Options::options`] lists under exactly this name.
    fn assign(&mut self, name: &str, value: &Value) -> Result<(), SetupError>;

    /// Refuses an option that makes no sense with the others.
    fn check(&self) -> Result<(), SetupError> {
        Ok(())
    }

    /// These rules with one option changed.
    fn with(mut self, option: &str, value: impl Into<Value>) -> Result<Self, SetupError> {
        let names: Vec<_> = self.options().iter().map(|listing| listing.name).collect();
        let Some(name) = names.iter().find(|name| same_name(name, option)) else {
            let (option, known) = (option.chars().take(40).collect(), names.join(", "));
            return Err(SetupError::UnknownOption { game: self.game(), option, known });
        };
        self.assign(name, &value.into())?;
        Ok(self)
    }
}

/// Declares an option's words as an enum.
macro_rules! words {
    ($(#[$about:meta])* $visible:vis $name:ident: $($(#[$spelling:meta])? $word:ident),+) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray, strum::VariantNames)]
        #[strum(serialize_all = "snake_case")]
        $visible enum $name {
            $($(#[$spelling])? $word),+
        }

        impl $crate::game::options::Word for $name {}
    };
}

/// The body of an [`Options`] impl: each field is an option of its own name.
macro_rules! option_fields {
    ($rules:ident; $($field:ident: $choices:expr $(, if $offered:expr)?;)+) => {
        fn options(&self) -> Vec<$crate::game::options::Listing> {
            use $crate::game::options::{Listing, Setting};
            let $rules = self;
            let listings = [$((
                true $(&& $offered)?,
                Listing {
                    name: stringify!($field),
                    choices: $choices,
                    value: $rules.$field.to_value(),
                },
            )),+];
            listings.into_iter().filter(|(offered, _)| *offered).map(|(_, each)| each).collect()
        }

        fn assign(
            &mut self,
            name: &str,
            value: &$crate::game::options::Value,
        ) -> Result<(), $crate::game::SetupError> {
            $(if name == stringify!($field) {
                self.$field = $crate::game::options::read(stringify!($field), $choices, value)?;
            })+
            Ok(())
        }
    };
}

pub(crate) use {option_fields, words};
