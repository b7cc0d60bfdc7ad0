//! Who wins a round of a line game, what it is worth, who leads the next, and when the game ends.

use std::cmp::Reverse;

use super::options::{AfterBlock, Block, Count, Lead, Rounding, Tie};
use super::{Line, Scoring, bonus, last_to_lay};
use crate::game::{Board, Ending, MOST_CARRIED, PerSeat, RoundResult, Rules, Seat, Seats};

/// After so many rounds `love` clears no more totals, or a game to a high target would never end.
const MOST_ROUNDS_OF_LOVE: u32 = 10_000;

#[inline(always)]
pub(super) fn score<S: Scoring>(board: &Board<Line<S>>, result: &mut RoundResult) {
    if result.ending == Ending::Target {
        result.winners = highest_totals(board);
        return;
    }
    result.winners = match result.out {
        Some(seat) => board.side(seat),
        None => block_winners(board, &result.pips),
    };
    let Some(winner) = sole_winner(board, result.winners) else { return };
    let (rounded, mut pips);
    pips = &result.pips;
    if S::COUNTS_ENDS && board.rules.rounding == Rounding::Each {
        rounded = PerSeat(pips.0.map(|hand| S::round_points(&board.rules, hand.into()) as u16));
        pips = &rounded;
    }
    let all = pips.0.iter().sum::<u16>();
    let mut award = award(&board.rules, side_pips(board, pips, winner).into(), all.into());
    award += u32::from(board.carried);
    if board.rules.pays_bonuses() {
        award += bonus::for_winners(board).map(|bonus| bonus.points(board)).sum::<u32>();
    }
    for (seat, score) in (0..).zip(&mut result.scores.0) {
        *score += award * u32::from(result.winners.contains(seat));
    }
}

/// A seat of the winning side, unless the win is shared.
#[inline(always)]
pub(super) fn sole_winner<S: Scoring>(board: &Board<Line<S>>, winners: Seats) -> Option<Seat> {
    let seat = winners.0.trailing_zeros() as Seat;
    (winners == board.side(seat)).then_some(seat)
}

/// What the round's winning side scores, with `own` of `all` the pips left.
#[inline(always)]
pub(super) fn award<S: Scoring>(rules: &Line<S>, own: u32, all: u32) -> u32 {
    let award = match rules.count {
        Count::Opponents => all - own,
        Count::Net => (all - own).saturating_sub(own),
        Count::All => all,
        Count::Round => 1,
    };
    S::round_points(rules, award)
}

#[inline(always)]
fn side_pips<S: Scoring>(board: &Board<Line<S>>, pips: &PerSeat<u16>, seat: Seat) -> u16 {
    pips[seat] + if board.rules.teams { pips[board.partner(seat)] } else { 0 }
}

#[inline(always)]
fn block_winners<S: Scoring>(board: &Board<Line<S>>, pips: &PerSeat<u16>) -> Seats {
    let lightest = lightest_sides(board, pips);
    match board.rules.tie {
        Tie::Leader if lightest.contains(board.leader) => board.side(board.leader),
        Tie::AgainstBlocker if sole_winner(board, lightest).is_none() => {
            Seats(lightest.0 & !board.side(last_to_lay(board)).0)
        }
        _ => lightest,
    }
}

#[inline(always)]
fn lightest_sides<S: Scoring>(board: &Board<Line<S>>, pips: &PerSeat<u16>) -> Seats {
    if board.rules.block == Block::Sides {
        return Seats::with_least(board.seats, |seat| side_pips(board, pips, seat));
    }
    let hands = lightest_hands(board, pips);
    Seats::matching(board.seats, |seat| hands.0 & board.side(seat).0 != 0)
}

/// The lightest of the single hands that a block compares.
#[inline(never)]
fn lightest_hands<S: Scoring>(board: &Board<Line<S>>, pips: &PerSeat<u16>) -> Seats {
    let blocker = last_to_lay(board);
    let counts = |seat: Seat| {
        board.rules.block != Block::Blocker || [blocker, board.seat_after(blocker)].contains(&seat)
    };
    Seats::with_least(board.seats, |seat| (!counts(seat), pips[seat]))
}

#[inline(always)]
pub(super) fn settle<S: Scoring>(board: &mut Board<Line<S>>, result: &RoundResult) {
    if board.rules.tie == Tie::Carry {
        let worth = if board.rules.count == Count::Round { 1 } else { result.pips.0.iter().sum() };
        let is_tied = sole_winner(board, result.winners).is_none();
        board.carried =
            if is_tied { board.carried.saturating_add(worth).min(MOST_CARRIED) } else { 0 };
    }
    if board.rules.love
        && board.round < MOST_ROUNDS_OF_LOVE
        && !board.totals.first(board.seats).contains(&0)
    {
        (board.totals, board.table.is_cleared) = (PerSeat::default(), true);
        return;
    }
    board.due_leader = match (board.rules.lead, result.out) {
        (Lead::Highest | Lead::Rotate, _) => board.rules.first_leader(board.seats, board.round + 1),
        (Lead::Winner, Some(out)) => Some(out),
        (Lead::Winner, None) if board.rules.after_block == AfterBlock::Winner => {
            winning_seat(board, result)
        }
        (Lead::Winner | Lead::Follow, _) => Some(board.seat_after(board.leader)),
    };
}

#[inline(never)]
fn winning_seat<S: Scoring>(board: &Board<Line<S>>, result: &RoundResult) -> Option<Seat> {
    let RoundResult { winners, pips, .. } = *result;
    sole_winner(board, winners)?;
    if board.rules.tie == Tie::Leader && lightest_sides(board, &pips) != winners {
        return Some(board.leader);
    }
    let among =
        if board.rules.block == Block::Sides { winners } else { lightest_hands(board, &pips) };
    Seats(among.0 & winners.0)
        .iter()
        .min_by_key(|seat| (pips[*seat], board.steps_to(board.leader, *seat)))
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
