//! Why something was refused. Each error serializes as its `reason` and its details, from which
//! the Python package words it in the reader's language.

use std::str::FromStr;

use serde::Serialize;
use thiserror::Error;

use crate::game::{Place, Seat};
use crate::tiles::{LONGEST_SEED, Seed, Tile, TileError};

/// Text or a number that stands for nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{self:?}")]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Malformed {
    NotAMove { value: String },
    NotAPlayer { value: String },
    NotAnEffort { value: String },
    NotASeed { value: String, most: usize },
    NotAView,
}

impl FromStr for Seed {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let value = || text.chars().take(40).collect();
        Self::text(text).ok_or_else(|| Malformed::NotASeed { value: value(), most: LONGEST_SEED })
    }
}

/// Rules, a table or a deal that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{self:?}")]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum SetupError {
    UnknownGame {
        value: String,
        known: String,
    },
    UnknownOption {
        game: &'static str,
        option: String,
        known: String,
    },
    BadOption {
        option: &'static str,
        value: String,
        allowed: String,
    },
    OptionNeeds {
        option: &'static str,
        needs: &'static str,
    },
    SeatCount {
        game: &'static str,
        seats: usize,
        least: u8,
        most: u8,
    },
    TeamsNeedFour {
        seats: u8,
    },
    HandTooLarge {
        hand: u8,
        seats: u8,
        most: u8,
    },
    DealHandCount {
        hands: usize,
        seats: u8,
    },
    DealEmptyHand {
        seat: Seat,
    },
    TileOutsideSet {
        tile: Tile,
        set: u8,
    },
    HubDealt {
        tile: Tile,
    },
    TileTakenOut {
        tile: Tile,
    },
    DealRound {
        round: u32,
        last: u32,
    },
    DealTotalCount {
        totals: usize,
        seats: u8,
    },
    DealPartnersDiffer,
    DealTotalTooLarge {
        total: u32,
        most: u32,
    },
    DealGameOver {
        total: u32,
    },
    DealLeader {
        leader: Seat,
        seats: u8,
    },
    #[serde(untagged)]
    Tiles(#[from] TileError),
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{self:?}")]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    GameOver,
    RoundOver,
    RoundNotOver,
    NotInHand { tile: Tile },
    NoSuchPlace { place: Place },
    DoesNotFit { tile: Tile, place: Place, needs: u8 },
    TrainClosed { place: Place },
    OwnTrainFirst,
    OpeningAtHome,
    MustCover { place: Place, needs: u8 },
    MustFillFoot { place: Place, needs: u8 },
    MustLead { tile: Tile },
    MustLay { tile: Tile },
    MustDraw,
    MustPass,
    MustStop,
    CannotStop,
}

/// Why the solver cannot take a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{self:?}")]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Unsolvable {
    NotTwoSidedBlock,
    NoRoundToSolve,
    TooManyToSolve { tiles: usize, most: usize },
}

/// The first bad move in a list, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum ReplayError {
    Malformed(usize, Malformed),
    Illegal(usize, Refusal),
}
