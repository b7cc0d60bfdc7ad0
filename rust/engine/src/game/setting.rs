//! A round that is joined part of the way through, with no moves to show how it got there.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::game::{Board, Place, Rules, Seat, SetupError, check_tiles};
use crate::tiles::{LaidTile, Tile, TileSet};

/// What is told of the table. Stored views hold this, so fields may only be added.
///
/// Tiles on the table that it does not name are *buried*: the board counts them as unplayed, since
/// the seat cannot tell them from hidden ones, but they are in no hand and not in the boneyard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setting {
    pub turn: Seat,
    /// A line's tiles from one end to the other, each as it lies.
    pub line: Vec<[u8; 2]>,
    /// The open numbers, by place.
    pub ends: Vec<u8>,
    /// Other tiles that are known to be on the table.
    pub laid: Vec<Tile>,
    pub markers: Vec<Seat>,
    pub owed: Option<Place>,
    /// For each seat, the numbers that it is known not to hold.
    pub lacks: Vec<Vec<u8>>,
    /// The tiles in the boneyard. By default, as if nobody had drawn.
    pub pile: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("{self:?}")]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum SettingError {
    NotForThisGame {
        key: &'static str,
    },
    NotInTheSet {
        key: &'static str,
        set: u8,
    },
    NoSuchSeat {
        key: &'static str,
    },
    EndsCount {
        least: u8,
        most: u8,
    },
    LineBroken {
        tile: Tile,
    },
    EndsNotTheLines,
    CountNeedsLine,
    SpinnerUnknown,
    TilesDoNotAddUp {
        on_table: i32,
        named: usize,
    },
    PileIsFixed {
        pile: u8,
    },
    #[serde(untagged)]
    Setup(#[from] SetupError),
}

impl Setting {
    /// Brings a board that has just been opened to this position. It returns the tiles that are named.
    pub(crate) fn apply<R: Rules>(&self, board: &mut Board<R>) -> Result<TileSet, SettingError> {
        self.check_ranges(board)?;
        let (rules, seats) = (board.rules, board.seats);
        check_tiles(self.line_tiles().map(LaidTile::tile), &rules, board.round)?;
        check_tiles(self.laid.iter().copied(), &rules, board.round)?;
        board.to_play = self.turn;
        let named = R::set_table(board, self)? | self.laid.iter().copied().collect();
        let named = named & rules.dealable(board.round);
        board.unplayed = board.unplayed - named;

        let held: u8 = board.hand_sizes.0.iter().sum();
        let undrawn = rules.tiles_dealt() - seats * rules.hand_size(seats);
        let spare = board.unplayed.len() as i32 - i32::from(held);
        let is_whole = !self.line.is_empty();
        let rest =
            if is_whole && rules.draws() { spare.clamp(0, undrawn.into()) as u8 } else { undrawn };
        board.boneyard_size = self.pile.unwrap_or(rest);
        let buried = spare - i32::from(board.boneyard_size);
        let on_table = buried + named.len() as i32;
        if !rules.draws() && board.boneyard_size != undrawn {
            Err(SettingError::PileIsFixed { pile: undrawn })
        } else if buried < 0 || (is_whole && buried > 0) {
            Err(SettingError::TilesDoNotAddUp { on_table, named: named.len() })
        } else {
            Ok(named)
        }
    }

    fn check_ranges<R: Rules>(&self, board: &Board<R>) -> Result<(), SettingError> {
        let (set, seats) = (board.rules.set(), board.seats);
        let numbers = [
            ("line", self.line.as_flattened()),
            ("ends", &self.ends),
            ("lacks", &self.lacks.concat()),
        ];
        let fits = [
            ("turn", self.turn < seats),
            ("markers", self.markers.iter().all(|seat| *seat < seats)),
            ("owed", self.owed.is_none_or(|train| train <= seats)),
            ("lacks", self.lacks.len() <= seats.into()),
        ];
        if let Some((key, _)) = numbers.iter().find(|(_, all)| all.iter().any(|each| *each > set)) {
            return Err(SettingError::NotInTheSet { key, set });
        }
        fits.iter()
            .find(|(_, fits)| !fits)
            .map_or(Ok(()), |(key, _)| Err(SettingError::NoSuchSeat { key }))
    }

    /// Refuses `line`, `markers` or `owed` unless it is among those that the game `takes`.
    pub(crate) fn takes_only(&self, takes: &[&str]) -> Result<(), SettingError> {
        let given = [
            ("line", !self.line.is_empty()),
            ("markers", !self.markers.is_empty()),
            ("owed", self.owed.is_some()),
        ];
        let extra = given.into_iter().find(|(key, is_given)| *is_given && !takes.contains(key));
        extra.map_or(Ok(()), |(key, _)| Err(SettingError::NotForThisGame { key }))
    }

    pub(crate) fn line_tiles(&self) -> impl Iterator<Item = LaidTile> {
        self.line.iter().map(|&[touching, open]| LaidTile { touching, open })
    }

    /// The numbers that the seat lacks, a bit each.
    pub(crate) fn lacked_by(&self, seat: Seat) -> u16 {
        let numbers = self.lacks.get(usize::from(seat)).into_iter().flatten();
        numbers.fold(0, |all, number| all | 1 << number)
    }
}

impl<R: Rules> Board<R> {
    /// How many of the unplayed tiles are in truth on the table. See [`Setting`].
    #[inline(always)]
    pub fn buried(&self) -> u8 {
        let held: u8 = self.hand_sizes.0.iter().sum();
        self.unplayed.len() as u8 - held - self.boneyard_size
    }
}
