//! Who wins a round of a line game, what it is worth, and when the game ends.

use std::cmp::Reverse;

use super::options::Count;
use super::{Line, Scoring};
use crate::game::{Board, Ending, RoundResult, Seat, Seats};

#[inline(always)]
pub(super) fn score<S: Scoring>(board: &Board<Line<S>>, result: &mut RoundResult) {
    if result.ending == Ending::Target {
        result.winners = highest_totals(board);
        return;
    }
    let pips = result.pips;
    let side_pips = |seat: Seat| {
        u32::from(pips[seat] + if board.rules.teams { pips[board.partner(seat)] } else { 0 })
    };
    result.winners = match result.out {
        Some(seat) => board.side(seat),
        None => Seats::with_least(board.seats, side_pips),
    };
    let winner = result.winners.0.trailing_zeros() as Seat;
    if result.winners != board.side(winner) {
        return;
    }
    let award = award(&board.rules, side_pips(winner), pips.0.iter().sum::<u16>().into());
    for (seat, score) in (0..).zip(&mut result.scores.0) {
        *score += award * u32::from(result.winners.contains(seat));
    }
}

/// What the round's winning side scores, with `own` of `all` the pips left.
#[inline(always)]
pub(super) fn award<S: Scoring>(rules: &Line<S>, own: u32, all: u32) -> u32 {
    let award = match rules.count {
        Count::Opponents => all - own,
        Count::Net => (all - own).saturating_sub(own),
        Count::All => all,
    };
    S::round_points(award)
}

#[inline(always)]
pub(super) fn winners<S: Scoring>(board: &Board<Line<S>>, result: &RoundResult) -> Option<Seats> {
    let target = board.rules.target();
    if target == 0 && !S::COUNTS_ENDS {
        return Some(result.winners);
    }
    board.totals.0.iter().any(|total| *total >= target).then(|| highest_totals(board))
}

fn highest_totals<S: Scoring>(board: &Board<Line<S>>) -> Seats {
    Seats::with_least(board.seats, |seat| Reverse(board.totals[seat]))
}
