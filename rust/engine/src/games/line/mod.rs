//! The line games: Draw, Block, All Fives, and Fives and Threes.

mod bonus;
mod classic;
mod featured;
mod lanes;
mod observed;
mod options;
mod playout;
mod round_end;
mod scoring;
mod setting;
pub mod shown;
mod solver;
mod solver_with_bonuses;
mod table;

pub(crate) use lanes::{LANES, Lanes};
pub use options::{DrawOrBlock, FivesOrThrees, Line};
pub use solver::{MOST_SOLVED_TILES, Solution, solve};

use crate::game::{
    Board, Fit, MOST_SEATS, Move, PerSeat, Place, Refusal, RoundResult, Rules, Seat, Seats,
    Setting, SettingError,
};
use crate::tiles::{Tile, TileSet};
use options::{DeadLine, Drawing, Finish, Lead, NoDouble, Tie};
pub(crate) use scoring::Scoring;
use table::Table;

impl<S: Scoring> Rules for Line<S> {
    type Table = Table;

    const HAS_FEW_PLACES: bool = true;
    const LOWEST_WINS: bool = false;

    fn most_seats(&self) -> u8 {
        if self.threes { 4 } else { MOST_SEATS as u8 }
    }

    #[inline(always)]
    fn set(&self) -> u8 {
        self.set
    }

    #[inline(always)]
    fn hub(&self, _: u32) -> Option<u8> {
        None
    }

    #[inline(always)]
    fn set_out(&self, _: u32) -> Option<Tile> {
        self.without_blank.then_some(Tile::double(0))
    }

    #[inline(always)]
    fn redeal(&self) -> u8 {
        self.redeal
    }

    #[inline(always)]
    fn needs_a_double(board: &Board<Self>) -> bool {
        board.rules.no_double == NoDouble::Redeal && board.due_leader.is_none()
    }

    fn carries(&self) -> bool {
        self.tie == Tie::Carry
    }

    #[inline(always)]
    fn target(&self) -> u32 {
        self.target.unwrap_or(0).into()
    }

    fn rounds(&self) -> Option<u32> {
        (self.spelled_out(2).target() == 0).then_some(1)
    }

    #[inline(always)]
    fn hand_size(&self, seats: u8) -> u8 {
        self.hand.unwrap_or_else(|| S::usual_hand(self, seats).min(self.tiles_dealt() / seats))
    }

    #[inline(always)]
    fn teams(&self) -> bool {
        self.teams
    }

    #[inline(always)]
    fn spelled_out(&self, seats: u8) -> Self {
        self.at_table(seats)
    }

    #[inline(always)]
    fn first_leader(&self, seats: u8, round: u32) -> Option<Seat> {
        (self.lead == Lead::Rotate).then(|| (round % u32::from(seats)) as Seat)
    }

    #[inline(always)]
    fn leader(board: &Board<Self>, hands: &PerSeat<TileSet>) -> Seat {
        let held = all_held(board, hands);
        if board.rules.leads_any_of(&held) {
            return (0..board.seats).max_by_key(|seat| hand_weight(&hands[*seat])).unwrap_or(0);
        }
        let highest = highest_lead(&held).unwrap_or_default();
        let holder = Seats::matching(board.seats, |seat| hands[seat].contains(highest));
        holder.iter().next().unwrap_or(0)
    }

    #[inline(always)]
    fn empty_table(&self, _: u8, _: u32, due_leader: Option<Seat>) -> Table {
        Table::new(due_leader.is_none())
    }

    fn set_table(board: &mut Board<Self>, setting: &Setting) -> Result<TileSet, SettingError> {
        setting::set_table(board, setting)
    }

    fn end(board: &Board<Self>, place: Place) -> Option<u8> {
        (place < board.table.open).then(|| board.table.end(place))
    }

    #[inline(always)]
    fn fits(board: &Board<Self>, hand: &TileSet, mut each: impl FnMut(Fit)) {
        let table = &board.table;
        let fit = |place: Place| Fit {
            twin: (0..place).any(|lower| table.alike::<S>(lower, place)),
            ..Fit::of(hand, place, table.end(place))
        };
        if table.open != 0 {
            each(fit(0));
            each(fit(1));
            if S::COUNTS_ENDS && table.open == 4 {
                each(fit(2));
                each(fit(3));
            }
        } else if !table.forced_lead || board.rules.leads_any_of(hand) {
            for low in 0..board.rules.set + 1 {
                each(Fit::of(hand, 0, low).only(u16::MAX << low));
            }
        } else if let Some(tile) = highest_lead(hand) {
            each(Fit::of(hand, 0, tile.low()).only(1 << tile.high()));
        }
    }

    #[inline(always)]
    fn stuck_move(board: &Board<Self>) -> Move {
        if may_draw(board) && !board.table.has_drawn { Move::Draw } else { Move::Pass }
    }

    fn draws(&self) -> bool {
        self.draws
    }

