//! What is said of a game, as a key and its values. The words are the caller's.

use serde::Serialize;

use crate::game::{Board, History, Move, Phase, Seat, Shown, View};
use crate::tiles::Tile;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Message {
    pub key: &'static str,
    pub values: Vec<(&'static str, Detail)>,
}

/// A value in a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    Number(u32),
    Tile(Tile),
    /// The seat's name.
    Seat(Seat),
    List(Vec<Detail>),
    Message(Message),
}

impl Detail {
    /// A seat, to a reader in the seat `you`.
    pub fn subject(seat: Seat, you: Option<Seat>) -> Self {
        if you == Some(seat) { Self::Message(Message::new("seat.you")) } else { Self::Seat(seat) }
    }

    pub fn score<R: Shown>(count: u32) -> Self {
        let unit = if R::LOWEST_WINS { "score.pip" } else { "score.point" };
        Self::Message(Message::new(unit).with_number("count", count))
    }
}

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, detail: Detail) -> Self {
        self.values.push((name, detail));
        self
    }

    pub fn with_number(self, name: &'static str, number: impl Into<u32>) -> Self {
        self.with(name, Detail::Number(number.into()))
    }
}

/// The last move, for a reader in the seat `you`. None before the first.
pub fn news<R: Shown>(
    board: &Board<R>,
    history: &History<R>,
    you: Option<Seat>,
) -> Option<Message> {
    let event = history.last()?;
    let by_seat = |key| Some(Message::new(key).with("name", Detail::subject(event.seat?, you)));
    let told = match event.played {
        Move::Lay { tile, place } => {
            let opening = history.opening();
            let is_lead = opening.awaits_lead() && (opening.unplayed - board.unplayed).len() == 1;
            by_seat(if is_lead { "news.led" } else { "news.laid" })?
                .with("tile", Detail::Tile(tile))
                .with("place", Detail::Message(R::place_name(board, place, you)))
        }
        Move::Draw => by_seat("news.drew")?,
        Move::Pass => by_seat("news.passed")?,
        Move::Stop => by_seat("news.stopped")?,
        Move::Next => of_round("news.dealt", board),
    };
    let remarks = R::remarks(board, event, you).into_iter();
    Some(remarks.fold(told, |news, remark| remark.with("news", Detail::Message(news))))
}

/// Whose turn it is, or how the round or the game ended. If the view is of the seat `you` and it is
/// that seat's turn, what it should do.
pub fn status<R: Shown>(view: View<'_, R>, you: Option<Seat>) -> Message {
    let board = view.board;
    match (board.phase, board.result.and_then(|result| result.out)) {
        (Phase::Finished, _) => winners(board, you),
        (Phase::RoundOver, None) => of_round("status.blocked", board),
        (Phase::RoundOver, Some(out)) => {
            of_round("status.domino", board).with("name", Detail::subject(out, you))
        }
        _ if view.is_my_turn() && you == Some(view.seat) => instruction(view),
        _ => Message::new("status.turn").with("name", Detail::Seat(board.to_play)),
    }
}

/// What made up the seat's score, if the round has ended: each part's key, and its points.
pub fn score_parts<R: Shown>(
    board: &Board<R>,
    history: &History<R>,
    seat: Seat,
) -> Vec<(&'static str, u32)> {
    let Some(result) = board.result.filter(|_| board.phase != Phase::Playing) else {
        return Vec::new();
    };
    let has_won = result.winners == board.side(seat);
    let mut parts = R::bonuses(board, seat);
    parts.push(("part.lays", board.scored[seat] * u32::from(R::claims(board).lays_score)));
    parts.push(("part.carried", u32::from(history.opening().carried) * u32::from(has_won)));
    let rest = result.scores[seat].saturating_sub(parts.iter().map(|(_, points)| points).sum());
    let blank = if R::LOWEST_WINS { rest.saturating_sub(result.pips[seat].into()) } else { 0 };
    parts.insert(0, (if R::LOWEST_WINS { "part.pips" } else { "part.round" }, rest - blank));
    parts.push(("part.blank", blank));
    parts.retain(|(_, points)| *points != 0);
    parts
}

fn instruction<R: Shown>(view: View<'_, R>) -> Message {
    let lay = if R::may_stop(view.board) { "status.lay_or_stop" } else { "status.lay" };
    match view.forced_move() {
        Some(Move::Draw) => Message::new("status.draw"),
        Some(Move::Pass) => Message::new("status.pass"),
        Some(Move::Stop) => Message::new("status.stop"),
        _ => R::duty(view.board).unwrap_or_else(|| Message::new(lay)),
    }
}

fn winners<R: Shown>(board: &Board<R>, you: Option<Seat>) -> Message {
    let count = board.winners.iter().next().map_or(0, |seat| board.totals[seat]);
    Message::new(if board.winners.count() == 1 { "status.winner" } else { "status.winners" })
        .with(
            "names",
            Detail::List(board.winners.iter().map(|seat| Detail::subject(seat, you)).collect()),
        )
        .with("score", Detail::score::<R>(count))
}

fn of_round<R: Shown>(key: &'static str, board: &Board<R>) -> Message {
    Message::new(key).with_number("round", board.round + 1)
}
