//! The trains with their tiles in order.

use serde::Serialize;

use super::MexicanTrain;
use super::table::Turn;
use crate::game::{Board, Detail, Event, History, Message, Place, Seat, Shape, Shown};
use crate::tiles::LaidTile;

#[derive(Debug, Serialize)]
pub struct Layout {
    pub trains: Vec<Train>,
    /// The trains with an uncovered double; the last is owed first.
    pub uncovered: Vec<Place>,
    pub chaining: bool,
    pub opening: bool,
}

#[derive(Debug, Serialize)]
pub struct Train {
    /// Nobody, for the Mexican Train.
    pub owner: Option<Seat>,
    pub tiles: Vec<LaidTile>,
    pub end: u8,
    pub marker: bool,
}

impl Shown for MexicanTrain {
    type Layout = Layout;

    const SHAPE: Shape = Shape::Trains;

    fn layout(board: &Board<Self>, history: &History<Self>) -> Layout {
        let table = &board.table;
        let empty_train = |train| Train {
            owner: (train < board.seats).then_some(train),
            tiles: Vec::new(),
            end: table.end(train),
            marker: table.markers >> train & 1 != 0,
        };
        let mut trains: Vec<Train> = (0..=board.seats).map(empty_train).collect();
        for (train, laid) in history.round_events().iter().filter_map(Event::laid) {
            trains[usize::from(train)].tiles.push(laid);
        }
        let opening = table.turn != Turn::Ordinary;
        Layout { trains, uncovered: table.stack().collect(), chaining: table.chaining, opening }
    }

    fn last_place(board: &Board<Self>) -> Place {
        board.seats
    }

    fn place_name(board: &Board<Self>, train: Place, you: Option<Seat>) -> Message {
        if train == board.seats {
            return Message::new("train.mexican");
        }
        let key = if you == Some(train) { "train.yours" } else { "train.seat" };
        Message::new(key).with("name", Detail::Seat(train))
    }

    fn duty(board: &Board<Self>) -> Option<Message> {
        let number = board.table.end(board.table.owed()?);
        Some(Message::new("status.cover").with_number("number", number))
    }
}
