//! The deal that an account tells of, and who leads it.

use super::hidden::Hidden;
use super::{Account, Cause};
use crate::game::{Board, PerSeat, Rules, Seat, SetupError, check_tiles};
use crate::players::Playout;

/// The board with the account's tiles dealt, before it has a leader.
pub(super) fn dealt<R: Rules>(rules: R, account: &Account) -> Result<Board<R>, Cause> {
    let Account { start, hands, boneyard, left_out, .. } = account;
    let mut board = start.board(rules, rules.check_table(hands.len())?)?;
    let told = || hands.iter().flatten().flatten().chain(boneyard).copied();
    check_tiles(told().chain(left_out.iter().copied()), &rules, start.round)?;
    board.unplayed = rules.dealable(start.round) - left_out.iter().copied().collect();
    if let Some(tile) = told().find(|tile| !board.unplayed.contains(*tile)) {
        return Err(SetupError::HubDealt { tile }.into());
    } else if let Some(seat) = hands.iter().position(Vec::is_empty) {
        return Err(SetupError::DealEmptyHand { seat: seat as u8 }.into());
    }
    let (held, tiles) = (hands.iter().map(Vec::len).sum::<usize>(), board.unplayed.len());
    if held + boneyard.len() > tiles {
        return Err(Cause::TooFewTiles { needed: held + boneyard.len(), tiles });
    }
    board.hand_sizes = PerSeat::from_fn(board.seats, |seat| hands[usize::from(seat)].len() as u8);
    board.boneyard_size = (tiles - held) as u8;
    Ok(board)
}

/// Who moves first. A seat that the rules would not have chosen is taken to have had the right.
pub(super) fn leader<R: Playout>(
    board: &mut Board<R>,
    account: &Account,
    hidden: &Hidden,
) -> Result<Seat, Cause> {
    let (held, opener) = (hidden.held(board), account.moves.first());
    let named = account.first.or(opener.and_then(|said| said.seat));
    let (named, by_rules) = (named.filter(|seat| *seat < board.seats), board.leader_with(&held));
    let is_hub_set_out = board.rules.hub(board.round).and(board.rules.set_out(board.round));
    if account.start.leader.is_some() {
        return Ok(by_rules);
    } else if board.due_leader.is_some() || is_hub_set_out.is_some() {
        board.due_leader = named.filter(|seat| *seat != by_rules).or(board.due_leader);
        return Ok(named.unwrap_or(by_rules));
    } else if !board.awaits_lead() {
        return named.ok_or(Cause::NoLeader);
    }
    let mut highest = None;
    R::fits(board, &held[by_rules], |fit| highest = fit.tiles().next());
    let unknown: Vec<Seat> = (0..board.seats).filter(|seat| !hidden.is_known(*seat)).collect();
    let is_sure =
        highest.is_some_and(|tile| unknown.is_empty() || R::outranking(board, tile).is_empty());
    let holder = opener.and_then(|said| said.tile).and_then(|tile| {
        let known = (0..board.seats).find(|seat| held[*seat].contains(tile));
        known.or(unknown.first().copied().filter(|_| unknown.len() == 1))
    });
    let leader = named.or(holder).or(is_sure.then_some(by_rules)).ok_or(Cause::NoLeader)?;
    match highest {
        // The first move, if there is one, is the place to say so.
        Some(tile)
            if opener.is_none() && leader != by_rules && (is_sure || hidden.is_known(leader)) =>
        {
            Err(Cause::Outranked { seat: by_rules, tile })
        }
        _ => Ok(leader),
    }
}
