//! The trait behind which every game stands.

use std::fmt::Debug;
use std::hash::Hash;

use serde::Serialize;

use crate::env::Features;
use crate::options::{Options, Value, same_name};
use crate::{
    Board, Event, Fit, Move, PerSeat, Place, Refusal, RoundResult, Seat, Seats, SetupError, Tile,
    TileSet, View,
};

/// A game with its options.
///
/// Moves change the [`Board`], which holds only what every seat can see. The hands are shown to a
/// game just to choose the leader, to notice a block and to count the score.
pub trait Rules: Options + Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// The state of the tiles on the table, as far as it affects play.
    type Table: Copy + Eq + Hash + Debug + Send + Sync;
    /// The table with every tile in its place, for drawing.
    type Layout: Serialize;
    /// What the classic player keeps between one seat's moves. It only saves work.
    type Memory: Default + Clone + Send + Sync;
    /// What a seat keeps between its moves in a playout.
    type Habit: Default + Clone;

    /// Whether four places at most are ever open. It only chooses the quicker of two ways to work.
    const HAS_FEW_PLACES: bool = false;
    const MOST_SEATS: u8;
    /// Whether a low total is good.
    const LOWEST_WINS: bool;

    /// The highest number on a tile.
    fn set(&self) -> u8;

    /// The number of the double that lies on the table before round `round` is dealt.
    fn hub(&self, round: u32) -> Option<u8>;

    /// The number of rounds, where it is known from the start.
    fn rounds(&self) -> Option<u32>;

    fn hand_size(&self, seats: u8) -> u8;

    /// Whether seats 0 and 2 play against 1 and 3.
    #[inline(always)]
    fn teams(&self) -> bool {
        false
    }

    /// These rules with each option that depends on the table spelled out.
    fn spelled_out(&self, seats: u8) -> Self;

    /// Who leads the round that `board` is about to begin. `board.result` is the last round's.
    #[inline(always)]
    fn leader(board: &Board<Self>, _hands: &PerSeat<TileSet>) -> Seat {
        (board.round % u32::from(board.seats)) as Seat
    }

    fn empty_table(&self, seats: u8, round: u32) -> Self::Table;

    /// The number that a tile must show to be laid at `place`, if that place is open.
    fn end(board: &Board<Self>, place: Place) -> Option<u8>;

    /// Lists the lays that the seat to play would have with `hand`, in the order of the move list.
    fn fits(board: &Board<Self>, hand: &TileSet, each: impl FnMut(Fit));

    /// The one legal move of a seat that cannot lay.
    fn stuck_move(board: &Board<Self>) -> Move;

    #[inline(always)]
    fn may_stop(_board: &Board<Self>) -> bool {
        false
    }

    /// Why `tile`, which is in `hand`, may not go to `place`, where more is wrong than its fit.
    fn objection(board: &Board<Self>, hand: &TileSet, tile: Tile, place: Place) -> Option<Refusal>;

    /// Lays a tile that has just left the hand, and moves the turn on.
    fn lay(board: &mut Board<Self>, tile: Tile, place: Place);

    /// Notes that the seat to play has drawn.
    fn draw(board: &mut Board<Self>);

    fn pass(board: &mut Board<Self>);

    fn stop(_board: &mut Board<Self>) {}

    /// Whether the lay that `seat` has just made ends the game at once.
    #[inline(always)]
    fn reached_target(_board: &Board<Self>, _seat: Seat) -> bool {
        false
    }

    fn is_blocked(board: &Board<Self>, hands: &PerSeat<TileSet>) -> bool;

    /// Fills in the winners of `result`, and adds to its scores what the round's end awards.
    fn score(board: &Board<Self>, hands: &PerSeat<TileSet>, result: &mut RoundResult);

    /// The game's winners, if the round just added to the totals was the last.
    fn winners(board: &Board<Self>, result: &RoundResult) -> Option<Seats>;

    /// The table after `events`, which are the round's so far.
    fn layout(board: &Board<Self>, events: &[Event]) -> Self::Layout;

    /// The rule-of-thumb player's lay, if the seat has any.
    fn classic(view: View<'_, Self>, memory: &mut Self::Memory) -> Option<Move>;

    /// The expert's usual effort at a table of `seats`, which takes a few milliseconds.
    fn usual_playouts(seats: u8) -> u32;

    /// A seat's habit at the start of a playout. `is_own` marks the searching seat's.
    #[inline(always)]
    fn habit(_view: View<'_, Self>, _is_own: bool) -> Self::Habit {
        Self::Habit::default()
    }

    /// The lay that a seat makes in the expert's playouts, if it has any.
    #[inline(always)]
    fn playout(view: View<'_, Self>, _habit: &mut Self::Habit) -> Option<Move> {
        Self::classic(view, &mut Self::Memory::default())
    }

    /// The lead in the totals that makes a seat about `e` times as likely to win, between rounds.
    fn swing(board: &Board<Self>) -> f64;

    /// The tiles that no seat can hold, if the rules make the seat to play lay `tile`.
    fn outranking(_board: &Board<Self>, _tile: Tile) -> TileSet {
        TileSet::EMPTY
    }

    /// How many slots the action numbers have for each tile.
    fn slots(&self, seats: u8) -> u8;

    /// The slot of a lay, for the seat to play.
    #[inline(always)]
    fn slot(_board: &Board<Self>, fit: Fit, _tile: Tile) -> u8 {
        fit.place
    }

    /// The place that a slot means for `tile`: a legal one, if there is any.
    #[inline(always)]
    fn place_of_slot(_board: &Board<Self>, slot: u8, _tile: Tile) -> Place {
        slot
    }

    /// Writes the fields of an observation that are this game's own.
    fn describe_table(view: View<'_, Self>, out: &mut impl Features);

    /// These rules with one option changed.
    fn with(mut self, option: &str, value: impl Into<Value>) -> Result<Self, SetupError> {
        let names: Vec<_> = self.options().iter().map(|listing| listing.name).collect();
        let Some(name) = names.iter().find(|name| same_name(name, option)) else {
            let (option, known) = (option.chars().take(40).collect(), names.join(", "));
            return Err(SetupError::UnknownOption { game: self.game(), option, known });
        };
        self.assign(name, &value.into())?;
        Ok(self)
    }

    /// Checks that these rules can be dealt to `seats` players.
    fn check_table(&self, seats: usize) -> Result<u8, SetupError> {
        let (least, most) = (2, Self::MOST_SEATS);
        let seated = u8::try_from(seats).ok().filter(|seats| (least..=most).contains(seats));
        let seats =
            seated.ok_or(SetupError::SeatCount { game: self.game(), seats, least, most })?;
        if self.teams() && seats != 4 {
            return Err(SetupError::TeamsNeedFour { seats });
        }
        let (hand, most) = (self.hand_size(seats), self.tiles_dealt() / seats);
        if hand > most {
            return Err(SetupError::HandTooLarge { hand, seats, most });
        }
        Ok(seats)
    }

    /// The tiles that are shuffled for a round: the set, less the hub.
    #[inline(always)]
    fn tiles_dealt(&self) -> u8 {
        let set = u16::from(self.set());
        ((set + 1) * (set + 2) / 2) as u8 - u8::from(self.hub(0).is_some())
    }
}
