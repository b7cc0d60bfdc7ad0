//! Scoring a round whose last hands may be hidden.

use super::hidden::Hidden;
use super::{Account, Cause};
use crate::game::{Board, Ending, PerSeat, RoundResult, Rules, Seat};
use crate::tiles::{Tile, TileSet};

/// A result that agrees with the account, and whether it is the only one.
pub(super) fn score<R: Rules>(
    board: &Board<R>,
    hidden: &Hidden,
    witness: &[Vec<Tile>],
    account: &Account,
    ending: Ending,
    last: Seat,
) -> Result<(RoundResult, bool), Cause> {
    let result = |pips, hands: &PerSeat<TileSet>| {
        let mut ended = *board;
        ended.end_round(ending, last, pips, hands);
        ended.result.unwrap_or_default()
    };
    let (held, possible) = (hidden.held(board), hidden.possible(board));
    let left = |seat: Seat| board.unplayed & witness[usize::from(seat)].iter().copied().collect();
    let hands = PerSeat::from_fn(board.seats, left);
    let mut results = vec![result(PerSeat(hands.0.map(|hand| hand.pips())), &hands)];
    let is_sure = hands == possible;
    if let Some(told) = &account.pips {
        let pips = possible_pips(board, hidden, told).ok_or(Cause::WrongPips)?;
        // Beyond the pips, a score can depend only on who holds the 0-0.
        let blank = TileSet::of(Tile::double(0));
        let with_blank = |seat| {
            let mut hands = held;
            hands[seat] = hands[seat] | (possible[seat] & blank);
            result(pips, &hands)
        };
        if !is_sure {
            results = (0..board.seats).map(with_blank).chain([result(pips, &held)]).collect();
        }
    } else if !is_sure {
        return Ok((results[0], false));
    }
    let scores = account.scores.as_deref();
    results.retain(|each| scores.is_none_or(|told| told == each.scores.first(board.seats)));
    let first = *results.first().ok_or(Cause::WrongScores)?;
    Ok((first, results.iter().all(|each| *each == first)))
}

/// `told`, unless a hand is too light or too heavy for its tiles, or they are all together.
fn possible_pips<R: Rules>(
    board: &Board<R>,
    hidden: &Hidden,
    told: &[u16],
) -> Option<PerSeat<u16>> {
    let could_weigh = |tiles: TileSet, count: usize, pips: u32| {
        let mut weights: Vec<u32> = tiles.iter().map(|tile| tile.pips().into()).collect();
        weights.sort_unstable();
        (weights.iter().take(count).sum()..=weights.iter().rev().take(count).sum()).contains(&pips)
    };
    let (held, possible) = (hidden.held(board), hidden.possible(board));
    let (mut all_tiles, mut all_pips) = (0, 0);
    for seat in 0..board.seats {
        let tiles = usize::from(board.hand_sizes[seat]) - held[seat].len();
        let pips = u32::from(told.get(usize::from(seat))?.checked_sub(held[seat].pips())?);
        could_weigh(possible[seat] - held[seat], tiles, pips).then_some(())?;
        (all_tiles, all_pips) = (all_tiles + tiles, all_pips + pips);
    }
    (told.len() == usize::from(board.seats)
        && could_weigh(hidden.unplaced(board), all_tiles, all_pips))
    .then(|| PerSeat::from_fn(board.seats, |seat| told[usize::from(seat)]))
}
