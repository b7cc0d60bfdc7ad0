//! Why a request was refused, as its `reason` and its details. The words are the caller's.

use std::fmt;

use dominokit_engine::game::{Malformed, Refusal, Seat, SetupError};
use dominokit_engine::network::ModelError;
use dominokit_engine::tiles::Tile;
use dominokit_engine::transcript::Fault;
use serde::Serialize;

use crate::json;

pub type Answer<T> = Result<T, Refused>;

/// A JSON object.
#[derive(Debug)]
pub struct Refused(pub String);

#[derive(Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Reason {
    RequestNotJson,
    RequestField {
        key: String,
    },
    RequestUnknown {
        value: String,
    },
    RequestAbandoned,
    SaveEmpty,
    SaveTooLarge,
    SaveNotJson {
        line: usize,
        column: usize,
    },
    SaveNotObject,
    SaveAmbiguous {
        first: usize,
        second: usize,
    },
    SaveTooDeep {
        most: isize,
    },
    SaveNumberTooLong,
    SaveTooNew {
        value: i64,
    },
    SaveNoSuchFormat {
        value: i64,
    },
    #[serde(rename = "save_needs_format_3")]
    SaveNeedsFormat3 {
        value: String,
    },
    SaveSeats,
    NotATile {
        value: String,
    },
    ComputersCount {
        computers: usize,
        seats: usize,
    },
    UnknownPreset {
        value: String,
        known: String,
    },
    PresetOfAnotherGame {
        preset: &'static str,
        game: &'static str,
    },
    EffortTooGreat {
        value: String,
        playouts: u32,
        ms: u32,
    },
    NoComputerToPlay,
    NotAtTheDevice {
        seat: Seat,
    },
    NothingToUndo,
    ScoreUnknown,
    TooManyTold {
        most: usize,
    },
    FitsNowhere {
        tile: Tile,
    },
    /// WebAssembly must first be given this game's model.
    NeedsNetworks {
        game: &'static str,
    },
}

/// A key that is absent, or whose value is of another kind.
#[derive(Debug, Serialize)]
pub struct WrongKey {
    #[serde(rename = "reason")]
    pub wanted: Wanted,
    pub key: String,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Wanted {
    #[serde(rename = "save_missing")]
    Anything,
    #[serde(rename = "save_wants_number")]
    Number,
    #[serde(rename = "save_wants_text")]
    Text,
    #[serde(rename = "save_wants_flag")]
    Flag,
    #[serde(rename = "save_wants_list")]
    List,
    #[serde(rename = "save_wants_object")]
    Object,
}

impl Wanted {
    pub fn at(self, key: &str) -> WrongKey {
        WrongKey { wanted: self, key: key.into() }
    }
}

impl fmt::Display for WrongKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&json(self))
    }
}

impl std::error::Error for WrongKey {}

impl Refused {
    /// With the number of the move that is to blame.
    pub(crate) fn at_move(self, number: usize) -> Self {
        Self(format!("{{\"number\":{number},{}", &self.0[1..]))
    }
}

macro_rules! causes {
    ($($cause:ty),+) => {$(
        impl From<$cause> for Refused {
            fn from(cause: $cause) -> Self {
                Self(json(&cause))
            }
        }
    )+};
}

causes!(Reason, WrongKey, Refusal, SetupError, Malformed, Fault, ModelError);
