//! How a game's table is shown and spoken of.

use serde::Serialize;
use strum::IntoStaticStr;

use crate::game::{Board, Event, Message, Place, Rules, Seat};

/// The kinds of table. Whatever draws a game needs to know only this of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Line,
    Trains,
    Feet,
}

pub trait Shown: Rules {
    /// The table with every tile in its place. Games of one shape share this type.
    type Layout: Serialize;

    const SHAPE: Shape;

    /// The table after `events`, which are the round's so far.
    fn layout(board: &Board<Self>, events: &[Event]) -> Self::Layout;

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
