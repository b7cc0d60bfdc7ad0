//! Why an account cannot be true.

use serde::Serialize;
use thiserror::Error;

use crate::game::{Place, Refusal, Seat, SettingError, SetupError};
use crate::tiles::Tile;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{self:?}")]
pub struct Fault {
    /// Which of the account's moves shows it; None if the rest does.
    pub at: Option<usize>,
    #[serde(flatten)]
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{self:?}")]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Cause {
    TooFewTiles {
        needed: usize,
        tiles: usize,
    },
    NoLeader,
    Outranked {
        seat: Seat,
        tile: Tile,
    },
    Outweighed {
        seat: Seat,
    },
    LeadHeldElsewhere {
        tile: Tile,
    },
    NoDoubleToLead,
    OutOfTurn {
        seat: Seat,
    },
    CouldLay {
        seat: Seat,
        tile: Tile,
    },
    LaidTwice {
        tile: Tile,
    },
    NotInRound {
        tile: Tile,
    },
    NotHeld {
        seat: Seat,
        tile: Tile,
    },
    PassedOn {
        seat: Seat,
        tile: Tile,
    },
    FitsNowhere {
        tile: Tile,
    },
    NotAgainst {
        tile: Tile,
        against: u8,
    },
    TwoPlaces {
        tile: Tile,
        one: Place,
        other: Place,
    },
    DrawUnnamed {
        seat: Seat,
    },
    NotDrawn {
        tile: Tile,
    },
    AfterTheEnd,
    NoDeal,
    NotOver,
    NotBlocked,
    WrongPips,
    PipsUnproved,
    ScoresNeedPips,
    WrongScores,
    HeldAndLaid {
        tile: Tile,
    },
    NoSuchPosition,
    NoChain,
    PadOutWithPips {
        seat: Seat,
    },
    PadTooManyPips {
        most: u16,
    },
    PadPastTheTarget {
        seat: Seat,
        most: u32,
    },
    PadMalformed,
    #[serde(untagged)]
    Setting(#[from] SettingError),
    #[serde(untagged)]
    Setup(#[from] SetupError),
    #[serde(untagged)]
    Illegal(#[from] Refusal),
}
