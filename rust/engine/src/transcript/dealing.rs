//! The deal that an account tells of, and who leads it.

use super::hidden::Hidden;
use super::{Account, Cause};
use crate::game::{Board, PerSeat, Rules, Seat, Setting, SetupError, check_tiles};
use crate::players::{Playout, is_a_chain};
use crate::tiles::{Tile, TileSet};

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

/// Opens `board` at a position. Unless the leader is named, it is who it would be if nobody had passed.
pub(super) fn join<R: Playout>(
    board: &mut Board<R>,
    account: &Account,
    setting: &Setting,
) -> Result<(), Cause> {
    board.open(0);
    let named = setting.apply(board)?;
    let mut told = account.hands.iter().flatten().flatten().chain(&account.boneyard);
    if let Some(&tile) = told.find(|tile| named.contains(**tile)) {
        return Err(Cause::HeldAndLaid { tile });
    } else if account.boneyard.len() > board.boneyard_size.into() {
        return Err(Cause::NoSuchPosition);
    } else if R::chain_ends(board)
        .is_some_and(|ends| board.buried() == 0 && !is_a_chain(&named, ends))
    {
        return Err(Cause::NoChain);
    }
    let turns_ago = (named.len() as u8 + board.buried()) % board.seats;
    let by_count = board.seat_from(setting.turn, (board.seats - turns_ago) % board.seats);
    board.leader = account
        .start
        .leader
        .or(account.first)
        .or(board.due_leader)
        .filter(|seat| *seat < board.seats)
        .unwrap_or(by_count);
    Ok(())
}

/// Who moves first. A seat that the rules would not have chosen is taken to have had the right.
pub(super) fn leader<R: Playout>(
    board: &mut Board<R>,
    account: &Account,
    hidden: &Hidden,
) -> Result<Seat, Cause> {
    let (held, opener) = (hidden.held(board), account.moves.first());
    let named = account.first.or(opener.and_then(|told| told.seat));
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
    let highest = a_lead_from(board, &held[by_rules]);
    let unknown: Vec<Seat> = (0..board.seats).filter(|seat| !hidden.is_known(*seat)).collect();
    let is_by_weight = highest.is_some_and(|tile| R::lead_weight(board, tile).is_some());
    let is_unbeatable = |tile| !is_by_weight && R::outranking(board, tile).is_empty();
    let is_sure = highest.is_some_and(|tile| unknown.is_empty() || is_unbeatable(tile));
    let holder = opener.and_then(|told| told.tile).and_then(|tile| {
        let known = (0..board.seats).find(|seat| held[*seat].contains(tile));
        known.or(unknown.first().copied().filter(|_| unknown.len() == 1))
    });
    let leader = named.or(holder).or(is_sure.then_some(by_rules)).ok_or(Cause::NoLeader)?;
    match highest.filter(|_| !is_by_weight) {
        // The first move, if there is one, is the place to say so.
        Some(tile)
            if opener.is_none() && leader != by_rules && (is_sure || hidden.is_known(leader)) =>
        {
            Err(Cause::Outranked { seat: by_rules, tile })
        }
        Some(tile) if opener.is_none() && hidden.is_known(leader) => {
            let above = R::outranking(board, tile);
            let is_dealt = above.len() > board.boneyard_size.into();
            let top = a_lead_from(board, &above).filter(|_| is_dealt);
            top.map_or(Ok(leader), |tile| Err(Cause::LeadHeldElsewhere { tile }))
        }
        _ => Ok(leader),
    }
}

/// A tile that the rules let this hand lead.
fn a_lead_from<R: Rules>(board: &Board<R>, hand: &TileSet) -> Option<Tile> {
    let mut lead = None;
    R::fits(board, hand, |fit| lead = lead.or(fit.tiles().next()));
    lead
}

/// Whether a deal with no double, which a lead of any other tile shows, could be led as it was.
pub(super) fn check_lead<R: Playout>(
    opening: &Board<R>,
    board: &Board<R>,
    account: &Account,
    hidden: &Hidden,
) -> Result<(), Cause> {
    if account.setting.is_some() {
        return Ok(());
    }
    let to_come = || {
        let hand = hidden.held(opening)[opening.leader];
        a_lead_from(opening, &hand).filter(|_| hidden.is_known(opening.leader))
    };
    let Some(lead) = hidden.clues.laid.first().map(|laid| laid.0).or_else(to_come) else {
        return Ok(());
    };
    if account.is_shuffled && R::needs_a_double(opening) && !lead.is_double() {
        return Err(Cause::NoDoubleToLead);
    }
    match R::lead_weight(opening, lead) {
        Some(weigh) if is_outweighed(opening, board, hidden, weigh) => {
            Err(Cause::Outweighed { seat: opening.leader })
        }
        _ => Ok(()),
    }
}

/// Whether the leader's hand at its heaviest is lighter than another must have been.
fn is_outweighed<R: Playout>(
    opening: &Board<R>,
    board: &Board<R>,
    hidden: &Hidden,
    weigh: fn(&TileSet) -> u32,
) -> bool {
    // The lightest or the heaviest tiles that some seats can have been dealt between them.
    let bound = |seats: &[Seat], is_heaviest: bool| {
        let (mut sure, mut maybe, mut size) = (TileSet::EMPTY, TileSet::EMPTY, 0);
        for &seat in seats {
            let dealt = opening.hand_sizes[seat];
            sure = sure | hidden.surely_dealt(seat, dealt);
            maybe = maybe | hidden.maybe_dealt(board, seat, dealt);
            size += usize::from(dealt);
        }
        let mut others: Vec<Tile> =
            (maybe - sure).iter().filter(|tile| !tile.is_double()).collect();
        others.sort_by_key(|tile| weigh(&TileSet::of(*tile)));
        if is_heaviest {
            others.reverse();
        }
        sure | others.into_iter().take(size.saturating_sub(sure.len())).collect()
    };
    let pips = |tiles: TileSet| usize::from(tiles.pips());
    let led = bound(&[opening.leader], true);
    let others: Vec<Seat> = (0..opening.seats).filter(|seat| *seat != opening.leader).collect();
    others.iter().any(|seat| weigh(&bound(&[*seat], false)) > weigh(&led))
        || pips(bound(&others, false)) > others.len() * pips(led)
}
