//! Why an account cannot be true.

use serde::Serialize;
use thiserror::Error;

use crate::game::{Place, Refusal, Seat, SetupError};
use crate::tiles::Tile;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{cause}")]
pub struct Fault {
    /// Which of the account's moves shows it; None if the rest does.
    pub said: Option<usize>,
    #[serde(flatten)]
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Cause {
    #[error("the hands and the boneyard need {needed} tiles, and there are {tiles}")]
    TooFewTiles { needed: usize, tiles: usize },
    #[error("nothing shows who moved first")]
    NoLeader,
    #[error("seat {seat} held {tile}, so it had to lead that")]
    Outranked { seat: Seat, tile: Tile },
    #[error("it is seat {seat}'s turn")]
    OutOfTurn { seat: Seat },
    #[error("seat {seat} could lay {tile}")]
    CouldLay { seat: Seat, tile: Tile },
    #[error("{tile} has been laid already")]
    LaidTwice { tile: Tile },
    #[error("{tile} takes no part in the round")]
    NotInRound { tile: Tile },
    #[error("seat {seat} does not hold {tile}")]
    NotHeld { seat: Seat, tile: Tile },
    #[error("seat {seat} was stuck when {tile} would have fitted")]
    PassedOn { seat: Seat, tile: Tile },
    #[error("{tile} fits nowhere")]
    FitsNowhere { tile: Tile },
    #[error("{tile} cannot be laid against a {against}")]
    NotAgainst { tile: Tile, against: u8 },
    #[error("{tile} fits both {one} and {other}")]
    TwoPlaces { tile: Tile, one: Place, other: Place },
    #[error("seat {seat}'s hand is known, so its draw must be")]
    DrawUnnamed { seat: Seat },
    #[error("{tile} cannot have been drawn")]
    NotDrawn { tile: Tile },
    #[error("the round is over")]
    AfterTheEnd,
    #[error("no deal could supply the hidden hands")]
    NoDeal,
    #[error("the round cannot be over")]
    NotOver,
    #[error("the hands cannot hold these pips")]
    WrongPips,
    #[error("these are not the round's scores")]
    WrongScores,
    #[error(transparent)]
    #[serde(untagged)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    #[serde(untagged)]
    Illegal(#[from] Refusal),
}