    fn objection(board: &Board<Self>, hand: &TileSet, _: Tile, place: Place) -> Option<Refusal> {
        let must_lead = board.table.open == 0 && board.table.forced_lead && place == 0;
        highest_lead(hand)
            .filter(|_| must_lead && !board.rules.leads_any_of(hand))
            .map(|tile| Refusal::MustLead { tile })
    }

    #[inline(always)]
    fn lay(board: &mut Board<Self>, tile: Tile, place: Place) {
        if board.rules.pays_bonuses() {
            bonus::note_lay(board, tile);
        }
        board.table.lay::<S>(tile, place, board.rules.spinner);
        (board.table.passes, board.table.has_drawn) = (0, false);
        if S::COUNTS_ENDS {
            let (seat, count) = (board.to_play, board.table.count());
            let goes_out = board.hand_sizes[seat] == 0;
            board.pay(seat, board.rules.lay_points(count, goes_out, board.totals[seat]) as i32);
        }
        board.end_turn();
    }

    #[inline(always)]
    fn draw(board: &mut Board<Self>) {
        board.table.has_drawn = board.rules.drawing == Drawing::One;
        if board.rules.pays_bonuses() {
            bonus::note_draw(board);
        }
    }

    #[inline(always)]
    fn pass(board: &mut Board<Self>) {
        (board.table.passes, board.table.has_drawn) = (board.table.passes.wrapping_add(1), false);
        board.end_turn();
        if board.rules.pays_bonuses() {
            bonus::note_pass(board);
        }
    }

    #[inline(always)]
    fn reached_target(board: &Board<Self>, seat: Seat) -> bool {
        S::COUNTS_ENDS
            && board.rules.finish == Finish::AtOnce
            && (1..=board.totals[seat]).contains(&board.rules.target())
    }

    #[inline(always)]
    fn is_blocked(board: &Board<Self>, hands: &PerSeat<TileSet>) -> bool {
        if (may_draw(board) && board.rules.dead_line == DeadLine::Drawn) || board.table.open == 0 {
            return false;
        } else if board.boneyard_size == 0 || may_draw(board) {
            return !board.can_lay(&board.unplayed);
        }
        !board.can_lay(&all_held(board, hands))
    }

    #[inline(always)]
    fn withdraw(board: &mut Board<Self>) {
        if board.rules.pays_bonuses() {
            bonus::withdraw(board);
        }
    }

    fn bonuses(board: &Board<Self>, seat: Seat) -> Vec<(&'static str, u32)> {
        bonus::earned(board, seat)
    }

    #[inline(always)]
    fn settle(board: &mut Board<Self>, result: &RoundResult) {
        round_end::settle(board, result);
    }

    #[inline(always)]
    fn score(board: &Board<Self>, _: &PerSeat<TileSet>, result: &mut RoundResult) {
        round_end::score(board, result);
    }

    #[inline(always)]
    fn winners(board: &Board<Self>, result: &RoundResult) -> Option<Seats> {
        round_end::winners(board, result)
    }
}

impl<S: Scoring> Line<S> {
    /// Whether a round that would be led by its highest tile is led by any, with only these dealt.
    #[inline(always)]
    fn leads_any_of(&self, tiles: &TileSet) -> bool {
        self.no_double == NoDouble::HeaviestHand && tiles.doubles() == 0
    }
}

#[inline(always)]
fn all_held<S: Scoring>(board: &Board<Line<S>>, hands: &PerSeat<TileSet>) -> TileSet {
    // A fixed count lets the usual tables' hands be joined without a loop.
    let join = |count| hands.first(count).iter().fold(TileSet::EMPTY, |all, hand| all | *hand);
    if board.seats <= 4 { join(4) } else { join(board.seats) }
}

/// Of a round that has been led.
#[inline(always)]
fn last_to_lay<S: Scoring>(board: &Board<Line<S>>) -> Seat {
    board.seat_from(board.to_play, board.seats - 1 - board.table.passes % board.seats)
}

/// Greater for more pips, and between equal hands for the one with the heavier tile.
#[cold]
fn hand_weight(hand: &TileSet) -> u32 {
    let (pips, high) = heaviest(hand).map_or((0, 0), |tile| (tile.pips(), tile.high()));
    u32::from(hand.pips()) << 9 | u32::from(pips) << 4 | u32::from(high)
}

#[inline(always)]
fn may_draw<S: Scoring>(board: &Board<Line<S>>) -> bool {
    board.rules.draws && board.boneyard_size > board.rules.reserve
}

/// The highest double, or with none the heaviest tile, ties going to the larger end.
#[inline(always)]
fn highest_lead(tiles: &TileSet) -> Option<Tile> {
    let double = tiles.doubles().checked_ilog2().map(|number| Tile::double(number as u8));
    double.or_else(|| heaviest(tiles))
}

#[cold]
fn heaviest(tiles: &TileSet) -> Option<Tile> {
    tiles.iter().max_by_key(|tile| (tile.pips(), tile.high()))
}
