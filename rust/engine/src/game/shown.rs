//! How a game's table is shown and spoken of.

use serde::Serialize;
use strum::IntoStaticStr;

use crate::game::{Board, Event, History, Message, Place, Rules, Seat};

/// The kinds of table. Whatever draws a game needs to know only this of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Line,
    Trains,
    Feet,
}

/// What a round can earn beside its pips, for a score pad. Bonuses go by their messages' keys.
#[derive(Debug, Default, Serialize)]
pub struct Claims {
    pub going_out: Vec<&'static str>,
    pub in_play: Vec<&'static str>,
    pub lays_score: bool,
    /// The most that a total may come to.
    pub most: Option<u32>,
}

pub trait Shown: Rules {
    /// The table with every tile in its place. Games of one shape share this type.
    type Layout: Serialize;

    const SHAPE: Shape;

    fn layout(board: &Board<Self>, history: &History<Self>) -> Self::Layout;

    fn claims(_board: &Board<Self>) -> Claims {
        Claims::default()
    }

    /// Grants a seat one of the [`Claims`]. False if there is none of that key.
    fn claim(_board: &mut Board<Self>, _seat: Seat, _key: &str) -> bool {
        false
    }

    /// The highest place that has a name.
    fn last_place(board: &Board<Self>) -> Place;

    /// What a place is called, to a reader in the seat `you`.
    fn place_name(board: &Board<Self>, place: Place, you: Option<Seat>) -> Message;

    /// What `last`, the move that led to `board`, scored or set off. Each message is given the
    /// news so far as its value `news`.
    fn remarks(_board: &Board<Self>, _last: &Event, _you: Option<Seat>) -> Vec<Message> {
        Vec::new()
    }

    /// What the seat to play owes, where it must lay at one place.
    fn duty(_board: &Board<Self>) -> Option<Message> {
        None
    }
}
