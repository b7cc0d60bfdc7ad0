//! The features that every game has, and that need no log. `docs/features.md` says what each means.

use super::weighed_move::TableAfter;
use super::{WeighedMove, feature_group, number};
use crate::game::{Rules, Seat};
use crate::tiles::{Tile, TileSet};

feature_group!(pub(super) LAY = fn lay<R: Rules>(of: &WeighedMove<'_, R>) {
    let (hand, unseen, covered, opened) = (&of.hand, &of.unseen, of.covered, of.opened);
} {
    pips: of.if_lay(of.tile.pips()),
    is_double: of.if_lay(of.tile.is_double()),
    is_lay: of.if_lay(true),
    opened_number: of.if_lay(opened),
    held_covered: of.if_lay(hand.showing(covered)),
    held_opened: of.if_lay(hand.showing(opened)),
    unseen_covered: of.if_lay(unseen.showing(covered)),
    unseen_opened: of.if_lay(unseen.showing(opened)),
    holds_covered_double: of.if_lay(hand.contains(Tile::double(covered))),
    holds_opened_double: of.if_lay(hand.contains(Tile::double(opened))),
    covered_double_unseen: of.if_lay(unseen.contains(Tile::double(covered))),
    opened_double_unseen: of.if_lay(unseen.contains(Tile::double(opened))),
});

feature_group!(pub(super) HAND = fn hand<R: Rules>(of: &WeighedMove<'_, R>) {
    let (board, sizes, hand) = (of.board, &of.board.hand_sizes, &of.hand);
} {
    hand_size: number(sizes[of.seat] - u8::from(of.is_lay)),
    hand_pips: number(hand.pips()),
    numbers_held: number(hand.numbers().count_ones()),
    doubles_held: number(hand.doubles().count_ones()),
    lone_doubles: number(lone_doubles(hand)),
    dead_tiles: number(hand.within(!of.unseen.numbers()).len() as u32),
    longest_suit: number(hand.longest_suit()),
    pips_lead: pips_lead(of),
    next_hand: number(sizes[of.next()]),
    partner_hand: number(of.partner().map_or(0, |partner| sizes[partner])),
    previous_hand: number(sizes[of.previous()]),
    smallest_hand: number(least_of_opponents(of, |seat| sizes[seat].into())),
    boneyard: number(board.boneyard_size),
    seats: number(board.seats),
    has_partner: number(board.rules.teams()),
    is_single_round: number(board.rules.rounds() == Some(1)),
    lead: lead(of),
});

feature_group!(pub(super) TABLE = fn table<R: Rules>(of: &WeighedMove<'_, R>, table_after: &TableAfter) {
    let (hand, ends) = (&of.hand, table_after.own_ends);
} {
    points: number(table_after.points),
    keeps_turn: number(table_after.keeps_turn),
    ends: number(ends.count_ones()),
    ends_held: number((ends & hand.numbers()).count_ones()),
    sole_ends: number((ends & hand.numbers() & !of.unseen.numbers()).count_ones()),
    held_fits: number(hand.showing_any(ends)),
    doubles_fit: number((ends & hand.doubles()).count_ones()),
    unseen_fits: number(of.unseen.showing_any(table_after.next_ends)),
});

#[inline(always)]
fn lone_doubles(hand: &TileSet) -> u32 {
    (hand.doubles() & !hand.without_doubles().numbers()).count_ones()
}

#[inline(always)]
fn least_of_opponents<R: Rules>(of: &WeighedMove<'_, R>, key: impl Fn(Seat) -> u32) -> u32 {
    let (side, mut least) = (of.board.side(of.seat), u32::MAX);
    for seat in 0..of.board.seats {
        least = least.min(if side.contains(seat) { u32::MAX } else { key(seat) });
    }
    least
}

/// How many pips fewer the seat's side holds than the side with the fewest tiles, if each unseen
/// tile has the mean.
#[inline(always)]
fn pips_lead<R: Rules>(of: &WeighedMove<'_, R>) -> f32 {
    let (board, teams) = (of.board, u32::from(of.board.rules.teams()));
    let partners = |seat: Seat| teams * u32::from(board.hand_sizes[board.partner(seat)]);
    let fewest = least_of_opponents(of, |seat| u32::from(board.hand_sizes[seat]) + partners(seat));
    let mean = number(of.unseen.pips()) / number(of.unseen.len().max(1) as u32);
    (number(fewest) - number(partners(of.seat))) * mean - number(of.hand.pips())
}

#[inline(always)]
fn lead<R: Rules>(of: &WeighedMove<'_, R>) -> f32 {
    // Inverting the bits makes the highest total the least.
    let rank = |seat: Seat| of.board.totals[seat] ^ if R::LOWEST_WINS { 0 } else { u32::MAX };
    least_of_opponents(of, rank).wrapping_sub(rank(of.seat)) as i32 as f32
}
