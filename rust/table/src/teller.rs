//! The engine's messages as the page has them.

use dominokit_engine::game::{Detail, Message, Move, Place, Seat, Shape};
use dominokit_engine::games::LineLayout;

use crate::game::{Facts, Table};
use crate::geometry::Layout;

/// The page draws no arm's number, and its line winds until
/// "left" is no longer to the left, so there an end goes by the number that it needs.
pub struct Teller<'a> {
    game: &'a dyn Table,
    you: Option<Seat>,
    facts: Facts,
}

impl<'a> Teller<'a> {
    pub fn new(you: Option<Seat>, game: &'a dyn Table) -> Self {
        Self { game, you, facts: game.facts() }
    }

    pub fn news(&self) -> Option<Message> {
        let mut news = self.game.news(self.you)?;
        if let (Some((_, laid)), Shape::Line | Shape::Feet) =
            (self.game.last_event()?.laid(), self.facts.shape)
        {
            rename_place(&mut news, &an_open(laid.touching));
        }
        Some(news)
    }

    pub fn move_name(&self, played: Move) -> Message {
        let Move::Lay { tile, place } = played else {
            return Message::new(match played {
                Move::Draw => "cli.move_draw",
                Move::Pass => "cli.move_pass",
                _ => "cli.move_stop",
            });
        };
        let named = match self.facts.open_ends.iter().find(|(at, _)| *at == place) {
            Some((_, end)) => {
                Message::new("cli.move_lay").with("place", Detail::Message(self.place(place, *end)))
            }
            None => Message::new("web.lead"),
        };
        named.with("tile", Detail::Tile(tile))
    }

    pub fn place(&self, place: Place, end: u8) -> Message {
        match self.game.on_table().layout {
            Layout::Trains(_) => self.game.place_name(place, self.you),
            Layout::Feet(_) => an_open(end),
            Layout::Line(line) => end_of_line(&line, usize::from(place), end),
        }
    }
}

fn an_open(number: u8) -> Message {
    Message::new("web.an_open").with_number("number", number)
}

/// Ends that need the same number may score differently, so their tiles tell them apart.
fn end_of_line(line: &LineLayout, place: usize, end: u8) -> Message {
    let tile_at = |place: usize| {
        let start = if place < 2 { line.first } else { line.spinner };
        line.arms.get(place)?.tiles.last().map(|laid| laid.tile()).or(start)
    };
    let is_alike = |other: usize| line.arms[other].end == end && tile_at(other) != tile_at(place);
    match tile_at(place).filter(|_| (0..line.arms.len()).any(is_alike)) {
        Some(tile) => {
            Message::new("web.end_of").with_number("number", end).with("tile", Detail::Tile(tile))
        }
        None => an_open(end),
    }
}

/// News of a score holds the news of its lay.
fn rename_place(news: &mut Message, place: &Message) {
    for value in &mut news.values {
        match value {
            ("place", named) => *named = Detail::Message(place.clone()),
            ("news", Detail::Message(inner)) => rename_place(inner, place),
            _ => {}
        }
    }
}
