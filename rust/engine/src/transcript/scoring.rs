//! Scoring a round whose last hands may be hidden.

use super::hidden::Hidden;
use super::sharing::{HOLDERS, Share, Sharing, Unplaced};
use super::{Account, Cause};
use crate::game::{Board, Ending, PerSeat, RoundResult, Rules, Seat};
use crate::tiles::{Tile, TileSet};

/// A result that agrees with the account, and whether it is the only one.
pub(super) fn score<R: Rules>(
    board: &Board<R>,
    hidden: &Hidden,
    possible_deal: &[Vec<Tile>],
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
    let left =
        |seat: Seat| board.unplayed & possible_deal[usize::from(seat)].iter().copied().collect();
    let hands = PerSeat::from_fn(board.seats, left);
    let scores = account.scores.as_deref();
    let is_as_told =
        |result: &RoundResult| scores.is_none_or(|told| told == result.scores.first(board.seats));
    let Some(told) = &account.pips else {
        let (result, is_sure) =
            (result(PerSeat(hands.0.map(|hand| hand.pips())), &hands), hands == possible);
        return match scores {
            Some(_) if !is_sure => Err(Cause::ScoresNeedPips),
            _ if !is_as_told(&result) => Err(Cause::WrongScores),
            _ => Ok((result, is_sure)),
        };
    };
    let sharing = sharing(board, hidden, told).ok_or(Cause::WrongPips)?;
    let is_possible = |sharing: Sharing| sharing.can_be_done().ok_or(Cause::PipsUnproved);
    if !is_possible(sharing.clone())? {
        return Err(Cause::WrongPips);
    }
    // Beyond the pips, a score can depend only on who holds the 0-0.
    let pips = PerSeat::from_fn(board.seats, |seat| told[usize::from(seat)]);
    let blank = hidden.unplaced(board) & TileSet::of(Tile::double(0));
    let with_blank = |holder: usize| {
        let hand = |seat| if usize::from(seat) == holder { held[seat] | blank } else { held[seat] };
        result(pips, &PerSeat::from_fn(board.seats, hand))
    };
    let (by_holder, mut results) = (std::array::from_fn::<_, HOLDERS, _>(with_blank), Vec::new());
    for (holder, result) in by_holder.iter().enumerate() {
        if results.len() < 2 && is_as_told(result) && !by_holder[..holder].contains(result) {
            let mut sharing = sharing.clone();
            for tile in sharing.tiles.iter_mut().filter(|tile| tile.pips == 0) {
                tile.room =
                    std::array::from_fn(|at| tile.room[at] * u8::from(by_holder[at] == *result));
            }
            results.extend(is_possible(sharing)?.then_some(*result));
        }
    }
    Ok((*results.first().ok_or(Cause::WrongScores)?, results.len() == 1))
}

/// The untold tiles, and what `told` leaves for each seat and the boneyard. None if that is negative.
fn sharing<R: Rules>(board: &Board<R>, hidden: &Hidden, told: &[u16]) -> Option<Sharing> {
    let (held, unplaced) = (hidden.held(board), hidden.unplaced(board));
    let mut shares = [Share::default(); HOLDERS];
    let mut boneyard = Share { tiles: unplaced.len() as u8, pips: unplaced.pips() };
    for (seat, share) in (0..board.seats).zip(&mut shares) {
        share.tiles = board.hand_sizes[seat] - held[seat].len() as u8;
        share.pips = told.get(usize::from(seat))?.checked_sub(held[seat].pips())?;
        boneyard.tiles -= share.tiles;
        boneyard.pips = boneyard.pips.checked_sub(share.pips)?;
    }
    shares[HOLDERS - 1] = boneyard;
    let with_room = |tile: Tile| {
        let mut room = shares.map(|share| share.tiles);
        (0..board.seats).for_each(|seat| room[usize::from(seat)] = hidden.room_for(seat, tile));
        Unplaced { pips: tile.pips().into(), room }
    };
    let tiles = unplaced.iter().map(with_room).collect();
    (told.len() == usize::from(board.seats)).then_some(Sharing { tiles, shares })
}
