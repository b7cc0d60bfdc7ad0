//! What Mexican Train and Chicken Foot share: a hub that steps down each round, and pips left in
//! hand as a penalty.

use crate::game::options::{Choices, words};
use crate::game::{Board, PerSeat, RoundResult, Rules, Seat, Seats};
use crate::observe::Standing;
use crate::observe::features::number;
use crate::tiles::{Tile, TileSet};

words!(pub(super) Length: Full, Short);

words!(
    /// Whether the hub, which families call the engine, is set out before the shuffle.
    pub(super) Engine: SetOut, Found
);

impl Engine {
    #[inline(always)]
    pub(super) fn set_out(self, set: u8, round: u32) -> Option<Tile> {
        (self == Self::SetOut).then(|| Tile::double(hub_of_round(set, round)))
    }
}

pub(super) const BLANK_COSTS: Choices = Choices::Numbers(&[0, 25, 50]);

impl Length {
    #[inline(always)]
    pub(super) fn rounds(self, set: u8) -> u32 {
        match self {
            Self::Full => u32::from(set) + 1,
            Self::Short => u32::from(set) / 2 + 1,
        }
    }
}

#[inline(always)]
pub(super) fn hub_of_round(set: u8, round: u32) -> u8 {
    u32::from(set).saturating_sub(round) as u8
}

/// Each seat scores its own pips, and `blank` for the 0-0.
#[inline(always)]
pub(super) fn score(seats: u8, blank: u8, hands: &PerSeat<TileSet>, result: &mut RoundResult) {
    for seat in 0..seats {
        let blank = if hands[seat].contains(Tile::double(0)) { blank } else { 0 };
        result.scores[seat] = u32::from(result.pips[seat]) + u32::from(blank);
    }
    result.winners = match result.out {
        Some(seat) => Seats(1 << seat),
        None => Seats::with_least(seats, |seat| result.scores[seat]),
    };
}

#[inline(always)]
pub(super) fn winners<R: Rules>(board: &Board<R>) -> Option<Seats> {
    (Some(board.round + 1) == board.rules.rounds())
        .then(|| Seats::with_least(board.seats, |seat| board.totals[seat]))
}

/// A round's scores spread by about twice the set's number, and the spreads of rounds add as squares.
#[inline(always)]
pub(super) fn swing<R: Rules>(board: &Board<R>) -> f64 {
    2.0 * f64::from(board.rules.set()) * f64::from(rounds_left(board)).sqrt()
}

#[inline(always)]
pub(super) fn standing<R: Rules>(board: &Board<R>, seat: Seat, blank: u8) -> Standing {
    let (left, seats) = (number(rounds_left(board)), u32::from(board.seats));
    let leads_next = (board.round + 1) % seats == u32::from(seat);
    let (set, hand) = (number(board.rules.set()), number(board.rules.hand_size(board.seats)));
    let leads = number(leads_next) / left;
    [1.0 / left, left / 12.0, leads, set / 12.0, hand / 12.0, number(blank) / 50.0, 0.0, 0.0]
}

#[inline(always)]
fn rounds_left<R: Rules>(board: &Board<R>) -> u32 {
    board.rules.rounds().unwrap_or(0).saturating_sub(board.round + 1).max(1)
}
