//! How a side stands between two rounds, as the inputs of a trunk's last answer. `docs/features.md`
//! lists them. Saved models depend on them, so none may change.

use super::features::{Featured, number};
use crate::game::{Board, Rules, Seat};
use crate::network::STANDINGS_INPUTS;

/// Those of the inputs that are a game's own, in numbers of about 1.
pub type Standing = [f32; STANDINGS_INPUTS - 4];

#[inline(always)]
pub(crate) fn standings<R: Featured>(board: &Board<R>, side: Seat) -> [f32; STANDINGS_INPUTS] {
    let (mut rival, mut row) = (Seat::from(side == 0), [0.0; STANDINGS_INPUTS]);
    for other in (0..board.sides()).filter(|other| *other != side) {
        rival = if merit(board, other) > merit(board, rival) { other } else { rival };
    }
    let (scale, (own, common)) = (1.0 / R::swing(board), row.split_at_mut(STANDINGS_INPUTS - 4));
    own.copy_from_slice(&R::standing(board, side, rival));
    common.copy_from_slice(&[
        ((merit(board, side) - merit(board, rival)) * scale) as f32 / 2.0,
        (lead(board, side) * scale) as f32 / 2.0,
        2.0 / number(board.sides()),
        number(board.rules.teams()),
    ]);
    row
}

/// How far the seat's total is ahead of the mean.
#[inline(always)]
pub(crate) fn lead<R: Rules>(board: &Board<R>, seat: Seat) -> f64 {
    let all: f64 = (0..board.seats).map(|seat| merit(board, seat)).sum();
    merit(board, seat) - all / f64::from(board.seats)
}

#[inline(always)]
fn merit<R: Rules>(board: &Board<R>, seat: Seat) -> f64 {
    let total = f64::from(board.totals[seat]);
    if R::LOWEST_WINS { -total } else { total }
}
