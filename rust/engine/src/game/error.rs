//! Why something was refused. Each error serializes as its `reason` and its details, from which
//! the Python package words it in the reader's language.

use serde::Serialize;
use thiserror::Error;

use crate::game::{Place, Seat};
use crate::tiles::{Tile, TileError};

/// Text or a number that stands for nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Malformed {
    #[error("{value:?} is not a move")]
    NotAMove { value: String },
    #[error("{value:?} is not a built-in player")]
    NotAPlayer { value: String },
    #[error("{value:?} is no effort; give a count of playouts or of milliseconds")]
    NotAnEffort { value: String },
    #[error("these are not the facts of any seat's view")]
    NotAView,
}

/// Rules, a table or a deal that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum SetupError {
    #[error("there is no game {value:?}; the games are {known}")]
    UnknownGame { value: String, known: String },
    #[error("{game} has no option {option:?}; it has {known}")]
    UnknownOption { game: &'static str, option: String, known: String },
    #[error("{option} cannot be {value}; it takes {allowed}")]
    BadOption { option: &'static str, value: String, allowed: String },
    #[error("{option} needs {needs}")]
    OptionNeeds { option: &'static str, needs: &'static str },
    #[error("{game} is for {least} to {most} players, not {seats}")]
    SeatCount { game: &'static str, seats: usize, least: u8, most: u8 },
    #[error("teams need 4 players, not {seats}")]
    TeamsNeedFour { seats: u8 },
    #[error("a hand of {hand} cannot be dealt to {seats} players; the most is {most}")]
    HandTooLarge { hand: u8, seats: u8, most: u8 },
    #[error("the deal has {hands} hands for {seats} players")]
    DealHandCount { hands: usize, seats: u8 },
    #[error("the deal gives seat {seat} no tiles")]
    DealEmptyHand { seat: Seat },
    #[error("{tile} is not in a double-{set} set")]
    TileOutsideSet { tile: Tile, set: u8 },
    #[error("{tile} is the hub, so it cannot be dealt")]
    HubDealt { tile: Tile },
    #[error("{tile} is taken out of the set, so it cannot be dealt")]
    TileTakenOut { tile: Tile },
    #[error("the deal is of round {round}, but the last is {last}")]
    DealRound { round: u32, last: u32 },
    #[error("the deal has {totals} totals for {seats} players")]
    DealTotalCount { totals: usize, seats: u8 },
    #[error("partners must have the same total")]
    DealPartnersDiffer,
    #[error("a total of {total} is too large; the most is {most}")]
    DealTotalTooLarge { total: u32, most: u32 },
    #[error("with a total of {total} the game would be over")]
    DealGameOver { total: u32 },
    #[error("seat {leader} cannot lead at a table of {seats}")]
    DealLeader { leader: Seat, seats: u8 },
    #[error(transparent)]
    #[serde(untagged)]
    Tiles(#[from] TileError),
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the round is over")]
    RoundOver,
    #[error("the round is not over")]
    RoundNotOver,
    #[error("{tile} is not in the hand")]
    NotInHand { tile: Tile },
    #[error("place {place} is not open")]
    NoSuchPlace { place: Place },
    #[error("{tile} does not fit place {place}, which needs a {needs}")]
    DoesNotFit { tile: Tile, place: Place, needs: u8 },
    #[error("train {place} has no marker out")]
    TrainClosed { place: Place },
    #[error("the seat must start its own train first")]
    OwnTrainFirst,
    #[error("an opening is laid on the seat's own train")]
    OpeningAtHome,
    #[error("the double on train {place} must be covered with a {needs}")]
    MustCover { place: Place, needs: u8 },
    #[error("the foot at place {place} must be filled with a {needs}")]
    MustFillFoot { place: Place, needs: u8 },
    #[error("{tile} must be led")]
    MustLead { tile: Tile },
    #[error("{tile} can be laid")]
    MustLay { tile: Tile },
    #[error("the seat must draw")]
    MustDraw,
    #[error("the seat may not draw, so it must pass")]
    MustPass,
    #[error("the opening is laid, so the seat must stop")]
    MustStop,
    #[error("there is no opening to stop")]
    CannotStop,
}

/// Why the solver cannot take a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Unsolvable {
    #[error("only Block between two players or two teams can be solved")]
    NotTwoSidedBlock,
    #[error("the solver cannot honour {option}")]
    OptionNotSolved { option: &'static str },
    #[error("the round is over")]
    NoRoundToSolve,
    #[error("the hands hold {tiles} tiles; the solver takes at most {most}")]
    TooManyToSolve { tiles: usize, most: usize },
}

/// The first bad move in a list, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ReplayError {
    #[error("move {0}: {1}")]
    Malformed(usize, Malformed),
    #[error("move {0}: {1}")]
    Illegal(usize, Refusal),
}
