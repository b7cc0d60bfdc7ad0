//! The line with its tiles in order.

use serde::Serialize;

use super::bonus::{self, Bonus};
use super::round_end::sole_winner;
use super::{Line, Scoring, last_to_lay, setting};
use crate::game::{
    Board, Claims, Detail, Event, History, Message, Move, Phase, Place, Rules, Seat, Shape, Shown,
};
use crate::tiles::{LaidTile, Tile};

#[derive(Debug, Serialize)]
pub struct Layout {
    /// The tile that was led, its low number to the left. None too if only the ends were given.
    pub first: Option<Tile>,
    /// One for each open end. Arms 0 and 1 run out from the first tile, 2 and 3 from the spinner.
    pub arms: Vec<Arm>,
    pub spinner: Option<Tile>,
    /// The sum of the ends, in a game that counts them.
    pub count: Option<u32>,
}

#[derive(Debug, Serialize)]
pub struct Arm {
    pub tiles: Vec<LaidTile>,
    pub end: u8,
}

impl<S: Scoring> Shown for Line<S> {
    type Layout = Layout;

    const SHAPE: Shape = Shape::Line;

    fn layout(board: &Board<Self>, history: &History<Self>) -> Layout {
        let ends = (0..).map_while(|place| Self::end(board, place));
        let mut arms: Vec<Arm> = ends.map(|end| Arm { tiles: Vec::new(), end }).collect();
        let (events, setting) = (history.round_events(), history.setting());
        let given = setting.into_iter().flat_map(setting::lays);
        let mut lays = given.chain(events.iter().filter_map(Event::laid));
        let has_first = setting.is_none_or(|setting| !setting.line.is_empty());
        let first = has_first.then(|| lays.next()).flatten().map(|(_, laid)| laid.tile());
        lays.for_each(|(place, laid)| arms[usize::from(place)].tiles.push(laid));
        let spinner = board.table.spinner.map(Tile::double);
        Layout { first, arms, spinner, count: S::COUNTS_ENDS.then(|| board.table.count()) }
    }

    fn claims(board: &Board<Self>) -> Claims {
        let paid = |bonuses: &[Bonus]| {
            bonuses
                .iter()
                .filter(|bonus| bonus.points(board) != 0)
                .map(|bonus| bonus.key())
                .collect()
        };
        let most = Some(board.rules.target()).filter(|target| board.rules.exact && *target != 0);
        Claims {
            going_out: paid(&Bonus::GOING_OUT),
            in_play: paid(&Bonus::IN_PLAY),
            lays_score: S::COUNTS_ENDS,
            most,
        }
    }

    fn claim(board: &mut Board<Self>, seat: Seat, key: &str) -> bool {
        let named = |bonuses: &[Bonus]| bonuses.iter().copied().find(|bonus| bonus.key() == key);
        let (way_out, in_play) = (named(&Bonus::GOING_OUT), named(&Bonus::IN_PLAY));
        board.table.watch.way_out = way_out.or(board.table.watch.way_out);
        in_play.inspect(|bonus| _ = bonus::pay(board, seat, *bonus)).or(way_out).is_some()
    }

    fn last_place(_: &Board<Self>) -> Place {
        3
    }

    fn place_name(_: &Board<Self>, end: Place, _: Option<Seat>) -> Message {
        Message::new(["end.0", "end.1", "end.2", "end.3"][usize::from(end & 3)])
    }

    fn remarks(board: &Board<Self>, last: &Event, you: Option<Seat>) -> Vec<Message> {
        let Some(seat) = last.seat else { return Vec::new() };
        if S::COUNTS_ENDS {
            return of_a_count(board, last, seat).into_iter().collect();
        }
        let mut earned = match last.played {
            _ if last.points == 0 => vec![],
            Move::Pass => paid_for_a_pass(board, last.points.into()),
            _ => vec![(Bonus::OpeningPass, board.leader)],
        };
        let result = board.result.filter(|_| board.phase != Phase::Playing);
        if let Some(winner) = result.and_then(|r| r.out.or(sole_winner(board, r.winners))) {
            earned.extend(bonus::for_winners(board).map(|bonus| (bonus, winner)));
        }
        earned.retain(|(bonus, _)| bonus.points(board) != 0);
        let told = |(bonus, seat): (Bonus, Seat)| {
            Message::new("news.bonus")
                .with("bonus", Detail::Message(Message::new(bonus.key())))
                .with("name", Detail::subject(seat, you))
                .with("score", Detail::score::<Self>(bonus.points(board)))
        };
        let cleared = board.table.is_cleared.then(|| Message::new("news.cleared"));
        let carried = (result.is_some() && board.carried != 0).then(|| {
            Message::new("news.carried").with("score", Detail::score::<Self>(board.carried.into()))
        });
        earned.into_iter().map(told).chain(carried).chain(cleared).collect()
    }
}

/// A bonus that would have reached the target was not paid, and is not among the `points`.
fn paid_for_a_pass<S: Scoring>(board: &Board<Line<S>>, points: u32) -> Vec<(Bonus, Seat)> {
    let mut due: Vec<_> = bonus::for_the_pass(board).collect();
    if let Some(alone) = due.iter().find(|bonus| bonus.points(board) == points) {
        due = vec![*alone];
    }
    due.into_iter().map(|bonus| (bonus, last_to_lay(board))).collect()
}

fn of_a_count<S: Scoring>(board: &Board<Line<S>>, last: &Event, seat: Seat) -> Option<Message> {
    last.laid()?;
    if last.points != 0 {
        return Some(Message::new("news.scored").with_number("points", last.points));
    }
    let mut lenient = board.rules;
    lenient.exact = false;
    let lost = lenient.lay_points(board.table.count(), board.hand_sizes[seat] == 0, 0);
    (lost != 0).then(|| Message::new("news.too_many").with_number("points", lost))
}
