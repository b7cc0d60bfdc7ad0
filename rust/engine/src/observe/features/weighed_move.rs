//! A move that a seat is weighing, with what its features share.

use crate::game::{Board, Move, Place, Rules, Seat, View};
use crate::tiles::{Tile, TileSet};

pub struct WeighedMove<'a, R: Rules> {
    pub view: View<'a, R>,
    pub board: &'a Board<R>,
    pub seat: Seat,
    pub candidate: Move,
    /// The next four mean nothing unless the move lays a tile.
    pub is_lay: bool,
    pub tile: Tile,
    pub place: Place,
    /// The number that the tile is laid against; its low number, if it is a lead.
    pub covered: u8,
    /// Its other number.
    pub opened: u8,
    /// The hand after the move.
    pub hand: TileSet,
    pub unseen: TileSet,
}

/// The table as a move leaves it.
pub struct TableAfter {
    pub points: u32,
    pub keeps_turn: bool,
    /// The numbers against which the seat itself could then lay, a bit each.
    pub own_ends: u16,
    /// The same for the next seat.
    pub next_ends: u16,
}

impl<'a, R: Rules> WeighedMove<'a, R> {
    #[inline(always)]
    pub(super) fn new(view: View<'a, R>, candidate: Move) -> Self {
        let View { board, seat, .. } = view;
        let (is_lay, tile, place, hand) = match candidate {
            Move::Lay { tile, place } => (true, tile, place, *view.hand - TileSet::of(tile)),
            _ => (false, Tile::default(), 0, *view.hand),
        };
        let covered = R::end(board, place).unwrap_or(tile.low());
        let (opened, unseen) = (tile.other_end(covered), board.unplayed - *view.hand);
        Self { view, board, seat, candidate, is_lay, tile, place, covered, opened, hand, unseen }
    }

    /// By making the move on a copy of the board.
    #[inline(always)]
    pub fn table_after(&self) -> TableAfter {
        let (seat, mut after) = (self.seat, *self.board);
        after.apply(self.candidate);
        let (points, keeps_turn) =
            (after.scored[seat] - self.board.scored[seat], after.to_play == seat);
        after.to_play = seat;
        let own_ends = after.wanted();
        after.end_turn();
        TableAfter { points, keeps_turn, own_ends, next_ends: after.wanted() }
    }

    /// `value` if the move lays a tile, and else 0.
    #[inline(always)]
    pub fn if_lay(&self, value: impl Into<u32>) -> f32 {
        super::number(u32::from(self.is_lay) * value.into())
    }

    #[inline(always)]
    pub fn next(&self) -> Seat {
        self.board.seat_after(self.seat)
    }

    #[inline(always)]
    pub fn previous(&self) -> Seat {
        self.board.seat_before(self.seat)
    }

    #[inline(always)]
    pub fn partner(&self) -> Option<Seat> {
        self.board.rules.teams().then_some(self.board.partner(self.seat))
    }
}
