//! Moves, their text form, and the groups in which games list their lays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::Malformed;
use crate::tiles::{Tile, TileSet, bits};

/// A train, an end of the line, or an arm.
pub type Place = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Lay {
        tile: Tile,
        place: Place,
    },
    Draw,
    Pass,
    /// Ends a Mexican Train opening.
    Stop,
    /// Deals the next round.
    Next,
}

impl Move {
    /// Reads moves parted by commas or white space.
    pub fn parse_all(text: &str) -> impl Iterator<Item = Result<Self, Malformed>> {
        let parts = (!text.trim().is_empty()).then(|| text.split(',')).into_iter().flatten();
        let words = parts
            .flat_map(|part| part.split_whitespace().chain(part.trim().is_empty().then_some("")));
        words.map(str::parse)
    }

    /// Moves as a save holds them.
    pub fn join(moves: impl IntoIterator<Item = Self>) -> String {
        use fmt::Write;
        let mut text = String::new();
        for played in moves {
            let comma = if text.is_empty() { "" } else { "," };
            write!(text, "{comma}{played}").expect("writing to a string cannot fail");
        }
        text
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lay { tile, place } => write!(f, "p{}.{place}", tile.number()),
            Self::Draw => f.write_str("d"),
            Self::Pass => f.write_str("x"),
            Self::Stop => f.write_str("s"),
            Self::Next => f.write_str("n"),
        }
    }
}

impl FromStr for Move {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let number = |digits: &str| digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+'));
        let lay = |rest: &str| {
            let (tile, place) = rest.split_once('.')?;
            Some(Self::Lay { tile: number(tile)?.try_into().ok()?, place: number(place)? })
        };
        let parsed = match text.trim() {
            "d" | "D" => Some(Self::Draw),
            "x" | "X" => Some(Self::Pass),
            "s" | "S" => Some(Self::Stop),
            "n" | "N" => Some(Self::Next),
            other => other.strip_prefix(['p', 'P']).and_then(lay),
        };
        parsed.ok_or_else(|| Malformed::NotAMove { value: text.chars().take(40).collect() })
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// The tiles of a hand that may be laid at one place against one number. It may hold none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    pub place: Place,
    pub touching: u8,
    /// The tiles' other ends, a bit each.
    pub others: u16,
    /// These lays come to the same as lays at a lower place.
    pub twin: bool,
}

impl Fit {
    /// Every tile of `hand` that shows `touching`.
    #[inline(always)]
    pub fn of(hand: &TileSet, place: Place, touching: u8) -> Self {
        Self { place, touching, others: hand.row(touching), twin: false }
    }

    #[inline(always)]
    pub fn only(self, others: u16) -> Self {
        Self { others: self.others & others, ..self }
    }

    /// The other ends, or none if a lower place offers the same lays.
    #[inline(always)]
    pub fn distinct(self) -> u16 {
        std::hint::select_unpredictable(self.twin, 0, self.others)
    }

    #[inline(always)]
    pub fn holds(self, tile: Tile) -> bool {
        tile.shows(self.touching) & (self.others >> tile.other_end(self.touching) & 1 != 0)
    }

    #[inline(always)]
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        bits(self.others).map(move |other| Tile::new(self.touching, other))
    }
}
