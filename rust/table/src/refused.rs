//! Why a request was refused, as its `reason` and its details. The words are the caller's.

use dominokit_engine::game::{Malformed, Refusal, Seat, SetupError};
use dominokit_engine::tiles::Tile;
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
    SaveMissing {
        key: String,
    },
    SaveWantsNumber {
        key: String,
    },
    SaveWantsText {
        key: String,
    },
    SaveWantsList {
        key: String,
    },
    SaveWantsObject {
        key: String,
    },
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
    ComputersCount {
        computers: usize,
        seats: usize,
    },
    UnknownPreset {
        value: String,
        known: String,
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
    FitsNowhere {
        tile: Tile,
    },
    /// WebAssembly must first be given this game's networks.
    NeedsNetworks {
        game: &'static str,
    },
}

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

causes!(Reason, Refusal, SetupError, Malformed);
