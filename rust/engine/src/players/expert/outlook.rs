//! A seat's chance of winning the game, from the totals at a round's end.
//!
//! Only arithmetic that IEEE 754 fixes to the bit is used, so that every machine plays alike.

use crate::game::{Board, Phase, Seat};
use crate::players::Playout;

/// The chance that the seat's side wins, if all play equally well from here. A shared win is split.
#[inline(always)]
pub(super) fn win_chance<R: Playout>(board: &Board<R>, seat: Seat) -> f64 {
    let side = f64::from(board.side(seat).count());
    if board.phase == Phase::Finished {
        return f64::from(board.winners.contains(seat)) * side / f64::from(board.winners.count());
    }
    let merit = |seat: Seat| merit::<R>(board.totals[seat]);
    let best = (0..board.seats).map(merit).fold(f64::MIN, f64::max);
    let scale = 1.0 / R::swing(board);
    let weight = |seat: Seat| decay((best - merit(seat)) * scale);
    side * weight(seat) / (0..board.seats).map(weight).sum::<f64>()
}

/// How far the seat's total is ahead of the others'. It decides between moves that win as often.
#[inline(always)]
pub(super) fn lead<R: Playout>(board: &Board<R>, seat: Seat) -> f64 {
    let all: u32 = board.totals.0.iter().sum();
    merit::<R>(board.totals[seat]) - merit::<R>(all) / f64::from(board.seats)
}

#[inline(always)]
fn merit<R: Playout>(total: u32) -> f64 {
    if R::LOWEST_WINS { -f64::from(total) } else { f64::from(total) }
}

/// Nearly `exp(-x)`, with a longer tail.
#[inline(always)]
fn decay(x: f64) -> f64 {
    let root = 1.0 / (1.0 + x / 8.0);
    let square = root * root;
    (square * square) * (square * square)
}
