//! A seat's chance of winning the game from the totals at a round's end, if all play on as the
//! playouts' model. A small network, fitted to such games, gives each side a score, and the chances are their softmax.

use crate::game::{Board, Phase, Seat};
use crate::observe::features::number;
use crate::players::{Playable, Playout};

/// How many of the network's inputs are the game's own.
pub const STANDING: usize = 8;
pub const OUTLOOK_FEATURES: usize = STANDING + 4;
pub const OUTLOOK_UNITS: usize = 16;
const WORTH_OF_A_POINT: f64 = 1e-4;

/// The chance that the seat's side wins. A shared win is split.
#[inline(always)]
pub fn win_chance<R: Playable>(board: &Board<R>, seat: Seat) -> f64 {
    if board.phase == Phase::Finished {
        let side = f64::from(board.side(seat).count());
        return f64::from(board.winners.contains(seat)) * side / f64::from(board.winners.count());
    }
    let (network, own) = (board.rules.shipped().outlook(), seat % board.sides());
    let score = |side: Seat| network.score(&mut describe(board, side), &mut [0.0; OUTLOOK_UNITS]);
    let (mine, mut odds_against) = (score(own), 0.0);
    for side in (0..board.sides()).filter(|side| *side != own) {
        odds_against += libm::expf((score(side) - mine).min(40.0));
    }
    1.0 / (1.0 + f64::from(odds_against))
}

/// The network's inputs for one side.
#[inline(always)]
pub fn describe<R: Playout>(board: &Board<R>, side: Seat) -> [f32; OUTLOOK_FEATURES] {
    let (mut rival, mut row) = (Seat::from(side == 0), [0.0; OUTLOOK_FEATURES]);
    for other in (0..board.sides()).filter(|other| *other != side) {
        rival = if merit(board, other) > merit(board, rival) { other } else { rival };
    }
    let scale = 1.0 / R::swing(board);
    row[..STANDING].copy_from_slice(&R::standing(board, side, rival));
    row[STANDING..].copy_from_slice(&[
        ((merit(board, side) - merit(board, rival)) * scale) as f32 / 2.0,
        (lead(board, side) * scale) as f32 / 2.0,
        2.0 / number(board.sides()),
        number(board.rules.teams()),
    ]);
    row
}

/// What a search climbs: the seat's `win_chance`, and its lead to decide between moves that win as often.
#[inline(always)]
pub(crate) fn worth<R: Playout>(board: &Board<R>, seat: Seat, win_chance: f64) -> f64 {
    win_chance + WORTH_OF_A_POINT * lead(board, seat)
}

/// How far the seat's total is ahead of the mean.
#[inline(always)]
fn lead<R: Playout>(board: &Board<R>, seat: Seat) -> f64 {
    let all: f64 = (0..board.seats).map(|seat| merit(board, seat)).sum();
    merit(board, seat) - all / f64::from(board.seats)
}

#[inline(always)]
fn merit<R: Playout>(board: &Board<R>, seat: Seat) -> f64 {
    let total = f64::from(board.totals[seat]);
    if R::LOWEST_WINS { -total } else { total }
}
